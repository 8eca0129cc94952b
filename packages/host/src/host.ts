import { rmSync } from "node:fs";
import { changesBetween } from "@tenon/artifact/changes";
import { WorkingCopy } from "@tenon/artifact/working-copy";
import type { Package } from "@tenon/contract/package";
import type { Inspection } from "@tenon/contract/review";
import type { ExtensionStatus } from "@tenon/contract/status";
import type { Variables } from "@tenon/contract/variables";
import { Tools } from "./catalog/tools.ts";
import { Compozy } from "./compozy/compozy.ts";
import { eventCodec } from "./compozy/hooks.ts";
import type { Config } from "./config.ts";
import { Core } from "./core/core.ts";
import type { HostedExtension } from "./core/extension.ts";
import type { Instance } from "./core/instance.ts";
import type { Candidate, Release, Scope } from "./core/source.ts";
import { workspaceAt } from "./core/workspace.ts";
import { HookEngine } from "./hooks/hooks.ts";
import { Turns } from "./hooks/turn.ts";
import { Plugins } from "./sources/folder/plugins.ts";
import { Installs } from "./sources/install/installs.ts";
import { reviewOf } from "./sources/install/review.ts";
import { Links } from "./sources/link/links.ts";
import { statusOf } from "./status.ts";

export interface Removal {
  name: string;
  path: string;
  status: "removed";
  /** Where its data still is. */
  data_path?: string;
  warnings?: string[];
}

/** The core, its three sources, and all that is built on them. The daemon and `createHost` are both thin shells on this. */
export class Host {
  readonly core: Core;
  readonly links: Links;
  readonly installs: Installs;
  readonly plugins: Plugins;
  readonly hooks: HookEngine;
  readonly turns: Turns;
  readonly tools: Tools;
  readonly compozy: Compozy;

  constructor(home: string, config: Config, env: Variables) {
    this.core = new Core(home, config, env);
    this.links = new Links(this.core);
    this.installs = new Installs(this.core);
    this.plugins = new Plugins(this.core);
    this.hooks = new HookEngine(this.core, eventCodec);
    this.turns = new Turns(this.hooks);
    this.tools = new Tools(this.core, (call, next) => {
      const altered = this.installs.stopIfAltered(call.entry.instance.extension);
      return altered ? Promise.reject(altered) : this.hooks.around(call, next);
    });
    this.compozy = new Compozy(this.core, this.tools, this.hooks);
  }

  /** A workspace whose folder is gone still counts while it has links, so that they can be seen and removed. */
  workspaceAt(dir: string): string {
    return this.links.has(dir) ? dir : workspaceAt(dir);
  }

  /** Brings the workspace's extensions up to date without starting any. It runs before each request. */
  look(workspace: string | undefined): HostedExtension[] {
    this.plugins.enter(workspace);
    for (const { extension } of this.installs.all()) this.installs.stopIfAltered(extension);
    return this.core.registry.inWorkspace(workspace);
  }

  /** Starts, in the background, whatever the client sees. The instances of others stay asleep. */
  enter(scope: Scope): Instance[] {
    this.look(scope.workspace);
    const visible = this.core.registry.visible(scope);
    for (const instance of visible) void instance.wake();
    return visible;
  }

  instanceNamed(name: string, scope: Scope): Instance {
    const { registry } = this.core;
    return registry.poolOf(registry.require(name, scope.workspace)).instanceFor(scope);
  }

  status(instance: Instance, scope: Scope): ExtensionStatus {
    const status = statusOf(instance, scope, this.tools.of(instance, scope), this.hooks);
    const { name, source, entry } = instance.extension;
    const written = this.core.config.plugins.entries.get(name);
    const isForFolder = this.core.registry
      .all()
      .some((other) => other.name === name && other.source.entry && other.pkg);
    if (!written || written === entry || source.entry || isForFolder) return status;
    const message = `[plugins.entries.${name}] in config.toml does not name this extension's source, so it is not used.`;
    const fix = `If it is meant for this one, add source = ${JSON.stringify(source.origin)} to it.`;
    return {
      ...status,
      diagnostics: [
        ...(status.diagnostics ?? []),
        { path: ".", code: "entry-unused", severity: "warning", message, fix },
      ],
    };
  }

  statuses(scope: Scope): ExtensionStatus[] {
    return this.core.registry.visible(scope).map((instance) => this.status(instance, scope));
  }

  /** The status of what serves, and a review of `candidate`, which is the newest files unless it is given. */
  inspect(
    instance: Instance,
    scope: Scope,
    candidate: Candidate | undefined = instance.extension.source.candidate?.(),
  ): Inspection {
    const { extension } = instance;
    const { release = extension.release, approved, previousVersion } = candidate ?? {};
    // Why files cannot be read is told by the status, and by any attempt to approve them.
    const readable = (files: Release | undefined): Package | undefined => {
      try {
        return files && { ...extension.read(files), name: extension.name };
      } catch {
        return undefined;
      }
    };
    const [pkg, before] = [readable(release), readable(approved)];
    return {
      ...this.status(instance, scope),
      review:
        pkg &&
        reviewOf(pkg, release?.hash ?? "", extension.source.tier, (hook) => this.hooks.whyInert(hook, pkg, extension)),
      changes: pkg && before && changesBetween(before, pkg),
      previous_version: previousVersion,
    };
  }

  async setEnabled(extension: HostedExtension, enabled: boolean): Promise<void> {
    extension.source.saveEnabled(enabled);
    await this.core.registry.poolOf(extension).setEnabled(enabled);
  }

  async remove(extension: HostedExtension, deleteData: boolean): Promise<Removal> {
    const { name, source, dataDir, loginsDir, secrets } = extension;
    const { path, warnings } = await source.forget(() => this.core.registry.unregister(extension));
    if (deleteData) {
      for (const dir of [dataDir, loginsDir]) rmSync(dir, { recursive: true, force: true });
      secrets.erase();
    } else for (const copy of WorkingCopy.allIn(dataDir)) copy.strip();
    return { name, path, status: "removed", data_path: deleteData ? undefined : dataDir, warnings };
  }

  /** Only the extensions whose settings changed are started again. */
  async reconfigure(config: Config): Promise<void> {
    const { registry } = this.core;
    const entries = new Map(registry.all().map((extension) => [extension, JSON.stringify(extension.entry)]));
    this.core.config = config;
    for (const workspace of new Set([undefined, ...registry.all().map(({ source }) => source.workspace)]))
      this.plugins.enter(workspace);
    const outdated = [...entries].filter(([extension, entry]) => JSON.stringify(extension.entry) !== entry);
    // A restart that fails is in that extension's status.
    await Promise.allSettled(outdated.map(([extension]) => extension.load() && registry.poolOf(extension).restart()));
    // One that was not running has told nobody.
    for (const [extension] of outdated) this.core.changed(extension);
  }

  /** Cancels the calls in flight and ends every process. Data stays. */
  async close(): Promise<void> {
    const { registry, launcher } = this.core;
    this.core.events.emit("closing");
    for (const part of [this.links, this.plugins, this.compozy]) part.close();
    await Promise.all([this.hooks.close(), launcher.ended(), ...registry.all().map((it) => registry.unregister(it))]);
    launcher.reaper.close();
  }
}
