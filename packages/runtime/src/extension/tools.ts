import type { ToolResult } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { wellFormedJson } from "@tenon/contract/json";
import type { Channel } from "../context/channel.ts";
import { memberOf, type ToolDefinition } from "../definition.ts";
import { after, isThenable, type MaybePromise, withDeadline } from "../maybe-promise.ts";
import { type Content, checkedBlock, isContent, textBlock } from "../values/content.ts";
import { toJson } from "../values/json-form.ts";
import { issuesText, type Validate } from "../values/schema.ts";
import { checkArguments } from "./arguments.ts";
import type { LoadedExtension } from "./extension.ts";

/** Some model APIs refuse a result with no text. */
const NOTHING_RETURNED = "Done.";

/**
 * Validates the input, runs the tool and encodes what it returns. A failure is a TenonError that is safe to send, with
 * the code `tool_not_found`, `tool_unavailable`, `tool_invalid_input`, `tool_timed_out` or `tool_backend_failed`.
 */
export function runTool(
  extension: LoadedExtension,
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
  readonly #extension: LoadedExtension;
  readonly #name: string;
  readonly #tool: ToolDefinition;
  readonly #channel: Channel;
  /** The runtime's own verdict on this call, as opposed to something that the author's code threw. */
  #refusal: TenonError | undefined;

  constructor(extension: LoadedExtension, name: string, tool: ToolDefinition, channel: Channel) {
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

/** What `run` returned, as a result. Hosts show the model either the text or the data, so each holds all of it. */
function toolResult(value: unknown, output: Validate | undefined): MaybePromise<ToolResult> {
  if (isContent(value)) return contentResult(value, output);
  if (output) return after(checkOutput(value, output), dataResult);
  if (typeof value === "string") return { content: [textBlock(value)] };
  return value === undefined ? { content: [textBlock(NOTHING_RETURNED)] } : dataResult(value);
}

function dataResult(value: unknown): ToolResult {
  const data = toJson(value, "result");
  return {
    content: [textBlock(typeof data === "string" ? data : wellFormedJson(JSON.stringify(data)))],
    structuredContent: data,
  };
}

function contentResult(explicit: Content, output: Validate | undefined): MaybePromise<ToolResult> {
  const { structured, isError, _meta } = explicit;
  const blocks = explicit.blocks.map((block, index) => checkedBlock(block, `Block ${index + 1} of the result`));
  const extra = _meta && { _meta: toJson(_meta, "_meta") as ToolResult["_meta"] };
  if (isError) return { content: blocks, isError, ...extra };
  if (structured === undefined && !output) return { content: blocks, ...extra };
  return after(output ? checkOutput(structured, output) : structured, (value) => {
    const data = dataResult(value);
    return { ...data, content: [...blocks, ...data.content], ...extra };
  });
}

function checkOutput(value: unknown, output: Validate): MaybePromise<unknown> {
  return after(output(value), (verdict) => {
    if (!verdict.issues) return verdict.value;
    throw new TenonError(
      "invalid_output",
      `The result does not match the output schema: ${issuesText(verdict.issues)}`,
    );
  });
}
