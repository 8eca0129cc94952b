// Installing what tenon.lock records, and keeping it true.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type PackageSource, sourceIdentity } from "@tenon/artifact/sources/source";
import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import type { Inspection } from "@tenon/contract/review";
import { approvedVersion, installRecordOf, type Version } from "../sources/install/record.ts";
import { chooseAgents, isOnMachine, projectOf } from "./agents/choose.ts";
import { USER } from "./agents/record.ts";
import type { ScopeFlags } from "./daemon.ts";
import { type InstallOptions, install } from "./install.ts";
import { type LockEntry, lockPath, portable, readLock, sourceOf, writeLock } from "./lock-file.ts";

/** As `install`, and records it once the files that were fetched are the approved ones. */
export async function installAndSave(source: PackageSource, options: InstallOptions): Promise<Inspection> {
  const workspace = projectOf(options);
  // Both may refuse, which they should do before anything is installed.
  portable(source, workspace);
  readLock(workspace);
  const installed = await install(source, options);
  const approved = approvedVersion(installed.name);
  if (!approved || installed.approval !== "trusted_enabled") return installed;
  const lock = readLock(workspace);
  const before = lock.get(installed.name);
  const { into } = options;
  const scope = !into ? before?.scope : into.scope === USER ? undefined : "project";
  const having = installed.installed_in?.filter(
    ({ host, state }) => state !== "failed" && into?.hosts.some(({ id }) => id === host),
  );
  const agents = new Set([
    ...(before?.scope === scope ? (before?.agents ?? []) : []),
    ...(having ?? []).map(({ host }) => host),
  ]);
  const dropped = before?.agents?.filter((id) => !agents.has(id)) ?? [];
  if (dropped.length > 0)
    options.onWarning(`tenon.lock keeps one scope for ${installed.name}, so it no longer lists ${dropped.join(", ")}.`);
  writeLock(
    workspace,
    lock.set(installed.name, { ...entryFor(approved, workspace), agents: [...agents].sort(), scope }),
  );
  return installed;
}

/** As `install`, and says if the workspace's lock now records something else. */
export async function installUnsaved(source: PackageSource, options: InstallOptions): Promise<Inspection> {
  const installed = await install(source, options);
  const { name } = installed;
  try {
    const [locked, approved] = [readLock(projectOf(options)).get(name), approvedVersion(name)];
    const ways = "Add --save to record these, or run `tenon install` to get those.";
    if (locked && approved && locked.hash !== approved.hash)
      options.onWarning(`tenon.lock records other files of ${name}. ${ways}`);
  } catch (error) {
    // This command does not depend on the lock.
    options.onWarning(messageOf(error));
  }
  return installed;
}

/** One install for each of the lock's entries, by name. The caller runs them in turn, since each may ask the user. */
export function lockedInstalls(options: InstallOptions): [string, () => Promise<Inspection>][] {
  const workspace = projectOf(options);
  const lock = readLock(workspace);
  if (lock.size === 0) {
    throw new TenonError("usage", `No source was given, and there is none in ${lockPath(workspace)}.`, {
      fix: "Run `tenon install <source>`. With --save, that records it there.",
    });
  }
  async function installEntry(name: string, entry: LockEntry): Promise<Inspection> {
    const { agents = [], scope, hash, revision } = entry;
    const source = sourceOf(entry, workspace);
    const wish = agents.length > 0 ? await chooseAgents(agents.join(), { scope, workspace }) : undefined;
    const hosts = [];
    // Not everyone on a team uses every agent.
    for (const host of wish?.hosts ?? []) {
      if (await isOnMachine(host)) hosts.push(host);
      else options.onWarning(`${host.title} is not on this machine, so it does not get ${name}.`);
    }
    const into = wish && hosts.length > 0 ? { ...wish, hosts } : undefined;
    return install(source, { ...options, into, pin: { name, hash, revision } });
  }
  return [...lock].map(([name, entry]) => [name, () => installEntry(name, entry)]);
}

/** What a command may do to one install's entry. Where the workspace's lock has none, each does nothing. */
interface Locked {
  /** Records the version that is approved now. */
  follow(): void;
  /** Drops the entry if its install has gone since, or only those `hosts` from it. */
  drop(hosts?: string[]): void;
  /** Drops an entry that this machine has not installed, and gives the lock's path if there was one. */
  forget(): string | undefined;
}

const UNLOCKED: Locked = { follow() {}, drop() {}, forget: () => undefined };

type Reporter = Pick<InstallOptions, "onProgress" | "onWarning">;

/** Called before the install is changed, which may forget the version that the lock has. */
export function lockedEntry(name: string, flags: ScopeFlags, { onProgress, onWarning }: Reporter): Locked {
  // A workspace that was deleted still has links to remove.
  const workspace = flags.workspace === undefined || existsSync(flags.workspace) ? projectOf(flags) : undefined;
  const entry = workspace === undefined ? undefined : readLock(workspace).get(name);
  if (!workspace || !entry) return UNLOCKED;
  /** The file is a team's, so no change to it goes unsaid. */
  const save = (next: LockEntry | undefined, news: string): string => {
    const lock = readLock(workspace);
    if (next) lock.set(name, next);
    else lock.delete(name);
    writeLock(workspace, lock);
    onProgress(`tenon.lock ${news}.`);
    return lockPath(workspace);
  };
  const unlist = () => save(undefined, `no longer lists ${name}`);
  if (!isInstalled(name)) return { ...UNLOCKED, forget: unlist };
  if (!isOfInstall(entry, name, workspace)) return UNLOCKED;
  return {
    ...UNLOCKED,
    follow() {
      const approved = approvedVersion(name);
      if (!approved || approved.hash === entry.hash) return;
      try {
        const next = { ...entryFor(approved, workspace), agents: entry.agents, scope: entry.scope };
        save(next, `now records ${name} ${approved.version}`.trimEnd());
      } catch (error) {
        if (!isTenonError(error) || error.code !== "lock_invalid") throw error;
        onWarning(`tenon.lock still records the other files of ${name}. ${error.message} ${error.fix}`);
      }
    },
    drop(hosts) {
      const dropped = entry.agents?.filter((id) => hosts?.includes(id)) ?? [];
      const agents = entry.agents?.filter((id) => !dropped.includes(id));
      if (dropped.length > 0) save({ ...entry, agents }, `no longer lists ${dropped.join(", ")} for ${name}`);
      // Otherwise only a link of that name has gone, or an agent still has it.
      else if (!isInstalled(name)) unlist();
    },
  };
}

function isInstalled(name: string): boolean {
  const { approved, pending } = installRecordOf(name);
  return Boolean(approved ?? pending);
}

function entryFor({ source, commit, tag, version, hash }: Version, workspace: string): LockEntry {
  return { ...portable(source, workspace), revision: commit ?? tag, version, hash };
}

/** A namesake from elsewhere is not what the lock speaks of. */
function isOfInstall(entry: LockEntry, name: string, workspace: string): boolean {
  const { identity, approved, previous } = installRecordOf(name);
  const sources = [...previous, approved ?? []].flat().map(({ source }) => source);
  try {
    return [identity, ...sources.map(sourceIdentity)].includes(sourceIdentity(sourceOf(entry, workspace)));
  } catch {
    // Its folder or archive is gone, so only the spelling is left to compare.
    return sources.some((source) => "path" in source && resolve(workspace, entry.source) === source.path);
  }
}
