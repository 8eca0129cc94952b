// A marketplace that several packages share. Each lies whole in a folder of its own, and only the catalogues are common.

import { posix, relative } from "node:path";
import { byUtf8 } from "@tenon/contract/canonical-json";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { encodeJson, parseJson } from "../documents/json.ts";
import { load, refuseErrors } from "../documents/load.ts";
import { agentHosts } from "../hosts/index.ts";
import { Folder } from "./folder.ts";
import { MARKETPLACE_FILES, OWN_CATALOGUE } from "./format.ts";
import { MAX_ENTRIES } from "./marketplace.ts";
import { formatsIn, requirePackage } from "./read.ts";

/** What every host takes on either side of the @ in `plugin@marketplace`, and every system as a folder's name. */
const NAME = /^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/;
/** A catalogue has a size limit, which one entry must not use up for the others. */
const LONG_DESCRIPTION = /^(.{199}).{2,}/su;

export const SHARED_CATALOGUES: string[] = [OWN_CATALOGUE, ...Object.values(MARKETPLACE_FILES)];

/** One package's place in a marketplace. */
export interface Membership {
  marketplace: string;
  name: string;
  description?: string;
  /** By catalogue, the package root that its hosts are sent to. */
  sources: Record<string, string>;
}

/** For the package at `root`. It is listed for tenon, and for the hosts whose formats it holds. */
export function membershipOf(root: string, marketplace: string): Membership {
  const { name, description } = requirePackage(root);
  checkNames(marketplace, name);
  const dir = pluginFolder(name);
  const folder = Folder.open(root);
  const sources = { [OWN_CATALOGUE]: `./${dir}` };
  for (const { format, root: held } of formatsIn(folder)) {
    if (format.catalogue) sources[format.catalogue] ??= `./${posix.join(dir, relative(folder.root, held.root))}`;
  }
  // Copilot CLI reads Claude Code's catalogue only until a sibling has brought it one of its own.
  const forClaude = sources[MARKETPLACE_FILES.claude];
  if (forClaude) sources[MARKETPLACE_FILES.copilot] ??= forClaude;
  return { marketplace, name, description: description?.replace(LONG_DESCRIPTION, "$1…"), sources };
}

export function pluginFolder(name: string): string {
  return `plugins/${name}`;
}

/** The catalogue at `path` with this member's entry made true, and all else kept. Undefined if none is needed. */
export function catalogueWith(member: Membership, path: string, before: string | undefined): string | undefined {
  const { marketplace, name, description } = member;
  const source = member.sources[path];
  if (source === undefined && before === undefined) return undefined;
  // Claude Code's validator asks for a description.
  const metadata = { description: `The extensions of ${marketplace}.` };
  const text = before ?? encodeJson({ name: marketplace, owner: { name: marketplace }, metadata, plugins: [] });
  const top = load(`${path} of the marketplace ${marketplace}`, parseJson, { bytes: Buffer.from(text) });
  const listed = top.get("plugins").required('"plugins": []').items();
  const entries = new Map(listed.map((item) => [item.get("name").filled() ?? "", item.value as Fields]));
  refuseErrors(top);
  if (source) entries.set(name, { ...entries.get(name), name, source, description });
  else entries.delete(name);
  if (entries.size > MAX_ENTRIES) {
    const message = `With ${name}, the marketplace ${marketplace} would have over ${MAX_ENTRIES} entries.`;
    throw new TenonError("invalid_marketplace", message, {
      fix: "Start another, with a new name for --marketplace and for --branch.",
    });
  }
  const plugins = [...entries].sort(([a], [b]) => byUtf8(a, b)).map(([, entry]) => entry);
  return encodeJson({ ...(top.value as Fields), plugins });
}

function checkNames(marketplace: string, extension: string): void {
  for (const [what, name] of Object.entries({ marketplace, extension })) {
    if (NAME.test(name)) continue;
    throw new TenonError("invalid_marketplace", `Not every host takes "${name}" as a name in a marketplace.`, {
      fix: `Name the ${what} with up to 64 lower-case letters and digits, joined by "-".`,
    });
  }
  const keeper = agentHosts.find((host) => host.marketplace?.reserved.includes(marketplace));
  if (!keeper) return;
  throw new TenonError("invalid_marketplace", `${keeper.title} keeps the name "${marketplace}" for itself.`, {
    fix: "Give --marketplace another, such as your team's.",
  });
}
