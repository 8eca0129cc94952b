// Brings each agent to the approved files. Every step may be repeated, so running a command again finishes its job.

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { createStaging, discard } from "@tenon/artifact/generation";
import { TenonError, toFailure } from "@tenon/contract/error";
import type { Inspection } from "@tenon/contract/review";
import type { AgentInstall } from "@tenon/contract/status";
import { registeredHooks } from "@tenon/formats/hooks/commands";
import { hostsOf } from "@tenon/formats/hosts/index";
import type { AgentHost } from "@tenon/formats/kit/agent-host";
import { approvedVersion } from "../../sources/install/record.ts";
import { hasNamelessGateway } from "../connect/gateway-entry.ts";
import { changeAgents } from "./change.ts";
import type { Wish } from "./choose.ts";
import { CopyChange, hashOfCopy, rescue } from "./copy.ts";
import { type Approved, type BuildPlugin, stageApproved } from "./generation.ts";
import { type Installer, installableHosts, installerFor } from "./installer.ts";
import { agentsDir, agentsFile, type Holding, hasAgents, saveHolding, USER } from "./record.ts";
import { agentRowOf, liveScopes } from "./standing.ts";

export interface FollowOptions {
  buildPlugin: BuildPlugin;
  onProgress(text: string): void;
}

/** Undefined for an install that no agent has. */
export async function follow(name: string, options: FollowOptions, added?: Wish): Promise<AgentInstall[] | undefined> {
  if (!added && !hasAgents(name)) return undefined;
  return changeAgents(name, () => {
    agentsFile(name).update((record) => delete record.leaving);
    return bringAll(name, options, added);
  });
}

/** `step` rolls tenon's host back, unless an earlier run did that and left agents behind. */
export async function rollBackWith(
  name: string,
  options: FollowOptions,
  step: (isDone: boolean) => Promise<Inspection>,
): Promise<Inspection> {
  if (!hasAgents(name)) return step(false);
  return changeAgents(name, async () => {
    const [file, hash] = [agentsFile(name), approvedVersion(name)?.hash];
    const { leaving = hash } = file.read();
    file.update((record) => Object.assign(record, { leaving }));
    const extension = await step(leaving !== hash).catch((error: unknown) => {
      if (approvedVersion(name)?.hash === leaving) file.update((record) => delete record.leaving);
      throw error;
    });
    const rows = await bringAll(name, options);
    if (!rows?.some(({ state }) => state === "failed")) file.update((record) => delete record.leaving);
    return { ...extension, installed_in: rows };
  });
}

/** The agents that have the install, and those that would be `added`. */
export function hostsWith(name: string, added?: Wish): AgentHost[] {
  const { hosts } = agentsFile(name).read();
  return installableHosts.filter((host) => hosts[host.id] ?? added?.hosts.includes(host));
}

async function bringAll(name: string, options: FollowOptions, added?: Wish): Promise<AgentInstall[] | undefined> {
  const hash = approvedVersion(name)?.hash;
  if (!hash) return undefined;
  const staging = createStaging(agentsDir(name));
  try {
    const approved = await stageApproved(name, hash, staging, options.buildPlugin);
    const hosts = hostsWith(name, added);
    options.onProgress(
      `Bringing ${name} ${approved.manifest.version} to ${hosts.map(({ title }) => title).join(", ")}…`,
    );
    let ended = 0;
    // Side by side, since each agent has files of its own.
    return await Promise.all(
      hosts.map(async (host) => {
        const was = agentsFile(name).read().hosts[host.id];
        const scopes = [...liveScopes(was), ...(added?.hosts.includes(host) ? [added.scope] : [])];
        const row = await bring(name, host, approved, was, scopes).catch(
          (error: unknown): AgentInstall => ({
            ...agentRowOf(host, was ?? { scopes }, "failed"),
            error: toFailure(error),
          }),
        );
        options.onProgress(`[${++ended}/${hosts.length}] ${host.title}: ${row.state}`);
        return row;
      }),
    );
  } finally {
    discard(staging);
  }
}

async function bring(
  name: string,
  host: AgentHost,
  { hash, dir, manifest, carried }: Approved,
  was: Holding | undefined,
  scopes: string[],
): Promise<AgentInstall> {
  const { name: plugin, version } = manifest;
  if (!hostsOf(manifest).includes(host)) {
    throw new TenonError("not_for_agent", `${name} ${version} was not built for ${host.title}.`, {
      fix: `Build it with ${host.id} among its targets.`,
    });
  }
  const installer = installerFor(host, name, plugin);
  const owners = scopes.map((scope) => installer.owner(scope, was !== undefined));
  for (const owner of owners) {
    if (typeof owner === "string") continue;
    throw new TenonError("agent_has_namesake", `It has a "${plugin}" that tenon did not install, in ${owner.other}.`, {
      fix: `That one was left alone. To replace it, uninstall it in ${host.title}, and run the command again.`,
    });
  }
  const source = join(dir, installer.root);
  const files = hashOfCopy(source);
  const hasFiles = hashOfCopy(installer.dir) === files;
  const isSettled = was !== undefined && !was.unfinished && !owners.includes("nobody");
  const notes = was && !hasFiles ? rescue(installer.dir, host.id, was) : [];
  let hasChanged = !isSettled || !hasFiles;
  let isOn = true;

  saveHolding(name, host.id, { ...was, plugin, scopes, unfinished: files });
  const copy = new CopyChange(installer.dir);
  try {
    await installer.register(scopes, copy, () => {
      if (hashOfCopy(installer.dir) !== files) copy.replace((to) => cpSync(source, to, { recursive: true }));
    });
    for (const scope of scopes) {
      // One that the user turned off is still listed, and stays off.
      let listed = isSettled && was.scopes.includes(scope) ? await installer.listed?.(scope) : undefined;
      const isStale = was?.hash !== undefined && (!isSettled || !hasFiles || listed?.version !== version);
      const steps = [!listed && installer.enable, isStale && installer.upgrade].filter((step) => !!step);
      for (const step of steps) await step(scope);
      hasChanged ||= steps.length > 0;
      if (!installer.listed) continue;
      if (!listed || steps.length > 0) listed = await installer.listed(scope);
      if (listed?.version !== version) {
        const shown = listed ? `${plugin} ${listed.version}` : `no ${plugin}`;
        throw new TenonError("agent_disagrees", `${host.title} lists ${shown}, where ${version} was installed.`, {
          fix: `Check the plugin with \`tenon doctor --real\`, and ${host.title}'s own settings for one that blocks it.`,
        });
      }
      isOn &&= listed.enabled;
    }
  } catch (error) {
    // If this fails too, the record still says "unfinished", and the next run takes it from there.
    await undo(installer, copy, was, scopes).then(
      () => saveHolding(name, host.id, was),
      () => {},
    );
    throw error;
  } finally {
    copy.close();
  }
  const holding = { plugin, scopes, hash, version, files };
  saveHolding(name, host.id, holding);
  const lost = carried?.[host.id]?.loses.map(({ kind, name }) => `${kind} ${name}`) ?? [];
  if (hasChanged && lost.length > 0) notes.push(`It has no place for: ${lost.join(", ")}.`);
  const hasHooks = host.hooks ? registeredHooks({ ...host, hooks: host.hooks }, manifest).length > 0 : false;
  if (scopes.some((scope) => hasNamelessGateway(host, scope === USER ? undefined : scope)))
    notes.push(`An older connection gives it the tools a second time, until you run \`tenon connect ${host.id}\`.`);
  if (!isOn) notes.push(`It is turned off in ${host.title}.`);
  else if (hasChanged) notes.push(installer.next({ hasHooks }));
  return { ...agentRowOf(host, holding, isOn ? "current" : "disabled"), notes };
}

async function undo(installer: Installer, copy: CopyChange, was: Holding | undefined, scopes: string[]): Promise<void> {
  const added = scopes.filter((scope) => !was?.scopes.includes(scope));
  // The agent needs the files to uninstall them, so those of a first install go last.
  if (was) copy.undo();
  if (added.length > 0) await installer.withdraw(added, { isLast: !was, keepsData: true });
  if (!was) return copy.undo();
  for (const scope of existsSync(installer.dir) ? liveScopes(was) : []) {
    // An agent that cannot even list has not taken up the new files.
    const listed = await installer.listed?.(scope).catch(() => undefined);
    if (listed && listed.version !== was.version) await installer.upgrade?.(scope);
  }
}
