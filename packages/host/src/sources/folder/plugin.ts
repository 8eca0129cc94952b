import { join } from "node:path";
import { treeHash } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Package } from "@tenon/contract/package";
import { readPlugin } from "@tenon/formats/hosts/agent-plugins/index";
import { Folder } from "@tenon/formats/package/folder";
import { packageOf } from "@tenon/formats/package/read";
import { resourceTools } from "../../catalog/skills.ts";
import type { Core } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import type { InstanceSource, Release } from "../../core/source.ts";
import { shortDigest } from "../../home.ts";
import type { Choices } from "./choices.ts";
import { withCredentials } from "./credentials.ts";
import { type Found, refuseProblem } from "./discovery.ts";
import { FloodWatch } from "./flood.ts";
import { configure } from "./overrides.ts";
import { pluginStatus } from "./status.ts";

/** What all plugins share. */
export interface Commons {
  core: Core;
  choices: Choices;
  gate: NonNullable<Release["gate"]>;
}

/** One plugin as an instance of the host. Its package is a snapshot, until a reload makes a new Plugin. */
export class Plugin {
  readonly found: Found;
  readonly instance: Instance;
  readonly flood: FloodWatch = new FloodWatch();
  /** What reading it, and laying its entry over it, found. */
  issues: Issue[] = [];
  /** Set while its hooks are live. */
  hooks: { readonly starting: boolean; readonly issues: Issue[] } | undefined;
  /** Whether it has been active and was then stopped. */
  closed = false;
  /** Whether its files are no longer the ones that were approved. */
  modified = false;
  readonly #commons: Commons;
  #pkg: Package | undefined;

  constructor(commons: Commons, found: Found) {
    this.#commons = commons;
    this.found = found;
    const wanted = this.#settings.enabled !== false && commons.choices.isEnabled(found, this.#configured);
    const enabled = wanted && this.isApproved && !found.problem;
    this.instance = commons.core.instances.register(this.#source(), { release: this.#release(), enabled });
  }

  get isApproved(): boolean {
    return this.found.workspace === undefined || this.#commons.choices.approvedHash(this.found) !== undefined;
  }

  /** Whether an agent may use the plugin at all, and if they are named, one of its tools or servers. */
  allows(agent: string, { id, server }: { id?: string; server?: string } = {}): boolean {
    const { tools, servers } = this.#settings.agents.get(agent) ?? {};
    const admits = (list: string[] | undefined, item: string | undefined): boolean =>
      !list || !item || list.includes(item);
    return (
      admits(this.found.entry.agents, agent) &&
      admits(tools, id) &&
      admits(servers, server && `${this.found.id}:${server}`)
    );
  }

  /** Its files as they are now, approved or not. */
  candidate(): { pkg: Package; hash: string } {
    const pkg = this.#read([]);
    const hash = treeHash(pkg.root);
    this.modified = hash !== (this.instance.release?.hash ?? hash);
    return { pkg, hash };
  }

  /** Records the user's choice, and with `hash` their approval, or throws to refuse it. */
  choose(enabled: boolean, hash?: string): void {
    if (enabled) this.#checkCanEnable(hash !== undefined);
    const approval = hash !== undefined && this.found.workspace !== undefined && { approved_hash: hash };
    if (this.found.root) this.#commons.choices.record(this.found, { enabled, over: this.#configured, ...approval });
    this.closed = !enabled && (this.closed || this.instance.deployment !== undefined);
    if (!this.instance.deployment) this.#pkg = undefined;
  }

  get #settings(): Core["config"]["plugins"] {
    return this.#commons.core.config.plugins;
  }

  /** What config.toml says of it, if anything. */
  get #configured(): boolean | undefined {
    const { enabled } = this.found.entry;
    return enabled && this.#settings.enabled === true;
  }

  #checkCanEnable(approving: boolean): void {
    const { id } = this.found;
    refuseProblem(this.found);
    if (this.#settings.enabled === false) {
      throw new TenonError("plugins_disabled", "config.toml turns all plugins off.", {
        fix: "Set enabled = true under [plugins].",
      });
    }
    if (approving || this.isApproved) return;
    throw new TenonError("review_needed", `${id} was found in a workspace and has not been approved.`, {
      fix: `Look at it with \`tenon inspect ${id}\`, then run \`tenon approve ${id}\`.`,
    });
  }

  #source(): InstanceSource {
    const { id, root = "", workspace } = this.found;
    const identity = JSON.stringify([workspace, root]);
    return {
      name: id,
      kind: "plugin",
      workspace,
      identity,
      tier: workspace ? "workspace" : "user",
      // Any repository can hold a plugin of this name, and none of them may get another's data or tokens.
      dataDir: join(this.#settings.dataDir, workspace ? `${id}@${shortDigest(12, identity)}` : id),
      status: () => pluginStatus(this),
      saveEnabled: (enabled) => this.choose(enabled),
      forget: () => {
        const fix = `Run \`tenon disable ${id}\`, then delete ${root || "its entry in config.toml"}.`;
        throw new TenonError("not_installed", `${id} is a plugin whose files are yours, so tenon does not delete it.`, {
          fix,
        });
      },
      allows: (agent, tool) => this.allows(agent, tool),
      ownTools: (pkg) => resourceTools(id, pkg),
    };
  }

  #release(): Release {
    const { core, choices, gate } = this.#commons;
    const hash = choices.approvedHash(this.found);
    return {
      hash,
      load: () => {
        if (hash !== undefined) this.#verify(hash);
        if (!this.#pkg) {
          this.issues = [];
          this.#pkg = this.#read(this.issues);
        }
        return this.#pkg;
      },
      prepare: (server) => {
        const variable = (name: string): string | undefined => core.environment.get(name);
        return withCredentials(server, this.found.entry, { dataDir: this.instance.dataDir, variable });
      },
      lenient: true,
      gate,
      startTimeoutMs: this.#settings.initTimeoutMs,
      callTimeoutMs: this.#settings.callTimeoutMs,
    };
  }

  #verify(approved: string): void {
    const { id, root = "" } = this.found;
    this.modified = treeHash(root) !== approved;
    if (!this.modified) return;
    throw new TenonError("modified", `The files of ${id} have changed since they were approved.`, {
      fix: `Look at them with \`tenon inspect ${id}\`, then run \`tenon approve ${id}\`.`,
    });
  }

  #read(issues: Issue[]): Package {
    refuseProblem(this.found);
    const folder = Folder.open(this.found.root ?? "");
    // Not the whole target's reader, which also checks other clients' namespaces.
    const pkg = readPlugin(folder);
    // A quoted line could be a header with a credential in it.
    issues.push(...folder.findings().map(({ source_line: _, ...issue }) => issue));
    return configure(
      packageOf({ package: pkg, issues }, folder.root),
      this.found,
      this.#settings.wantsIsolation,
      issues,
    );
  }
}
