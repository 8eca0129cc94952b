import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { discard, hashInName, sealGeneration } from "@tenon/artifact/generation";
import type { PackageSource, Provenance } from "@tenon/artifact/sources/source";
import { sourceIdentity, sourceText } from "@tenon/artifact/sources/source";
import { namesIn } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import type { Package } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import pLimit, { type LimitFunction } from "p-limit";
import type { Core } from "../../core/core.ts";
import type { HostedExtension } from "../../core/extension.ts";
import type { ExtensionSource, Release } from "../../core/source.ts";
import { makePrivateDir } from "../../home.ts";
import { Install, pruneFolder } from "./install.ts";
import { InstalledCopy } from "./installed-copy.ts";
import { folderName, type InstallRecord, installsDir, recordFile, type Version } from "./record.ts";

/** Files that a command has fetched into staging. It does the fetching, so the daemon never holds a token. */
export interface Delivery {
  pkg: Package;
  release: Release;
  version: Version;
  dir: string;
  /** The install that the user named as the one that these files update. */
  updates?: string;
}

/** Every installed extension. */
export class Installs {
  readonly #core: Core;
  readonly #dir: string;
  readonly #installs = new Map<string, Install>();
  readonly #turns = new Map<string, LimitFunction>();

  constructor(core: Core) {
    this.#core = core;
    this.#dir = installsDir(core.home);
    for (const folder of namesIn(this.#dir).filter((name) => !name.startsWith("."))) this.#open(folder);
  }

  all(): Install[] {
    return [...this.#installs.values()].filter(({ isRemoved }) => !isRemoved);
  }

  find(name: string): Install | undefined {
    return this.all().find(({ record }) => record.name === name);
  }

  /** A running program loads files late, so checking them at its start is not enough. */
  stopIfAltered(extension: HostedExtension): TenonError | undefined {
    const { release } = extension;
    const running = this.#core.registry.poolOf(extension).running;
    if (!(release instanceof InstalledCopy) || running.length === 0 || release.seemsIntact()) return undefined;
    for (const instance of running) void instance.stop();
    return release.alteredError();
  }

  /** Checks and reads staged files, and refuses them if their name belongs to another source. */
  read(staged: string, { updates, ...provenance }: Provenance & Pick<Delivery, "updates">): Delivery {
    const dir = realpathSync(staged);
    const hash = hashInName(dir);
    if (
      !hash ||
      dirname(dirname(dir)) !== realpathSync(makePrivateDir(this.#dir)) ||
      !/\.staging-[\w-]+$/.test(dirname(dir))
    ) {
      throw new TenonError("invalid_request", `${staged} is not a staged package.`, { fix: "Use `tenon install`." });
    }
    const release = new InstalledCopy("the package", dirname(dir), hash);
    const pkg = release.load();
    const version = { ...provenance, hash, version: pkg.version ?? "", fetched_at: new Date().toISOString() };
    this.#checkNameIsFree(pkg.name, version, updates);
    return { pkg, release, version, dir, updates };
  }

  /** Nothing that it takes in runs before it is approved. */
  receive({ pkg: { name }, version, dir: staged, updates }: Delivery): Promise<Install> {
    return this.#queueOf(folderName(name))(async () => {
      this.#checkNameIsFree(name, version, updates);
      const existing = this.find(name);
      await existing?.receive(staged, version);
      if (existing) return existing;
      const dir = makePrivateDir(join(this.#dir, folderName(name)));
      const record = { name, identity: sourceIdentity(version.source), enabled: true, pending: version, previous: [] };
      sealGeneration(staged, dir);
      recordFile(dir).write(record);
      return this.#add(folderName(name), record);
    });
  }

  #checkNameIsFree(name: string, { source }: Version, updates: string | undefined): void {
    const folder = folderName(name);
    const holder = this.all().find(({ record }) => folderName(record.name) === folder);
    if (holder?.record.name === name && mayUpdate(holder.record, source, updates)) return;
    if (!holder && !existsSync(recordFile(join(this.#dir, folder)).path)) return;
    const installed = holder?.record.name ?? folder;
    const from = holder ? ` from ${sourceText(holder.newest.source)}` : "";
    const asUpdate =
      holder?.record.name === name && "path" in source
        ? ` If this is its next version and may have them, run \`tenon update ${shellWord(name)} ${shellWord(source.path)}\`.`
        : "";
    throw new TenonError("already_installed", `${installed} is already installed${from}.`, {
      fix: `To replace it, run \`tenon remove ${shellWord(installed)} --global\` first. A package from elsewhere inherits none of its data, secrets or approval.${asUpdate}`,
    });
  }

  /** One record that cannot be read costs only its own extension. */
  #open(folder: string): void {
    const dir = join(this.#dir, folder);
    const file = recordFile(dir);
    try {
      if (existsSync(file.path)) this.#add(folder, checked(file.read(), file.path)).prune();
      else pruneFolder(dir, () => false);
    } catch (error) {
      if (existsSync(file.path) && !this.#installs.has(folder)) this.#addUnreadable(folder, dir, error);
    }
  }

  #add(folder: string, record: InstallRecord): Install {
    const install = new Install(this.#core.registry, join(this.#dir, folder), record, this.#queueOf(folder));
    this.#installs.set(folder, install);
    return install;
  }

  /** So that its status says why, and `remove` can clear it. */
  #addUnreadable(name: string, dir: string, error: unknown): void {
    const refuse = (): never => {
      throw error;
    };
    const source: ExtensionSource = {
      ...{
        name,
        kind: "install",
        identity: dir,
        tier: "marketplace",
        status: () => ({}),
        saveEnabled: refuse,
        approve: refuse,
      },
      async forget(stop) {
        await stop();
        discard(dir);
        return { path: dir, warnings: ["Its record could not be read, so its data was not found and stays."] };
      },
    };
    this.#core.registry.register(source, { release: { load: refuse }, enabled: true });
  }

  #queueOf(folder: string): LimitFunction {
    const queue = this.#turns.get(folder) ?? pLimit(1);
    this.#turns.set(folder, queue);
    return queue;
  }
}

/** Naming one archive vouches for that file, and not for the others in its folder. */
function mayUpdate(record: InstallRecord, source: PackageSource, updates: string | undefined): boolean {
  if (record.identity === sourceIdentity(source)) return true;
  const wasNamed = [record.approved, record.pending].some((it) => it && sourceText(it.source) === sourceText(source));
  // A published source must come under the ceiling, and an install's tier never changes.
  return "path" in source && (updates === record.name || wasNamed);
}

function checked(record: InstallRecord, path: string): InstallRecord {
  const versions = [record.approved ?? record.pending, ...(record.pending ? [record.pending] : []), ...record.previous];
  if (record.name && versions.every((version) => hashInName(`gen-${version?.hash}`) && version?.source)) return record;
  throw new TenonError("state_damaged", `${path} cannot be read: it lacks a name, a hash or a source.`, {
    fix: "Repair the file, or remove the extension and install it again.",
  });
}
