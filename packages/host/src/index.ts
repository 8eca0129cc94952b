import { resolve } from "node:path";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { ExtensionStatus } from "@tenon/contract/status";
import { skillsOf } from "./catalog/skills.ts";
import { workspaceAt } from "./core/workspace.ts";
import { asToolError } from "./daemon/gateway-protocol.ts";
import type { EmbeddedHost, HostOptions } from "./embed/api.ts";
import { configWith } from "./embed/config.ts";
import { loadFolder } from "./embed/load.ts";
import { homeDir } from "./home.ts";
import type { Interception } from "./hooks/stages.ts";
import { Host } from "./host.ts";

export type { ToolResult } from "@tenon/contract/content";
export type { ExtensionStatus, HostedSkill, HostedTool } from "@tenon/contract/status";
export type { HostApiHandlers, HostApiOptions, HostCaller } from "./compozy/host-api/options.ts";
export type { CallOptions, EmbeddedHost, HostOptions } from "./embed/api.ts";
export type { Interception, Message, ModelResponse, Stage, StageParams, Turn } from "./hooks/stages.ts";
export type { PluginEntry, PluginOptions } from "./sources/folder/options.ts";

/**
 * Starts a host inside this process, with no daemon. Plugins load in the background; `close` ends them.
 *
 * @example
 * const host = createHost({ plugins: { enabled: true, entries: { notes: { enabled: true, path: "./notes" } } } });
 * const tools = await host.tools();
 * await host.close();
 */
export function createHost(options: HostOptions = {}): EmbeddedHost {
  const { env = process.env, secrets = [], hostApi, checkResource } = options;
  const home = resolve(options.home ?? homeDir({ ...process.env, ...env }));
  const workspace = options.workspace === undefined ? undefined : workspaceAt(resolve(options.workspace));
  const base = workspace ?? process.cwd();
  let pluginOptions = options.plugins;
  let lastStatuses: ExtensionStatus[] | undefined;
  let closing: Promise<void> | undefined;

  const host = new Host(home, configWith(pluginOptions, home, base), env);
  const { core, hooks, plugins } = host;
  Object.assign(host.compozy.options, { hostApi, checkResource });
  hooks.secrets = secrets;
  host.enter(workspace);

  const visible = () => core.instances.visible(workspace);
  const statuses = (): ExtensionStatus[] => lastStatuses ?? visible().map((instance) => host.status(instance));

  function requireOpen(): void {
    if (lastStatuses) throw new TenonError("host_closed", "The host has been closed.", { fix: "Create another." });
  }

  return {
    statuses,
    skills: (scope) => skillsOf(host, { ...scope, workspace }),
    async tools(scope) {
      const waitMs = core.config.plugins.startupWaitMs;
      await Promise.all([core.started(visible(), waitMs), hooks.started(visible())]);
      return core.tools.list({ ...scope, workspace });
    },
    async call(id, input = {}, caller = {}) {
      try {
        requireOpen();
        return await core.tools.call(id, input, { ...caller, workspace, client: "library" });
      } catch (error) {
        caller.signal?.throwIfAborted();
        if (codeOf(error) === "turn_aborted") throw error;
        return asToolError(error);
      }
    },
    async intercept(stage, params, turn) {
      // With no hooks left, an approval would pass unasked.
      requireOpen();
      return (await hooks.intercept(stage, params as Fields, { ...turn, workspace })) as Interception<typeof params>;
    },
    emit: (event, payload = {}, turn = {}) => hooks.emit(event, payload, { ...turn, workspace }),
    async load(dir) {
      requireOpen();
      return host.status(await loadFolder(core, workspace, dir));
    },
    async reload(next = pluginOptions) {
      requireOpen();
      core.config = configWith(next, home, base);
      pluginOptions = next;
      await plugins.reload(workspace);
    },
    close() {
      lastStatuses ??= statuses().map(stopped);
      closing ??= host.close();
      return closing;
    },
  };
}

function stopped({ pid: _, tools: __, ...status }: ExtensionStatus): ExtensionStatus {
  return { ...status, state: "disabled", health: undefined, plugin_state: status.plugin_state && "closed" };
}
