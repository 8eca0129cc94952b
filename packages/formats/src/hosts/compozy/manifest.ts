import { MIN_COMPOZY_VERSION } from "@tenon/contract/compozy/wire";
import { type Description, emptyDescription } from "@tenon/contract/description";
import type { PatchHook, Server, StdioServer } from "@tenon/contract/package";
import type { Field } from "../../documents/field.ts";
import { readEndpoint } from "../../kit/read-servers.ts";
import { readCommandGroups } from "./command-flags.ts";
import { readEventHooks } from "./hooks.ts";
import {
  PROCESS_KEYS,
  readDuration,
  readPermissions,
  readProcess,
  readProvides,
  readPublishes,
  readRequiredEnv,
} from "./process.ts";
import { readTools } from "./tools.ts";

export const COMPOZY_MANIFEST = "extension.toml";

const RESOURCE_KEYS =
  "skills agents loops automation layouts hooks tools mcp_servers publish command_groups cmd_palette".split(" ");

export interface Manifest {
  declared: Description;
  /** The extension's own program, if it has one, is first. */
  servers: Server[];
  hooks: PatchHook[];
}

/** Everything in extension.toml or extension.json but the files that it names. */
export function readManifest(manifest: Field): Manifest {
  const name = identityField(manifest, "name").filled('name = "my-extension"')?.trim() ?? "";
  const version = identityField(manifest, "version").version("0.1.0") ?? "";
  identityField(manifest, "min_compozy_version").version(MIN_COMPOZY_VERSION);
  checkTables(manifest);
  const resources = manifest.get("resources");
  const toolTables = resources.get("tools").entries();
  const hooks = readEventHooks(resources.get("hooks"));
  const declared: Description = {
    ...emptyDescription({ name, version, description: identityField(manifest, "description").string() }),
    provides: readProvides(manifest.get("capabilities").get("provides")),
    permissions: readPermissions(manifest.get("permissions").get("requires")),
    settings: readRequiredEnv(identityField(manifest, "requires_env")),
    tools: name ? readTools(toolTables, name) : [],
    commandGroups: readCommandGroups(
      resources.get("command_groups"),
      toolTables.map(([, table]) => table),
    ),
    eventHooks: hooks.map(({ kind: _kind, run: _run, ...hook }) => hook),
    publishes: readPublishes(resources.get("publish")),
  };
  const program = readSubprocess(manifest.get("subprocess"), declared);
  const others = resources
    .get("mcp_servers")
    .entries()
    .flatMap(([key, table]) => readServer(key, table) ?? []);
  return { declared, hooks, servers: program ? [program, ...others] : others };
}

function checkTables(manifest: Field): void {
  for (const key of ["extension", "capabilities", "permissions", "subprocess", "resources"]) manifest.get(key).object();
  for (const removed of [manifest.get("actions"), manifest.get("security")].filter((table) => table.present)) {
    removed.error(
      "field-removed",
      `Compozy no longer accepts [${removed.name}].`,
      "List methods under [permissions] requires.",
    );
  }
  const bundles = manifest.get("resources").get("bundles");
  if (bundles.present) {
    const fix = "Remove the key. A tenon project ships its bundles/ folder without it.";
    bundles.error("field-removed", "Compozy no longer accepts resources.bundles.", fix);
  }
  manifest.get("resources").allowOnly(bundles.present ? [...RESOURCE_KEYS, "bundles"] : RESOURCE_KEYS);
}

function readSubprocess(
  table: Field,
  { name, provides, permissions, publishes }: Description,
): StdioServer | undefined {
  if (!PROCESS_KEYS.some((key) => table.get(key).present)) {
    if (provides.length === 0 && permissions.length === 0 && !publishes) return undefined;
    const message =
      "Provides, permissions and published resources need a program, so Compozy will fail to activate this.";
    return table.warn("subprocess-missing", message, "Add [subprocess] with a command.");
  }
  const command = readProcess(table, "extensions");
  const healthIntervalMs = readDuration(table.get("health_check_interval"));
  const shutdownTimeoutMs = readDuration(table.get("shutdown_timeout"));
  return command && { name, transport: "stdio", protocol: "compozy", ...command, healthIntervalMs, shutdownTimeoutMs };
}

function readServer(name: string, table: Field): Server | undefined {
  if (!table.object()?.allowOnly(["transport", "url", "headers", ...PROCESS_KEYS])) return undefined;
  if (table.get("transport").oneOf(["stdio", "http"]) === "http") {
    const endpoint = readEndpoint(table);
    return endpoint && { name, transport: "streamable-http", ...endpoint };
  }
  const command = readProcess(table);
  return command && { name, transport: "stdio", protocol: "mcp", ...command };
}

/** A manifest may give an identity key under `[extension]` or at its top, but not differently in both. */
function identityField(manifest: Field, key: string): Field {
  const [top, nested] = [manifest.get(key), manifest.get("extension").get(key)];
  if (top.present && nested.present && JSON.stringify(top.value) !== JSON.stringify(nested.value)) {
    top.error("value-conflict", `"${key}" differs from "${nested.name}".`, "Keep only the one under [extension].");
  }
  return top.present && !nested.present ? top : nested;
}
