import type { Call, Line } from "../daemon/activity.ts";

/** A process's log and its answers come through two pipes, so its last lines may be read just after its answer. */
const LATE_MS = 250;

export interface CallLines {
  lines: Line[];
  /** The log no longer reaches back to its start. */
  isCut: boolean;
  /** Another call to the extension ran meanwhile. A line does not say which call wrote it. */
  isShared: boolean;
}

/** What the call's extension logged while it ran. */
export function linesOf(call: Call, { logs, calls }: { logs: Line[]; calls: Call[] }): CallLines {
  const others = calls.filter(({ key, extension }) => extension === call.extension && key !== call.key);
  const until = endOf(call) + LATE_MS;
  const next = others.find((other) => isAfter(other, call) && other.started_ms <= until);
  const log = logs.filter(({ extension }) => extension === call.extension);
  const isSince = ({ timestamp }: Line): boolean => Date.parse(timestamp) >= call.started_ms;
  const isOwn = ({ sequence, timestamp }: Line): boolean =>
    sequence >= call.first_log && sequence < (next?.first_log ?? Infinity) && Date.parse(timestamp) <= until;
  return {
    lines: log.filter((line) => isOwn(line) && isSince(line)),
    isCut: log[0] !== undefined && isSince(log[0]) && log[0].sequence > call.first_log,
    isShared: others.some((other) => !isAfter(other, call) && !isAfter(call, other)),
  };
}

/** Starts are told in whole milliseconds. */
function isAfter(later: Call, earlier: Call): boolean {
  return (
    later.started_ms >= Math.floor(endOf(earlier)) &&
    (later.started_ms - earlier.started_ms || later.id - earlier.id) > 0
  );
}

function endOf({ started_ms, duration_ms = Infinity, cut_ms }: Call): number {
  return cut_ms ?? started_ms + duration_ms;
}

/** The author's own frame nearest to where the call's error was thrown, from the stack that the runtime logs. */
export function placeOfError({ error = "" }: Call, lines: Line[]): string | undefined {
  const [message = ""] = error.split(/\n|: /);
  const at = lines.findIndex(
    (line) => /^error: The tool .* failed: /.test(line.message) && line.message.includes(message),
  );
  for (const { message: text } of at < 0 ? [] : lines.slice(at + 1)) {
    if (/^[a-z]+: /.test(text)) break;
    const place = /^\s+at (?:async )?(?:.* \()?(.+:\d+:\d+)\)?(?: \{)?\s*$/.exec(text)?.[1];
    if (place && !/^node:|node_modules/.test(place)) return place;
  }
  return undefined;
}
