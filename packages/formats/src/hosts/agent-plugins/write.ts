import type { GenerationManifest, Program } from "@tenon/contract/generation";
import type { Fields } from "@tenon/contract/json";
import { definitionField, inDefinition } from "../../definition.ts";
import { Field } from "../../documents/field.ts";
import { encodeJson } from "../../documents/json.ts";
import { agentPluginsHookFiles } from "../../hooks/agent-plugins.ts";
import { programCommand, workingFolderOf } from "../../kit/launch.ts";
import type { WriteInput, Written } from "../../package/format.ts";
import { PLUGIN_MANIFEST, readIdentity, schemaUrl } from "./manifest.ts";
import { readServer, SERVERS_FILE, serverEntry } from "./servers.ts";

export function writeAgentPlugins({ manifest }: WriteInput): Written {
  const { name, version, description, author, homepage, repository, license, keywords } = manifest;
  const plugin = {
    $schema: schemaUrl("plugin"),
    name,
    version,
    description,
    author,
    homepage,
    repository,
    license,
    keywords,
  };
  const definition = definitionField(manifest);
  const shipped = manifest.servers.map((server): [string, Fields] => [server.name, serverEntry(server)]);
  const servers = [...ownServer(manifest, definition), ...shipped];
  const files: Record<string, string> = { [PLUGIN_MANIFEST]: encodeJson(plugin), ...agentPluginsHookFiles(manifest) };
  if (servers.length > 0)
    files[SERVERS_FILE] = encodeJson({ $schema: schemaUrl("mcp"), mcpServers: Object.fromEntries(servers) });

  const written = new Field(
    definition.source,
    JSON.parse(JSON.stringify({ plugin, servers: Object.fromEntries(shipped) })),
  );
  readIdentity(written.get("plugin"));
  for (const [key, entry] of written.get("servers").entries()) readServer(key, entry);
  return { files, issues: inDefinition(definition.source.issues, [[/^plugin\./, ""]]) };
}

function ownServer({ name, program }: GenerationManifest, definition: Field): [string, Fields][] {
  if (!program) return [];
  if (program.protocol !== "compozy") return [[name, programEntry(program)]];
  const message =
    "The program speaks only Compozy's protocol, so Agent Plugins hosts get its skills but not its tools.";
  return (
    definition
      .get("tools")
      .warn("not-carried", message, "Offer them through `tenon mcp`, or build with --target compozy.") ?? []
  );
}

/** A command is never expanded, so an executable is named from the root with `./`. */
function programEntry(program: Program): Fields {
  const command = programCommand(program, program.interpreter ? "${PLUGIN_ROOT}" : ".", "agent-plugins");
  return { type: "stdio", ...command, cwd: workingFolderOf(program) };
}
