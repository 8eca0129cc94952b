import type { ToolResult } from "@tenon/contract/content";
import { type Failure, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { CallDetail, RunningCall } from "@tenon/contract/status";
import { useEffect, useState } from "preact/hooks";
import type { Call } from "./activity.ts";
import { hear, until } from "./live.ts";
import { requestDaemon } from "./request.ts";

type Wanted =
  { tool_id: string; input: Fields } | { repeat: string } | { view_of: string; name: string; input: Fields };

/** Gives the call's key once it has begun. The rest comes on the stream. */
export async function startCall(what: Wanted): Promise<string> {
  const { call }: { call: RunningCall } = await (await requestDaemon("api/calls", what)).json();
  hear({ name: "begun", data: call });
  return call.key;
}

/** Waits for a call's end. One that gave no result becomes an error result, as it does for an agent. */
export async function resultOf(key: string): Promise<ToolResult> {
  // A list of running calls from before its start may still be on the way, so a call that is missing has not ended.
  const hasEnded = (call: Call): boolean => call.key === key && call.state !== "running";
  await until(({ calls, connection }) => connection === "lost" || calls.some(hasEnded));
  const { result, failure }: CallDetail = await (await requestDaemon(`api/calls/${key}`)).json();
  const text = failure?.message ?? "There was no room to keep the result.";
  return result ?? { content: [{ type: "text", text }], isError: true };
}

export async function cancelCall({ key }: Pick<Call, "key">): Promise<void> {
  // A call that the daemon no longer has is over, and the stream says so.
  await requestDaemon(`api/calls/${key}/cancel`, {}).catch(() => {});
}

export async function answer({ key }: Call, question: number, action: string, content?: Fields): Promise<void> {
  await requestDaemon(`api/calls/${key}/answer`, { question, action, content });
}

const OPENED_CALLS = 10;
/** Those that were opened last, which stay readable when the daemon has gone. */
const opened = new Map<string, { state: Call["state"]; detail: CallDetail }>();

/** A call's contents, fetched when it is opened and again when it ends. */
export function useDetail(call: Call | undefined): { detail?: CallDetail; problem?: Failure } {
  const [fetched, setFetched] = useState<{ call: Call; problem?: Failure }>();
  useEffect(() => {
    if (!call || opened.get(call.key)?.state === call.state) return;
    let isWanted = true;
    requestDaemon(`api/calls/${call.key}`)
      .then((response) => response.json())
      .then(
        (detail: CallDetail) => {
          if (!isWanted) return;
          opened.set(call.key, { state: call.state, detail });
          for (const key of [...opened.keys()].slice(0, -OPENED_CALLS)) opened.delete(key);
          setFetched({ call });
        },
        (error: unknown) => isWanted && setFetched({ call, problem: toFailure(error) }),
      );
    return () => {
      isWanted = false;
    };
  }, [call?.key, call?.state]);
  if (!call) return {};
  return {
    detail: opened.get(call.key)?.detail,
    problem: fetched?.call.key === call.key ? fetched.problem : undefined,
  };
}
