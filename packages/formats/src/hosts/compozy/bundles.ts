import type { Bundle, BundleProfile, ShippedResource } from "@tenon/contract/package";
import type { Field } from "../../documents/field.ts";
import type { Folder } from "../../package/folder.ts";
import { readAgent, readLayout, readPath } from "./shipped.ts";

const PROFILE_KEYS = ["name", "description", "channels", "agents", "layouts", "jobs", "triggers", "bridges"];

/** The bundle files directly in `dir`. The paths in their profiles start at `base`. */
export function readBundles(folder: Folder, dir: string, base: string): Bundle[] {
  const names = new Set<string>();
  const paths = folder.list(dir).filter((name) => /^[^.].*\.(toml|json)$/.test(name));
  return paths.flatMap((name) => readBundle(folder, `${dir}/${name}`, base, names) ?? []);
}

function readBundle(folder: Folder, path: string, base: string, taken: Set<string>): Bundle | undefined {
  const document = folder.document(path);
  if (!document) return undefined;
  document.allowOnly(["bundle", "name", "description", "profiles"]);
  const nested = document.get("bundle").object()?.allowOnly(["name", "description", "profiles"]);
  const member = (key: string): Field => (nested?.get(key).present ? nested : document).get(key);
  const profileNames = new Set<string>();
  return document.ifSound(() => ({
    name: uniqueName(member("name"), taken),
    description: member("description").string(),
    path,
    profiles: member("profiles")
      .required("[[profiles]] with a name")
      .items()
      .map((profile) => readProfile(folder, profile, base, profileNames)),
  }));
}

function readProfile(folder: Folder, profile: Field, base: string, taken: Set<string>): BundleProfile {
  profile.object()?.allowOnly(PROFILE_KEYS);
  const load = (key: string, read: typeof readAgent): ShippedResource[] => {
    const names = new Set<string>();
    return profile
      .get(key)
      .items()
      .flatMap((entry) => {
        const path = readPath(folder, entry.get("path"), base);
        const resource = path === undefined ? undefined : read(folder, path);
        if (resource) claim(entry.get("path"), resource.name, names);
        return resource ?? [];
      });
  };
  const automation = [...profile.get("jobs").items(), ...profile.get("triggers").items()];
  return {
    name: uniqueName(profile.get("name"), taken),
    description: profile.get("description").string(),
    agents: load("agents", readAgent),
    layouts: load("layouts", readLayout),
    agentReferences: [...new Set(automation.flatMap((entry) => entry.get("agent").string() ?? []))],
  };
}

function uniqueName(field: Field, taken: Set<string>): string {
  const name = field.filled()?.trim();
  if (name !== undefined) claim(field, name, taken);
  return name ?? "";
}

function claim(field: Field, name: string, taken: Set<string>): void {
  if (taken.has(name)) field.error("resource-repeated", `The name "${name}" is used twice.`, "Rename one of them.");
  taken.add(name);
}
