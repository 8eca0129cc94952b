import { setTimeout as sleep } from "node:timers/promises";

const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8000;
// GitHub asks for a minute when a secondary limit names no time.
const UNSTATED_LIMIT_MS = 60_000;

export type Wait = (milliseconds: number) => Promise<void>;

export const realWait: Wait = (milliseconds) => sleep(milliseconds);

/** Doubles with each attempt, from 0. The jitter keeps two racing runs from staying in step. */
export function backoffMs(attempt: number): number {
  return Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** attempt, LONGEST_BACKOFF_MS) * (1 + Math.random() / 2));
}

/** How long a rate limit asks us to wait; undefined when the answer is not one. A 403 can be either. */
export function rateLimitMs(status: number, headers: Headers, message: string): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  // By the server's clock, since ours may be wrong.
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const after = headers.get("retry-after");
  const reset = headers.get("x-ratelimit-remaining") === "0" ? headers.get("x-ratelimit-reset") : null;
  let stated = Number.NaN;
  if (after) stated = /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now;
  else if (reset) stated = Number(reset) * 1000 - now;
  if (!Number.isNaN(stated)) return Math.max(stated, 0);
  return status === 429 || /rate limit/i.test(message) ? UNSTATED_LIMIT_MS : undefined;
}
