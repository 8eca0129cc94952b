import type { Variables } from "@tenon/contract/variables";
import { path } from "./node.ts";

/** The folder that holds all of tenon's state. */
export function homeDir(env: Variables = process.env): string {
  return path.resolve(env.TENON_HOME || path.join(process.getBuiltinModule("node:os").homedir(), ".tenon"));
}

/** What lies at the top of that folder. docs/stored-formats.md gives the formats. */
const ENTRIES = {
  config: "config.toml",
  socket: "daemon.sock",
  daemonLog: "daemon.log",
  links: "links.json",
  installs: "installs",
  agents: "agents",
  connections: "connections",
  instances: "instances",
  plugins: "plugins",
  pluginChoices: "plugins.json",
  pluginData: "plugin-data",
  bundles: "bundles.json",
  memory: "memory.json",
} as const;

export function homePath(home: string, entry: keyof typeof ENTRIES): string {
  return path.join(home, ENTRIES[entry]);
}

/** Where an extension keeps its data and its stored settings. */
export interface OwnPaths {
  data: string;
  secrets: string;
}

export interface InstancePaths extends OwnPaths {
  /** The tokens of its remote servers. */
  logins: string;
}

/** Those of one instance of tenon's host, whose folder under `instances` is named `folder`. */
export function instancePaths(home: string, folder: string): InstancePaths {
  const dir = path.join(homePath(home, "instances"), folder);
  return { data: path.join(dir, "data"), secrets: path.join(dir, "secrets.json"), logins: path.join(dir, "logins") };
}

/** Those that an extension falls back on when it is started by another host, or by hand. */
export function sharedPaths(home: string, name: string): OwnPaths {
  // Encoding leaves every name that tenon builds as it is, and keeps any other inside the folder.
  const own = encodeURIComponent(name);
  return { data: path.join(home, "data", own), secrets: path.join(home, "secrets", `${own}.json`) };
}
