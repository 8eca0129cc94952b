import fs, { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { requireFreePort } from "@tenon/client/debugger";
import { createSpare, type Spare } from "@tenon/client/spare";
import { codeOf, type Failure, TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Package } from "@tenon/contract/package";
import { rename } from "@tenon/contract/rename";
import { shellWord } from "@tenon/contract/shell";
import type { UnbuiltProject } from "@tenon/contract/status";
import type { Core } from "../../core/core.ts";
import { type HostedExtension, pathsOf } from "../../core/extension.ts";
import type { Instance } from "../../core/instance.ts";
import { sharedSecrets } from "../../core/secrets.ts";
import type { ExtensionSource, Release, Scope } from "../../core/source.ts";
import { daemonStopping } from "../../core/source.ts";
import { dataRedactor } from "../../logs/redaction.ts";
import { type Link, type LinksFile, linkIdentity, linksFile, readLinks } from "./file.ts";
import { loadGeneration, resolveOrigin } from "./origin.ts";

interface Watch {
  spare: Spare;
  covers(extension: HostedExtension): boolean;
  stop(): void;
}

type WorkspaceScope = Scope & { workspace: string };

/** Dev links: a project's generation laid over one workspace. */
export class Links {
  readonly #core: Core;
  readonly #file: LinksFile;
  readonly #links = new Map<HostedExtension, Link>();
  readonly #watches = new Set<Watch>();
  /** The failed builds of projects that have no link to show them, by their folders. */
  readonly #unbuilt = new Map<string, UnbuiltProject & { workspace: string }>();
  /** The order in which the links were last asked for. */
  readonly #turns = new WeakMap<HostedExtension, number>();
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

  /**
   * Links a generation, or swaps it in for the one that the project has linked already. With `inspectPort`, which may
   * be 0 for any, it is open to a debugger.
   */
  async link(scope: WorkspaceScope, originPath: string, hash: string, inspectPort?: number): Promise<Instance> {
    const { workspace } = scope;
    const origin = resolveOrigin(workspace, originPath);
    const pkg = loadGeneration(workspace, origin, hash);
    const link = { name: pkg.name, workspace, origin_path: origin, enabled: true };
    const turn = ++this.#lastTurn;
    const port = inspectPort === undefined ? undefined : await this.#portFor(link, inspectPort);
    const moved = this.#orphansLike(link).find(([, old]) =>
      existsSync(join(origin, "dist", `gen-${old.generation_hash}`)),
    );
    if (moved) await this.#takeOver(moved[0], link);
    const extension = this.#extensionFor(link);
    this.#turns.set(extension, turn);
    this.#forgetFailure(origin);
    sharedSecrets(this.#core.home, link.name).handUnclaimedTo(extension.secrets);
    extension.spare = [...this.#watches].find((watch) => watch.covers(extension))?.spare;
    const instance = await this.#activate(extension, scope, hash, pkg, port).catch(async (error: unknown) => {
      // A link that never ran is hidden by any namesake, so no command could show or remove it.
      const isHidden = !extension.release && this.#core.registry.find(extension.name, workspace) !== extension;
      if (isHidden && codeOf(error) === "activation_failed") await this.#drop(extension);
      throw error;
    });
    // It replaces its namesake from another folder, and its project's former name, unless that was asked for later.
    const replaced = [...this.#links].filter(([other, { name, ...its }]) => {
      const isRival = its.workspace === workspace && (name === pkg.name || its.origin_path === origin);
      return isRival && (this.#turns.get(other) ?? 0) < turn;
    });
    await Promise.all(replaced.map(([other]) => this.#drop(other)));
    return instance;
  }

  async reload(scope: WorkspaceScope, name: string, hash: string): Promise<Instance> {
    const extension = this.#core.registry.require(name, scope.workspace);
    if (this.#links.has(extension)) return this.#activate(extension, scope, hash);
    const fix = `Use \`tenon update ${shellWord(name)}\` for an install, or link a project with \`tenon dev <dir>\`.`;
    throw new TenonError("not_linked", `${name} is not a dev link in ${scope.workspace}.`, { fix });
  }

  /** Keeps a process ready for the project's next generation, until `stop`. `lent` is what it lent an earlier daemon. */
  watch(scope: WorkspaceScope, originPath: string, lent: string[]): Watch {
    const { workspace } = scope;
    const origin = resolveOrigin(workspace, originPath);
    for (const extension of this.#from(workspace, origin)) this.#core.registry.poolOf(extension).lend(scope, lent);
    const watch: Watch = {
      spare: createSpare(),
      covers: (extension) => this.#from(workspace, origin).includes(extension),
      stop: () => {
        this.#watches.delete(watch);
        watch.spare.close();
        this.#forgetFailure(origin);
      },
    };
    this.#watches.add(watch);
    return watch;
  }

  /** Puts a watcher's failed build into the status of the project's link, or else among the `unbuilt`. */
  reportBuildFailure(workspace: string, originPath: string, failure: Failure): void {
    const origin = resolveOrigin(workspace, originPath);
    const linked = this.#from(workspace, origin);
    if (linked.length === 0) {
      this.#unbuilt.set(origin, {
        workspace,
        origin_path: origin,
        failure: dataRedactor([], { lookalikes: true })(failure),
      });
      this.#core.events.emit("unbuilt");
    }
    for (const extension of linked) {
      extension.setback = { code: "build_failed", failure: extension.log.redactSecretsIn(failure) };
      this.#core.changed(extension);
    }
  }

  unbuilt(workspace: string | undefined): UnbuiltProject[] {
    return [...this.#unbuilt.values()].flatMap(({ workspace: its, ...project }) => (its === workspace ? project : []));
  }

  close(): void {
    this.#isClosed = true;
  }

  #forgetFailure(origin: string): void {
    if (this.#unbuilt.delete(origin)) this.#core.events.emit("unbuilt");
  }

  /** A project keeps the port that it has, so that a debugger can attach again after a save. */
  async #portFor({ workspace, origin_path }: Link, wanted: number): Promise<number> {
    const alive = this.#from(workspace, origin_path)
      .flatMap((linked) => this.#core.registry.poolOf(linked).all)
      .flatMap((instance) => instance.alive);
    const held = alive.flatMap(({ release }) => release.inspectPort ?? []);
    return held.findLast((port) => port === wanted || wanted === 0) ?? requireFreePort(wanted);
  }

  async #activate(
    extension: HostedExtension,
    scope: Scope,
    hash: string,
    justRead?: Package,
    inspectPort?: number,
  ): Promise<Instance> {
    const release = { ...releaseOf(this.#links.get(extension) as Link, hash, justRead), inspectPort };
    try {
      return await this.#core.registry.poolOf(extension).activate(release, scope, {
        commit: () => this.#save(extension, { generation_hash: hash }),
        replaces: justRead !== undefined,
      });
    } catch (error) {
      // The caller takes this error to the next daemon, where "superseded" would lose the edit.
      throw this.#isClosed ? daemonStopping() : error;
    }
  }

  /** For a link that is new: the links of its name whose project folders have gone. */
  #orphansLike({ name, workspace, origin_path }: Link): [HostedExtension, Link][] {
    if (this.#from(workspace, origin_path).some((linked) => linked.name === name)) return [];
    return [...this.#links].filter(([, old]) => old.name === name && !existsSync(old.origin_path));
  }

  /** A project that has moved keeps its data and its settings. */
  async #takeOver(old: HostedExtension, link: Link): Promise<void> {
    const [from, to] = [dirname(old.dataDir), dirname(pathsOf(this.#core.home, sourceOf(link)).data)];
    if (existsSync(to)) return;
    await this.#core.registry.unregister(old);
    if (existsSync(from)) rename(fs, from, to);
    this.#forget(old);
  }

  /** Enabled, and recorded. */
  #extensionFor(link: Link): HostedExtension {
    if (this.#isClosed) throw daemonStopping();
    const existing = this.#from(link.workspace, link.origin_path).find(({ name }) => name === link.name);
    if (!existing) {
      this.#file.write({ links: [...this.#links.values(), link] });
      return this.#register(link, this.#orphansLike(link).flatMap(dataLeftBy));
    }
    if (!existing.enabled) this.#save(existing, { enabled: true });
    existing.enabled = true;
    return existing;
  }

  #from(workspace: string, origin: string): HostedExtension[] {
    const matching = [...this.#links].filter(([, link]) => link.workspace === workspace && link.origin_path === origin);
    return matching.map(([extension]) => extension);
  }

  #register(link: Link, diagnostics: Issue[] = []): HostedExtension {
    const { name, origin_path, generation_hash, enabled } = link;
    const { registry } = this.#core;
    const source: ExtensionSource = {
      ...sourceOf(link),
      status: () => ({
        dev: true,
        inspect_port: extension.release?.inspectPort,
        origin_path,
        overrides_published: registry.find(name, undefined) !== undefined,
        diagnostics,
      }),
      saveEnabled: (next) => this.#save(extension, { enabled: next }),
      forget: () => this.#drop(extension).then(() => ({ path: origin_path })),
    };
    const extension: HostedExtension = registry.register(source, {
      release: generation_hash ? releaseOf(link, generation_hash) : undefined,
      enabled,
    });
    this.#links.set(extension, link);
    return extension;
  }

  /** The file changes first, so that a failed write changes nothing. */
  #save(extension: HostedExtension, change: Partial<Link>): void {
    const link = this.#links.get(extension) as Link;
    this.#file.write({
      links: [...this.#links.values()].map((other) => (other === link ? { ...link, ...change } : other)),
    });
    Object.assign(link, change);
  }

  #forget(extension: HostedExtension): void {
    this.#file.write({ links: [...this.#links].filter(([other]) => other !== extension).map(([, link]) => link) });
    this.#links.delete(extension);
  }

  async #drop(extension: HostedExtension): Promise<void> {
    this.#forget(extension);
    await this.#core.registry.unregister(extension);
  }
}

function sourceOf(link: Link): Omit<ExtensionSource, "status" | "saveEnabled" | "forget"> {
  const { name, workspace, origin_path } = link;
  return {
    name,
    kind: "dev",
    workspace,
    identity: linkIdentity(link),
    origin: `local:${origin_path}`,
    tier: "workspace",
  };
}

/** Nothing shows that the two are one project, so the new link gets none of the old one's. */
function dataLeftBy([{ name, dataDir }, { origin_path }]: [HostedExtension, Link]): Issue[] {
  const message = `${name} was linked from ${origin_path}, which has gone. That link's data stays in ${dataDir}.`;
  const fix = "If this is the same project, copy that data to the folder that ctx.dataDir names now.";
  return existsSync(dataDir) ? [{ path: ".", code: "data-left-behind", severity: "warning", message, fix }] : [];
}

/** `justRead` spares the first load from hashing the same files again. */
function releaseOf({ name, workspace, origin_path }: Link, hash: string, justRead?: Package): Release {
  let fresh = justRead;
  return {
    hash,
    dir: resolve(workspace, origin_path, "dist", `gen-${hash}`),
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
