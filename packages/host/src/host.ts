import { rmSync } from "node:fs";
import type { ExtensionStatus } from "@tenon/contract/status";
import { Compozy } from "./compozy/compozy.ts";
import type { Config } from "./config.ts";
import { Core, type Feature } from "./core/core.ts";
import type { Instance } from "./core/instance.ts";
import { statusOf } from "./core/status.ts";
import { workspaceAt } from "./core/workspace.ts";
import { Hooks } from "./hooks/hooks.ts";
import { Plugins } from "./sources/folder/plugins.ts";
import { Installs } from "./sources/install/installs.ts";
import { Links } from "./sources/link/links.ts";

export interface Removal {
  name: string;
  path: string;
  status: "removed";
  /** Where its data still is. */
  data_path?: string;
  warnings?: string[];
}

/** The core with every feature on it. The daemon and `createHost` are both thin shells on this. */
export class Host {
  readonly core: Core;
  readonly links: Links;
  readonly installs: Installs;
  readonly plugins: Plugins;
  readonly hooks: Hooks;
  readonly compozy: Compozy;

  constructor(home: string, config: Config, env: Record<string, string | undefined>) {
    this.core = new Core(home, config, env);
    this.links = new Links(this.core);
    this.installs = new Installs(this.core);
    this.plugins = new Plugins(this.core);
    // Compozy's hooks are outermost, so that a plugin's approval hook sees the input that will really be used.
    this.compozy = new Compozy(this.core);
    this.hooks = new Hooks(this.core, this.plugins);
  }

  get #features(): Feature[] {
    return [this.links, this.installs, this.plugins, this.compozy, this.hooks];
  }

  /** A workspace whose folder is gone still counts while it has links, so that they can be seen and removed. */
  workspaceAt(dir: string): string {
    return this.links.has(dir) ? dir : workspaceAt(dir);
  }

  /** Brings the workspace's instances up to date without starting any. */
  look(workspace: string | undefined): Instance[] {
    for (const feature of this.#features) feature.enter?.(workspace);
    return this.core.instances.visible(workspace);
  }

  /** Starts, in the background, whatever the workspace sees. */
  enter(workspace: string | undefined): Instance[] {
    const visible = this.look(workspace);
    this.core.wake(workspace);
    return visible;
  }

  status(instance: Instance): ExtensionStatus {
    return statusOf(this.core, instance);
  }

  async setEnabled(instance: Instance, enabled: boolean): Promise<void> {
    instance.source.saveEnabled(enabled);
    await instance.setEnabled(enabled);
  }

  async remove(instance: Instance, deleteData: boolean): Promise<Removal> {
    const { path, warnings } = await instance.source.forget(() => this.core.instances.unregister(instance));
    if (deleteData) {
      rmSync(instance.dataDir, { recursive: true, force: true });
      instance.secrets.erase();
    }
    return {
      name: instance.name,
      path,
      status: "removed",
      data_path: deleteData ? undefined : instance.dataDir,
      warnings,
    };
  }

  /** Takes variables from a command, and restarts what runs with an older value of one. */
  async offer(workspace: string | undefined, values: Record<string, string>): Promise<void> {
    const { environment, instances } = this.core;
    const running = instances.all().filter(({ source, deployment }) => deployment && source.workspace === workspace);
    const valuesOf = (instance: Instance): string => JSON.stringify(environment.declaredValuesOf(instance));
    const before = running.map(valuesOf);
    environment.offer(workspace, values);
    const outdated = running.filter((instance, index) => valuesOf(instance) !== before[index]);
    // A restart that fails is in that instance's status; it is no reason to fail this command.
    await Promise.allSettled(outdated.map((instance) => instance.restart()));
  }

  async reconfigure(config: Config): Promise<void> {
    this.core.config = config;
    for (const feature of this.#features) await feature.reconfigure?.();
  }

  /** Cancels the calls in flight and ends every process. Data stays. */
  async close(): Promise<void> {
    const { instances, reaper } = this.core;
    await Promise.allSettled(this.#features.map((feature) => feature.close?.()));
    await Promise.all(instances.all().map((instance) => instances.unregister(instance)));
    reaper.close();
  }
}
