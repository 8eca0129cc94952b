import type { GenerationManifest } from "@tenon/contract/generation";
import type { Component } from "@tenon/contract/package";
import { amongContext } from "../../components/forms.ts";
import { descriptionOf, markdownFile, slugOf } from "../../components/prose.ts";
import { serverToolOf, toolsIn } from "../../components/tools.ts";
import { NATIVE_ROOT, type Rendering, type WriteInput } from "../../package/format.ts";
import { claudeDialect } from "./dialect.ts";

/** Not in commands/ and agents/, where Codex and Cursor would take them for their own. */
export const CLAUDE_COMMANDS = "claude/commands";

export function claudeAgentPath({ name }: Component): string {
  return `claude/agents/${slugOf(name)}.md`;
}

export function renderForClaude(component: Component, { manifest }: WriteInput): Rendering {
  const { kind, name, text } = component;
  if (kind === "rule") return amongContext(component);
  if (kind === "agent")
    return { files: { [`${NATIVE_ROOT}/${claudeAgentPath(component)}`]: agentText(component, manifest) } };
  return { files: { [`${NATIVE_ROOT}/${CLAUDE_COMMANDS}/${name.replaceAll(":", "/")}.md`]: text } };
}

/** As it was written, unless it lacks what Claude Code needs, or names the extension's own tools. */
function agentText(agent: Component, manifest: GenerationManifest): string {
  const { frontMatter, body, text } = agent;
  const ownServers = [manifest.name, ...manifest.servers.map(({ name }) => name)];
  const qualified = (entry: string): string => {
    const found = serverToolOf(entry, manifest);
    if (!found || !ownServers.includes(found.server)) return entry;
    return claudeDialect.naming.full(manifest.name, found.tool ?? "", found.server).replace(/__$/, "");
  };
  const lists = ["tools", "disallowedTools"].flatMap((key) => {
    const entries = toolsIn(frontMatter[key]) ?? [];
    return entries.some((entry) => qualified(entry) !== entry) ? [[key, entries.map(qualified)]] : [];
  });
  if (lists.length === 0 && frontMatter.name && agent.description) return text;
  return markdownFile(
    { ...frontMatter, name: agent.name, description: descriptionOf(agent), ...Object.fromEntries(lists) },
    body,
  );
}
