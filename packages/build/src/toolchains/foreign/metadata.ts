import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Identity, Setting } from "@tenon/contract/description";
import { textIn } from "@tenon/contract/loose";
import type { Field } from "@tenon/formats/documents/field";
import { parseJson } from "@tenon/formats/documents/json";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import { readPackage } from "@tenon/formats/package/read";

const REGISTRY_FILE = "server.json";

/** What a project's own files say of it. */
export interface Metadata {
  /** The file that said it. */
  file: string;
  identity: Partial<Identity>;
}

/** What `server.json`, the MCP registry's description of a server, says. */
export interface Listing {
  identity: Partial<Identity>;
  settings: Record<string, Setting>;
  args: string[];
}

export function readListing(dir: string): Listing {
  const listing = existsSync(join(dir, REGISTRY_FILE))
    ? load(join(dir, REGISTRY_FILE), parseJson, { path: REGISTRY_FILE })
    : undefined;
  if (!listing) return { identity: {}, settings: {}, args: [] };
  const text = (key: string) => textIn(listing.get(key).value);
  const stdio = listing
    .get("packages")
    .items()
    .find((entry) => (entry.get("transport").get("type").value ?? "stdio") === "stdio");
  const settings = Object.fromEntries(stdio?.get("environmentVariables").items().map(settingOf) ?? []);
  const args = stdio?.get("packageArguments").items().flatMap(wordsOf) ?? [];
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

function settingOf(variable: Field): [string, Setting] {
  const setting = {
    description: variable.get("description").string(),
    secret: variable.get("isSecret").boolean(),
    required: variable.get("isRequired").boolean(),
    default: variable.get("default").string(),
  };
  return [variable.get("name").filled('"API_TOKEN"') ?? "", setting];
}

/** Only an argument whose value the file gives can be passed, since no host asks the user for one. */
function wordsOf(argument: Field): string[] {
  const value = argument.get("value").string() ?? argument.get("default").string();
  if (value === undefined && argument.get("isRequired").value === true) {
    argument.error(
      "argument-unset",
      "This argument is required and has no value.",
      'Give it a "value" or a "default".',
    );
  }
  if (value === undefined) return [];
  return argument.get("type").value === "named" ? [argument.get("name").filled('"--mode"') ?? "", value] : [value];
}
