import { isDeepStrictEqual } from "node:util";
import type { ToolResult } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { shellWord } from "@tenon/contract/shell";
import type { CallRecord, HostedSkill, HostedTool } from "@tenon/contract/status";
import { toolId } from "@tenon/contract/tool-id";
import type { Core } from "../core/core.ts";
import type { Instance } from "../core/instance.ts";
import { loginsNeeded } from "../core/logins.ts";
import type { Scope } from "../core/source.ts";
import type { Decision } from "../hooks/chain.ts";
import { CallLog, type RecordedCall } from "../logs/calls.ts";
import { hookStepsOf } from "../logs/hook-steps.ts";
import { type CatalogEntry, catalogOf } from "./catalog.ts";
import { type CallingClient, dispatch } from "./dispatch.ts";
import { skillsOf } from "./skills.ts";

export interface ToolCall {
  entry: CatalogEntry;
  input: Fields;
  caller: CallingClient;
  /** To be told what each chain of hooks decided, and the input that it began with. */
  onDecision(decision: Decision, input: Fields | undefined): void;
}

/** Runs around every call. It may change the input, answer without `next`, or throw to refuse. */
export type AroundCall = (call: ToolCall, next: (input: Fields) => Promise<ToolResult>) => Promise<ToolResult>;

/** Lists and calls the tools of the active instances. */
export class Tools {
  readonly calls: CallLog = new CallLog({
    onRunning: () => this.#core.events.emit("calling"),
    onEnded: (call) => this.#core.events.emit("call", call),
  });
  readonly #core: Core;
  readonly #around: AroundCall;
  readonly #catalogs = new WeakMap<Instance[], Map<string, CatalogEntry>>();

  constructor(core: Core, around: AroundCall) {
    this.#core = core;
    this.#around = around;
  }

  list(scope: Scope): HostedTool[] {
    return this.#entries(scope).map(({ tool }) => tool);
  }

  /** With the ids that they have in `scope`, or would have if nothing hid the instance. */
  of(instance: Instance, scope: Scope): HostedTool[] {
    const visible = this.#core.registry.visible(scope);
    const entries = [...this.#catalog(visible.includes(instance) ? visible : [instance]).values()];
    return entries.filter((entry) => entry.instance === instance).map(({ tool }) => tool);
  }

  skills(scope: Scope): HostedSkill[] {
    const readers = this.#entries(scope).filter(({ run }) => run);
    return this.allowed(scope).flatMap((instance) =>
      skillsOf(instance, readers.find((reader) => reader.instance === instance)?.tool.id),
    );
  }

  /** The instances that this client sees, and that its agent may use. */
  allowed(scope: Scope): Instance[] {
    return this.#core.registry.visible(scope).filter(({ extension }) => extension.allows(scope.agent));
  }

  /** Oldest first, without their inputs and results. */
  recent(workspace: string | undefined): CallRecord[] {
    return this.calls.recent(workspace);
  }

  /** A tool that fails gives `isError`; a call that cannot be made rejects. Neither is ever repeated. */
  async call(
    id: string,
    input: Fields,
    caller: CallingClient,
    onBegun?: (call: RecordedCall) => void,
  ): Promise<ToolResult> {
    const entry = this.find(id, caller) ?? (await this.require(id, caller));
    const { tool, instance, deployment } = entry;
    const origin = {
      tool_id: tool.id,
      extension: instance.name,
      client: caller.client,
      host: caller.connected?.host,
      agent: caller.agent,
      task: caller.isTask,
      workspace_id: caller.workspace,
      generation_hash: deployment.release.hash,
    };
    const call = this.calls.begin(origin, instance.log, input);
    onBegun?.(call);
    const next = (given: Fields): Promise<ToolResult> => {
      if (given !== input && !isDeepStrictEqual(given, input)) call.keep("sent_input", given);
      return dispatch(entry, given, caller, this.#core.config.plugins.callTimeoutMs, call);
    };
    const onDecision: ToolCall["onDecision"] = (decision, given) => call.hooks.push(...hookStepsOf(decision, given));
    try {
      const result = await deployment.track(this.#around({ entry, input, caller, onDecision }, next));
      call.returned(result);
      return result;
    } catch (error) {
      call.threw(error);
      throw error;
    }
  }

  /** What answers the tool with that id, if the caller may use it. */
  find(id: string, scope: Scope): CatalogEntry | undefined {
    const entry = this.#catalog(this.#core.registry.visible(scope)).get(id);
    return entry && isAllowed(entry, scope.agent) ? entry : undefined;
  }

  #entries(scope: Scope): CatalogEntry[] {
    return [...this.#catalog(this.#core.registry.visible(scope)).values()].filter((it) => isAllowed(it, scope.agent));
  }

  #catalog(instances: Instance[]): Map<string, CatalogEntry> {
    const catalog = this.#catalogs.get(instances) ?? catalogOf(instances);
    this.#catalogs.set(instances, catalog);
    return catalog;
  }

  /** As `find`, once its extension has started. Throws with the reason if there is none. */
  async require(id: string, scope: Scope): Promise<CatalogEntry> {
    const owners = this.#core.registry.visible(scope).filter(({ name }) => id.startsWith(toolId(name, "")));
    for (const owner of owners) void owner.wake();
    await this.#core.started(owners);
    const entry = this.find(id, scope);
    if (entry) return entry;
    const [owner] = owners;
    const refusal = (code: string, message: string, fix: string): TenonError =>
      new TenonError(code, message, { fix, details: { tool_id: id } });
    if (owner?.extension.source.status().approval === "review_needed") {
      const fix = `Review it with \`tenon inspect ${shellWord(owner.name)}\`, then run \`tenon approve ${shellWord(owner.name)}\`.`;
      throw refusal("tool_unavailable", `${owner.name} has not been approved, so it does not run.`, fix);
    }
    const logins =
      (owner &&
        loginsNeeded(owner)
          ?.map(({ command }) => `Run \`${command}\`.`)
          .join(" ")) ??
      "";
    if (owner && this.of(owner, scope).length === 0) {
      if (logins) throw refusal("tool_unavailable", `${owner.name} wants a login.`, logins);
      const [state, fix] = owner.extension.enabled
        ? ["offering no tools now", `See why with \`tenon status ${shellWord(owner.name)}\`.`]
        : ["disabled", `Run \`tenon enable ${shellWord(owner.name)}\`.`];
      throw refusal("tool_unavailable", `${owner.name} is ${state}.`, fix);
    }
    const near = this.list(scope).filter((tool) => tool.name === id || tool.extension === owner?.name);
    const ids = near.slice(0, 10).map((tool) => tool.id);
    const fix = ids.length > 0 ? `Did you mean ${ids.join(", ")}?` : "See the ids with `tenon tool list`.";
    const orLogin = logins && ` It may be on a server that wants a login. ${logins}`;
    throw refusal(
      "tool_not_found",
      `There is no tool ${id} in ${scope.workspace ?? "the global scope"}.`,
      fix + orLogin,
    );
  }
}

function isAllowed({ instance, tool, supervisor }: CatalogEntry, agent: string | undefined): boolean {
  return instance.extension.allows(agent, { id: tool.id, server: supervisor?.server.name });
}
