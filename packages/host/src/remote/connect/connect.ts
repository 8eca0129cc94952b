import { connectionFor, pluginHost } from "../../connections/record.ts";
import type { LeftOut } from "../../connections/refresh.ts";
import { homeDir } from "../../home.ts";
import { type ConnectRequest, placesFor, type Registration, registerGateway } from "./gateway-entry.ts";
import { AgentPlugin, type PluginPlan } from "./plugin.ts";

export interface Connected extends Registration, Partial<LeftOut> {
  /** Carries the hooks, commands, subagents and rules. */
  plugin?: PluginPlan;
  /** When the host reads each of those, or why it gets none. */
  note?: string;
}

/** Gives an agent host a workspace's extensions, or takes them out again. */
export async function connectHost(request: ConnectRequest): Promise<Connected> {
  const { host, remove = false, toolsOnly, print } = request;
  const places = placesFor(request);
  const agent = pluginHost(host);
  const connection = agent && connectionFor(homeDir(), agent, places);
  const plugin = connection && new AgentPlugin(connection, places);
  const missing = plugin?.missingProgram;

  if (remove || toolsOnly) {
    const plan = remove ? plugin?.plan(true) : undefined;
    const hadPlugin = !print && (await plugin?.remove());
    const gateway = await registerGateway(request, places);
    const note =
      hadPlugin && missing ? `"${missing}" is not on PATH, so its own list still names the plugin.` : undefined;
    return { ...gateway, changed: gateway.changed || Boolean(hadPlugin), plugin: plan, note };
  }
  const gateway = await registerGateway(request, places);
  if (!plugin || (missing && !print)) {
    const way = plugin
      ? `"${missing}" is not on PATH. Connect again once it is`
      : `It cannot have a plugin in one workspace only. Use \`tenon install <source> --into ${host}\``;
    return { ...gateway, note: `${gateway.title} gets no hooks and no subagents. ${way}.` };
  }
  const { changed, ...left } = print ? { changed: false } : await plugin.install();
  const { note } = connection.host.connect.plugin;
  return { ...gateway, ...left, changed: gateway.changed || changed, plugin: plugin.plan(false), note };
}
