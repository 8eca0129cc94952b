import { join } from "node:path";
import type { Package } from "@tenon/contract/package";
import { launchOf } from "@tenon/formats/hosts/index";
import type { Core } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import type { InstanceSource, Release } from "../../core/source.ts";

/**
 * The instances of one install. One serves every workspace, unless the package's format starts a server in the
 * user's project folder: then each workspace gets its own, and they share data and secrets.
 */
export class Runners {
  readonly global: Instance;
  readonly #core: Core;
  readonly #local = new Map<string, Instance>();
  /** What a workspace that enters now gets, even while the others are still switching. */
  #release: Release;
  readonly #needsOwn = new WeakMap<Package, boolean>();

  constructor(core: Core, source: InstanceSource, release: Release, enabled: boolean) {
    this.#core = core;
    this.#release = release;
    this.global = core.instances.register(source, { release, enabled });
  }

  get all(): Instance[] {
    return [this.global, ...this.#local.values()];
  }

  /** The one that serves `workspace`. It is registered if need be, and not started. */
  in(workspace: string | undefined): Instance {
    const { source, enabled } = this.global;
    const release = this.#release;
    if (workspace === undefined) return this.global;
    if (!this.#local.has(workspace) && enabled && this.#startsInWorkspace()) {
      this.#local.set(workspace, this.#core.instances.register({ ...source, workspace }, { release, enabled }));
    }
    return this.#local.get(workspace) ?? this.global;
  }

  /** Has `release` prove itself in `workspace`, runs `commit`, and then moves the others over. */
  async activate(release: Release, workspace: string | undefined, commit: () => void): Promise<void> {
    const first = this.in(workspace);
    await first.activate(release, () => {
      commit();
      this.#release = release;
    });
    await Promise.all(
      this.all
        .filter((other) => other !== first)
        .map((other) => {
          const replace = (): Promise<void> => this.#replace(other, release, other.enabled);
          return other.deployment ? other.activate(release).catch(replace) : replace();
        }),
    );
  }

  /** Switches without a proof, for when nothing good is running. The next request starts it. */
  async replace(release: Release, enabled: boolean): Promise<void> {
    this.#release = release;
    await Promise.all(this.all.map((instance) => this.#replace(instance, release, enabled)));
  }

  /** The host itself enables or disables the one that the user named. */
  setEnabled(enabled: boolean): void {
    for (const instance of this.all) {
      instance.enabled = enabled;
      if (!enabled) void instance.stop();
    }
  }

  async unregister(): Promise<void> {
    await Promise.all(this.all.map((instance) => this.#core.instances.unregister(instance)));
  }

  async #replace(instance: Instance, release: Release, enabled: boolean): Promise<void> {
    try {
      // While it is disabled, activation only reads the files.
      await instance.setEnabled(false);
      await instance.activate(release);
    } finally {
      instance.enabled = enabled;
    }
  }

  #startsInWorkspace(): boolean {
    const { pkg, dataDir } = this.global;
    if (!pkg) return false;
    if (!this.#needsOwn.has(pkg)) this.#needsOwn.set(pkg, startsInWorkspace(pkg, dataDir));
    return this.#needsOwn.get(pkg) === true;
  }
}

function startsInWorkspace(pkg: Package, dataDir: string): boolean {
  const context = { dataDir, workspace: join(dataDir, "any-workspace"), env: {}, settings: {} };
  return pkg.servers.some((server) => {
    try {
      return server.transport === "stdio" && launchOf(pkg, server, context).cwd === context.workspace;
    } catch {
      // Its real launch will report this.
      return false;
    }
  });
}
