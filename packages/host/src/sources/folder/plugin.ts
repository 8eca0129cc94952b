import { join } from "node:path";
import { treeHash } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Package } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import type { ExtensionStatus } from "@tenon/contract/status";
import { packageOf } from "@tenon/formats/package/read";
import type { Core } from "../../core/core.ts";
import type { HostedExtension } from "../../core/extension.ts";
import { checkReviewed, type ExtensionSource, type Release } from "../../core/source.ts";
import { shortDigest } from "../../home.ts";
import type { Choices } from "./choices.ts";
import { type Found, readFound, refuseProblem } from "./discovery.ts";

/** Agent Plugins has a client overlook the other clients' folders. Of those, we run only the hooks, and only if allowed. */
const OTHER_NAMESPACE = /^com\.(?!sipeed\.picoclaw\/)/;

/** One package in a folder. It is a snapshot, until a reload makes a new Plugin. */
export class FolderPlugin {
  readonly extension: HostedExtension;
  readonly #core: Core;
  readonly #choices: Choices;
  readonly #found: Found;
  #snapshot: Package | undefined;
  /** What reading it found. */
  #reading: { formats: string[]; issues: Issue[] } | undefined;
  /** Whether it has been active and was then stopped. */
  #closed = false;
  /** Whether its files are no longer the ones that were approved. */
  #modified = false;

  /** `reload` replaces it with a new one. */
  constructor(core: Core, choices: Choices, found: Found, reload: () => Promise<void>) {
    this.#core = core;
    this.#choices = choices;
    this.#found = found;
    const { id, root = "", workspace, entry } = found;
    const settings = core.config.plugins;
    const identity = JSON.stringify([workspace, root]);
    const source: ExtensionSource = {
      ...{ name: id, kind: "plugin", workspace, identity, tier: workspace ? "workspace" : "user", unattended: true },
      // Any repository can hold a plugin of this name, and none of them may get another's data or tokens.
      dataDir: join(settings.dataDir, workspace ? `${id}@${shortDigest(12, identity)}` : id),
      entry: { ...entry, wantsIsolation: entry.wantsIsolation || settings.wantsIsolation },
      status: () => this.#status(),
      saveEnabled: (enabled) => this.#choose(enabled),
      forget: () => {
        const fix = `Run \`tenon disable ${shellWord(id)}\`, then delete ${root || "its entry in config.toml"}.`;
        throw new TenonError("not_installed", `${id} is a plugin whose files are yours, so tenon does not delete it.`, {
          fix,
        });
      },
      candidate: () => ({ release: this.#candidate() }),
      approve: async (hash) => {
        checkReviewed(id, hash, this.#candidate().hash);
        this.#choose(true, hash);
        await reload();
      },
    };
    const wanted = settings.enabled !== false && choices.isEnabled(found, this.#configured);
    const hash = choices.approvedHash(found);
    const release = { hash, dir: found.root, load: () => this.#load(hash) };
    this.extension = core.registry.register(source, { release, enabled: wanted && this.#isApproved && !found.problem });
  }

  get #isApproved(): boolean {
    return this.#found.workspace === undefined || this.#choices.approvedHash(this.#found) !== undefined;
  }

  /** What config.toml says of it, if anything. */
  get #configured(): boolean | undefined {
    return this.#found.entry.enabled && this.#core.config.plugins.enabled === true;
  }

  #status(): Partial<ExtensionStatus> {
    const { root, workspace } = this.#found;
    const { pkg, loadFailure } = this.extension;
    const { code = "", message = "", fix = "" } = loadFailure ?? {};
    const unloaded: Issue = { path: ".", code: code.replaceAll("_", "-"), severity: "error", message, fix };
    const approval = this.#modified ? "modified" : this.#isApproved ? "trusted_enabled" : "review_needed";
    return {
      // A generation is such a package too.
      format: !pkg || this.#reading?.formats.includes("agent-plugins") ? "agent-plugins" : pkg.format,
      origin_path: root,
      approval: workspace === undefined ? undefined : approval,
      plugin_state: this.#closed ? "closed" : "discovered",
      diagnostics: !pkg && loadFailure && !loadFailure.issues ? [unloaded] : this.#reading?.issues,
      // It is among the diagnostics.
      failure: undefined,
    };
  }

  /** Its files as they are now, approved or not. */
  #candidate(): Release {
    refuseProblem(this.#found);
    const { root = "" } = this.#found;
    const pkg = packageOf(readFound(root), root);
    const hash = treeHash(root);
    this.#modified = hash !== (this.extension.release?.hash ?? hash);
    return { hash, dir: root, load: () => pkg };
  }

  /** Records the user's choice, and with `hash` their approval, or throws to refuse it. */
  #choose(enabled: boolean, hash?: string): void {
    const found = this.#found;
    if (enabled) this.#checkCanEnable(hash !== undefined);
    const approval = hash !== undefined && found.workspace !== undefined && { approved_hash: hash };
    if (found.root) this.#choices.record(found, { enabled, over: this.#configured, ...approval });
    const isRunning = this.#core.registry.poolOf(this.extension).running.length > 0;
    this.#closed = !enabled && (this.#closed || isRunning);
    if (!isRunning) this.#snapshot = undefined;
  }

  #checkCanEnable(approving: boolean): void {
    const { id } = this.#found;
    refuseProblem(this.#found);
    if (this.#core.config.plugins.enabled === false) {
      throw new TenonError("plugins_disabled", "config.toml turns all plugins off.", {
        fix: "Set enabled = true under [plugins].",
      });
    }
    if (approving || this.#isApproved) return;
    throw new TenonError("review_needed", `${id} was found in a workspace and has not been approved.`, {
      fix: `Look at it with \`tenon inspect ${shellWord(id)}\`, then run \`tenon approve ${shellWord(id)}\`.`,
    });
  }

  #load(approved: string | undefined): Package {
    const { id, root = "" } = this.#found;
    refuseProblem(this.#found);
    this.#modified = approved !== undefined && treeHash(root) !== approved;
    if (this.#modified) {
      throw new TenonError("modified", `The files of ${id} have changed since they were approved.`, {
        fix: `Look at them with \`tenon inspect ${shellWord(id)}\`, then run \`tenon approve ${shellWord(id)}\`.`,
      });
    }
    if (this.#snapshot) return this.#snapshot;
    const reading = readFound(root);
    const ours = reading.issues.filter(({ path }) => this.#found.entry.allowHooks || !OTHER_NAMESPACE.test(path));
    // A quoted line could be a header with a credential in it.
    this.#reading = { formats: reading.formats, issues: ours.map(({ source_line: _, ...issue }) => issue) };
    this.#snapshot = packageOf({ ...reading, ...this.#reading }, root);
    return this.#snapshot;
  }
}
