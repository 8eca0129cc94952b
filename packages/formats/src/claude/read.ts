import type { Package } from "@tenon/contract/package";
import type { Folder } from "../folder.ts";
import { commonEvents } from "../hooks/common-dialect.ts";
import { readHooks } from "../hosts/read-hooks.ts";
import { KEBAB_NAME, packageOf, readSkillPaths, readUserConfig, sections, unwrapped } from "../hosts/read-manifest.ts";
import { readServers } from "../hosts/read-servers.ts";
import { claudeHost } from "./host.ts";

export const CLAUDE_MANIFEST = ".claude-plugin/plugin.json";
export const CLAUDE_ROOT = "${CLAUDE_PLUGIN_ROOT}";

const KEYS = `$schema name displayName version description author homepage repository license keywords metadata
  defaultEnabled dependencies commands agents skills workflows hooks mcpServers lspServers outputStyles themes monitors
  channels settings userConfig experimental`.split(/\s+/);

const FURTHER_EVENTS = `Setup SessionEnd UserPromptExpansion PermissionRequest PermissionDenied PostToolUseFailure
  PostToolBatch Notification MessageDisplay SubagentStart SubagentStop TaskCreated TaskCompleted StopFailure TeammateIdle
  InstructionsLoaded ConfigChange CwdChanged FileChanged WorktreeCreate WorktreeRemove PreCompact PostCompact Elicitation
  ElicitationResult`.split(/\s+/);

export function readClaude(folder: Folder): Package | undefined {
  const manifest = folder.json(CLAUDE_MANIFEST)?.allowOnly(KEYS, "warning");
  if (!manifest) return undefined;
  manifest.get("author").object()?.get("name").filled();
  const rule = { title: claudeHost.title, roots: [CLAUDE_ROOT] };
  const events = [...Object.values(commonEvents), ...FURTHER_EVENTS];
  return packageOf(folder, "claude", manifest, KEBAB_NAME, {
    servers: sections(folder, manifest.get("mcpServers"), [".mcp.json"]).flatMap((section) =>
      readServers(folder, unwrapped(section, "mcpServers"), rule),
    ),
    hooks: sections(folder, manifest.get("hooks"), ["hooks/hooks.json"]).flatMap((section) =>
      readHooks(folder, unwrapped(section, "hooks"), events, rule),
    ),
    skills: readSkillPaths(folder, manifest.get("skills")),
    settings: readUserConfig(manifest.get("userConfig")),
  });
}
