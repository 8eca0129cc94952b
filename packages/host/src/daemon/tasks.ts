import type { ElicitResult } from "@tenon/client/connection";
import type { ToolResult } from "@tenon/contract/content";
import { codeOf } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { CreatedTask, TaskMethod } from "@tenon/runtime/mcp/tasks";
import { Tasks } from "@tenon/runtime/tasks/tasks";
import type { CallingClient } from "../catalog/dispatch.ts";
import type { Scope } from "../core/source.ts";
import type { Host } from "../host.ts";
import { asToolError } from "./gateway-protocol.ts";

/**
 * The tasks of the clients of `tenon mcp`. Each is an ordinary call that the daemon makes, so hooks run around it and a
 * replaced generation finishes it. Its record is in the extension's data folder.
 */
export class GatewayTasks {
  readonly #host: Host;
  readonly #tasks = new Tasks();

  constructor(host: Host) {
    this.#host = host;
  }

  async start(
    tool: string,
    scope: Scope,
    answers: boolean,
    call: (caller: CallingClient) => Promise<ToolResult>,
  ): Promise<CreatedTask> {
    const { instance } = await this.#host.tools.require(tool, scope);
    const { run, created } = await this.#tasks.create({ dataDir: instance.extension.dataDir, tool });
    const caller: CallingClient = { ...scope, signal: run.signal, client: "mcp", isTask: true };
    caller.onProgress = (step) => run.progress(step);
    if (answers) {
      caller.onElicit = ({ _meta, ...params }) =>
        run.ask("elicitation/create", params) as Promise<Fields & ElicitResult>;
    }
    void run.done.then(this.#host.core.hold());
    run.follow(call(caller).catch(unlessCutOff));
    return created;
  }

  serve(method: TaskMethod, params: Fields, scope: Scope): Promise<Fields> {
    const extensions = this.#host.core.registry.visible(scope).map(({ extension }) => extension);
    const dataDirs = extensions.filter((it) => it.allows(scope.agent)).map(({ dataDir }) => dataDir);
    return this.#tasks.serve(method, params, dataDirs);
  }

  close(): Promise<void> {
    return this.#tasks.abandon("tenon's daemon stopped before the task had finished.");
  }
}

/** A refusal is the call's result. A process that ended, or broke the protocol, fails the task. */
function unlessCutOff(error: unknown): ToolResult {
  if (codeOf(error) === "tool_backend_failed") throw error;
  return asToolError(error);
}
