import { resolve } from "node:path";
import type { Fields } from "@tenon/contract/json";
import { LONGEST_WAIT_MS } from "@tenon/contract/limits";
import type { Field } from "@tenon/formats/documents/field";
import { isPluginName, PLUGIN_NAME_RULE } from "@tenon/formats/hosts/agent-plugins/manifest";
import { homePath } from "../home.ts";

const KEYS =
  "enabled directories data_dir concurrency init_timeout_ms call_timeout_ms startup_wait_ms entries agents isolation";
const ENTRY_KEYS =
  "enabled path source agents skill_names allow_hooks config mcp_overrides mcp_bearer_token_files isolation";
const MAX_CONCURRENCY = 32;

/** `PluginOptions`, checked, with its defaults filled in and its paths absolute. */
export interface PluginSettings {
  /** Undefined lets `tenon enable` and `tenon approve` activate a plugin; false does not. */
  enabled: boolean | undefined;
  directories: string[];
  searchesWorkspace: boolean;
  dataDir: string;
  concurrency: number;
  initTimeoutMs: number;
  callTimeoutMs: number;
  startupWaitMs: number;
  entries: Map<string, EntrySettings>;
  agents: Map<string, { tools?: string[]; servers?: string[] }>;
  wantsIsolation: boolean;
}

export interface EntrySettings {
  enabled?: boolean;
  path?: string;
  source?: string;
  agents?: string[];
  skillNames?: string[];
  allowHooks?: boolean;
  config?: Fields;
  /** Checked once they have been laid over the package's servers. */
  overrides?: Record<string, Fields>;
  tokenFiles?: Record<string, string>;
  wantsIsolation?: boolean;
}

/** Faults are reported on the field. Relative paths start at `base`. */
export function readPluginSettings(table: Field, home: string, base: string = home): PluginSettings {
  table.object()?.allowOnly(KEYS.split(" "));
  const listed = table.get("directories");
  const directories = listed.items().flatMap((item) => readPath(item, base) ?? []);
  return {
    enabled: table.get("enabled").boolean(),
    directories: listed.present ? directories : [homePath(home, "plugins")],
    searchesWorkspace: !listed.present,
    dataDir: readPath(table.get("data_dir"), base) ?? homePath(home, "pluginData"),
    concurrency: readConcurrency(table.get("concurrency")) ?? 4,
    initTimeoutMs: readTimeout(table.get("init_timeout_ms")) ?? 15_000,
    callTimeoutMs: readTimeout(table.get("call_timeout_ms")) ?? 60_000,
    startupWaitMs: readTimeout(table.get("startup_wait_ms")) ?? 15_000,
    entries: new Map(
      table
        .get("entries")
        .entries()
        .map(([id, entry]) => [id, readEntry(id, entry, base)]),
    ),
    agents: new Map(
      table
        .get("agents")
        .entries()
        .map(([name, lists]) => [name, readAllowlists(lists)]),
    ),
    wantsIsolation: table.get("isolation").present,
  };
}

function readEntry(id: string, entry: Field, base: string): EntrySettings {
  if (!isPluginName(id)) {
    const message = `"${id}" is not a plugin's id, which has ${PLUGIN_NAME_RULE}.`;
    entry.reportKey({ code: "name-invalid", severity: "error", message, fix: "Use the name in its plugin.json." });
  }
  entry.object()?.allowOnly(ENTRY_KEYS.split(" "));
  const overrides = entry.get("mcp_overrides").entries();
  return {
    enabled: entry.get("enabled").boolean(),
    path: readPath(entry.get("path"), base),
    source: entry.get("source").string(),
    agents: optionalList(entry.get("agents")),
    skillNames: optionalList(entry.get("skill_names")),
    allowHooks: entry.get("allow_hooks").boolean(),
    config: entry.get("config").object()?.value as Fields | undefined,
    overrides: Object.fromEntries(overrides.map(([server, override]) => [server, override.object()?.value as Fields])),
    tokenFiles: entry.get("mcp_bearer_token_files").stringMap(),
    wantsIsolation: entry.get("isolation").present,
  };
}

function readAllowlists(lists: Field): { tools?: string[]; servers?: string[] } {
  lists.object()?.allowOnly(["tools", "mcp_servers"]);
  return { tools: optionalList(lists.get("tools")), servers: optionalList(lists.get("mcp_servers")) };
}

function optionalList(field: Field): string[] | undefined {
  return field.present ? field.strings() : undefined;
}

function readPath(field: Field, base: string): string | undefined {
  const path = field.present ? field.filled() : undefined;
  if (path === undefined || !/^~([/\\]|$)/.test(path)) return path && resolve(base, path);
  return field.error("path-invalid", "No shell reads this path, so ~ is not expanded.", "Write the absolute path.");
}

function readConcurrency(field: Field): number | undefined {
  const count = field.integer();
  if (count === undefined || (count >= 1 && count <= MAX_CONCURRENCY)) return count;
  return field.error(
    "value-out-of-range",
    `"${field.name}" is ${count}.`,
    `Give a number from 1 to ${MAX_CONCURRENCY}.`,
  );
}

/** Zero or less means the default. */
function readTimeout(field: Field): number | undefined {
  const milliseconds = field.integer() ?? 0;
  return milliseconds > 0 ? Math.min(milliseconds, LONGEST_WAIT_MS) : undefined;
}
