import type { Package } from "@tenon/contract/package";
import type { Folder } from "../folder.ts";
import { commonEvents } from "../hooks/common-dialect.ts";
import { readHooks } from "../hosts/read-hooks.ts";
import { declared, KEBAB_NAME, packageOf, readSkillPaths, warnIfShadowed } from "../hosts/read-manifest.ts";
import { readServers } from "../hosts/read-servers.ts";
import { codexHost } from "./host.ts";

export const CODEX_MANIFEST = ".codex-plugin/plugin.json";
export const HOME_VARIABLE = "TENON_HOME";

const KEYS = `$schema name version description author homepage repository license keywords skills mcpServers apps hooks
  interface`.split(/\s+/);
const FURTHER_EVENTS = "PermissionRequest PreCompact PostCompact SessionEnd SubagentStart SubagentStop Interrupt".split(
  " ",
);

export function readCodex(folder: Folder): Package | undefined {
  const manifest = folder.json(CODEX_MANIFEST)?.allowOnly(KEYS, "warning");
  if (!manifest) return undefined;
  if (manifest.get("hooks").present) warnIfShadowed(folder, CODEX_MANIFEST, "Codex drops these hooks");
  const { title } = codexHost;
  const servers = declared(folder, manifest, "mcpServers", ".mcp.json");
  const passed = servers.flatMap((section) =>
    section.entries().flatMap(([, entry]) => entry.get("env_vars").strings()),
  );
  const events = [...Object.values(commonEvents), ...FURTHER_EVENTS];
  const hookRule = { title, roots: ["${PLUGIN_ROOT}", "${CLAUDE_PLUGIN_ROOT}"] };
  return packageOf(folder, "codex", manifest, KEBAB_NAME, {
    servers: servers.flatMap((section) => readServers(folder, section, { title, roots: [] })),
    hooks: declared(folder, manifest, "hooks", "hooks/hooks.json").flatMap((section) =>
      readHooks(folder, section, events, hookRule),
    ),
    skills: readSkillPaths(folder, manifest.get("skills")),
    settings: Object.fromEntries(passed.filter((name) => name !== HOME_VARIABLE).map((name) => [name, {}])),
  });
}
