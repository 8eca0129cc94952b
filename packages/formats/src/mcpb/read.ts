import type { Package } from "@tenon/contract/package";
import type { Folder } from "../folder.ts";
import { mentions, packageOf, packagePath, readUserConfig } from "../hosts/read-manifest.ts";
import { readStdio } from "../hosts/read-servers.ts";
import { claudeDesktopHost } from "./host.ts";

export const MCPB_MANIFEST = "manifest.json";
export const MCPB_ROOT = "${__dirname}";

const KEYS = `$schema dxt_version manifest_version name display_name version description long_description author
  repository homepage documentation support icon icons screenshots localization server tools tools_generated prompts
  prompts_generated keywords license privacy_policies compatibility user_config _meta`.split(/\s+/);

/** Web apps and browser extensions have a manifest.json too. */
export function detectMcpb(folder: Folder): boolean {
  return mentions(folder, MCPB_MANIFEST, /"(?:manifest_version|dxt_version)"\s*:\s*"|"mcp_config"/);
}

export function readMcpb(folder: Folder): Package | undefined {
  const manifest = folder.json(MCPB_MANIFEST)?.allowOnly(KEYS);
  if (!manifest) return undefined;
  if (!manifest.get("dxt_version").present) manifest.get("manifest_version").filled('"manifest_version": "0.3"');
  for (const key of ["version", "description"]) manifest.get(key).required();
  manifest.get("author").required('"author": { "name": "Your Name" }').object()?.get("name").filled();
  const server = manifest.get("server").required().object();
  server?.get("type").required().oneOf(["node", "python", "binary", "uv"]);
  if (server) packagePath(folder, server.get("entry_point").required());
  const config = server?.get("mcp_config").required().object();
  const rule = { title: claudeDesktopHost.title, roots: [MCPB_ROOT] };
  const own = config?.ifSound(() => readStdio(folder, String(manifest.get("name").value), config, rule));
  return packageOf(
    folder,
    "mcpb",
    manifest,
    { pattern: /^[^/\\]+$/, rule: "free of slashes" },
    {
      servers: own ? [own] : [],
      settings: readUserConfig(manifest.get("user_config")),
    },
  );
}
