import { codeOf } from "@tenon/contract/error";
import { holdersOf } from "@tenon/host/remote/agents/record";
import type { Removed, RemoveOptions } from "@tenon/host/remote/agents/remove";
import { agentsOf } from "@tenon/host/remote/agents/standing";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { anyFailed, renderAgents, renderHolders } from "../../output/agents.ts";
import { lines, warning } from "../../output/human.ts";
import { renderStatus, renderStatusList } from "../../output/status.ts";
import { dim } from "../../output/style.ts";
import { reportOn } from "../../output/terminal.ts";
import type { RunVerb } from "../../verb.ts";

export const list: RunVerb<ScopeFlags> = async (_, flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request("GET /api/extensions");
  // A record that cannot be read costs only its own cell, and `status` says why.
  for (const extension of extensions)
    extension.installed_in = await agentsOf(extension, { asks: false }).catch(() => undefined);
  const none = "No extensions here yet. Link a project with `tenon dev <dir>`, or run `tenon install <source>`.";
  return { data: extensions, human: renderStatusList(extensions) || none };
};

export const status: RunVerb<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request("GET /api/extensions/:name/status", { name });
  extension.installed_in = await agentsOf(extension, { asks: true });
  return { data: extension, human: renderStatus(extension) };
};

export const enable: RunVerb<ScopeFlags> = async ([name], flags) => {
  const data = await (await openDaemon(flags)).request("POST /api/extensions/:name/enable", { name });
  return { data, human: renderStatus(data.extension), failed: data.extension.state === "error" };
};

export const disable: RunVerb<ScopeFlags> = async ([name], flags) => {
  const daemon = await openDaemon(flags);
  const { extension } = await daemon.request("POST /api/extensions/:name/disable", { name });
  const holders = renderHolders(extension.name, holdersOf(extension.name, daemon.workspace));
  return { data: extension, human: lines(`Disabled ${extension.name}.`, holders) };
};

export const remove: RunVerb<RemoveOptions> = async ([name = ""], flags, terminal) => {
  const report = reportOn(terminal);
  const locked = (await import("@tenon/host/remote/lock")).lockedEntry(name, flags, report);
  const { removeEverywhere } = await import("@tenon/host/remote/agents/remove");
  const removal = await removeEverywhere(name, flags, report.onProgress).catch((error: unknown): Removed => {
    // A fresh clone has it in the lock alone.
    const path = codeOf(error) === "extension_not_found" && locked.forget();
    if (!path) throw error;
    return { name, path, status: "removed" };
  });
  const left = removal.installed_in?.filter(({ state }) => state === "removed").map(({ host }) => host);
  locked.drop(flags.from === undefined ? undefined : left);
  const kept = removal.data_path ? dim(` Its data stays in ${removal.data_path}.`) : "";
  const failed = anyFailed(removal);
  const outcome = removal.status === "removed" ? `Removed ${removal.name}.${kept}` : `${removal.name} stays installed.`;
  return {
    data: removal,
    human: lines(outcome, renderAgents(removal), ...(removal.warnings ?? []).map(warning)),
    failed,
  };
};

export const pluginReload: RunVerb<ScopeFlags> = async ([name], flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request("POST /api/plugins/reload", { body: { name } });
  const human = renderStatusList(extensions) || "No plugins were found. Put one in <TENON_HOME>/plugins.";
  return { data: extensions, human, failed: name !== undefined && extensions[0]?.plugin_state === "failed" };
};
