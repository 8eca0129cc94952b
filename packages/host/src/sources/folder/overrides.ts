import type { Issue } from "@tenon/contract/issue";
import { type Fields, isFields } from "@tenon/contract/json";
import { componentsOf, type Package, type Server } from "@tenon/contract/package";
import { Field } from "@tenon/formats/documents/field";
import { SourceText } from "@tenon/formats/documents/source";
import { readServer, serverEntry } from "@tenon/formats/hosts/agent-plugins/servers";
import type { Found } from "./discovery.ts";

/** What PicoClaw's settings can ask for and this host does not do, each with what to do instead. */
const UNSUPPORTED: Record<string, [what: string, fix: string]> = {
  deferred: ["Deferred tools are not supported: every tool is always listed.", "Remove the key."],
  oauth: ["OAuth login is not supported.", "Give a token through mcp_bearer_token_files or a header."],
  isolation: [
    "Isolation is not supported: the plugin runs with your own rights.",
    "Remove the key, and enable only plugins that you trust.",
  ],
};

/** The package as its entry shapes it. A bad override costs only its server, and is added to `issues`. */
export function configure(pkg: Package, { id, entry }: Found, wantsIsolation: boolean, issues: Issue[]): Package {
  const table = new Field(new SourceText("config.toml", "", issues), {}, undefined, ["plugins", "entries", id]);
  const servers = new Map<string, Server | undefined>(pkg.servers.map((server) => [server.name, server]));
  for (const [name, override] of Object.entries(entry.overrides ?? {})) {
    const { source, path } = table.get("mcp_overrides").get(name);
    const { deferred, oauth, ...fields } = override;
    const merged = new Field(source, merge(servers.get(name), fields), undefined, path);
    if (deferred !== undefined) reportUnsupported(merged, "deferred");
    if (oauth !== undefined) reportUnsupported(merged, "oauth");
    servers.set(name, readServer(name, merged, pkg.root));
  }
  if (wantsIsolation || entry.wantsIsolation) reportUnsupported(table, "isolation");
  for (const name of Object.keys(entry.tokenFiles ?? {})) {
    if ((servers.get(name)?.transport ?? "stdio") !== "stdio") continue;
    const message = `The plugin has no remote server named "${name}", so this token is not used.`;
    table.get("mcp_bearer_token_files").get(name).warn("server-unknown", message, "Name a server of its mcp.json.");
  }
  for (const name of entry.skillNames?.filter(
    (wanted) => !componentsOf(pkg, "skill").some((skill) => skill.name === wanted),
  ) ?? []) {
    table
      .get("skill_names")
      .warn("skill-unknown", `The plugin has no skill named "${name}".`, "Name one of its skills.");
  }
  return {
    ...pkg,
    servers: [...servers.values()].filter((server) => server !== undefined),
    components: pkg.components.filter(
      ({ kind, name }) => kind !== "skill" || (entry.skillNames?.includes(name) ?? true),
    ),
  };
}

/** An override that changes a local server into a remote one, or the reverse, replaces it whole. */
function merge(server: Server | undefined, override: Fields): Fields {
  const isStdio = override.type === "stdio";
  if (!server || (override.type !== undefined && isStdio !== (server.transport === "stdio"))) return override;
  const base = serverEntry(server);
  const merged = { ...base, ...override };
  if (isFields(base.env) && isFields(override.env)) merged.env = { ...base.env, ...override.env };
  if (isFields(base.headers) && isFields(override.headers))
    merged.headers = withHeaders(base.headers, override.headers);
  return merged;
}

/** A header of `over` replaces one of that name in any case. */
export function withHeaders<Value>(base: Record<string, Value>, over: Record<string, Value>): Record<string, Value> {
  const replaced = new Set(Object.keys(over).map((name) => name.toLowerCase()));
  return { ...Object.fromEntries(Object.entries(base).filter(([name]) => !replaced.has(name.toLowerCase()))), ...over };
}

function reportUnsupported(table: Field, key: string): void {
  const [message = "", fix = ""] = UNSUPPORTED[key] ?? [];
  table.get(key).warn("unsupported", message, fix);
}
