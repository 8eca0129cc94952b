/** The name under which `tenon connect` registers the gateway. */
export const GATEWAY_NAME = "tenon";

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
  /** The host's own commands, as argument lists. They run in the workspace. */
  cli?: { add(server: ServerEntry): string[]; remove: string[] };
  /** What the user does next. */
  next: string;
}

/** What follows the name in most hosts' `mcp add`. */
export function launchWords(server: ServerEntry): string[] {
  return [...envFlags(server), "--", server.command, ...server.args];
}

export function envFlags({ env = {} }: ServerEntry): string[] {
  return Object.entries(env).map(([name, value]) => `--env=${name}=${value}`);
}
