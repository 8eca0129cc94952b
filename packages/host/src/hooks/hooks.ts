import { randomUUID } from "node:crypto";
import { within } from "@tenon/client/deadline";
import { byUtf8 } from "@tenon/contract/canonical-json";
import { type ToolResult, textOf } from "@tenon/contract/content";
import { fromFailure, messageOf, TenonError, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { Package, PackageHook, PatchHook } from "@tenon/contract/package";
import type { AroundCall, ToolCall } from "../catalog/tools.ts";
import type { Core } from "../core/core.ts";
import type { HostedExtension } from "../core/extension.ts";
import type { Instance } from "../core/instance.ts";
import type { Scope } from "../core/source.ts";
import { actionCodec } from "./action.ts";
import {
  type Attempt,
  attemptWithin,
  type Codec,
  type Decision,
  type Happening,
  type LiveHook,
  runChain,
  withText,
} from "./chain.ts";
import { commandCodec } from "./command.ts";
import { factsIn, processCodec } from "./picoclaw.ts";
import { supervisorOf, transportsFor } from "./transports.ts";
import { isUnloaded, refusalOfUnloaded } from "./unloaded.ts";

const MAX_ASYNC_HOOKS = 64;

/** The one hook engine: every hook of every active extension, whatever its dialect, in one chain for each event. */
export class HookEngine {
  /** An embedding agent's own secrets, which are kept out of actions like the host's. */
  secrets: readonly string[] = [];
  readonly #core: Core;
  readonly #eventCodec: (hook: PatchHook) => Codec;
  readonly #ordered = new WeakMap<Instance[], LiveHook[]>();
  readonly #async = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor(core: Core, eventCodec: (hook: PatchHook) => Codec) {
    this.#core = core;
    this.#eventCodec = eventCodec;
  }

  /** Those that run for a caller, in their order: by priority, then by name. */
  list(scope: Scope): LiveHook[] {
    const instances = this.#core.registry.visible(scope);
    const hooks = this.#ordered.get(instances) ?? instances.flatMap((it) => this.#hooksOf(it)).sort(inOrder);
    this.#ordered.set(instances, hooks);
    return scope.agent === undefined ? hooks : hooks.filter((hook) => isOpenTo(hook, scope.agent));
  }

  /** Why tenon's host does not run a hook, if it does not. */
  whyInert(
    hook: PackageHook,
    pkg: Package,
    { name, runsHooks }: Pick<HostedExtension, "name" | "runsHooks">,
  ): string | undefined {
    if ("event" in hook && this.#codecOf(hook, pkg).points.length === 0)
      return `tenon's host has no ${hook.event} event.`;
    if (hook.kind === "host" && hook.condition) return `Only its own host can check its condition, ${hook.condition}.`;
    // A package that has both has written the same hooks for two clients.
    if (hook.kind === "host" && pkg.hooks.some((other) => "intercept" in other))
      return "Its PicoClaw hooks run in its place.";
    return runsHooks ? undefined : `It is off without allow_hooks = true under [plugins.entries.${name}].`;
  }

  /** Each of its hooks with the points at which it would run, whether or not the extension has started. */
  declaredBy(extension: HostedExtension): Pick<LiveHook, "declared" | "codec">[] {
    const { pkg } = extension;
    if (!pkg || !extension.runsHooks) return [];
    return pkg.hooks.map((declared) => {
      const codec = this.#codecOf(declared, pkg);
      return { declared, codec: this.whyInert(declared, pkg, extension) ? { ...codec, points: [] } : codec };
    });
  }

  async fire(happening: Happening): Promise<Decision> {
    const { point, moment } = happening;
    const hooks = this.list(moment).filter(({ codec }) => codec.points.includes(point));
    const ending = this.#unloaded(moment)
      .map((instance) => refusalOfUnloaded(instance, happening))
      .find(Boolean);
    if (ending)
      return { happening, ending, runs: [{ hook: ending.hook.label, error: ending.answer.deny }], answers: [] };
    // Like middleware, the innermost hooks see a result first.
    if (point === "afterTool") hooks.sort((a, b) => Number(isInnermost(b)) - Number(isInnermost(a)));
    const hearing = hooks.filter((hook) => supervisorOf(hook) && hook.codec.hears?.(happening) !== false);
    const starting = hearing.flatMap((hook) => supervisorOf(hook) ?? []).filter(({ state }) => state === "starting");
    const { startupWaitMs } = this.#core.config.plugins;
    if (starting.length > 0)
      await within(Promise.all(starting.map((it) => it.settled())), startupWaitMs, moment.signal);

    if (point === "runtimeEvent") {
      const alone = await Promise.all(hooks.map((hook) => runChain([hook], happening, this.#attempt)));
      return { happening, runs: alone.flatMap(({ runs }) => runs), answers: [] };
    }
    const awaited = hooks.filter(({ codec }) => !codec.isAsync);
    const decision = await runChain(awaited, happening, this.#attempt);
    for (const hook of decision.ending ? [] : hooks) if (hook.codec.isAsync) this.#startAsync(hook, decision.happening);
    return decision;
  }

  readonly around: AroundCall = (call, next) => {
    if (this.list(call.caller).length + this.#unloaded(call.caller).length === 0) return next(call.input);
    return this.#around(call, next).catch((error: unknown) => {
      throw call.caller.signal?.aborted ? new TenonError("tool_canceled", "The call was cancelled.") : error;
    });
  };

  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#async);
  }

  async #around(
    { entry, input, caller, onDecision }: ToolCall,
    next: (input: Fields) => Promise<ToolResult>,
  ): Promise<ToolResult> {
    const fire = async (happening: Happening): Promise<Decision> => {
      const decision = await this.fire(happening);
      onDecision(decision, happening.input);
      return decision;
    };
    const { tool, deployment, supervisor } = entry;
    const server = supervisor && !deployment.isOwnProgram(supervisor) ? supervisor.server.name : undefined;
    const hosted = {
      extension: deployment.pkg.name,
      server,
      name: tool.name,
      readOnly: !!tool.readOnly,
      callId: randomUUID(),
    };
    const before = await fire({ point: "beforeTool", moment: caller, tool: tool.id, hosted, input });
    if (before.happening.tool !== tool.id) {
      const message = `A hook turned the call to ${tool.id} into one to ${before.happening.tool}, which this host does not support.`;
      const fix = "Have the hook deny the call, and name the tool to use.";
      throw new TenonError("tool_denied", message, { fix, details: { tool_id: tool.id } });
    }
    const call = { ...before.happening, input: before.happening.input ?? {}, params: undefined };
    const ending = before.ending ?? (await fire({ ...call, point: "approveTool" })).ending;
    if (ending && (!isInnermost(ending.hook) || ending.answer.abort)) throw refusal(tool.id, ending);

    const startedAt = performance.now();
    let failure: unknown;
    const answered = async (): Promise<ToolResult> => {
      if (!ending) return next(call.input);
      return factsIn({ result: ending.answer.standIn }).result ?? Promise.reject(refusal(tool.id, ending));
    };
    const result = await answered().catch((error: unknown): ToolResult => {
      // Nobody waits for the outcome of a cancelled call.
      caller.signal?.throwIfAborted();
      failure = error;
      return { content: [{ type: "text", text: messageOf(error) }], isError: true };
    });
    const duration = Math.round((performance.now() - startedAt) * 1e6);
    const params = { result: { is_error: false, silent: false, async: false }, duration };
    const after = await fire({ ...call, point: "afterTool", result, params, wasSkipped: ending !== undefined });
    if (after.ending) throw refusal(tool.id, after.ending);
    const final = after.happening.result ?? result;
    if (failure && final.isError) throw fromFailure({ ...toFailure(failure), message: textOf(final) });
    return before.answers.reduce((sum, { context }) => (context ? withText(sum, context) : sum), final);
  }

  readonly #attempt: Attempt = (hook, happening) => {
    const { codec } = hook;
    const { moment } = happening;
    const timeoutMs = codec.timeoutMs(happening) ?? this.#core.config.plugins.callTimeoutMs;
    return attemptWithin(timeoutMs, hook, moment.signal, (withdrawn) => {
      const signal = AbortSignal.any([withdrawn, this.#closing.signal]);
      return codec.ask(happening, transportsFor(this.#core, hook, { ...moment, signal }, this.secrets));
    });
  };

  #startAsync(hook: LiveHook, happening: Happening): void {
    if (this.#async.size >= MAX_ASYNC_HOOKS) {
      hook.instance.log.write(`hook ${hook.declared.name}: ${MAX_ASYNC_HOOKS} async hooks are running already.\n`);
      return;
    }
    const unhurried = { ...happening, moment: { ...happening.moment, signal: undefined } };
    const running: Promise<unknown> = runChain([hook], unhurried, this.#attempt).finally(() =>
      this.#async.delete(running),
    );
    this.#async.add(running);
  }

  #unloaded(scope: Scope): Instance[] {
    return this.#core.registry.visible(scope).filter((it) => isUnloaded(it) && it.extension.allows(scope.agent));
  }

  #hooksOf(instance: Instance): LiveHook[] {
    // A guard holds from the moment that it is enabled, whoever enabled it.
    void instance.wake();
    const { deployment, name } = instance;
    return (deployment?.hooks ?? []).flatMap((declared): LiveHook[] => {
      if (!deployment || this.whyInert(declared, deployment.pkg, { name, runsHooks: true })) return [];
      const codec = this.#codecOf(declared, deployment.pkg);
      return [{ label: `${name}:${declared.name}`, declared, codec, instance, deployment }];
    });
  }

  #codecOf(hook: PackageHook, pkg: Package): Codec {
    if (hook.kind === "host") return commandCodec(hook, pkg.name);
    if (hook.kind === "event") return this.#eventCodec(hook);
    return hook.kind === "process" ? processCodec(hook) : actionCodec(hook);
  }
}

function isInnermost({ codec }: Partial<LiveHook>): boolean {
  return codec !== undefined && codec.priority === undefined;
}

/** The innermost come last, so that an approval is of the input that will really be used. */
function inOrder(a: LiveHook, b: LiveHook): number {
  if (a.codec.priority === undefined || b.codec.priority === undefined) {
    return Number(isInnermost(a)) - Number(isInnermost(b)) || byUtf8(a.label, b.label);
  }
  return b.codec.priority - a.codec.priority || byUtf8(a.declared.name, b.declared.name);
}

/**
 * An action is held to the agent's list of servers, as the agent's own calls are. An approval that the list shuts out
 * stays, and fails, or narrowing an agent would take its guard away.
 */
function isOpenTo({ instance, declared }: LiveHook, agent: string | undefined): boolean {
  const server = declared.kind === "mcp" && declared.result !== "approval" ? declared.server : undefined;
  return instance.extension.allows(agent, { server });
}

function refusal(id: string, { hook, answer }: NonNullable<Decision["ending"]>): TenonError {
  const { abort, deny: reason } = answer;
  const message = `The hook ${hook.label} ${abort ? "ended the turn at" : "denied"} ${id}${reason ? `: ${reason}` : "."}`;
  return new TenonError(abort ? "turn_aborted" : "tool_denied", message, {
    details: { tool_id: id, hook: hook.label, action: abort ?? "deny_tool", reason: reason || undefined },
  });
}
