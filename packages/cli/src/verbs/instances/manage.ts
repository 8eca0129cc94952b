import type { ExtensionStatus } from "@tenon/contract/status";
import type { Removal } from "@tenon/host/host";
import { daemonFor, extensionRoute, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { renderStatus, renderStatusList } from "../../output/status.ts";
import { dim, yellow } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";

type One = { extension: ExtensionStatus };

const nameArgument = { "<name>": "The extension's name" };

export const list: Verb<ScopeFlags> = {
  name: "list",
  summary: "List the workspace's links, and the installs",
  options: scopeOptions,
  examples: ["tenon list", "tenon list --global --json"],
  async run(_, flags) {
    const daemon = await daemonFor(flags);
    const { extensions } = await daemon.request<{ extensions: ExtensionStatus[] }>("GET", "/api/extensions");
    const none = "No extensions here yet. Link a project with `tenon dev <dir>`, or run `tenon install <source>`.";
    return { data: extensions, human: extensions.length > 0 ? renderStatusList(extensions) : none };
  },
};

export const status: Verb<ScopeFlags> = {
  name: "status",
  summary: "Show an extension's state, generation and last failure",
  arguments: nameArgument,
  options: scopeOptions,
  examples: ["tenon status hello"],
  async run([name], flags) {
    const { extension } = await (await daemonFor(flags)).request<One>("GET", extensionRoute(name, "/status"));
    return { data: extension, human: renderStatus(extension) };
  },
};

export const enable: Verb<ScopeFlags> = {
  name: "enable",
  summary: "Start an extension that was disabled or given up on",
  arguments: nameArgument,
  options: scopeOptions,
  examples: ["tenon enable hello"],
  async run([name], flags) {
    await (await daemonFor(flags)).request("POST", extensionRoute(name, "/enable"));
    // Only an enabled extension is handed its variables, and that happens on opening the daemon.
    const { extension } = await (await daemonFor(flags)).request<One>("GET", extensionRoute(name, "/status"));
    return {
      data: { extension, automation_started: [] },
      human: renderStatus(extension),
      failed: extension.state === "error",
    };
  },
};

export const disable: Verb<ScopeFlags> = {
  name: "disable",
  summary: "Stop an extension until it is enabled again",
  arguments: nameArgument,
  options: scopeOptions,
  examples: ["tenon disable hello"],
  async run([name], flags) {
    const { extension } = await (await daemonFor(flags)).request<One>("POST", extensionRoute(name, "/disable"));
    return { data: extension, human: `Disabled ${extension.name}.` };
  },
};

export const remove: Verb<ScopeFlags & { deleteData?: boolean }> = {
  name: "remove",
  summary: "Drop the workspace's link, or else the install",
  arguments: nameArgument,
  options: { "--delete-data": "Also delete its data and secrets", ...scopeOptions },
  examples: ["tenon remove hello", "tenon remove hello --global --delete-data"],
  async run([name], flags) {
    const query = { delete_data: flags.deleteData };
    const removal = await (await daemonFor(flags)).request<Removal>("DELETE", extensionRoute(name), { query });
    const kept = removal.data_path ? dim(` Its data stays in ${removal.data_path}.`) : "";
    const warnings = (removal.warnings ?? []).map((warning) => `${yellow("warning:")} ${warning}`);
    return { data: removal, human: [`Removed ${removal.name}.${kept}`, ...warnings].join("\n") };
  },
};
