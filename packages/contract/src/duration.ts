const unitMs: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const part = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)/gy;

/** Node's timers fire at once past this. */
export const LONGEST_WAIT_MS: number = 2 ** 31 - 1;

/** Milliseconds in a Go-style duration such as `500ms` or `1m30s`; undefined when it is not one. */
export function parseDuration(text: string): number | undefined {
  if (text === "0") return 0;
  let total = 0;
  let read = 0;
  for (const [whole, amount, unit = ""] of text.matchAll(part)) {
    total += Number(amount) * (unitMs[unit] ?? 0);
    read += whole.length;
  }
  return read > 0 && read === text.length ? Math.min(total, LONGEST_WAIT_MS) : undefined;
}
