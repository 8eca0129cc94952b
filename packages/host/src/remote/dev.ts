import { resolve } from "node:path";
import { codeOf, type Failure, TenonError, toFailure } from "@tenon/contract/error";
import type { GenerationManifest } from "@tenon/contract/generation";
import { shellWord } from "@tenon/contract/shell";
import type { ExtensionStatus } from "@tenon/contract/status";
import { variablesReferredTo } from "@tenon/contract/variables";
import type { CompozyLink } from "../compozy/daemon-link.ts";
import type { Linked } from "../routes/table.ts";
import { resolveOrigin } from "../sources/link/origin.ts";
import { type Daemon, isDaemonGone, openDaemon, type ScopeFlags } from "./daemon.ts";

/** What a link needs to know of a build. */
interface Built {
  name: string;
  generationHash: string;
  manifest: GenerationManifest;
}

/** One project's dealings with the daemon, across as many daemons as come and go. */
export class DevSession {
  readonly origin: string;
  readonly workspace: string;
  daemon: Daemon;
  /** The variables that its last link lent to other clients, which the next daemon must be given again. */
  lent: string[] = [];
  /** Opens each generation to a debugger there. 0 is any port. */
  inspectPort: number | undefined;
  onReconnect: ((daemon: Daemon) => Promise<void>) | undefined;
  /** Why the newest build does not serve, which the next daemon must be told too. */
  #failure: Failure | undefined;
  #turns = 0;
  #compozy: CompozyLink | undefined;

  private constructor(daemon: Daemon, dir: string) {
    this.daemon = daemon;
    this.workspace = daemon.workspace ?? "";
    this.origin = resolveOrigin(this.workspace, resolve(dir));
  }

  static async open(dir: string, flags: ScopeFlags): Promise<DevSession> {
    return new DevSession(await openDaemon(flags), dir);
  }

  /** For a project that is linked already. */
  static async reopen(linked: ExtensionStatus, dir: string | undefined): Promise<DevSession> {
    const { name, origin_path, workspace_id } = linked;
    if (!linked.dev || !origin_path) {
      const fix = `Use \`tenon update ${shellWord(name)}\` for an install, or link a project with \`tenon dev <dir>\`.`;
      throw new TenonError("not_linked", `${name} is not a dev link in this workspace.`, { fix });
    }
    const session = await DevSession.open(dir ?? origin_path, { workspace: workspace_id });
    if (session.origin === origin_path) return session;
    throw new TenonError("origin_mismatch", `${name} is linked to ${origin_path}, not to ${session.origin}.`, {
      fix: `Leave the folder out, or move the link with \`tenon dev ${shellWord(dir ?? ".")}\`.`,
    });
  }

  /** For another project in the same workspace. */
  beside(dir: string): DevSession {
    return Object.assign(new DevSession(this.daemon, dir), { onReconnect: this.onReconnect });
  }

  async reconnect(): Promise<void> {
    this.daemon = await openDaemon({ workspace: this.workspace });
    // Neither is a reason to give up the work that needed the daemon.
    await this.#sendFailure(this.daemon).catch(() => {});
    await this.onReconnect?.(this.daemon).catch(() => {});
  }

  /** Resolves once the generation serves. With `linkedAs`, it must have that link's name. */
  link({ generationHash, manifest }: Built, linkedAs?: string): Promise<Linked> {
    const names = [...Object.keys(manifest.settings), ...variablesReferredTo(manifest.servers)];
    const body = { origin_path: this.origin, generation_hash: generationHash, inspect_port: this.inspectPort };
    const turn = ++this.#turns;
    this.#failure = undefined;
    return this.#withDaemon(async (daemon) => {
      daemon.offer(names);
      if (turn !== this.#turns) throw new TenonError("superseded", "A newer generation has been built.");
      const linked = await daemon.request(linkedAs ? "POST /api/extensions/:name/reload" : "POST /api/extensions/dev", {
        name: linkedAs,
        body,
      });
      this.lent = linked.lent;
      return linked;
    }).catch((error: unknown) => {
      if (turn === this.#turns && codeOf(error) === "activation_failed") this.#failure = toFailure(error);
      throw error;
    });
  }

  async linkIntoCompozy({ name, generationHash }: Built): Promise<void> {
    const { CompozyLink } = await import("../compozy/daemon-link.ts");
    this.#compozy ??= new CompozyLink(this.workspace, this.origin, process.env);
    await this.#compozy.link(name, generationHash);
  }

  /** Puts a failed build into the link's status. Failing to do so must not hide the build's own error. */
  async reportFailure(error: unknown): Promise<void> {
    this.#failure = toFailure(error);
    await this.#withDaemon((daemon) => this.#sendFailure(daemon)).catch(() => {});
  }

  async #sendFailure(daemon: Daemon): Promise<void> {
    const body = { origin_path: this.origin, failure: this.#failure };
    if (this.#failure) await daemon.request("POST /api/extensions/dev/failure", { body });
  }

  /** For requests that are safe to repeat. */
  async #withDaemon<Result>(work: (daemon: Daemon) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.daemon);
    } catch (error) {
      if (!isDaemonGone(error)) throw error;
      await this.reconnect();
      return work(this.daemon);
    }
  }
}
