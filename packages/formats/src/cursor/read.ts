import type { Package } from "@tenon/contract/package";
import type { Folder } from "../folder.ts";
import { readHooks } from "../hosts/read-hooks.ts";
import { declared, KEBAB_NAME, packageOf, readSkillPaths } from "../hosts/read-manifest.ts";
import { readServers } from "../hosts/read-servers.ts";
import { cursorHost } from "./host.ts";

export const CURSOR_MANIFEST = ".cursor-plugin/plugin.json";
export const CURSOR_ROOT = "${CURSOR_PLUGIN_ROOT}";

const KEYS =
  `$schema name displayName description version minClientVersions author publisher homepage repository license logo
  keywords category tags commands agents skills rules hooks variables mcpServers`.split(/\s+/);

const FURTHER_EVENTS =
  `sessionEnd postToolUseFailure subagentStart subagentStop beforeShellExecution afterShellExecution
  beforeMCPExecution afterMCPExecution beforeReadFile afterFileEdit preCompact afterAgentResponse afterAgentThought
  beforeTabFileRead afterTabFileEdit workspaceOpen`.split(/\s+/);

export function readCursor(folder: Folder): Package | undefined {
  // Cursor's schema is closed, but it grows, so a key that is unknown here may be one that Cursor takes.
  const effect = ", so Cursor may refuse the plugin";
  const manifest = folder.json(CURSOR_MANIFEST)?.allowOnly(KEYS, "warning", effect);
  if (!manifest) return undefined;
  manifest.get("author").object()?.allowOnly(["name", "email"], "warning", effect);
  const rule = { title: cursorHost.title, roots: [CURSOR_ROOT, "${CLAUDE_PLUGIN_ROOT}"] };
  const events = [...Object.values(cursorHost.hooks.events), ...FURTHER_EVENTS];
  const variables = manifest.get("variables").object()?.get("properties").entries() ?? [];
  return packageOf(folder, "cursor", manifest, KEBAB_NAME, {
    servers: declared(folder, manifest, "mcpServers", "mcp.json").flatMap((section) =>
      readServers(folder, section, rule),
    ),
    hooks: declared(folder, manifest, "hooks", "hooks/hooks.json").flatMap((section) =>
      readHooks(folder, section, events, rule),
    ),
    skills: readSkillPaths(folder, manifest.get("skills")),
    settings: Object.fromEntries(
      variables.map(([name, schema]) => [name, { description: schema.get("description").string() }]),
    ),
  });
}
