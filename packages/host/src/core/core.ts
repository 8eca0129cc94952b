import { EventEmitter } from "node:events";
import { within } from "@tenon/client/deadline";
import { workingCopyOf } from "@tenon/client/start";
import type { LogEntry } from "@tenon/contract/status";
import type { Variables } from "@tenon/contract/variables";
import type { Config } from "../config.ts";
import { makePrivateDir } from "../home.ts";
import type { RecordedCall } from "../logs/calls.ts";
import type { Deployable, Deployment } from "./deployment.ts";
import type { HostedExtension } from "./extension.ts";
import type { Instance } from "./instance.ts";
import { Launcher } from "./launcher.ts";
import type { EntrySettings } from "./plugin-settings.ts";
import { Registry, type RegistryHost } from "./registry.ts";
import type { ExtensionSource, Scope } from "./source.ts";

export interface CoreEvents {
  /** Its status or its tools may differ, or it was added or removed. */
  changed: [extension: HostedExtension];
  removed: [extension: HostedExtension];
  log: [extension: HostedExtension, entry: LogEntry];
  call: [ended: RecordedCall];
  /** The running calls may differ. */
  calling: [];
  /** The projects that have never built may differ. */
  unbuilt: [];
  /** Every extension is about to go. */
  closing: [];
}

/** What every part of the host shares: the extensions, the way to start them, and the settings. */
export class Core implements RegistryHost {
  readonly home: string;
  config: Config;
  readonly events: EventEmitter<CoreEvents> = new EventEmitter<CoreEvents>().setMaxListeners(0);
  readonly registry: Registry = new Registry(this);
  readonly launcher: Launcher = new Launcher(this);
  /** How many things keep the daemon from exiting when no one is connected. */
  holds = 0;
  /** For clients that send none of their own, by workspace. They are held in memory only. */
  readonly #variables: Map<string | undefined, Variables>;

  constructor(home: string, config: Config, env: Variables) {
    this.home = makePrivateDir(home);
    this.config = config;
    this.#variables = new Map([[undefined, env]]);
  }

  scopeOf(workspace: string | undefined, variables?: Variables): Scope {
    return {
      workspace,
      variables: variables ?? this.#variables.get(workspace) ?? this.#variables.get(undefined) ?? {},
    };
  }

  /** Adds to the variables of the clients that send none. */
  offer(workspace: string | undefined, values: Variables): void {
    if (Object.keys(values).length === 0) return;
    for (const each of workspace === undefined ? this.#variables.keys() : [workspace]) {
      this.#variables.set(each, { ...this.scopeOf(each).variables, ...values });
    }
  }

  /** Keeps the daemon running until the returned function is called. */
  hold(): () => void {
    let held = true;
    this.holds++;
    return () => {
      if (held) this.holds--;
      held = false;
    };
  }

  /** Listens until the returned function is called. */
  on<Name extends keyof CoreEvents>(name: Name, listener: (...args: CoreEvents[Name]) => void): () => void {
    const events: EventEmitter = this.events as EventEmitter;
    const untyped = listener as (...args: unknown[]) => void;
    events.on(name, untyped);
    return () => events.off(name, untyped);
  }

  /** Waits for those of `instances` that are making their first start, but not past `limitMs`. */
  async started(instances: readonly Instance[], limitMs: number = this.config.timings.startTimeoutMs): Promise<void> {
    const starting = instances.filter(({ deployment }) => deployment?.starting);
    if (starting.length > 0) await within(Promise.all(starting.map((instance) => instance.wake())), limitMs);
  }

  /** An entry may hold credentials, so a link or an install takes only one that names its source. */
  entryOf({ name, origin, entry: own }: ExtensionSource): EntrySettings {
    const entry = this.config.plugins.entries.get(name);
    return own ?? (entry?.source !== undefined && entry.source === origin ? entry : {});
  }

  deploy(instance: Instance, plan: Deployable): Deployment {
    return this.launcher.deploy(instance, plan);
  }

  handOver(extension: HostedExtension, { pkg, release }: Deployment): void {
    const alive = this.registry.poolOf(extension).all.flatMap((instance) => instance.alive);
    const stillRuns = alive.some((other) => other.release.hash === release.hash);
    try {
      workingCopyOf(pkg, extension.dataDir, release.hash)?.handOver(stillRuns);
    } catch {
      // The next start hands it over, or says why it cannot.
    }
  }

  changed(extension: HostedExtension): void {
    this.registry.forgetViews();
    this.events.emit("changed", extension);
  }

  removed(extension: HostedExtension): void {
    this.events.emit("removed", extension);
  }

  logged(extension: HostedExtension, entry: LogEntry): void {
    this.events.emit("log", extension, entry);
  }
}
