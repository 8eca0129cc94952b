import { createSpare, type Spare } from "@tenon/client/spare";
import { codeOf, type Failure, TenonError } from "@tenon/contract/error";
import type { Package } from "@tenon/contract/package";
import type { Core, Feature } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import type { Release } from "../../core/source.ts";
import { daemonStopping } from "../../daemon/stopping.ts";
import { type Link, type LinksFile, linksFile, readLinks } from "./file.ts";
import { loadGeneration, resolveOrigin } from "./origin.ts";

interface Watch {
  spare: Spare;
  covers(instance: Instance): boolean;
  stop(): void;
}

/** Dev links: a project's generation laid over one workspace. */
export class Links implements Feature {
  readonly #core: Core;
  readonly #file: LinksFile;
  readonly #links = new Map<Instance, Link>();
  readonly #watches = new Set<Watch>();
  /** The order in which the links were last asked for. */
  readonly #turns = new WeakMap<Instance, number>();
  #lastTurn = 0;
  #isClosed = false;

  constructor(core: Core) {
    this.#core = core;
    this.#file = linksFile(core.home);
    for (const link of readLinks(this.#file)) this.#register(link);
  }

  has(workspace: string): boolean {
    return [...this.#links.values()].some((link) => link.workspace === workspace);
  }

  /** Links a generation, or swaps it in for the one that the project has linked already. */
  async link(workspace: string, originPath: string, hash: string): Promise<Instance> {
    const origin = resolveOrigin(workspace, originPath);
    const pkg = loadGeneration(workspace, origin, hash);
    const instance = this.#instanceFor({ name: pkg.name, workspace, origin_path: origin, enabled: true });
    const turn = ++this.#lastTurn;
    this.#turns.set(instance, turn);
    instance.spare = [...this.#watches].find((watch) => watch.covers(instance))?.spare;
    await this.#activate(instance, hash, pkg).catch(async (error: unknown) => {
      // A link that never ran is hidden by any namesake, so no command could show or remove it.
      const isHidden = !instance.release && this.#core.instances.find(instance.name, workspace) !== instance;
      if (isHidden && codeOf(error) === "activation_failed") await this.#drop(instance);
      throw error;
    });
    // It replaces its namesake from another folder, and its project's former name, unless that was asked for later.
    const replaced = [...this.#links].filter(([other, link]) => {
      const isRival = link.workspace === workspace && (link.name === pkg.name || link.origin_path === origin);
      return isRival && (this.#turns.get(other) ?? 0) < turn;
    });
    await Promise.all(replaced.map(([other]) => this.#drop(other)));
    return instance;
  }

  async reload(workspace: string, name: string, hash: string): Promise<Instance> {
    const instance = this.#core.instances.require(name, workspace);
    if (!this.#links.has(instance)) {
      const fix = `Use \`tenon update ${name}\` for an install, or link a project with \`tenon dev <dir>\`.`;
      throw new TenonError("not_linked", `${name} is not a dev link in ${workspace}.`, { fix });
    }
    await this.#activate(instance, hash);
    return instance;
  }

  /** Keeps a process ready for the project's next generation, until `stop`. */
  watch(workspace: string, originPath: string): Watch {
    const origin = resolveOrigin(workspace, originPath);
    const watch: Watch = {
      spare: createSpare(),
      covers: (instance) => this.#from(workspace, origin).includes(instance),
      stop: () => {
        this.#watches.delete(watch);
        watch.spare.close();
      },
    };
    this.#watches.add(watch);
    return watch;
  }

  /** Puts a watcher's failed build into the status of the project's link, if it has one. */
  reportBuildFailure(workspace: string, originPath: string, failure: Failure): void {
    for (const instance of this.#from(workspace, resolveOrigin(workspace, originPath))) {
      instance.recordSetback("build_failed", failure);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
  }

  async #activate(instance: Instance, hash: string, justRead?: Package): Promise<void> {
    const release = releaseOf(this.#links.get(instance) as Link, hash, justRead);
    try {
      await instance.activate(release, () => this.#save(instance, { generation_hash: hash }));
    } catch (error) {
      // The caller takes this error to the next daemon, where "superseded" would lose the edit.
      throw this.#isClosed ? daemonStopping() : error;
    }
  }

  /** Enabled, and recorded. */
  #instanceFor(link: Link): Instance {
    if (this.#isClosed) throw daemonStopping();
    const existing = this.#from(link.workspace, link.origin_path).find(({ name }) => name === link.name);
    if (!existing) {
      this.#file.write({ links: [...this.#links.values(), link] });
      return this.#register(link);
    }
    if (!existing.enabled) this.#save(existing, { enabled: true });
    existing.enabled = true;
    return existing;
  }

  #from(workspace: string, origin: string): Instance[] {
    const matching = [...this.#links].filter(([, link]) => link.workspace === workspace && link.origin_path === origin);
    return matching.map(([instance]) => instance);
  }

  #register(link: Link): Instance {
    const { name, workspace, origin_path, generation_hash, enabled } = link;
    const { instances } = this.#core;
    const instance: Instance = instances.register(
      {
        name,
        kind: "dev",
        workspace,
        identity: JSON.stringify([workspace, origin_path]),
        tier: "workspace",
        status: () => ({ dev: true, origin_path, overrides_published: instances.find(name, undefined) !== undefined }),
        saveEnabled: (next) => this.#save(instance, { enabled: next }),
        forget: async (stop) => {
          this.#forget(instance);
          await stop();
          return { path: origin_path };
        },
      },
      { release: generation_hash ? releaseOf(link, generation_hash) : undefined, enabled },
    );
    this.#links.set(instance, link);
    return instance;
  }

  /** The file changes first, so that a failed write changes nothing. */
  #save(instance: Instance, change: Partial<Link>): void {
    const link = this.#links.get(instance) as Link;
    this.#file.write({
      links: [...this.#links.values()].map((other) => (other === link ? { ...link, ...change } : other)),
    });
    Object.assign(link, change);
  }

  #forget(instance: Instance): void {
    this.#file.write({ links: [...this.#links].filter(([other]) => other !== instance).map(([, link]) => link) });
    this.#links.delete(instance);
  }

  async #drop(instance: Instance): Promise<void> {
    this.#forget(instance);
    await this.#core.instances.unregister(instance);
  }
}

/** `justRead` spares the first load from hashing the same files again. */
function releaseOf({ name, workspace, origin_path }: Link, hash: string, justRead?: Package): Release {
  let fresh = justRead;
  return {
    hash,
    load() {
      const pkg = fresh ?? loadGeneration(workspace, origin_path, hash);
      fresh = undefined;
      if (pkg.name === name) return pkg;
      throw new TenonError("name_mismatch", `The generation is named "${pkg.name}", but the link is "${name}".`, {
        fix: "Run `tenon dev` to link it under its new name.",
      });
    },
  };
}
