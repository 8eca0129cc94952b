import type { ToolResult } from "@tenon/contract/content";
import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { INVALID_PARAMS, isRpcError } from "@tenon/runtime/rpc/error";
import type { CatalogEntry } from "./catalog.ts";
import type { Caller } from "./tools.ts";

/** Makes one call to whatever answers a tool, and names what went wrong with Compozy's codes. */
export async function dispatch(entry: CatalogEntry, input: Fields, caller: Caller): Promise<ToolResult> {
  const { tool, instance, deployment, supervisor, run } = entry;
  if (run) return run(input);
  if (supervisor?.state === "starting") await supervisor.settled();
  const connection = supervisor?.connection;
  if (!connection) {
    const cause = supervisor?.lastError?.message ?? "it has stopped";
    throw failed(entry, "tool_unavailable", `${instance.name} is not running: ${cause}`);
  }
  const { callTimeoutMs } = deployment.release;
  const deadline = callTimeoutMs === undefined ? undefined : AbortSignal.timeout(callTimeoutMs);
  const { workspace, onProgress, onElicit, sessionId } = caller;
  const signal = deadline && caller.signal ? AbortSignal.any([deadline, caller.signal]) : (deadline ?? caller.signal);
  const trusted = workspace === undefined ? undefined : { id: workspace, root: workspace };
  try {
    const result = await connection.callTool(tool.name, input, {
      signal,
      onProgress,
      onElicit,
      sessionId,
      workspace: trusted,
    });
    return result.isError ? instance.log.redactSecretsIn(result) : result;
  } catch (error) {
    if (caller.signal?.aborted) throw failed(entry, "tool_canceled", `The call to ${tool.id} was cancelled.`);
    if (deadline?.aborted) throw failed(entry, "tool_timed_out", `${tool.id} gave no answer in ${callTimeoutMs} ms.`);
    if (isRpcError(error) && error.code === INVALID_PARAMS) throw failed(entry, "tool_invalid_input", error.message);
    const died =
      codeOf(error) === "connection_closed" ? `${instance.name} ended during the call, which was not repeated. ` : "";
    throw failed(entry, "tool_backend_failed", died + messageOf(error));
  }
}

function failed({ tool, instance }: CatalogEntry, code: string, message: string): TenonError {
  const fix = `See \`tenon status ${instance.name}\` and \`tenon logs ${instance.name}\`.`;
  return new TenonError(code, instance.log.redactError(message), { fix, details: { tool_id: tool.id } });
}
