import { TenonError } from "@tenon/contract/error";
import type { Core } from "./core.ts";
import { Instance } from "./instance.ts";
import type { InstanceSource, Release } from "./source.ts";

/** Every instance, and which of them a workspace sees. */
export class Instances {
  readonly #core: Core;
  readonly #all = new Set<Instance>();

  constructor(core: Core) {
    this.#core = core;
  }

  /** Nothing starts until the instance is woken or activated. */
  register(source: InstanceSource, options: { release?: Release; enabled: boolean }): Instance {
    const instance = new Instance(this.#core, source, options.release, options.enabled);
    this.#all.add(instance);
    instance.changed();
    return instance;
  }

  async unregister(instance: Instance): Promise<void> {
    this.#all.delete(instance);
    instance.enabled = false;
    await instance.stop();
  }

  all(): Instance[] {
    return [...this.#all];
  }

  /** Exactly that instance, even where another hides it. */
  exact(kind: InstanceSource["kind"], name: string, workspace?: string): Instance | undefined {
    return this.all().find(
      ({ source }) => source.kind === kind && source.name === name && source.workspace === workspace,
    );
  }

  /** By name: the workspace's own instances over the global ones. With no workspace, only the global ones. */
  visible(workspace: string | undefined): Instance[] {
    const inScope = this.all().filter(({ source }) => source.workspace === undefined || source.workspace === workspace);
    const byName = new Map(inScope.sort((a, b) => rank(a) - rank(b)).map((instance) => [instance.name, instance]));
    return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  find(name: string, workspace: string | undefined): Instance | undefined {
    return this.visible(workspace).find((instance) => instance.name === name);
  }

  require(name: string, workspace: string | undefined): Instance {
    const instance = this.find(name, workspace);
    if (instance) return instance;
    const elsewhere = this.all().find((other) => other.name === name)?.source.workspace;
    const known = this.visible(workspace).map((other) => other.name);
    const others = known.length > 0 ? `There are: ${known.join(", ")}.` : "Link one with `tenon dev <dir>`.";
    throw new TenonError(
      "extension_not_found",
      `No extension named "${name}" is ${workspace ? `in ${workspace}` : "installed"}.`,
      {
        fix: elsewhere ? `It belongs to another workspace: add --workspace ${JSON.stringify(elsewhere)}.` : others,
      },
    );
  }
}

/**
 * Of two namesakes the higher is seen. A plugin that was merely found never hides what the user chose, and a link hides
 * nothing until one of its generations has proved itself.
 */
function rank({ source, enabled, release }: Instance): number {
  const isLocal = source.workspace !== undefined;
  if (source.kind === "dev") return release ? 7 : 2;
  if (source.kind === "install") return isLocal ? 5 : 4;
  if (enabled) return isLocal ? 6 : 3;
  return isLocal ? 1 : 0;
}
