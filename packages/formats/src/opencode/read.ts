import { PROGRAM_ENTRY } from "@tenon/contract/generation";
import type { HostHook, Package } from "@tenon/contract/package";
import type { Folder } from "../folder.ts";
import { mentions, packageOf, packagePath } from "../hosts/read-manifest.ts";
import { readServers } from "../hosts/read-servers.ts";
import { readSkills } from "../skills/read.ts";
import { opencodeHost } from "./host.ts";

export const OPENCODE_ROOT = "${PLUGIN_ROOT}";

const NPM_NAME = { pattern: /^(?:@[\w.-]+\/)?[\w.-]+$/, rule: "an npm package name" };

/** Ours by its own key, a hand-written one by its use of opencode's plugin library. */
export function detectOpencode(folder: Folder): boolean {
  return mentions(folder, "package.json", /"opencodePlugin"|"@opencode-ai\/plugin"/);
}

/** A hand-written plugin declares its servers and hooks in code, which is not run, so only its entry is checked. */
export function readOpencode(folder: Folder): Package | undefined {
  const manifest = folder.json("package.json");
  if (!manifest) return undefined;
  packagePath(folder, manifest.get("main"));
  const plugin = manifest.get("opencodePlugin");
  return packageOf(folder, "opencode", manifest, NPM_NAME, {
    servers: readServers(folder, plugin.get("mcpServers"), { title: opencodeHost.title, roots: [OPENCODE_ROOT] }),
    hooks: plugin.get("hooks").strings().map(hookOn),
    skills: readSkills(folder),
  });
}

function hookOn(event: string): HostHook {
  const args = [`${OPENCODE_ROOT}/${PROGRAM_ENTRY}`, "hook", opencodeHost.id, event];
  return { kind: "host", name: event, event, run: { command: "node", args } };
}
