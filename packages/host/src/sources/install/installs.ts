import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashInName, sealGeneration } from "@tenon/artifact/generation";
import type { Provenance } from "@tenon/artifact/sources/source";
import { sourceIdentity, sourceText } from "@tenon/artifact/sources/source";
import { TenonError } from "@tenon/contract/error";
import type { Package } from "@tenon/contract/package";
import type { Core, Feature } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import { makePrivateDir } from "../../home.ts";
import { Install, pruneFolder } from "./install.ts";
import { InstalledCopy } from "./installed-copy.ts";
import { folderName, type InstallRecord, installsDir, namesIn, recordFile, type Version } from "./record.ts";
import { registerUnreadable } from "./unreadable.ts";

/** Files that a command has fetched into staging. It does the fetching, so the daemon never holds a token. */
export interface Offer {
  pkg: Package;
  version: Version;
  dir: string;
}

/** Every installed extension. */
export class Installs implements Feature {
  readonly #core: Core;
  readonly #dir: string;
  readonly #installs = new Map<string, Install>();
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(core: Core) {
    this.#core = core;
    this.#dir = installsDir(core.home);
    for (const folder of namesIn(this.#dir).filter((name) => !name.startsWith("."))) this.#open(folder);
    core.tools.use(({ instance, input }, next) => {
      const altered = this.#stopIfAltered(instance);
      return altered ? Promise.reject(altered) : next(input);
    });
  }

  enter(workspace: string | undefined): void {
    for (const install of this.#installs.values()) this.#stopIfAltered(install.runners.in(workspace));
  }

  all(): Install[] {
    return [...this.#installs.values()];
  }

  find(name: string): Install | undefined {
    const install = this.#installs.get(folderName(name));
    return install?.record.name === name ? install : undefined;
  }

  /** Runs `change` once the earlier changes to that name have ended. */
  inTurn<Result>(name: string, change: () => Promise<Result>): Promise<Result> {
    const folder = folderName(name);
    const result = (this.#turns.get(folder) ?? Promise.resolve()).then(change, change);
    this.#turns.set(folder, result);
    return result;
  }

  /** Checks and reads staged files, and refuses them if their name belongs to another source. */
  read(staged: string, provenance: Provenance): Offer {
    const dir = realpathSync(staged);
    const hash = hashInName(dir);
    if (
      !hash ||
      dirname(dirname(dir)) !== realpathSync(makePrivateDir(this.#dir)) ||
      !/\.staging-[\w-]+$/.test(dirname(dir))
    ) {
      throw new TenonError("invalid_request", `${staged} is not a staged package.`, { fix: "Use `tenon install`." });
    }
    const pkg = new InstalledCopy("the package", dirname(dir), hash).load();
    const version = { ...provenance, hash, version: pkg.version ?? "", fetched_at: new Date().toISOString() };
    this.#checkNameIsFree(pkg.name, version);
    return { pkg, version, dir };
  }

  /** Nothing that it takes in runs before it is approved. */
  receive({ pkg: { name }, version, dir: staged }: Offer): Promise<Install> {
    return this.inTurn(name, async () => {
      this.#checkNameIsFree(name, version);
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

  #checkNameIsFree(name: string, { source }: Version): void {
    const folder = folderName(name);
    const holder = this.#installs.get(folder);
    if (holder?.record.name === name && holder.record.identity === sourceIdentity(source)) return;
    if (!holder && !existsSync(recordFile(join(this.#dir, folder)).path)) return;
    const installed = holder?.record.name ?? folder;
    const from = holder ? ` from ${sourceText(holder.newest.source)}` : "";
    throw new TenonError("already_installed", `${installed} is already installed${from}.`, {
      fix: `To replace it, run \`tenon remove ${installed} --global\` first. A package from elsewhere inherits none of its data, secrets or approval.`,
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
      if (existsSync(file.path) && !this.#installs.has(folder)) registerUnreadable(this.#core, folder, dir, error);
    }
  }

  #add(folder: string, record: InstallRecord): Install {
    const install: Install = new Install(this.#core, join(this.#dir, folder), record, (remove) =>
      this.inTurn(record.name, async () => {
        if (this.#installs.get(folder) !== install) return;
        this.#installs.delete(folder);
        await remove();
      }),
    );
    this.#installs.set(folder, install);
    return install;
  }

  /** A running program loads files late, so checking them at its start is not enough. */
  #stopIfAltered(instance: Instance): TenonError | undefined {
    const copy = instance.deployment?.release;
    if (!(copy instanceof InstalledCopy) || copy.seemsIntact()) return undefined;
    void instance.stop();
    return copy.alteredError();
  }
}

function checked(record: InstallRecord, path: string): InstallRecord {
  const versions = [record.approved ?? record.pending, ...(record.pending ? [record.pending] : []), ...record.previous];
  if (record.name && versions.every((version) => hashInName(`gen-${version?.hash}`) && version?.source)) return record;
  throw new TenonError("state_damaged", `${path} cannot be read: it lacks a name, a hash or a source.`, {
    fix: "Repair the file, or remove the extension and install it again.",
  });
}
