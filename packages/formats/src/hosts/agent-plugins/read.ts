import type { Package } from "@tenon/contract/package";
import type { Folder } from "../../package/folder.ts";
import { emptyPackage } from "../../package/format.ts";
import { readSkills } from "../../skills/read.ts";
import { readHooks } from "../picoclaw/read-hooks.ts";
import { PLUGIN_MANIFEST, readIdentity } from "./manifest.ts";
import { readServers } from "./servers.ts";

export function readPlugin(folder: Folder): Package | undefined {
  const manifest = folder.json(PLUGIN_MANIFEST);
  const identity = manifest && readIdentity(manifest);
  if (!manifest || !identity) return undefined;
  return {
    ...emptyPackage(folder, "agent-plugins", identity.name),
    ...identity,
    components: readSkills(folder),
    servers: readServers(folder),
    hooks: readHooks(folder, manifest),
  };
}
