import { type ToolResult, textOf } from "@tenon/contract/content";
import { type Fields, isFields } from "@tenon/contract/json";
import type { McpActionHook } from "@tenon/contract/package";
import { redactor } from "@tenon/runtime/redact";
import { dispatch } from "../catalog/dispatch.ts";
import type { Deployment } from "../core/deployment.ts";
import type { Instance } from "../core/instance.ts";
import type { Supervisor } from "../core/supervisor.ts";
import type { Hook, Reply } from "./hook.ts";
import { fillArguments, valuesAtEvent, valuesAtStage } from "./placeholders.ts";
import type { Stage } from "./stages.ts";

/** A call to one of the plugin's own servers. It goes straight there, so no hook runs around a hook. */
export class ActionHook implements Hook {
  readonly declared: McpActionHook;
  readonly #instance: Instance;
  readonly #deployment: Deployment;
  readonly #supervisor: Supervisor | undefined;
  readonly #secrets: () => string[];

  constructor(instance: Instance, deployment: Deployment, declared: McpActionHook, secrets: () => string[]) {
    this.#instance = instance;
    this.#deployment = deployment;
    this.#supervisor = deployment.supervisors.find(({ server }) => server.name === declared.server);
    this.#secrets = secrets;
    this.declared = declared;
  }

  get problem(): string | undefined {
    const { server, tool } = this.declared;
    if (!this.#supervisor) return `The plugin has no usable server named "${server}".`;
    const lacksTool = this.#supervisor.connection?.tools.every(({ name }) => name !== tool);
    return lacksTool ? `The server "${server}" has no tool "${tool}".` : undefined;
  }

  async start(): Promise<void> {
    await this.#supervisor?.settled();
  }

  async intercept(stage: Stage, params: Fields, signal: AbortSignal): Promise<Reply> {
    const result = await this.#call(valuesAtStage(params), signal);
    if (this.declared.result === "approval") return { answer: approvalIn(result) };
    if (this.declared.result === "append_to_user_message")
      return { answer: {}, context: redactor(this.#secrets())(contentOf(result)) };
    return { answer: stage === "approve_tool" ? { approved: true } : {} };
  }

  async observe(event: Fields, signal: AbortSignal): Promise<void> {
    await this.#call(valuesAtEvent(event), signal);
  }

  async stop(): Promise<void> {}

  async #call(values: Fields, signal: AbortSignal): Promise<ToolResult> {
    if (this.problem) throw new Error(this.problem);
    const { server, tool: name } = this.declared;
    const extension = this.#instance.name;
    const tool = { name, id: `${extension}:${server}/${name}`, extension, inputSchema: {} };
    const entry = { tool, instance: this.#instance, deployment: this.#deployment, supervisor: this.#supervisor };
    // The server's own credentials become known as it connects.
    await this.#supervisor?.settled();
    const input = fillArguments(this.declared.arguments, values, redactor(this.#secrets()));
    const result = await dispatch(entry, input, { signal });
    if (result.isError) throw new Error(textOf(result));
    return result;
  }
}

function contentOf(result: ToolResult): string {
  return textOf(result) || (result.structuredContent === undefined ? "" : JSON.stringify(result.structuredContent));
}

/** Throws for anything but a boolean or `{approved}`, and a throw denies. */
function approvalIn(result: ToolResult): Fields {
  for (const candidate of [result.structuredContent, parsed(textOf(result))]) {
    const answer = isFields(candidate) ? candidate : { approved: candidate };
    if (typeof answer.approved === "boolean") return answer;
  }
  throw new Error('The tool answered with neither true, false nor an object with "approved".');
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
