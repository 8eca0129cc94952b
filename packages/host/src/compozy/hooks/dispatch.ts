import { runOnce } from "@tenon/client/run";
import { byUtf8 } from "@tenon/contract/canonical-json";
import { EVENT_HOOK_TIMEOUT_MS } from "@tenon/contract/compozy/events";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { EventHook } from "@tenon/contract/package";
import type { Core } from "../../core/core.ts";
import type { Deployment } from "../../core/deployment.ts";
import type { Instance } from "../../core/instance.ts";
import { hookLaunch } from "../../core/open-server.ts";
import { causeOf } from "../host-api/errors.ts";
import { Params } from "../host-api/params.ts";
import type { Asker } from "../providers.ts";
import { matches } from "./matcher.ts";

const OUTPUT_BYTES = 1024 * 1024;
const MAX_BACKGROUND_HOOKS = 64;

export interface BoundHook {
  hook: EventHook;
  instance: Instance;
  deployment: Deployment;
}

export interface Dispatch extends Asker {
  payload: Fields & { event: string };
  /** The members of the payload that a patch changes. A throw counts as the hook's failure. */
  changesOf(patch: Params): Fields;
}

export interface Dispatched {
  /** With every patch applied. */
  payload: Fields;
  /** Says which hook refused, and why. */
  denial?: string;
}

/** Runs the event hooks of live instances: a new process each, a payload in and a patch out. */
export class HookDispatcher {
  readonly #core: Core;
  readonly #background = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();
  readonly #ordered = new Map<string | undefined, BoundHook[]>();

  constructor(core: Core) {
    this.#core = core;
    core.on("changed", () => this.#ordered.clear());
  }

  /** In Compozy's order: higher priority first, then by name. */
  hooksIn(workspace: string | undefined): BoundHook[] {
    const hooks =
      this.#ordered.get(workspace) ??
      this.#core.instances
        .visible(workspace)
        .flatMap(hooksOf)
        .sort(({ hook: a }, { hook: b }) => b.priority - a.priority || byUtf8(a.name, b.name));
    this.#ordered.set(workspace, hooks);
    return hooks;
  }

  /** Each patch feeds the next sync hook, and a denial ends the chain. Async hooks then see the outcome. */
  async dispatch({ payload: first, changesOf, workspace, signal }: Dispatch): Promise<Dispatched> {
    const hooks = this.hooksIn(workspace).filter(({ hook }) => hook.event === first.event && matches(hook, first));
    let payload: Fields = first;
    for (const bound of hooks.filter(({ hook }) => hook.mode === "sync")) {
      const name = `The hook ${bound.hook.name} of ${bound.instance.name}`;
      try {
        const patch = await this.#run(bound, payload, signal);
        // A denial stands even if the rest of its patch is wrong.
        if (patch.flag("deny")) {
          const reason = bound.instance.log.redactError(String(patch.fields.deny_reason || "it gave no reason"));
          return { payload, denial: `${name} refused: ${reason}` };
        }
        payload = { ...payload, ...changesOf(patch) };
      } catch (error) {
        if (signal?.aborted) throw new TenonError("tool_canceled", "The call was cancelled.");
        const cause = this.#report(bound, error);
        if (!bound.hook.required) continue;
        const fix = `See \`tenon logs ${bound.instance.name}\`.`;
        throw new TenonError("tool_denied", `${name} is required, and failed: ${cause}`, { fix });
      }
    }
    for (const bound of hooks.filter(({ hook }) => hook.mode === "async")) this.#start(bound, payload);
    return { payload };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#background);
  }

  #start(bound: BoundHook, payload: Fields): void {
    if (this.#background.size >= MAX_BACKGROUND_HOOKS) {
      this.#report(bound, `${MAX_BACKGROUND_HOOKS} async hooks are running already`);
      return;
    }
    const running: Promise<unknown> = this.#run(bound, payload, undefined)
      .catch((error: unknown) => this.#report(bound, error))
      .finally(() => this.#background.delete(running));
    this.#background.add(running);
  }

  async #run({ hook, instance, deployment }: BoundHook, payload: Fields, signal?: AbortSignal): Promise<Params> {
    const stderr = instance.log.stream(deployment.release.hash);
    let unwatch: (() => void) | undefined;
    const run = await runOnce(hookLaunch(this.#core, instance, deployment, hook.run), {
      input: JSON.stringify(payload),
      timeoutMs: hook.timeoutMs ?? EVENT_HOOK_TIMEOUT_MS,
      maxBytes: OUTPUT_BYTES,
      signal: AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]),
      onStderr: (chunk) => stderr.push(chunk),
      onSpawn: (pid) => {
        unwatch = this.#core.reaper.watch(pid);
      },
    }).finally(() => {
      stderr.flush();
      unwatch?.();
    });
    if (!run.ok)
      throw new Error(`it ${run.overran ?? `ended with ${run.error?.message ?? run.signal ?? `code ${run.code}`}`}`);
    try {
      return new Params(JSON.parse(run.stdout.trim() || "{}") ?? {}, "patch");
    } catch {
      throw new Error("it must print one JSON object, or nothing");
    }
  }

  #report({ hook, instance, deployment }: BoundHook, error: unknown): string {
    const cause = instance.log.redactError(causeOf(error));
    instance.log.write(`The hook ${hook.name} failed: ${cause}\n`, deployment.release.hash);
    return cause;
  }
}

function hooksOf(instance: Instance): BoundHook[] {
  const { deployment, livePkg } = instance;
  if (!deployment || !livePkg) return [];
  return livePkg.hooks.flatMap((hook) => (hook.kind === "event" ? { hook, instance, deployment } : []));
}
