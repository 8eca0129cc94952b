import type { CallOptions } from "@tenon/client/connection";
import { type ToolResult, textOf } from "@tenon/contract/content";
import { messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { CallRecord, HostedTool } from "@tenon/contract/status";
import { toolId } from "@tenon/contract/tool-id";
import type { Core } from "../core/core.ts";
import type { Instance } from "../core/instance.ts";
import { type CatalogEntry, catalogOf } from "./catalog.ts";
import { dispatch } from "./dispatch.ts";

const RECENT_CALLS = 200;

/** Who asks. The workspace comes from the operator or the connection, never from a tool's input. */
export interface Scope {
  workspace?: string;
  /** A caller that names an agent gets only what that agent is allowed. */
  agent?: string;
}

export interface Caller extends Scope, Omit<CallOptions, "workspace"> {
  /** Shown beside recent calls, such as `cli`. */
  client?: string;
}

export interface ToolCall {
  tool: HostedTool;
  instance: Instance;
  input: Fields;
  caller: Caller;
}

/** Runs around every call. It may change the input, answer without `next`, or throw to refuse. */
export type Middleware = (call: ToolCall, next: (input: Fields) => Promise<ToolResult>) => Promise<ToolResult>;

/** Lists and calls the tools of the active instances. */
export class Tools {
  readonly #core: Core;
  readonly #middleware: Middleware[] = [];
  readonly #catalogs = new Map<string | undefined, Map<string, CatalogEntry>>();
  readonly #recent: CallRecord[] = [];
  #lastCallId = 0;

  constructor(core: Core) {
    this.#core = core;
    core.events.on("changed", () => this.#catalogs.clear());
  }

  /** The first to be added is outermost. */
  use(middleware: Middleware): void {
    this.#middleware.push(middleware);
  }

  list({ workspace, agent }: Scope): HostedTool[] {
    return [...this.#catalog(workspace).values()].filter((entry) => isAllowed(entry, agent)).map(({ tool }) => tool);
  }

  of(instance: Instance): HostedTool[] {
    const entries = [...this.#catalog(instance.source.workspace).values()];
    return entries.filter((entry) => entry.instance === instance).map(({ tool }) => tool);
  }

  /** Oldest first. Inputs and results are not kept. */
  recent(workspace: string | undefined): CallRecord[] {
    return this.#recent.filter((record) => record.workspace_id === workspace);
  }

  /** A tool that fails gives `isError`; a call that cannot be made rejects. Neither is ever repeated. */
  async call(id: string, input: Fields, caller: Caller): Promise<ToolResult> {
    const entry = this.#find(id, caller) ?? (await this.#findOnceStarted(id, caller));
    const startedAt = performance.now();
    let error: string | undefined;
    try {
      const result = await entry.deployment.track(this.#through(0, entry, input, caller));
      if (result.isError) error = textOf(result);
      return result;
    } catch (thrown) {
      error = messageOf(thrown);
      throw thrown;
    } finally {
      this.#record(entry, caller, performance.now() - startedAt, error);
    }
  }

  #through(index: number, entry: CatalogEntry, input: Fields, caller: Caller): Promise<ToolResult> {
    const middleware = this.#middleware[index];
    if (!middleware) return dispatch(entry, input, caller);
    const call = { tool: entry.tool, instance: entry.instance, input, caller };
    return middleware(call, (next) => this.#through(index + 1, entry, next, caller));
  }

  #catalog(workspace: string | undefined): Map<string, CatalogEntry> {
    const catalog = this.#catalogs.get(workspace) ?? catalogOf(this.#core.instances.visible(workspace));
    this.#catalogs.set(workspace, catalog);
    return catalog;
  }

  #find(id: string, { workspace, agent }: Scope): CatalogEntry | undefined {
    const entry = this.#catalog(workspace).get(id);
    return entry && isAllowed(entry, agent) ? entry : undefined;
  }

  async #findOnceStarted(id: string, scope: Scope): Promise<CatalogEntry> {
    const owners = this.#core.instances.visible(scope.workspace).filter(({ name }) => id.startsWith(toolId(name, "")));
    await this.#core.started(owners);
    const entry = this.#find(id, scope);
    if (entry) return entry;
    const [owner] = owners;
    const details = { tool_id: id };
    if (owner?.source.status().approval === "review_needed") {
      const fix = `Review it with \`tenon inspect ${owner.name}\`, then run \`tenon approve ${owner.name}\`.`;
      throw new TenonError("tool_unavailable", `${owner.name} has not been approved, so it does not run.`, {
        fix,
        details,
      });
    }
    if (owner && this.of(owner).length === 0) {
      const [state, fix] = owner.enabled
        ? ["offering no tools now", `See why with \`tenon status ${owner.name}\`.`]
        : ["disabled", `Run \`tenon enable ${owner.name}\`.`];
      throw new TenonError("tool_unavailable", `${owner.name} is ${state}.`, { fix, details });
    }
    const near = this.list(scope).filter((tool) => tool.name === id || tool.extension === owner?.name);
    const ids = near.slice(0, 10).map((tool) => tool.id);
    const fix = ids.length > 0 ? `Did you mean ${ids.join(", ")}?` : "See the ids with `tenon tool list`.";
    throw new TenonError("tool_not_found", `There is no tool ${id} in ${scope.workspace ?? "the global scope"}.`, {
      fix,
      details,
    });
  }

  #record({ tool, instance, deployment }: CatalogEntry, caller: Caller, durationMs: number, error?: string): void {
    const record: CallRecord = {
      id: ++this.#lastCallId,
      tool_id: tool.id,
      extension: instance.name,
      client: caller.client,
      workspace_id: caller.workspace,
      started_ms: Math.round(Date.now() - durationMs),
      duration_ms: Math.round(durationMs * 10) / 10,
      error: error === undefined ? undefined : instance.log.redactError(error),
      generation_hash: deployment.release.hash,
    };
    if (this.#recent.push(record) > RECENT_CALLS) this.#recent.shift();
    this.#core.events.emit("call", instance, record);
  }
}

function isAllowed({ instance, tool, supervisor }: CatalogEntry, agent: string | undefined): boolean {
  if (agent === undefined || !instance.source.allows) return true;
  return instance.source.allows(agent, { id: tool.id, name: tool.name, server: supervisor?.server.name });
}
