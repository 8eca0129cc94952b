import { TenonError } from "@tenon/contract/error";
import type { Core } from "../../core/core.ts";
import type { HostedExtension } from "../../core/extension.ts";
import type { Scope } from "../../core/source.ts";
import { Choices } from "./choices.ts";
import { Discovery, type Found } from "./discovery.ts";
import { FolderPlugin } from "./plugin.ts";

/** Packages that were found in a folder or named in the settings, and that run from where they are. */
export class Plugins {
  readonly #core: Core;
  readonly #choices: Choices;
  readonly #discovery = new Discovery();
  /** Each with what it was made from. */
  readonly #plugins = new Map<HostedExtension, { stamp: string | undefined; madeFrom: string }>();
  #closed = false;

  constructor(core: Core) {
    this.#core = core;
    this.#choices = new Choices(core.home);
  }

  /** Registers what is new and drops what has gone. Only a plugin that replaces a running one is started. */
  enter(workspace: string | undefined): void {
    if (this.#closed) return;
    const settings = this.#core.config.plugins;
    const global = this.#discovery.global(settings);
    this.#match(undefined, global);
    if (workspace !== undefined) this.#match(workspace, this.#discovery.inWorkspace(workspace, settings, global));
  }

  /** Cancels the calls of one plugin or of all, ends their processes, and reads and starts them afresh. Data stays. */
  async reload(workspace: string | undefined, only?: HostedExtension): Promise<void> {
    if (only && !this.#plugins.has(only)) {
      throw new TenonError("not_a_plugin", `${only.name} is not a plugin from a plugins folder or from config.toml.`, {
        fix: "Use `tenon reload` for a dev link, and `tenon update` for an install.",
      });
    }
    for (const extension of only ? [only] : this.#core.registry.inWorkspace(workspace)) {
      if (this.#plugins.has(extension)) this.#plugins.set(extension, { stamp: undefined, madeFrom: "" });
    }
    this.enter(workspace);
    await this.#core.launcher.ended();
  }

  close(): void {
    this.#closed = true;
  }

  #match(workspace: string | undefined, found: Found[]): void {
    const { registry, launcher } = this.#core;
    const wanted = new Map(found.map((one) => [this.#madeFrom(one), one]));
    const clients = new Map<string, Scope[]>();
    for (const [extension, { stamp, madeFrom }] of this.#plugins) {
      if (extension.source.workspace !== workspace) continue;
      const running = registry.poolOf(extension).all.flatMap(({ deployment }) => deployment?.scope ?? []);
      const now = wanted.get(madeFrom);
      // One that is running keeps its snapshot, whatever happens to its manifest.
      if (now && (running.length > 0 || now.stamp === stamp) && wanted.delete(madeFrom)) continue;
      clients.set(extension.name, running);
      this.#plugins.delete(extension);
      launcher.startAfter(registry.unregister(extension));
    }
    for (const [madeFrom, one] of wanted) {
      const { extension }: FolderPlugin = new FolderPlugin(this.#core, this.#choices, one, () =>
        this.reload(workspace, extension),
      );
      this.#plugins.set(extension, { stamp: one.stamp, madeFrom });
      // At once, so that no call finds an approval hook missing. Their processes wait for the old ones to end.
      for (const scope of clients.get(one.id) ?? []) void registry.poolOf(extension).instanceFor(scope).wake();
    }
  }

  #madeFrom({ stamp: _, ...found }: Found): string {
    const { enabled, dataDir, wantsIsolation } = this.#core.config.plugins;
    return JSON.stringify([found, enabled, dataDir, wantsIsolation]);
  }
}
