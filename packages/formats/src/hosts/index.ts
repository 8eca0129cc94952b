import type { AgentHost } from "../kit/agent-host.ts";
import { claudeHost } from "./claude/host.ts";
import { codexHost } from "./codex/host.ts";
import { compozyHost } from "./compozy/host.ts";
import { copilotHost } from "./copilot/host.ts";
import { cursorHost } from "./cursor/host.ts";
import { geminiHost } from "./gemini/host.ts";
import { claudeDesktopHost } from "./mcpb/host.ts";
import { museHost } from "./muse/host.ts";
import { opencodeHost } from "./opencode/host.ts";
import { picoclawHost } from "./picoclaw/host.ts";
import { vscodeHost } from "./vscode/host.ts";

export const agentHosts: AgentHost[] = [
  claudeHost,
  codexHost,
  geminiHost,
  copilotHost,
  opencodeHost,
  cursorHost,
  vscodeHost,
  museHost,
  picoclawHost,
  compozyHost,
  claudeDesktopHost,
];

export function hostsOf(targets: readonly string[]): AgentHost[] {
  return agentHosts.filter((host) => targets.includes(host.target));
}
