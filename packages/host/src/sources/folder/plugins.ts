import { TenonError } from "@tenon/contract/error";
import type { Package } from "@tenon/contract/package";
import type { Core, Feature } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import { Choices } from "./choices.ts";
import { variablesIn } from "./credentials.ts";
import { Discovery, type Found } from "./discovery.ts";
import { Gate } from "./gate.ts";
import { type Commons, Plugin } from "./plugin.ts";

/** Agent Plugins packages that were found in a folder or named in the settings, kept as instances of the host. */
export class Plugins implements Feature {
  readonly #commons: Commons;
  readonly #discovery = new Discovery();
  /** Each with the settings that it was made from. */
  readonly #plugins = new Map<Instance, { plugin: Plugin; madeFrom: string }>();
  readonly #ending = new Set<Promise<unknown>>();
  #closed = false;

  constructor(core: Core) {
    const gate = new Gate(() => core.config.plugins.concurrency);
    this.#commons = {
      core,
      choices: new Choices(core.home),
      gate: async (start, signal) => {
        // A process that is being replaced may hold a port, or a lock in the data folder.
        await Promise.all(this.#ending);
        return gate.pass(start, signal);
      },
    };
    core.environment.want(() => [...core.config.plugins.entries.values()].flatMap(variablesIn));
    core.on("log", (instance, { message }) => this.of(instance)?.flood.record(message));
  }

  of(instance: Instance): Plugin | undefined {
    return this.#plugins.get(instance)?.plugin;
  }

  /** Registers what is new and drops what has gone. Only a plugin that replaces a running one is started. */
  enter(workspace: string | undefined): void {
    if (this.#closed) return;
    const settings = this.#commons.core.config.plugins;
    const global = this.#discovery.global(settings);
    this.#match(undefined, global);
    if (workspace !== undefined) this.#match(workspace, this.#discovery.inWorkspace(workspace, settings, global));
  }

  /** Only the plugins whose settings changed are loaded again. */
  async reconfigure(): Promise<void> {
    const workspaces = [...this.#plugins.keys()].map(({ source }) => source.workspace);
    for (const workspace of new Set([undefined, ...workspaces])) this.enter(workspace);
  }

  /** Cancels the calls of one plugin or of all, ends their processes, and reads and starts them afresh. Data stays. */
  async reload(workspace: string | undefined, only?: Instance): Promise<void> {
    const { core } = this.#commons;
    const chosen = only
      ? [this.#require(only).instance]
      : core.instances.visible(workspace).filter((one) => this.of(one));
    for (const instance of chosen) this.#drop(instance);
    this.enter(workspace);
    // At once, so that no call finds an approval hook missing. Their processes wait at the gate for the old ones.
    if (!this.#closed) core.wake(workspace);
    await Promise.all(this.#ending);
  }

  /** The plugin's files as they are now, approved or not. */
  candidate(instance: Instance): { pkg: Package; hash: string } {
    return this.#require(instance).candidate();
  }

  /** Binds the plugin's real path to `hash` and starts it, as a new instance of the same name. */
  async approve(instance: Instance, hash: string): Promise<void> {
    this.#require(instance).choose(true, hash);
    await this.reload(instance.source.workspace, instance);
  }

  /** Counts `work` among what must have ended before a plugin starts again. */
  awaitBeforeStarting(work: Promise<unknown>): void {
    this.#ending.add(work);
    void work.finally(() => this.#ending.delete(work));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#ending);
  }

  #match(workspace: string | undefined, found: Found[]): void {
    const wanted = new Map(found.map((one) => [this.#madeFrom(one), one]));
    const running = new Set<string>();
    for (const [instance, { plugin, madeFrom }] of this.#plugins) {
      if (instance.source.workspace !== workspace) continue;
      if (instance.deployment) running.add(instance.name);
      const now = wanted.get(madeFrom);
      // One that is running keeps its snapshot, whatever happens to its manifest.
      if (now && (instance.deployment || now.stamp === plugin.found.stamp)) wanted.delete(madeFrom);
      else this.#drop(instance);
    }
    for (const [madeFrom, one] of wanted) {
      const plugin = new Plugin(this.#commons, one);
      this.#plugins.set(plugin.instance, { plugin, madeFrom });
      if (running.has(one.id)) void plugin.instance.wake();
    }
  }

  #madeFrom({ stamp: _, ...found }: Found): string {
    const { config, environment } = this.#commons.core;
    const { enabled, dataDir, initTimeoutMs, callTimeoutMs, wantsIsolation } = config.plugins;
    const variables = variablesIn(found.entry).map((name) => environment.get(name));
    return JSON.stringify([found, variables, enabled, dataDir, initTimeoutMs, callTimeoutMs, wantsIsolation]);
  }

  #drop(instance: Instance): void {
    this.#plugins.delete(instance);
    this.awaitBeforeStarting(this.#commons.core.instances.unregister(instance));
  }

  #require(instance: Instance): Plugin {
    const plugin = this.of(instance);
    if (plugin) return plugin;
    throw new TenonError(
      "not_a_plugin",
      `${instance.name} is not a plugin from a plugins folder or from config.toml.`,
      {
        fix: "Use `tenon reload` for a dev link, and `tenon update` for an install.",
      },
    );
  }
}
