import { existsSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { discard, discardGeneration, hashInName, sealGeneration } from "@tenon/artifact/generation";
import { sourceText } from "@tenon/artifact/sources/source";
import { namesIn } from "@tenon/artifact/tree";
import { WorkingCopy } from "@tenon/artifact/working-copy";
import { TenonError } from "@tenon/contract/error";
import { shellWord } from "@tenon/contract/shell";
import type { ExtensionStatus } from "@tenon/contract/status";
import type { HostedExtension } from "../../core/extension.ts";
import { superseded } from "../../core/instance.ts";
import type { Registry } from "../../core/registry.ts";
import { type Candidate, checkReviewed, type ExtensionSource, type Release, type Scope } from "../../core/source.ts";
import { InstalledCopy } from "./installed-copy.ts";
import { type InstallRecord, newestIn, recordFile, tierOf, type Version } from "./record.ts";

const VERSIONS_TO_ROLL_BACK_TO = 3;

/** Runs a change once the earlier changes to the same install have ended. */
export type InTurn = <Result>(change: () => Promise<Result>) => Promise<Result>;

/** One installed extension: its versions on disk, and which of them is approved. */
export class Install {
  readonly dir: string;
  readonly extension: HostedExtension;
  record: InstallRecord;
  isRemoved = false;
  readonly #registry: Registry;
  readonly #inTurn: InTurn;
  readonly #copies = new Map<string, InstalledCopy>();

  constructor(registry: Registry, dir: string, record: InstallRecord, inTurn: InTurn) {
    this.dir = dir;
    this.record = record;
    this.#registry = registry;
    this.#inTurn = inTurn;
    const source: ExtensionSource = {
      ...{
        name: record.name,
        kind: "install",
        identity: record.identity,
        origin: record.identity,
        tier: tierOf(record),
      },
      status: () => this.#status(),
      saveEnabled: (enabled) => this.#setEnabled(enabled),
      forget: (stop) => inTurn(() => this.#delete(stop)),
      candidate: () => this.candidate(this.copyOf(this.newest)),
      approve: (hash, scope) => this.#change(() => this.#approve(hash, scope)),
    };
    const release = this.copyOf(record.approved ?? this.newest);
    this.extension = registry.register(source, { release, enabled: record.enabled && record.approved !== undefined });
  }

  get newest(): Version {
    return newestIn(this.record);
  }

  copyOf({ hash }: Version): InstalledCopy {
    const copy = this.#copies.get(hash) ?? new InstalledCopy(this.record.name, this.dir, hash);
    this.#copies.set(hash, copy);
    return copy;
  }

  candidate(release: Release): Candidate {
    const { approved, pending, previous } = this.record;
    const before = approved && approved.hash !== release.hash ? this.copyOf(approved) : undefined;
    return { release, approved: before, previousVersion: (pending ? approved : previous[0])?.version };
  }

  /** Takes in staged files. New bytes wait for approval; the approved bytes mend a copy that was altered. */
  async receive(staged: string, version: Version): Promise<void> {
    const { approved, enabled } = this.record;
    await this.#rescue();
    const { created } = sealGeneration(staged, this.dir);
    const isApproved = approved?.hash === version.hash;
    this.#save(isApproved ? { approved: version, pending: undefined } : { pending: version });
    if (!approved || (isApproved && created))
      await this.#registry.poolOf(this.extension).replace(this.copyOf(version), isApproved && enabled);
    this.#settle();
  }

  /** Undoes the last step: drops an update that waits for approval, or else returns to the version before. */
  rollBack(scope: Scope): Promise<void> {
    return this.#change(async () => {
      await this.#rescue();
      const { name, approved, pending } = this.record;
      const [earlier, ...previous] = this.record.previous;
      if (approved && pending) return this.#save({ pending: undefined });
      if (!earlier) {
        const command = "path" in this.newest.source ? "install <path>" : `update ${name} --version <tag>`;
        throw new TenonError("no_previous_version", `${name} has no earlier approved version.`, {
          fix: `Fetch one with \`tenon ${command}\`, or run \`tenon remove ${shellWord(name)}\`.`,
        });
      }
      await this.#registry
        .poolOf(this.extension)
        .activate(this.copyOf(earlier), scope, { commit: () => this.#save({ approved: earlier, previous }) });
    });
  }

  /** Deletes the versions that the record does not name and that nothing runs from. */
  prune(): void {
    const { approved, pending, previous } = this.record;
    const inUse = this.#registry.poolOf(this.extension).all.flatMap(({ alive }) => alive);
    const kept = [approved, pending, ...previous, ...inUse.map(({ release }) => release)];
    pruneFolder(this.dir, (hash) => kept.some((version) => version?.hash === hash));
  }

  /** An update must start before it takes over. A first version has nothing to displace, and is simply let run. */
  async #approve(reviewed: string, scope: Scope): Promise<void> {
    const { name, approved, pending, previous, enabled } = this.record;
    const copy = this.copyOf(this.newest);
    checkReviewed(name, reviewed, copy.hash);
    copy.load();
    if (!pending) return;
    await this.#rescue();
    const earlier = [...(approved ? [approved] : []), ...previous].filter(({ hash }) => hash !== pending.hash);
    const commit = (): void =>
      this.#save({ approved: pending, pending: undefined, previous: earlier.slice(0, VERSIONS_TO_ROLL_BACK_TO) });
    if (approved) await this.#registry.poolOf(this.extension).activate(copy, scope, { commit });
    else {
      commit();
      await this.#registry.poolOf(this.extension).replace(copy, enabled);
    }
  }

  /** Saves what a program wrote into its installed files, before any version is replaced or deleted. */
  async #rescue(): Promise<void> {
    const { approved, previous, enabled } = this.record;
    for (const version of approved ? [approved, ...previous] : []) {
      const copy = this.copyOf(version);
      if (!existsSync(copy.dir) || copy.isIntact()) continue;
      new WorkingCopy(this.extension.dataDir, copy.hash).rescue(copy.dir, Date.parse(version.fetched_at));
      if (version === approved) await this.#registry.poolOf(this.extension).replace(copy, enabled);
    }
  }

  #change(change: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      if (this.isRemoved) throw superseded(this.record.name);
      await change();
      this.#settle();
    });
  }

  /** A failed activation was about files that no longer wait. */
  #settle(): void {
    this.extension.setback = undefined;
    for (const instance of this.#registry.poolOf(this.extension).all) instance.changed();
    this.prune();
  }

  #status(): Partial<ExtensionStatus> {
    const { approved, pending } = this.record;
    const { source, hash: _, version, ...provenance } = approved ?? this.newest;
    const copy = this.copyOf(approved ?? this.newest);
    const intact = copy.isIntact();
    return {
      version,
      approval: !approved ? "review_needed" : pending || !intact ? "modified" : "trusted_enabled",
      update_available: Boolean(approved && pending),
      remote_version: approved && pending?.version,
      digest_matched: intact,
      provenance: { source: sourceText(source), kind: source.kind, path: copy.dir, ...provenance },
    };
  }

  #setEnabled(enabled: boolean): void {
    const { name, approved } = this.record;
    if (enabled && !approved) {
      const fix = `See what it does with \`tenon inspect ${shellWord(name)}\`, then run \`tenon approve ${shellWord(name)}\`.`;
      throw new TenonError("approval_required", `${name} has not been approved.`, { fix });
    }
    this.#save({ enabled });
  }

  async #delete(stop: () => Promise<void>): Promise<{ path: string }> {
    if (!this.isRemoved) {
      await this.#rescue();
      rmSync(recordFile(this.dir).path, { force: true });
      this.isRemoved = true;
      await stop();
      discard(this.dir);
    }
    return { path: this.dir };
  }

  /** The file changes first, so that a failed write changes nothing. */
  #save(change: Partial<InstallRecord>): void {
    const next = { ...this.record, ...change };
    recordFile(this.dir).write(next);
    this.record = next;
  }
}

/** Also clears what a kill in mid-change left behind, and the folder itself once it is empty. */
export function pruneFolder(dir: string, keeps: (hash: string) => boolean): void {
  for (const name of namesIn(dir)) {
    const hash = hashInName(name);
    if (hash && !keeps(hash)) discardGeneration(join(dir, name));
    else if (/^(\.staging-|\.install\.json\.|changed-)/.test(name)) discard(join(dir, name));
  }
  if (namesIn(dir).length === 0) rmdirSync(dir);
}
