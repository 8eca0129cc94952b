import type { Program } from "@tenon/contract/generation";
import { encodeJson } from "../documents/json.ts";
import { NATIVE_ROOT, type WriteInput, type Written } from "../format.ts";
import { authorOf, bySetting, identityOf, userConfigOption } from "../hosts/identity.ts";
import { ownCommand } from "../hosts/write-servers.ts";
import { MCPB_MANIFEST, MCPB_ROOT } from "./read.ts";

/** A bundle is one server and nothing else, so an extension with no server gets none. */
export function writeMcpb({ manifest }: WriteInput): Written {
  const { program, settings, repository } = manifest;
  const command = ownCommand(manifest, MCPB_ROOT, "mcpb");
  if (!program || !command) return { files: {}, issues: [] };
  const env = bySetting(settings, (name) => `\${user_config.${name}}`);
  const bundle = {
    manifest_version: "0.3",
    ...identityOf(manifest),
    display_name: manifest.title,
    author: authorOf(manifest),
    homepage: manifest.homepage,
    repository: repository && URL.canParse(repository) ? { type: "git", url: repository } : undefined,
    license: manifest.license,
    keywords: manifest.keywords,
    server: { type: serverType(program), entry_point: program.entry, mcp_config: { ...command, env } },
    tools: manifest.tools.map(({ name, description }) => ({ name, description })),
    compatibility: program.platform && { platforms: [program.platform.os] },
    user_config: bySetting(settings, (name, setting) => ({
      ...userConfigOption(name, setting),
      required: setting.required,
    })),
  };
  // `mcpb pack` leaves source maps out unless told otherwise.
  return { files: { [MCPB_MANIFEST]: encodeJson(bundle), ".mcpbignore": `/${NATIVE_ROOT}/\n!*.map\n` }, issues: [] };
}

function serverType({ interpreter }: Program): string {
  if (interpreter === "node") return "node";
  return interpreter?.startsWith("python") ? "python" : "binary";
}
