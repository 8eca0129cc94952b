import {
  ACTIVITY_CALLS,
  ACTIVITY_LOG_LINES,
  type Activity,
  type CallRecord,
  type ExtensionStatus,
  type HostedTool,
  type LogLine,
} from "@tenon/contract/status";
import { useEffect, useState } from "preact/hooks";

export interface NumberedLine extends LogLine {
  /** Unique on this page, which a `sequence` is only within one instance. */
  id: number;
}

/** The workspace as the daemon last told it. */
export interface Live {
  connection: "opening" | "open" | "lost";
  loaded: boolean;
  workspace?: string;
  extensions: ExtensionStatus[];
  tools: HostedTool[];
  logs: NumberedLine[];
  calls: CallRecord[];
}

const nothingYet: Live = { connection: "opening", loaded: false, extensions: [], tools: [], logs: [], calls: [] };

export function useLive(): Live {
  const [live, setLive] = useState(nothingYet);
  useEffect(() => {
    const events = new EventSource("api/events");
    const update = (change: (now: Live) => Partial<Live>): void => setLive((now) => ({ ...now, ...change(now) }));
    function on<Name extends keyof Activity>(name: Name, change: (data: Activity[Name], now: Live) => Partial<Live>) {
      events.addEventListener(name, ({ data }) => update((now) => change(JSON.parse(data), now)));
    }
    let lastId = 0;
    // Each connection begins with all that the daemon holds.
    events.onopen = () => update(() => ({ connection: "open", logs: [], calls: [] }));
    events.onerror = () => update(() => ({ connection: "lost" }));
    on("tools", (data) => data);
    on("extensions", (data) => ({ ...data, loaded: true }));
    on("logs", ({ logs }, now) => ({
      logs: now.logs.concat(logs.map((line) => ({ ...line, id: ++lastId }))).slice(-ACTIVITY_LOG_LINES),
    }));
    on("calls", ({ calls }, now) => ({ calls: now.calls.concat(calls).slice(-ACTIVITY_CALLS) }));
    return () => events.close();
  }, []);
  return live;
}
