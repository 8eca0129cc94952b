import type { Command } from "@tenon/contract/package";
import { encodeJson } from "../documents/json.ts";
import { NATIVE_ROOT, type WriteInput, type Written } from "../format.ts";
import { hookGroup, hooksByEvent } from "../hooks/commands.ts";
import { detailsOf, identityOf, nativeMarketplace } from "../hosts/identity.ts";
import { writeServers } from "../hosts/write-servers.ts";
import { codexHost } from "./host.ts";
import { CODEX_MANIFEST, HOME_VARIABLE } from "./read.ts";

export function writeCodex({ manifest, skills }: WriteInput): Written {
  // Codex expands nothing in a server's arguments, so paths start at the working directory.
  const atRoot = (command: Command) => ({ ...command, cwd: "." });
  // Hooks inherit the whole environment. The server must see the same home, or the two would not share their data.
  const passed = [
    ...Object.keys(manifest.settings),
    ...(manifest.program?.protocol === "tenon" ? [HOME_VARIABLE] : []),
  ];
  const { servers, issues } = writeServers(manifest, {
    host: codexHost,
    root: ".",
    lacks: ["cwd", "sse"],
    own: (command) => ({ ...atRoot(command), env_vars: passed }),
    stdio: atRoot,
    remote: ({ url, headers }) => ({ url, http_headers: headers }),
  });
  const hooks = hooksByEvent(manifest, codexHost, "${PLUGIN_ROOT}", (hook) =>
    hookGroup(hook.command, hook.hostTimeoutSeconds),
  );
  const plugin = {
    ...identityOf(manifest),
    author: manifest.author,
    ...detailsOf(manifest),
    skills: skills.length > 0 ? "./skills/" : undefined,
    mcpServers: servers,
    hooks: hooks && { hooks },
  };
  return {
    files: { ...nativeMarketplace(manifest), [`${NATIVE_ROOT}/${CODEX_MANIFEST}`]: encodeJson(plugin) },
    issues,
  };
}
