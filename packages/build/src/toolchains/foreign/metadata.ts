import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Identity, Setting } from "@tenon/contract/description";
import { textIn } from "@tenon/contract/loose";
import { parseJson } from "@tenon/formats/documents/json";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import { readPackage } from "@tenon/formats/package/read";
import { memberOf, settingOf, type Word, wordsOf } from "./arguments.ts";

const REGISTRY_FILE = "server.json";

/** What a project's own files say of it. */
export interface Metadata {
  /** The file that said it. */
  file: string;
  identity: Partial<Identity>;
}

/** What `server.json`, the MCP registry's description of a server, says. */
export interface RegistryListing {
  identity: Partial<Identity>;
  settings: Record<string, Setting>;
  args: Word[];
}

export function readListing(dir: string): RegistryListing {
  const listing = existsSync(join(dir, REGISTRY_FILE))
    ? load(join(dir, REGISTRY_FILE), parseJson, { path: REGISTRY_FILE })
    : undefined;
  if (!listing) return { identity: {}, settings: {}, args: [] };
  const text = (key: string) => textIn(listing.get(key).value);
  const packages = listing
    .get("packages")
    .items()
    .filter((entry) => (entry.get("transport").get("type").value ?? "stdio") === "stdio");
  // A container's arguments name paths inside it.
  const stdio = packages.find((entry) => memberOf(entry, "registryType").value !== "oci") ?? packages[0];
  const listed = (key: string) => (stdio ? memberOf(stdio, key).items() : []);
  const settings: Record<string, Setting> = {};
  for (const variable of listed("environmentVariables")) {
    settings[variable.get("name").filled('"API_TOKEN"') ?? ""] = settingOf(variable);
  }
  const args = listed("packageArguments").flatMap((argument) => wordsOf(argument, settings));
  refuseErrors(listing);
  // A file of that name with no packages may be something else altogether.
  const identity = stdio
    ? { name: text("name"), version: text("version"), title: text("title"), description: text("description") }
    : {};
  return { identity, settings, args };
}

/** What the project's manifest for one of the hosts says, if it is a plugin already. */
export function pluginIdentity(dir: string): Partial<Identity> {
  const { name, version, description } = readPackage(dir).package ?? {};
  return version ? { name, version, description } : {};
}
