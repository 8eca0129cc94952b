import { EventEmitter } from "node:events";
import type { Grants } from "@tenon/client/connection";
import { within } from "@tenon/client/deadline";
import type { Package } from "@tenon/contract/package";
import type { CallRecord, LogEntry } from "@tenon/contract/status";
import { Tools } from "../catalog/tools.ts";
import type { Config } from "../config.ts";
import { makePrivateDir } from "../home.ts";
import { Environment } from "./environment.ts";
import type { Instance } from "./instance.ts";
import { Reaper } from "./reaper.ts";
import { Instances } from "./registry.ts";

export interface CoreEvents {
  /** Its status or its tools may differ, or it was added or removed. */
  changed: [instance: Instance];
  log: [instance: Instance, entry: LogEntry];
  call: [instance: Instance, record: CallRecord];
}

/** The Host API as one launch of a program sees it. */
export interface HostApiSession {
  grants: Grants;
  handle(method: string, params: unknown, signal: AbortSignal): unknown;
  /** Throws unless the program may call `method` now. For methods that the connection answers itself. */
  admit(method: string): void;
}

/** A part of the host that is built on the core. */
export interface Feature {
  /** Runs before each request in a workspace, so it must be quick when there is nothing new. */
  enter?(workspace: string | undefined): void;
  /** `core.config` has been replaced. */
  reconfigure?(): Promise<void>;
  close?(): Promise<void>;
}

/** What every feature shares: the instances, their tools, and the host's settings. */
export class Core {
  readonly home: string;
  config: Config;
  readonly events: EventEmitter<CoreEvents> = new EventEmitter<CoreEvents>().setMaxListeners(0);
  readonly environment: Environment;
  readonly instances: Instances = new Instances(this);
  readonly tools: Tools = new Tools(this);
  readonly reaper: Reaper = new Reaper();
  hostApi: ((instance: Instance, pkg: Package) => HostApiSession) | undefined;
  /** How many things keep the daemon from exiting when no one is connected. */
  holds = 0;

  constructor(home: string, config: Config, env: Record<string, string | undefined>) {
    this.home = makePrivateDir(home);
    this.config = config;
    this.environment = new Environment(env);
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

  /** Starts what the workspace sees and is not running yet. Instances of other workspaces stay asleep. */
  wake(workspace: string | undefined): void {
    for (const instance of this.instances.visible(workspace)) void instance.wake();
  }

  /** Waits for those of `instances` that are making their first start, but not past `limitMs`. */
  async started(instances: readonly Instance[], limitMs: number = this.config.timings.startTimeoutMs): Promise<void> {
    const starting = instances.filter(({ deployment }) => deployment?.starting);
    if (starting.length > 0) await within(Promise.all(starting.map((instance) => instance.wake())), limitMs);
  }
}
