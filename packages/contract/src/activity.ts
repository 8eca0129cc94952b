import type { CallRecord, ExtensionStatus, HostedTool, LogEntry } from "./status.ts";

/** How many of the newest log lines and calls one event carries at most, and the page keeps. */
export const ACTIVITY_LOG_LINES = 10_000;
export const ACTIVITY_CALLS = 200;

export interface LogLine extends Omit<LogEntry, "stream_epoch"> {
  extension: string;
}

/** The data of each event of `GET /api/events`, by its name. A stream begins with one of each. */
export interface Activity {
  /** The whole list, whenever it differs. */
  tools: { tools: HostedTool[] };
  /** The whole list, whenever it differs. `workspace` is absent in the global scope. */
  extensions: { workspace?: string; extensions: ExtensionStatus[] };
  /** Those since the last event, oldest first. */
  logs: { logs: LogLine[] };
  /** Those since the last event, oldest first. */
  calls: { calls: CallRecord[] };
}
