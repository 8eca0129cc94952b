import { encodeJson } from "../documents/json.ts";
import type { WriteInput, Written } from "../format.ts";
import { hookGroup, hooksByEvent } from "../hooks/commands.ts";
import { identityOf } from "../hosts/identity.ts";
import { writeServers } from "../hosts/write-servers.ts";
import { geminiHost } from "./host.ts";
import { GEMINI_HOOKS, GEMINI_MANIFEST, GEMINI_ROOT } from "./read.ts";

export function writeGemini({ manifest }: WriteInput): Written {
  const { servers, issues } = writeServers(manifest, {
    host: geminiHost,
    root: GEMINI_ROOT,
    lacks: [],
    own: (command) => command,
    remote: ({ transport, url, headers }) => ({ type: transport === "sse" ? "sse" : "http", url, headers }),
  });
  const settings = Object.entries(manifest.settings).map(([name, { description, secret }]) => ({
    name,
    description: description || name,
    envVar: name,
    sensitive: secret,
  }));
  const extension = {
    ...identityOf(manifest),
    mcpServers: servers,
    settings: settings.length > 0 ? settings : undefined,
  };
  const hooks = hooksByEvent(manifest, geminiHost, GEMINI_ROOT, (hook) => hookGroup(hook.command, hook.hostTimeoutMs));
  return {
    files: { [GEMINI_MANIFEST]: encodeJson(extension), ...(hooks && { [GEMINI_HOOKS]: encodeJson({ hooks }) }) },
    issues,
  };
}
