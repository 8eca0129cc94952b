import { resolve } from "node:path";
import { codeOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { ExtensionStatus } from "@tenon/contract/status";
import { Field } from "@tenon/formats/documents/field";
import { refuseErrors } from "@tenon/formats/documents/load";
import { SourceText } from "@tenon/formats/documents/source";
import { ClientView } from "./catalog/offers.ts";
import { type Config, readConfig } from "./config.ts";
import { readPluginSettings } from "./core/plugin-settings.ts";
import { workspaceAt } from "./core/workspace.ts";
import { asToolError } from "./daemon/gateway-protocol.ts";
import type { EmbeddedHost, HostOptions, Listed } from "./embed/api.ts";
import { loadFolder } from "./embed/load.ts";
import type { PluginOptions } from "./embed/options.ts";
import { homeDir } from "./home.ts";
import type { Interception } from "./hooks/stages.ts";
import { Host } from "./host.ts";

export type { ToolResult } from "@tenon/contract/content";
export type { ExtensionStatus, HostedSkill, HostedTool } from "@tenon/contract/status";
export type { HostApiHandlers, HostApiOptions, HostCaller } from "./compozy/host-api/options.ts";
export type { CallOptions, EmbeddedHost, HostOptions } from "./embed/api.ts";
export type { PluginEntry, PluginOptions } from "./embed/options.ts";
export type { Interception, Message, ModelResponse, Stage, StageParams, Turn } from "./hooks/stages.ts";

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
  const { core, tools, turns } = host;
  const scope = core.scopeOf(workspace);
  Object.assign(host.compozy.options, { hostApi, checkResource });
  host.hooks.secrets = secrets;
  core.registry.hold(() => scope);
  host.enter(scope);

  const statuses = (): ExtensionStatus[] => lastStatuses ?? host.statuses(scope);
  const views = new Map<string | undefined, ClientView>();

  function offersTo({ agent }: { agent?: string } = {}): ClientView {
    const offers = views.get(agent) ?? new ClientView(core, tools, () => ({ ...scope, agent }));
    views.set(agent, offers);
    return offers;
  }

  function requireOpen(): void {
    if (lastStatuses) throw new TenonError("host_closed", "The host has been closed.", { fix: "Create another." });
  }

  return {
    statuses,
    skills: (asker) => tools.skills({ ...asker, ...scope }),
    async tools(asker) {
      await core.started(core.registry.visible(scope), core.config.plugins.startupWaitMs);
      return offersTo(asker).tools();
    },
    list: (catalogue, asker) => offersTo(asker).list(catalogue) as Promise<Listed[]>,
    prompt: (name, args = {}, caller = {}) => offersTo(caller).prompt(name, args, { ...caller, ...scope }),
    read: (uri, caller = {}) => offersTo(caller).read(uri, { ...caller, ...scope }),
    async call(id, input = {}, caller = {}) {
      try {
        requireOpen();
        return await offersTo(caller).call(id, input, { ...caller, ...scope, client: "library" });
      } catch (error) {
        caller.signal?.throwIfAborted();
        if (codeOf(error) === "turn_aborted") throw error;
        return asToolError(error);
      }
    },
    async intercept(stage, params, turn) {
      // With no hooks left, an approval would pass unasked.
      requireOpen();
      return (await turns.intercept(stage, params as Fields, { ...turn, ...scope })) as Interception<typeof params>;
    },
    emit: (event, payload = {}, turn = {}) => turns.emit(event, payload, { ...turn, ...scope }),
    async load(dir) {
      requireOpen();
      return host.status(await loadFolder(core.registry, scope, dir), scope);
    },
    async reload(next = pluginOptions) {
      requireOpen();
      const reconfigured = host.reconfigure(configWith(next, home, base));
      pluginOptions = next;
      const reloaded = host.plugins.reload(workspace);
      host.enter(scope);
      await Promise.all([reconfigured, reloaded]);
    },
    close() {
      lastStatuses ??= statuses().map(stopped);
      closing ??= host.close();
      return closing;
    },
  };
}

/** config.toml, with `options` in place of its `plugins` table. Their relative paths start at `base`. */
function configWith(options: PluginOptions | undefined, home: string, base: string): Config {
  const config = readConfig(home);
  if (!options) return config;
  const table = new Field(new SourceText("the options of createHost", ""), structuredClone(options), undefined, [
    "plugins",
  ]);
  const plugins = readPluginSettings(table, home, base);
  refuseErrors(table);
  return { ...config, plugins };
}

function stopped({ pid: _, tools: __, ...status }: ExtensionStatus): ExtensionStatus {
  return { ...status, state: "disabled", health: undefined, plugin_state: status.plugin_state && "closed" };
}
