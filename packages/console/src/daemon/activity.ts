import {
  ACTIVITY_CALLS,
  ACTIVITY_LOG_LINES,
  type Activity,
  type CallHead,
  type CallRecord,
  type ExtensionStatus,
  type HostedTool,
  type LogLine,
  type RunningCall,
  type UnbuiltProject,
} from "@tenon/contract/status";
import { withoutColours } from "../wording.ts";

export interface Line extends LogLine {
  /** Unique on this page, which a `sequence` is only within one extension and one daemon. */
  id: string;
}

export type Call = CallHead &
  Partial<RunningCall & CallRecord> & {
    state: "running" | "done" | "failed" | "cancelled" | "cut off";
    /** When the page lost the daemon, for a call that was cut off. */
    cut_ms?: number;
  };

/** The workspace as the daemon last told it. */
export interface Live {
  connection: "opening" | "open" | "lost";
  loaded: boolean;
  workspace?: string;
  extensions: ExtensionStatus[];
  unbuilt: UnbuiltProject[];
  tools: HostedTool[];
  logs: Line[];
  /** By their start, oldest first. */
  calls: Call[];
}

interface Happenings extends Activity {
  connection: Live["connection"];
  /** This page has made a call, of which the stream may not have told yet. */
  begun: RunningCall;
  /** What another tab knows. */
  everything: Live;
}

export type News = { [Name in keyof Happenings]: { name: Name; data: Happenings[Name] } }[keyof Happenings];

export const NOTHING_YET: Live = {
  connection: "opening",
  loaded: false,
  extensions: [],
  unbuilt: [],
  tools: [],
  logs: [],
  calls: [],
};

/** A new stream repeats all that its daemon holds. What only an earlier daemon knew stays. */
export function withNews(live: Live, news: News): Live {
  const next = { ...live, ...changeFor(live, news) };
  return next.connection === "lost" ? { ...next, calls: next.calls.map(cutOff) } : next;
}

function changeFor({ logs, calls }: Live, { name, data }: News): Partial<Live> {
  switch (name) {
    case "connection":
      return { connection: data };
    case "extensions":
      return { unbuilt: [], ...data, loaded: true };
    case "logs":
      return { logs: withLines(logs, data.logs) };
    case "calls":
      return { calls: merged([...calls, ...data.calls.map(ended)]) };
    case "running":
      return { calls: merged([...calls.filter(({ state }) => state !== "running"), ...data.running.map(running)]) };
    case "begun":
      return { calls: merged([running(data), ...calls]) };
    default:
      return data;
  }
}

function withLines(known: Line[], given: LogLine[]): Line[] {
  const ids = new Set(known.map(({ id }) => id));
  const added = given.flatMap((line) => {
    const id = `${line.extension} ${line.sequence} ${line.timestamp}`;
    return ids.has(id) ? [] : { ...line, id, message: withoutColours(line.message) };
  });
  const inOrder = (a: Line, b: Line): number => Number(a.timestamp > b.timestamp) - Number(a.timestamp < b.timestamp);
  return known.concat(added).sort(inOrder).slice(-ACTIVITY_LOG_LINES);
}

/** Of two with one key the later holds. A running call is never dropped. */
function merged(calls: Call[]): Call[] {
  const all = [...new Map(calls.map((call) => [call.key, call])).values()];
  const isOver = ({ state }: Call): boolean => state !== "running";
  const endOf = ({ started_ms, duration_ms = 0 }: Call): number => started_ms + duration_ms;
  const over = all.filter(isOver).sort((a, b) => endOf(a) - endOf(b));
  const kept = [...over.slice(-ACTIVITY_CALLS), ...all.filter((call) => !isOver(call))];
  return kept.sort((a, b) => a.started_ms - b.started_ms || a.id - b.id);
}

function running({ progress, questions, ...call }: RunningCall): Call {
  // A server may send a question with no text.
  const plain = (text: unknown): string => withoutColours(String(text ?? ""));
  return {
    ...call,
    state: "running",
    progress: progress && { ...progress, message: plain(progress.message) },
    questions: questions.map(({ id, params }) => ({ id, params: { ...params, message: plain(params.message) } })),
  };
}

function ended(call: CallRecord): Call {
  if (call.error === undefined) return { ...call, state: "done" };
  return {
    ...call,
    error: withoutColours(call.error),
    state: call.error_code === "tool_canceled" ? "cancelled" : "failed",
  };
}

function cutOff(call: Call): Call {
  return call.state === "running" ? { ...call, state: "cut off", cut_ms: Date.now(), questions: [] } : call;
}

/** The question of another client's call is put to that client. */
export function awaitsAnswer({ controllable, questions = [] }: Call): boolean {
  return controllable === true && questions.length > 0;
}
