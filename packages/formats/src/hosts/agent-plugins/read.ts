import type { Package } from "@tenon/contract/package";
import { type Layout, readComponents } from "../../components/read.ts";
import { readDetails } from "../../kit/read-manifest.ts";
import type { Folder } from "../../package/folder.ts";
import { emptyPackage } from "../../package/format.ts";
import { readHooks } from "../picoclaw/read-hooks.ts";
import { PLUGIN_MANIFEST, readIdentity } from "./manifest.ts";
import { readServers } from "./servers.ts";

const COPILOT = "com.github.copilot";

/** The standard has only skills. The rest is Copilot CLI's, in its namespace or, in older plugins, at the top. */
const layout: Layout = {
  strictSkills: true,
  components: {
    skill: { at: ["skills"] },
    command: { at: ["commands", `${COPILOT}/commands`] },
    agent: { at: ["agents", `${COPILOT}/agents`] },
    rule: { at: [`${COPILOT}/rules`], files: /\.mdc?$/i },
  },
  others: {
    "LSP servers": { at: [`${COPILOT}/lsp.json`] },
    "extensions of Copilot CLI": { at: ["extensions", `${COPILOT}/extensions`] },
    "servers in another format": { at: [".mcp.json"] },
  },
};

export function readPlugin(folder: Folder): Package | undefined {
  const manifest = folder.manifest(PLUGIN_MANIFEST);
  const identity = manifest && readIdentity(manifest);
  if (!manifest || !identity) return undefined;
  const namespaces = folder.list(".").filter((name) => /^(com|org|io|ai|dev|net)(\.[\w-]+)+$/.test(name));
  for (const name of namespaces)
    if (![COPILOT, "com.sipeed.picoclaw"].includes(name)) folder.leave(name, "other clients' files");
  return {
    ...emptyPackage(folder, "agent-plugins", identity.name),
    ...readDetails(manifest),
    ...identity,
    components: readComponents(folder, manifest, layout),
    servers: readServers(folder),
    hooks: readHooks(folder, manifest),
  };
}
