import { startsInWorkspace } from "@tenon/client/start";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Package } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import {
  BASIC_VARIABLES,
  NETWORK_VARIABLES,
  pickVariables,
  settingValue,
  type Variables,
} from "@tenon/contract/variables";
import { type ExtensionHost, HostedExtension } from "./extension.ts";
import { Instance, type InstanceHost, superseded } from "./instance.ts";
import type { ExtensionSource, Release, Scope } from "./source.ts";

/** For each extension. Past this, the one that has gone unused for longest ends, unless a client holds it. */
const INSTANCES_KEPT = 8;

export interface RegistryHost extends ExtensionHost, InstanceHost {
  readonly config: InstanceHost["config"];
  removed(extension: HostedExtension): void;
}

/**
 * Every extension, which of them a workspace sees, and which instance of each a client gets. Clients share an
 * instance only if it would start the same for each, so one's variables never reach another.
 */
export class Registry {
  readonly #host: RegistryHost;
  /** The most recently used comes last. */
  readonly #instances = new Map<HostedExtension, Set<Instance>>();
  readonly #held = new Set<() => Scope>();
  /** The release that was last asked for. */
  readonly #newest = new WeakMap<HostedExtension, Release>();
  #seen = new WeakMap<Variables, Map<string | undefined, Instance[]>>();

  constructor(host: RegistryHost) {
    this.#host = host;
  }

  /** Nothing starts until it is woken or activated. */
  register(source: ExtensionSource, options: { release?: Release; enabled: boolean }): HostedExtension {
    const extension = new HostedExtension(this.#host, source, options.release, options.enabled);
    this.#instances.set(extension, new Set());
    this.#host.changed(extension);
    return extension;
  }

  async unregister(extension: HostedExtension): Promise<void> {
    const instances = this.instancesOf(extension);
    this.#instances.delete(extension);
    extension.enabled = false;
    const ending = instances.map((instance) => instance.stop());
    this.#host.changed(extension);
    this.#host.removed(extension);
    await Promise.all(ending);
  }

  all(): HostedExtension[] {
    return [...this.#instances.keys()];
  }

  instancesOf(extension: HostedExtension): Instance[] {
    return [...(this.#instances.get(extension) ?? [])];
  }

  /** By name: the workspace's own extensions over the global ones. With no workspace, only the global ones. */
  inWorkspace(workspace: string | undefined): HostedExtension[] {
    const inScope = this.all().filter(({ source }) => (source.workspace ?? workspace) === workspace);
    const byName = new Map(inScope.sort((a, b) => rank(a) - rank(b)).map((extension) => [extension.name, extension]));
    return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  find(name: string, workspace: string | undefined): HostedExtension | undefined {
    return this.inWorkspace(workspace).find((extension) => extension.name === name);
  }

  require(name: string, workspace: string | undefined): HostedExtension {
    const extension = this.find(name, workspace);
    if (extension) return extension;
    const elsewhere = this.all().find((other) => other.name === name)?.source.workspace;
    const known = this.inWorkspace(workspace).map((other) => other.name);
    const others = known.length > 0 ? `There are: ${known.join(", ")}.` : "Link one with `tenon dev <dir>`.";
    const fix = elsewhere ? `It belongs to another workspace: add --workspace ${shellWord(elsewhere)}.` : others;
    const where = workspace ? `in ${workspace}` : "installed";
    throw new TenonError("extension_not_found", `No extension named "${name}" is ${where}.`, { fix });
  }

  /** The client's instance of each extension that it sees. It is the same array until something changes. */
  visible(scope: Scope): Instance[] {
    const { workspace, variables } = scope;
    const known = this.#seen.get(variables)?.get(workspace);
    if (known) return known;
    const instances = this.inWorkspace(workspace).map((extension) => this.instanceFor(extension, scope));
    this.#seen.set(variables, (this.#seen.get(variables) ?? new Map()).set(workspace, instances));
    return instances;
  }

  forgetViews(): void {
    this.#seen = new WeakMap();
  }

  /** Made if need be, and not started. */
  instanceFor(extension: HostedExtension, client: Scope, pkg: Package | undefined = extension.pkg): Instance {
    const instances = this.#instances.get(extension) ?? new Set();
    const scope = scopeFor(extension, pkg, client);
    const instance = this.#matching(extension, pkg, scope) ?? new Instance(this.#host, extension, scope);
    // PATH is no reason for a process of one's own, so it comes from whoever starts the process.
    instance.nextScope = scope;
    instances.delete(instance);
    if (instances.size >= INSTANCES_KEPT) this.#evict(extension, instances);
    instances.add(instance);
    return instance;
  }

  /** For a client that stays connected: its instances follow each new release. Returns the way to let go. */
  hold(scope: () => Scope): () => void {
    this.#held.add(scope);
    return () => void this.#held.delete(scope);
  }

  /** Has `release` prove itself for one client, runs `commit` to record the change, and then moves the others over. */
  async activate(
    extension: HostedExtension,
    release: Release,
    client: Scope,
    commit: () => void = () => {},
  ): Promise<Instance> {
    const issues: Issue[] = [];
    const { setback } = extension;
    let pkg: Package;
    try {
      pkg = extension.read(release, issues);
    } catch (error) {
      throw this.instanceFor(extension, client).refused(error);
    }
    this.#newest.set(extension, release);
    const first = this.instanceFor(extension, client, pkg);
    const swapped = first.swap({ release, pkg, scope: first.nextScope }, () => {
      if (this.#newest.get(extension) !== release) throw superseded(extension.name);
      commit();
      this.lend(extension, client, pkg);
      extension.adopt(release, pkg, issues);
      // A setback that was recorded meanwhile is about newer source.
      if (extension.setback === setback) extension.setback = undefined;
    });
    await swapped.finally(() => this.#catchUp(extension));
    return first;
  }

  /** Keeps the variables of a command that activates an extension, but none that a connected client is using already. */
  lend(extension: HostedExtension, { variables }: Scope, pkg: Package | undefined = extension.pkg): void {
    const isInUse = this.instancesOf(extension).some((instance) => instance.deployment && this.#isHeld(instance));
    const fixed = isInUse ? extension.wanted() : [];
    const free = extension.wanted(pkg).filter((name) => !fixed.includes(name) && !BASIC_VARIABLES.includes(name));
    extension.activation = { ...extension.activation, ...pickVariables(variables, free) };
    this.forgetViews();
  }

  /** Switches without a proof, for when nothing good is running. The next request starts it. */
  async replace(extension: HostedExtension, release: Release, enabled: boolean): Promise<void> {
    await this.setEnabled(extension, false);
    extension.adopt(release, undefined);
    await this.setEnabled(extension, enabled);
  }

  /** Runs the same release afresh, as after a change to its settings. Rejects if it does not start. */
  async restart(extension: HostedExtension): Promise<void> {
    await Promise.all(this.instancesOf(extension).map((instance) => this.#restart(instance)));
  }

  /** Enabling also gives what was given up on a new start, at the next request. */
  async setEnabled(extension: HostedExtension, enabled: boolean): Promise<void> {
    extension.enabled = enabled;
    const ending = this.instancesOf(extension).filter(({ deployment }) => !enabled || deployment?.isWhole === false);
    this.#host.changed(extension);
    await Promise.all(ending.map((instance) => instance.stop()));
  }

  /** No client may stay on files that were replaced, even where the new ones do not start for it. */
  async #catchUp(extension: HostedExtension): Promise<void> {
    const isBehind = ({ deployment }: Instance): boolean =>
      Boolean(deployment && deployment.release !== extension.release);
    const follow = async (instance: Instance): Promise<void> => {
      const isHeld = this.#isHeld(instance);
      if (isHeld) await this.#restart(instance).catch(() => {});
      if (!isBehind(instance)) return;
      instance.retire();
      if (isHeld) void instance.wake();
    };
    await Promise.all(this.instancesOf(extension).filter(isBehind).map(follow));
  }

  async #restart(instance: Instance): Promise<void> {
    // A generation that is starting now has read the old settings.
    await instance.steady();
    const { extension } = instance;
    const pkg = instance.deployment && extension.load();
    if (!pkg || !extension.release) return;
    const { setback } = extension;
    const mend = (): void => {
      if (extension.setback === setback && setback?.code === "activation_failed") extension.setback = undefined;
    };
    await instance.swap({ release: extension.release, pkg, scope: instance.scope }, mend).catch((error: unknown) => {
      if (codeOf(error) !== "superseded") throw error;
    });
  }

  #matching(extension: HostedExtension, pkg: Package | undefined, scope: Scope): Instance | undefined {
    const wanted = startKey(extension, pkg, scope);
    const alike = this.instancesOf(extension).filter((instance) => startKey(extension, pkg, instance.scope) === wanted);
    // Two become alike when a release drops a setting.
    return alike.findLast(({ deployment }) => deployment?.release === extension.release) ?? alike.at(-1);
  }

  #isHeld(instance: Instance): boolean {
    const { extension } = instance;
    const holds = (client: Scope): boolean =>
      (extension.source.workspace ?? client.workspace) === client.workspace &&
      this.#matching(extension, extension.pkg, scopeFor(extension, extension.pkg, client)) === instance;
    return [...this.#held].some((scope) => holds(scope()));
  }

  #evict(extension: HostedExtension, instances: Set<Instance>): void {
    const isInUse = (instance: Instance): boolean =>
      this.#isHeld(instance) || instance.alive.some(({ isBusy, starting }) => isBusy || starting);
    const oldest = this.instancesOf(extension).find((instance) => !isInUse(instance));
    if (oldest && instances.delete(oldest)) void oldest.stop();
  }
}

function scopeFor(
  { source, dataDir, activation }: HostedExtension,
  pkg: Package | undefined,
  { workspace, variables }: Scope,
): Scope {
  const followsClient = workspace !== undefined && pkg && startsInWorkspace(pkg, dataDir);
  return { workspace: source.workspace ?? (followsClient ? workspace : undefined), variables, activation };
}

/** All of a scope that decides how a package runs. Through the Host API it may reach other extensions, with theirs. */
function startKey(extension: HostedExtension, pkg: Package | undefined, scope: Scope): string {
  const others = pkg?.compozy?.permissions.length ? Object.keys(scope.variables).sort() : [];
  const names = [...extension.wanted(pkg), ...NETWORK_VARIABLES, ...others].filter(
    (name) => !BASIC_VARIABLES.includes(name),
  );
  // What is stored is the same for all, so it matters only where it comes before the activation's value.
  const sources = Object.keys({ ...scope.activation }).length > 0 ? extension.sourcesOf(scope) : scope;
  const given = names.flatMap((name) => {
    const found = settingValue(name, {}, sources);
    return found && found.origin !== "stored" ? [[name, found.value]] : [];
  });
  return JSON.stringify([scope.workspace, given]);
}

/**
 * Of two namesakes the higher is seen. A plugin that was merely found never hides what the user chose, and a link hides
 * nothing until one of its generations has proved itself.
 */
function rank({ source, enabled, release }: HostedExtension): number {
  const isLocal = source.workspace !== undefined;
  if (source.kind === "dev") return release ? 7 : 2;
  if (source.kind === "install") return 4;
  if (enabled) return isLocal ? 6 : 3;
  return isLocal ? 1 : 0;
}
