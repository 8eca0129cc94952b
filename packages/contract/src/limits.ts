const KIB: number = 1024;
const MIB: number = 1024 * KIB;

export const MCP_MESSAGE_BYTES: number = 32 * MIB;
export const COMPOZY_MESSAGE_BYTES: number = 10 * MIB;
/** A client that reads this much less than it is sent has stopped reading. */
export const UNREAD_BYTES: number = 64 * MIB;
export const MANIFEST_BYTES: number = MIB;
export const NESTING_LEVELS = 64;
export const ARCHIVE_PACKED_BYTES: number = 50 * MIB;
export const ARCHIVE_UNPACKED_BYTES: number = 500 * MIB;
export const ARCHIVE_ENTRIES = 10_000;
export const LOG_BYTES: number = 256 * KIB;
export const DESCRIBE_TIMEOUT_MS = 60_000;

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
