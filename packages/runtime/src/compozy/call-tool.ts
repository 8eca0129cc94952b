import type { ToolDescriptor } from "@tenon/contract/compozy-describe";
import { TOOL_FAILED } from "@tenon/contract/compozy-wire";
import { textOf } from "@tenon/contract/content";
import { codeOf, messageOf } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { COMPOZY_MESSAGE_BYTES } from "@tenon/contract/limits";
import type { Channel } from "../context/channel.ts";
import type { Extension } from "../extension.ts";
import { RpcError } from "../rpc/error.ts";
import { runTool } from "../tools/run.ts";
import { badParams, noSuchMethod } from "./errors.ts";
import { wireResultOf } from "./result.ts";

/** Room for the envelope: a line over the limit makes Compozy drop the whole connection. */
const RESULT_BYTES = COMPOZY_MESSAGE_BYTES - 1024;
const ERROR_CHARACTERS = 64 * 1024;

export async function callTool(
  extension: Extension,
  tools: readonly ToolDescriptor[],
  { tool_id, handler, input }: Fields,
  channel: Channel,
): Promise<Fields> {
  if (typeof handler !== "string") throw badParams("handler must be a string");
  const tool = tools.find((candidate) => candidate.handler === handler);
  if (!tool) throw noSuchMethod(handler);
  if (tool_id !== tool.id) {
    throw badParams("tool_id does not match handler", { expected_tool_id: tool.id, actual_tool_id: tool_id, handler });
  }
  // With `code` and `message` Compozy keeps the failure's class and text, but it shows an operator only `operator`.
  const failed = (code: string, text: string): RpcError => {
    const error = text.slice(0, ERROR_CHARACTERS);
    const recovery = code === "tool_invalid_input" ? "Correct the input." : "See the extension's log.";
    const data = { tool_id, handler, error, code, message: error, operator: { cause: error, recovery } };
    return code === "tool_invalid_input"
      ? badParams(error, data)
      : new RpcError(TOOL_FAILED, "Tool execution failed", data);
  };

  const run = async () => runTool(extension, handler, input, channel);
  const result = await run().catch((error: unknown) => {
    throw failed(codeOf(error) ?? "tool_backend_failed", messageOf(error));
  });
  if (result.isError) throw failed("tool_backend_failed", textOf(result));
  const reply = { result: wireResultOf(result) };
  if (Buffer.byteLength(JSON.stringify(reply)) <= RESULT_BYTES) return reply;
  throw failed(
    "tool_result_too_large",
    `The result is over Compozy's limit of ${COMPOZY_MESSAGE_BYTES / 2 ** 20} MiB.`,
  );
}
