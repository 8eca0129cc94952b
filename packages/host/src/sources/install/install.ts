import { rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { discard, discardGeneration, hashInName, sealGeneration } from "@tenon/artifact/generation";
import { TenonError } from "@tenon/contract/error";
import type { Core } from "../../core/core.ts";
import type { InstanceSource } from "../../core/source.ts";
import { InstalledCopy } from "./installed-copy.ts";
import { type InstallRecord, namesIn, newestIn, recordFile, type Version } from "./record.ts";
import { Runners } from "./runners.ts";
import { statusOfInstall, tierOf } from "./status.ts";

const VERSIONS_TO_ROLL_BACK_TO = 3;

/** One installed extension: its versions on disk, which of them is approved, and the instances that run it. */
export class Install {
  readonly dir: string;
  readonly runners: Runners;
  record: InstallRecord;
  readonly #copies = new Map<string, InstalledCopy>();

  /** `remove` is given the work of removing, to run when no other change is under way. */
  constructor(core: Core, dir: string, record: InstallRecord, remove: (work: () => Promise<void>) => Promise<void>) {
    this.dir = dir;
    this.record = record;
    const source: InstanceSource = {
      name: record.name,
      kind: "install",
      identity: record.identity,
      tier: tierOf(this.newest),
      status: () => statusOfInstall(this),
      saveEnabled: (enabled) => this.#setEnabled(enabled),
      forget: async () => {
        await remove(() => this.#delete());
        return { path: dir };
      },
    };
    const release = this.copyOf(record.approved ?? this.newest);
    this.runners = new Runners(core, source, release, record.enabled && record.approved !== undefined);
  }

  get newest(): Version {
    return newestIn(this.record);
  }

  copyOf({ hash }: Version): InstalledCopy {
    const copy = this.#copies.get(hash) ?? new InstalledCopy(this.record.name, this.dir, hash);
    this.#copies.set(hash, copy);
    return copy;
  }

  /** Takes in staged files. New bytes wait for approval; the approved bytes mend a copy that was altered. */
  async receive(staged: string, version: Version): Promise<void> {
    const { approved, enabled } = this.record;
    const { created } = sealGeneration(staged, this.dir);
    const isApproved = approved?.hash === version.hash;
    this.#save(isApproved ? { approved: version, pending: undefined } : { pending: version });
    if (!approved || (isApproved && created)) await this.runners.replace(this.copyOf(version), isApproved && enabled);
    this.#settle();
  }

  /** An update must start before it takes over. A first version has nothing to displace, and is simply let run. */
  async approve(workspace: string | undefined): Promise<void> {
    const { approved, pending, previous, enabled } = this.record;
    const copy = this.copyOf(this.newest);
    copy.load();
    if (!pending) return;
    const earlier = [...(approved ? [approved] : []), ...previous].filter(({ hash }) => hash !== pending.hash);
    const commit = (): void =>
      this.#save({ approved: pending, pending: undefined, previous: earlier.slice(0, VERSIONS_TO_ROLL_BACK_TO) });
    if (approved) await this.runners.activate(copy, workspace, commit);
    else {
      commit();
      await this.runners.replace(copy, enabled);
    }
    this.#settle();
  }

  /** Undoes the last step: drops an update that waits for approval, or else returns to the version before. */
  async rollBack(workspace: string | undefined): Promise<void> {
    const { name, approved, pending } = this.record;
    const [earlier, ...previous] = this.record.previous;
    if (approved && pending) this.#save({ pending: undefined });
    else if (earlier) {
      await this.runners.activate(this.copyOf(earlier), workspace, () => this.#save({ approved: earlier, previous }));
    } else {
      const command = "path" in this.newest.source ? "install <path>" : `update ${name} --version <tag>`;
      throw new TenonError("no_previous_version", `${name} has no earlier approved version.`, {
        fix: `Fetch one with \`tenon ${command}\`, or run \`tenon remove ${name}\`.`,
      });
    }
    this.#settle();
  }

  /** Deletes the versions that the record does not name and that nothing runs from. */
  prune(): void {
    const { approved, pending, previous } = this.record;
    const inUse = this.runners.all.flatMap(({ rootsInUse }) => rootsInUse);
    pruneFolder(this.dir, (hash) => {
      return (
        [approved, pending, ...previous].some((kept) => kept?.hash === hash) ||
        inUse.some((root) => root.includes(hash))
      );
    });
  }

  /** A failed activation was about files that no longer wait. */
  #settle(): void {
    for (const instance of this.runners.all) {
      instance.setback = undefined;
      instance.changed();
    }
    this.prune();
  }

  #setEnabled(enabled: boolean): void {
    const { name, approved } = this.record;
    if (enabled && !approved) {
      const fix = `See what it does with \`tenon inspect ${name}\`, then run \`tenon approve ${name}\`.`;
      throw new TenonError("approval_required", `${name} has not been approved.`, { fix });
    }
    this.#save({ enabled });
    this.runners.setEnabled(enabled);
  }

  async #delete(): Promise<void> {
    rmSync(recordFile(this.dir).path, { force: true });
    await this.runners.unregister();
    discard(this.dir);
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
    else if (/^\.(staging-|install\.json\.)/.test(name)) discard(join(dir, name));
  }
  if (namesIn(dir).length === 0) rmdirSync(dir);
}
