import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, isTenonError, TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import { jsonIn, listIn } from "@tenon/contract/loose";
import { checkPackedSize } from "../archive/entries.ts";
import { type GitHubEndpoint, withoutToken } from "./endpoint.ts";
import { type ApiReply, type ApiRequest, exchange } from "./exchange.ts";

const ATTEMPTS = 5;
const LONGEST_WAIT_MS = 120_000;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8000;
// GitHub asks for a minute when a secondary limit names no time.
const UNSTATED_LIMIT_MS = 60_000;

export interface ApiOptions {
  onProgress?(text: string): void;
  wait?(milliseconds: number): Promise<void>;
}

/** Requests to one GitHub, with retries, rate limits and paging. */
export class Api {
  readonly endpoint: GitHubEndpoint;
  readonly report: (text: string) => void;
  readonly wait: (milliseconds: number) => Promise<void>;

  constructor(endpoint: GitHubEndpoint, { onProgress = () => {}, wait = sleep }: ApiOptions = {}) {
    this.endpoint = endpoint;
    this.report = onProgress;
    this.wait = wait;
  }

  async json(method: ApiRequest["method"], path: string, fields?: object): Promise<unknown> {
    const body = fields && { type: "application/json", bytes: Buffer.from(JSON.stringify(fields)) };
    return parsedBody(await this.send({ method, url: new URL(this.endpoint.api + path), body }));
  }

  async list(path: string): Promise<unknown[]> {
    const items: unknown[] = [];
    const seen = new Set<string>();
    let bytes = 0;
    for (let next: string | undefined = `${this.endpoint.api}${path}?per_page=100`; next && !seen.has(next); ) {
      seen.add(next);
      const reply = await this.send({ method: "GET", url: new URL(next, this.endpoint.api) });
      bytes += reply.body.length + next.length;
      checkPackedSize(`The list at ${path}`, bytes);
      const page = parsedBody(reply);
      if (!Array.isArray(page)) throw unexpectedReply("a list");
      items.push(...page);
      next = /<([^>]+)>;\s*rel="next"/.exec(reply.headers.get("link") ?? "")?.[1];
    }
    return items;
  }

  /** A POST that may have arrived is not sent again: its caller must read what came of it. */
  async send(request: ApiRequest, origin: string = new URL(this.endpoint.api).origin): Promise<ApiReply> {
    const { token } = this.endpoint;
    for (let attempt = 0; ; attempt++) {
      let limitMs: number | undefined;
      try {
        const reply = await exchange(request, token ? { token, origin } : undefined);
        if (reply.status < 300) return reply;
        const message = withoutToken(this.endpoint, complaintIn(reply));
        limitMs = rateLimitMs(reply.status, reply.headers, message);
        throw limitMs === undefined ? this.#refusal(request, reply.status, message) : this.#rateLimited(limitMs);
      } catch (error) {
        const mayRetry =
          limitMs === undefined ? isPassing(error) && request.method !== "POST" : limitMs <= LONGEST_WAIT_MS;
        if (!isTenonError(error) || !mayRetry || attempt + 1 === ATTEMPTS) throw error;
        const waitMs = Math.max(limitMs ?? 0, backoffMs(attempt));
        this.report(`${error.message} Trying again in ${(waitMs / 1000).toFixed(1)} s.`);
        await this.wait(waitMs);
      }
    }
  }

  #refusal({ method, url }: ApiRequest, status: number, message: string): TenonError {
    const access = this.endpoint.token
      ? "GITHUB_TOKEN must be valid and may need more rights: read access to the repository's contents to install, write access to publish."
      : "For a private repository, set GITHUB_TOKEN.";
    const [code, fix] =
      status >= 500
        ? ["github_unavailable", "Run the same command again later."]
        : status === 404
          ? ["github_not_found", `Check the repository's name. ${access}`]
          : status === 401 || status === 403
            ? ["github_denied", access]
            : ["github_refused", "Correct what it names, then run the same command again."];
    return new TenonError(
      code,
      `${url.host} answered ${status} to ${method} ${url.pathname}${message && `: ${message}`}.`,
      {
        fix,
        details: { status, method },
      },
    );
  }

  #rateLimited(waitMs: number): TenonError {
    const until = new Date(Date.now() + waitMs).toISOString().replace(/\.\d+/, "");
    return new TenonError("rate_limited", `GitHub's rate limit is reached until ${until}.`, {
      fix: `Run the same command after that${this.endpoint.token ? "" : ", or set GITHUB_TOKEN for a higher limit"}.`,
    });
  }
}

/** Whether a failure may be gone by the next attempt. */
function isPassing(error: unknown): boolean {
  return codeOf(error) === "network_error" || codeOf(error) === "github_unavailable";
}

/** Any other request that fails this way has had its retries already. */
export function isUnansweredPost(error: unknown): boolean {
  return isPassing(error) && isTenonError(error) && error.details?.method === "POST";
}

/** For `catch`: a thing that is not there becomes undefined. */
export function unlessMissing(error: unknown): undefined {
  if (codeOf(error) !== "github_not_found") throw error;
}

export function unexpectedReply(expected: string): TenonError {
  return new TenonError("github_unexpected", `The server's answer is not ${expected}.`, {
    fix: "Check that GITHUB_API_URL is the root of a GitHub or Gitea API, such as https://github.example.com/api/v3.",
  });
}

export function parsedBody({ body }: ApiReply): unknown {
  return jsonIn(body.toString());
}

/** GitHub's `message`, with the particulars that a 422 lists under `errors`. */
function complaintIn(reply: ApiReply): string {
  const body = parsedBody(reply);
  if (!isFields(body)) return "";
  const particulars = listIn(body.errors).map((error) =>
    isFields(error) ? (error.message ?? [error.field, error.code].join(" ").trim()) : error,
  );
  return [body.message, ...particulars]
    .filter((part) => typeof part === "string" && part !== "")
    .join(": ")
    .replace(/\.$/, "");
}

/** Doubles with each attempt, from 0. The jitter keeps two racing runs from staying in step. */
export function backoffMs(attempt: number): number {
  return Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** attempt, LONGEST_BACKOFF_MS) * (1 + Math.random() / 2));
}

/** How long a rate limit asks us to wait; undefined when the answer is not one. A 403 can be either. */
function rateLimitMs(status: number, headers: Headers, message: string): number | undefined {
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
