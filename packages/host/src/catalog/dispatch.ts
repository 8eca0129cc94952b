import type { CallOptions } from "@tenon/client/connection";
import type { ToolResult } from "@tenon/contract/content";
import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { shellWord } from "@tenon/contract/shell";
import { anySignal } from "@tenon/runtime/rpc/cancellable";
import { INVALID_PARAMS, isRpcError } from "@tenon/runtime/rpc/error";
import type { Scope } from "../core/source.ts";
import type { RecordedCall } from "../logs/calls.ts";
import type { CatalogEntry } from "./catalog.ts";

export interface CallingClient extends Scope, Omit<CallOptions, "workspace"> {
  /** Shown beside recent calls, such as `cli`. */
  client?: string;
}

export function callOptionsOf({
  workspace,
  signal,
  onProgress,
  onElicit,
  sessionId,
  isTask,
}: CallingClient): CallOptions {
  const trusted = workspace === undefined ? undefined : { id: workspace, root: workspace };
  return { signal, onProgress, onElicit, sessionId, isTask, workspace: trusted };
}

/**
 * Makes one call to whatever answers a tool, and names what went wrong with Compozy's codes. `silenceMs` bounds the
 * call of an unattended extension.
 */
export async function dispatch(
  entry: CatalogEntry,
  input: Fields,
  caller: CallingClient,
  silenceMs: number,
  record?: RecordedCall,
): Promise<ToolResult> {
  const { tool, instance, supervisor, run } = entry;
  if (run) return run(input);
  if (supervisor?.state === "starting") await supervisor.settled();
  const connection = supervisor?.connection;
  if (!connection) {
    const cause = supervisor?.lastError?.message ?? "it has stopped";
    throw failed(entry, "tool_unavailable", `${instance.name} is not running: ${cause}`);
  }
  const options = callOptionsOf(caller);
  record?.watch(options);
  const limit = instance.extension.source.unattended && !caller.isTask ? limitSilence(options, silenceMs) : undefined;
  try {
    const result = await connection.callTool(tool.name, input, limit?.options ?? options);
    return result.isError ? instance.log.redactSecretsIn(result) : result;
  } catch (error) {
    if (caller.signal?.aborted) throw failed(entry, "tool_canceled", `The call to ${tool.id} was cancelled.`);
    if (limit?.options.signal?.aborted) {
      const message = `${tool.id} gave no answer in ${silenceMs} ms. That is call_timeout_ms under [plugins], counted from its last progress.`;
      throw failed(entry, "tool_timed_out", message);
    }
    if (isRpcError(error) && error.code === INVALID_PARAMS) throw failed(entry, "tool_invalid_input", error.message);
    const died =
      codeOf(error) === "connection_closed" ? `${instance.name} ended during the call, which was not repeated. ` : "";
    throw failed(entry, "tool_backend_failed", died + messageOf(error));
  } finally {
    clearTimeout(limit?.timer);
  }
}

/** A call that reports progress is working, and so is one that waits for the user's answer. */
function limitSilence(call: CallOptions, ms: number): { options: CallOptions; timer: NodeJS.Timeout } {
  const { signal, onProgress, onElicit } = call;
  const silent = new AbortController();
  let questions = 0;
  const timer = setTimeout(() => questions === 0 && silent.abort(), ms);
  const options: CallOptions = {
    ...call,
    signal: anySignal(silent.signal, signal),
    onProgress(step) {
      timer.refresh();
      onProgress?.(step);
    },
    onElicit:
      onElicit &&
      ((params, withdrawn) => {
        questions++;
        return onElicit(params, withdrawn).finally(() => {
          questions--;
          timer.refresh();
        });
      }),
  };
  return { options, timer };
}

function failed({ tool, instance }: CatalogEntry, code: string, message: string): TenonError {
  const fix = `See \`tenon status ${shellWord(instance.name)}\` and \`tenon logs ${shellWord(instance.name)}\`.`;
  return new TenonError(code, instance.log.redactError(message), { fix, details: { tool_id: tool.id } });
}
