import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { lines, warning } from "../../output/human.ts";
import { renderStatus, renderStatusList } from "../../output/status.ts";
import { dim } from "../../output/style.ts";
import type { Run } from "../../verb.ts";

export const list: Run<ScopeFlags> = async (_, flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request("GET /api/extensions");
  const none = "No extensions here yet. Link a project with `tenon dev <dir>`, or run `tenon install <source>`.";
  return { data: extensions, human: renderStatusList(extensions) || none };
};

export const status: Run<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request("GET /api/extensions/:name/status", { name });
  return { data: extension, human: renderStatus(extension) };
};

export const enable: Run<ScopeFlags> = async ([name], flags) => {
  const data = await (await openDaemon(flags)).request("POST /api/extensions/:name/enable", { name });
  return { data, human: renderStatus(data.extension), failed: data.extension.state === "error" };
};

export const disable: Run<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request("POST /api/extensions/:name/disable", { name });
  return { data: extension, human: `Disabled ${extension.name}.` };
};

export const remove: Run<ScopeFlags & { deleteData?: boolean }> = async ([name], flags) => {
  const query = { delete_data: flags.deleteData };
  const removal = await (await openDaemon(flags)).request("DELETE /api/extensions/:name", { name, query });
  const kept = removal.data_path ? dim(` Its data stays in ${removal.data_path}.`) : "";
  return { data: removal, human: lines(`Removed ${removal.name}.${kept}`, ...(removal.warnings ?? []).map(warning)) };
};

export const pluginReload: Run<ScopeFlags> = async ([name], flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request("POST /api/plugins/reload", { body: { name } });
  const human = renderStatusList(extensions) || "No plugins were found. Put one in <TENON_HOME>/plugins.";
  return { data: extensions, human, failed: name !== undefined && extensions[0]?.plugin_state === "failed" };
};
