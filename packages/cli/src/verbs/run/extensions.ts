import type { ExtensionStatus } from "@tenon/contract/status";
import type { Removal } from "@tenon/host/host";
import type { ScopeFlags } from "@tenon/host/remote/daemon";
import { openDaemon } from "@tenon/host/remote/daemon";
import { extensionRoute } from "../../flags.ts";
import { renderStatus, renderStatusList } from "../../output/status.ts";
import { dim, yellow } from "../../output/style.ts";
import type { Run } from "../../verb.ts";

type One = { extension: ExtensionStatus };

export const list: Run<ScopeFlags> = async (_, flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request<{ extensions: ExtensionStatus[] }>("GET", "/api/extensions");
  const none = "No extensions here yet. Link a project with `tenon dev <dir>`, or run `tenon install <source>`.";
  return { data: extensions, human: extensions.length > 0 ? renderStatusList(extensions) : none };
};

export const status: Run<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request<One>("GET", extensionRoute(name, "/status"));
  return { data: extension, human: renderStatus(extension) };
};

export const enable: Run<ScopeFlags> = async ([name], flags) => {
  await (await openDaemon(flags)).request("POST", extensionRoute(name, "/enable"));
  // Only an enabled extension is handed its variables, and that happens on opening the daemon.
  const { extension } = await (await openDaemon(flags)).request<One>("GET", extensionRoute(name, "/status"));
  return {
    data: { extension, automation_started: [] },
    human: renderStatus(extension),
    failed: extension.state === "error",
  };
};

export const disable: Run<ScopeFlags> = async ([name], flags) => {
  const { extension } = await (await openDaemon(flags)).request<One>("POST", extensionRoute(name, "/disable"));
  return { data: extension, human: `Disabled ${extension.name}.` };
};

export const remove: Run<ScopeFlags & { deleteData?: boolean }> = async ([name], flags) => {
  const query = { delete_data: flags.deleteData };
  const removal = await (await openDaemon(flags)).request<Removal>("DELETE", extensionRoute(name), { query });
  const kept = removal.data_path ? dim(` Its data stays in ${removal.data_path}.`) : "";
  const warnings = (removal.warnings ?? []).map((warning) => `${yellow("warning:")} ${warning}`);
  return { data: removal, human: [`Removed ${removal.name}.${kept}`, ...warnings].join("\n") };
};

export const pluginReload: Run<ScopeFlags> = async ([name], flags) => {
  const daemon = await openDaemon(flags);
  const { extensions } = await daemon.request<{ extensions: ExtensionStatus[] }>("POST", "/api/plugins/reload", {
    body: { name },
  });
  const human =
    extensions.length > 0 ? renderStatusList(extensions) : "No plugins were found. Put one in <TENON_HOME>/plugins.";
  return { data: extensions, human, failed: name !== undefined && extensions[0]?.plugin_state === "failed" };
};
