import { encodeJson } from "../documents/json.ts";
import { NATIVE_ROOT, type WriteInput, type Written } from "../format.ts";
import { hookGroup, hooksByEvent } from "../hooks/commands.ts";
import { authorOf, bySetting, detailsOf, identityOf, nativeMarketplace, userConfigOption } from "../hosts/identity.ts";
import { writeServers } from "../hosts/write-servers.ts";
import { claudeHost } from "./host.ts";
import { CLAUDE_MANIFEST, CLAUDE_ROOT } from "./read.ts";

export function writeClaude({ manifest }: WriteInput): Written {
  const { servers, issues } = writeServers(manifest, {
    host: claudeHost,
    root: CLAUDE_ROOT,
    data: "${CLAUDE_PLUGIN_DATA}",
    lacks: ["cwd"],
    own: (command) => ({ ...command, env: bySetting(manifest.settings, (name) => `\${user_config.${name}}`) }),
    remote: ({ transport, url, headers }) => ({ type: transport === "sse" ? "sse" : "http", url, headers }),
  });
  const plugin = {
    ...identityOf(manifest),
    author: authorOf(manifest),
    ...detailsOf(manifest),
    // None is marked required: Claude Code would then not start the server, and say nothing. Ours says what is missing.
    userConfig: bySetting(manifest.settings, userConfigOption),
    mcpServers: servers,
    hooks: hooksByEvent(manifest, claudeHost, CLAUDE_ROOT, (hook) => hookGroup(hook.command, hook.hostTimeoutSeconds)),
  };
  return {
    files: { ...nativeMarketplace(manifest), [`${NATIVE_ROOT}/${CLAUDE_MANIFEST}`]: encodeJson(plugin) },
    issues,
  };
}
