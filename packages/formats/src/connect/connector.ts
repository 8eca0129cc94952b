import type { Fields } from "@tenon/contract/json";
import type { ComponentKind } from "@tenon/contract/package";

/** The name under which `tenon connect` registers the gateway. */
export const GATEWAY_NAME = "tenon";

/** For all the hooks of one event together. */
export const RELAY_TIMEOUT_MS = 120_000;

export interface ServerEntry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

export interface Places {
  workspace: string;
  /** The root of the repository that holds the workspace, or else the workspace. */
  repository: string;
  home: string;
  env: Record<string, string | undefined>;
}

/** How an MCP server is registered with a host. */
export interface Connector {
  /** `user` when the host keeps one list for all projects. */
  scope: "workspace" | "user";
  /** JSON or TOML, by its ending. The first that exists is used, else the first. */
  files(places: Places): string[];
  /** The keys that lead to the servers in that file. */
  table(places: Places): string[];
  entry(server: ServerEntry): object;
  /** The host's own commands, as argument lists. They run in the workspace. `fix` is for their usual failure. */
  cli?: { add(server: ServerEntry): string[]; remove: string[]; fix?: string };
  /** What the user does next. */
  next: string;
  /** Absent where a plugin cannot be kept to the sessions that have the gateway. */
  plugin?: PluginConnector;
}

/** How a host is given the hooks and components of the active extensions, as one plugin. */
export interface PluginConnector {
  /** Those that the gateway then leaves out. */
  kinds: Exclude<ComponentKind, "skill">[];
  /** What the host's commands that turn a plugin on and off take, to do so for this user in the workspace alone. */
  scopeFlags?: string[];
  /** It keeps one entry and one plugin for a whole repository, whichever folder of it is the workspace. */
  isPerRepository?: boolean;
  /** For a host with no such flags: the entry in its files that has the plugin on in the workspace alone. */
  onlyHere?(places: Places, name: string): { file: string; path: string[]; value: unknown };
  /** For a host that runs a copy: the plugin's `folder` of commands is kept outside it, behind a link `at` that place. */
  linked?: { folder: string; at(places: Places): string };
  /** Members to lay over the plugin's JSON files. */
  documents?: Record<string, Fields>;
  /** The file of tenon's lib/ that the plugin loads. */
  library?: string;
  /** When the host reads what, as sentences. */
  note: string;
}

export const EVERY_KIND: PluginConnector["kinds"] = ["command", "agent", "rule"];

export const READ_AT_START = "It reads commands, subagents and rules only as it starts.";

/** What follows the name in most hosts' `mcp add`. */
export function launchWords(server: ServerEntry): string[] {
  return [...envFlags(server), "--", server.command, ...server.args];
}

export function envFlags({ env = {} }: ServerEntry): string[] {
  return Object.entries(env).map(([name, value]) => `--env=${name}=${value}`);
}
