import { within } from "@tenon/client/deadline";
import type { Fields } from "@tenon/contract/json";
import type { Core, Feature } from "../core/core.ts";
import type { Instance } from "../core/instance.ts";
import { variablesIn } from "../sources/folder/credentials.ts";
import type { Plugins } from "../sources/folder/plugins.ts";
import { runChain } from "./chain.ts";
import { eventOf, isObserved } from "./events.ts";
import { type LiveHook, PluginHooks } from "./plugin-hooks.ts";
import type { HookRun, Interception, Stage, Turn } from "./stages.ts";
import { toolStages } from "./tool-stages.ts";

type Moment = Turn & { workspace?: string };

/** The hooks of the active plugins whose entries have `allow_hooks`. */
export class Hooks implements Feature {
  /** An embedding agent's own secrets, which are kept out of actions like the host's. */
  secrets: readonly string[] = [];
  readonly #core: Core;
  readonly #plugins: Plugins;
  readonly #live = new Map<Instance, PluginHooks>();

  constructor(core: Core, plugins: Plugins) {
    this.#core = core;
    this.#plugins = plugins;
    core.on("changed", (instance) => this.#follow(instance));
    core.tools.use(toolStages(this));
  }

  get isIdle(): boolean {
    return this.#live.size === 0;
  }

  /** In the order in which they run, which is that of their names. */
  list({ workspace, agent }: Moment): LiveHook[] {
    const hooks = this.#core.instances
      .visible(workspace)
      .flatMap((instance) => this.#live.get(instance)?.openTo(agent) ?? []);
    return hooks.sort((a, b) => (a.label < b.label ? -1 : 1));
  }

  /** Waits for those of these instances' hooks that are making their first start, up to `startup_wait_ms`. */
  async started(instances: readonly Instance[], signal?: AbortSignal): Promise<void> {
    const starting = instances.flatMap((instance) => this.#live.get(instance) ?? []).filter((hooks) => hooks.starting);
    if (starting.length === 0) return;
    await within(Promise.all(starting.map(({ started }) => started)), this.#core.config.plugins.startupWaitMs, signal);
  }

  async intercept(stage: Stage, params: Fields, moment: Moment): Promise<Interception<Fields>> {
    const hooks = await this.#ready(moment, ({ hook }) => hook.declared.intercept.includes(stage));
    return runChain(hooks, stage, params, moment);
  }

  /** Resolves when every observer has been told, and every action has finished or failed. */
  async emit(name: string, payload: Fields, moment: Moment): Promise<HookRun[]> {
    const event = eventOf(name, payload, moment);
    const hooks = await this.#ready(moment, ({ hook }) => isObserved(event, hook.declared.observe));
    const { callTimeoutMs } = this.#core.config.plugins;
    return Promise.all(
      hooks.map(async ({ label, hook, attempt }) => {
        const { error } = await attempt((signal) => hook.observe(event, signal), callTimeoutMs, moment.signal);
        return { hook: label, error };
      }),
    );
  }

  async close(): Promise<void> {
    await Promise.all([...this.#live.values()].map((hooks) => hooks.stop()));
  }

  async #ready(moment: Moment, applies: (hook: LiveHook) => boolean): Promise<LiveHook[]> {
    const concerned = this.#core.instances
      .visible(moment.workspace)
      .filter((instance) => this.#live.get(instance)?.openTo(moment.agent).some(applies));
    await this.started(concerned, moment.signal);
    return this.list(moment).filter(applies);
  }

  /** Hooks start and stop with their plugin's deployment. */
  #follow(instance: Instance): void {
    const { deployment } = instance;
    const current = this.#live.get(instance);
    if (current?.deployment === deployment) return;
    if (current) {
      this.#live.delete(instance);
      current.plugin.hooks = undefined;
      this.#plugins.awaitBeforeStarting(current.stop());
    }
    const plugin = this.#plugins.of(instance);
    if (!plugin?.found.entry.allowHooks || !deployment?.pkg.hooks.length) return;
    const hooks = new PluginHooks(this.#core, plugin, deployment, () => this.#knownSecrets());
    plugin.hooks = hooks;
    this.#live.set(instance, hooks);
  }

  /** Every secret that the host knows, whichever extension it belongs to. */
  #knownSecrets(): string[] {
    const { instances, environment, config } = this.#core;
    const variables = [...config.plugins.entries.values()]
      .flatMap(variablesIn)
      .flatMap((name) => environment.get(name) ?? []);
    return [...this.secrets, ...variables, ...instances.all().flatMap(({ log }) => log.secrets)];
  }
}
