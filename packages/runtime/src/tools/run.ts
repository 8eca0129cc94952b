import type { ToolResult } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { textBlock } from "../content.ts";
import type { Channel } from "../context/channel.ts";
import { withDeadline } from "../deadline.ts";
import { memberOf, type ToolDefinition } from "../definition.ts";
import type { Extension } from "../extension.ts";
import { after, isThenable, type MaybePromise } from "../maybe-promise.ts";
import { issuesText } from "../schema.ts";
import { checkArguments } from "./arguments.ts";
import { toolResult } from "./result.ts";

/**
 * Validates the input, runs the tool and encodes what it returns. A failure is a TenonError that is safe to send, with
 * the code `tool_not_found`, `tool_unavailable`, `tool_invalid_input`, `tool_timed_out` or `tool_backend_failed`.
 */
export function runTool(
  extension: Extension,
  name: string,
  input: unknown,
  channel: Channel,
): MaybePromise<ToolResult> {
  const tool = memberOf(extension.definition.tools, name);
  if (!tool) throw unknownTool(name, Object.keys(extension.definition.tools ?? {}));
  extension.environment.requireSettings();
  const call = new ToolCall(extension, name, tool, channel);
  try {
    const result = tool.enabled ? call.runIfEnabled(input) : call.run(input);
    return result instanceof Promise ? result.catch((error) => call.fail(error)) : result;
  } catch (error) {
    return call.fail(error);
  }
}

function unknownTool(name: string, known: string[]): TenonError {
  const names = known.slice(0, 20).join(", ") + (known.length > 20 ? ", …" : "");
  return new TenonError("tool_not_found", `Unknown tool "${name}".${names && ` The tools are: ${names}.`}`);
}

class ToolCall {
  readonly #extension: Extension;
  readonly #name: string;
  readonly #tool: ToolDefinition;
  readonly #channel: Channel;
  /** The runtime's own verdict on this call, as opposed to something that the author's code threw. */
  #refusal: TenonError | undefined;

  constructor(extension: Extension, name: string, tool: ToolDefinition, channel: Channel) {
    this.#extension = extension;
    this.#name = name;
    this.#tool = tool;
    this.#channel = channel;
  }

  async runIfEnabled(input: unknown): Promise<ToolResult> {
    if (await this.#tool.enabled?.(this.#extension.context(this.#channel))) return this.run(input);
    throw this.#refuse("tool_unavailable", `The tool "${this.#name}" is not enabled now.`);
  }

  run(input: unknown): MaybePromise<ToolResult> {
    const given = input ?? {};
    if (!this.#tool.input) return this.#handle(given);
    return after(checkArguments(this.#extension.validator(this.#tool.input), given), (verdict) => {
      if (!verdict.issues) return this.#handle(verdict.value);
      throw this.#refuse("tool_invalid_input", `Invalid arguments for ${this.#name}: ${issuesText(verdict.issues)}`);
    });
  }

  fail(error: unknown): never {
    if (this.#refusal && error === this.#refusal) throw error;
    throw this.#extension.failure(`The tool "${this.#name}"`, error, this.#channel);
  }

  #handle(input: unknown): MaybePromise<ToolResult> {
    const { timeoutMs } = this.#tool;
    const timeout = timeoutMs === undefined ? undefined : new AbortController();
    const returned = this.#tool.run(input, this.#extension.context(this.#channel, timeout?.signal));
    if (!isThenable(returned)) return this.#encode(returned);
    const result = Promise.resolve(returned).then((value) => this.#encode(value));
    if (timeoutMs === undefined) return result;
    return withDeadline(result, timeoutMs, () => {
      const error = this.#refuse("tool_timed_out", `The tool "${this.#name}" timed out after ${timeoutMs} ms.`);
      timeout?.abort(error);
      return error;
    });
  }

  #encode(value: unknown): MaybePromise<ToolResult> {
    const { output } = this.#tool;
    const result = toolResult(value, output && this.#extension.validator(output));
    if (result instanceof Promise || !result.isError) return result;
    const { environment } = this.#extension;
    const content = result.content.map((it) => (it.type === "text" ? textBlock(environment.redact(it.text)) : it));
    return { ...result, content };
  }

  #refuse(code: string, message: string): TenonError {
    this.#refusal = new TenonError(code, this.#extension.environment.redact(message));
    return this.#refusal;
  }
}
