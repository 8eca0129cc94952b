import { type GenerationManifest, PROGRAM_ENTRY } from "@tenon/contract/generation";
import { encodeJson } from "../documents/json.ts";
import { copilotDialect } from "../hosts/copilot/dialect.ts";
import { COPILOT_HOOKS_FILE } from "../hosts/copilot/read-hooks.ts";
import { PICOCLAW_PROCESS, picoclawDialect, picoclawStages } from "../hosts/picoclaw/dialect.ts";
import { hooksByEvent } from "./commands.ts";

/** Agent Plugins has no hooks of its own, so each client reads a file in its own namespace. */
export function agentPluginsHookFiles(manifest: GenerationManifest): Record<string, string> {
  const hooks = hooksByEvent(manifest, copilotDialect, "${PLUGIN_ROOT}", ({ command, hostTimeoutSeconds }) => ({
    type: "command",
    command,
    timeoutSec: hostTimeoutSeconds,
  }));
  if (!hooks) return {};
  const args = [`\${PLUGIN_ROOT}/${PROGRAM_ENTRY}`, "hook", picoclawDialect.id, PICOCLAW_PROCESS];
  const process = { name: "hooks", command: "node", args, ...picoclawStages(manifest.hooks) };
  return {
    [COPILOT_HOOKS_FILE]: encodeJson({ version: 1, hooks }),
    "com.sipeed.picoclaw/hooks.json": encodeJson({ hooks: [process] }),
  };
}
