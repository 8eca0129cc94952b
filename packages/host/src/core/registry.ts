import { TenonError } from "@tenon/contract/error";
import { shellWord } from "@tenon/contract/shell";
import type { Variables } from "@tenon/contract/variables";
import { type ExtensionHost, HostedExtension } from "./extension.ts";
import type { Instance, InstanceHost } from "./instance.ts";
import { InstancePool } from "./pool.ts";
import type { ExtensionSource, Release, Scope } from "./source.ts";

export interface RegistryHost extends ExtensionHost, InstanceHost {
  readonly config: InstanceHost["config"];
  removed(extension: HostedExtension): void;
}

/** Every extension, and which of them a client sees. */
export class Registry {
  readonly #host: RegistryHost;
  readonly #extensions = new Set<HostedExtension>();
  readonly #pools = new WeakMap<HostedExtension, InstancePool>();
  readonly #held = new Set<() => Scope>();
  #seen = new WeakMap<Variables, Map<string, Instance[]>>();

  constructor(host: RegistryHost) {
    this.#host = host;
  }

  /** Nothing starts until it is woken or activated. */
  register(source: ExtensionSource, options: { release?: Release; enabled: boolean }): HostedExtension {
    const extension = new HostedExtension(this.#host, source, options.release, options.enabled);
    this.#extensions.add(extension);
    this.#host.changed(extension);
    return extension;
  }

  async unregister(extension: HostedExtension): Promise<void> {
    this.#extensions.delete(extension);
    const ending = this.poolOf(extension).setEnabled(false);
    this.#host.removed(extension);
    await ending;
  }

  all(): HostedExtension[] {
    return [...this.#extensions];
  }

  poolOf(extension: HostedExtension): InstancePool {
    const held = (): Scope[] => [...this.#held].map((scope) => scope());
    const pool = this.#pools.get(extension) ?? new InstancePool(this.#host, extension, held);
    this.#pools.set(extension, pool);
    return pool;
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
    const { workspace, variables, looksOnly, connected: { native = [] } = {} } = scope;
    const view = `${looksOnly} ${native.join("/")} ${workspace}`;
    const known = this.#seen.get(variables)?.get(view);
    if (known) return known;
    const instances = this.inWorkspace(workspace)
      .filter(({ name }) => !native.includes(name))
      .map((extension) => this.poolOf(extension).instanceFor(scope));
    this.#seen.set(variables, (this.#seen.get(variables) ?? new Map()).set(view, instances));
    return instances;
  }

  forgetViews(): void {
    this.#seen = new WeakMap();
  }

  /** For a client that stays connected: its instances follow each new release. Returns the way to let go. */
  hold(scope: () => Scope): () => void {
    this.#held.add(scope);
    return () => void this.#held.delete(scope);
  }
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
