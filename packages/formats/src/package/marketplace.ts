// A catalogue of plugins, as Claude Code, Codex, Copilot CLI and Cursor each keep one.

import { basename, dirname, posix, relative, sep } from "node:path";
import { type Fields, isFields } from "@tenon/contract/json";
import type { Unread } from "@tenon/contract/package";
import { slugOf } from "../components/prose.ts";
import { Field } from "../documents/field.ts";
import { mergeJson } from "../documents/json.ts";
import { SourceText } from "../documents/source.ts";
import { CLAUDE_MANIFEST } from "../hosts/claude/read.ts";
import { Folder } from "./folder.ts";
import { MARKETPLACE_FILES, OWN_CATALOGUE } from "./format.ts";

const FILES = [
  OWN_CATALOGUE,
  MARKETPLACE_FILES.claude,
  ".agents/plugins/marketplace.json",
  MARKETPLACE_FILES.copilot,
  MARKETPLACE_FILES.cursor,
  ".plugin/marketplace.json",
  "marketplace.json",
];
/** A listing is read as this manifest. */
export const LISTED_MANIFEST: string = CLAUDE_MANIFEST;
export const MAX_ENTRIES = 1000;
/** How far above a plugin its marketplace is looked for. */
const LEVELS = 4;
/** What an entry may spell out, with the file in which a plugin would have its own. */
const LISTED_PARTS = { mcpServers: ".mcp.json", hooks: "hooks/hooks.json", lspServers: ".lsp.json" };
const LISTING_KEYS = ["source", "strict", "category", "tags", "policy"];

export interface Listing {
  /** The marketplace's file, from the folder that is being read. */
  path: string;
  /** What the entry says that a plugin's manifest could. */
  members: Fields;
}

export interface Entry extends Listing {
  name: string;
  description?: string;
  /** The plugin's folder in the marketplace, or else the repository that holds it. With neither, only its host can fetch it. */
  dir?: string;
  git?: { url: string; ref?: string; subdir?: string };
}

/** The entries of every catalogue in the folder, each name once. Undefined when it has no catalogue. */
export function readMarketplace(folder: Folder): Entry[] | undefined {
  const files = FILES.filter((path) => folder.has(path));
  const entries = files.flatMap((path) => readCatalogue(folder, path));
  return files.length > 0
    ? entries.filter((entry, at) => entries.findIndex(({ name }) => name === entry.name) === at)
    : undefined;
}

function readCatalogue(folder: Folder, path: string): Entry[] {
  const document = folder.document(path);
  if (!document) return [];
  document.get("name").filled('"name": "my-plugins"');
  if (path.startsWith(".claude-plugin")) document.get("owner").required('"owner": {"name": "…"}').object();
  const plugins = document.get("plugins").required('"plugins": []');
  const items = plugins.items();
  if (items.length > MAX_ENTRIES) {
    const message = `The marketplace has ${items.length} entries; the limit is ${MAX_ENTRIES}.`;
    return plugins.error("too-many-entries", message, "Split it into several.") ?? [];
  }
  const base = document.get("metadata").get("pluginRoot").string() ?? ".";
  const names = new Set<string>();
  return items.flatMap((item) => {
    const name = item.object()?.get("name").filled('"name": "my-plugin"');
    if (name === undefined) return [];
    if (names.has(name)) item.get("name").error("id-repeated", `"${name}" is listed twice.`, "Rename or remove one.");
    names.add(name);
    const members = Object.fromEntries(
      Object.entries(item.value as Fields).filter(([key]) => !LISTING_KEYS.includes(key)),
    );
    const source = item.get("source").required('"source": "./plugins/my-plugin"');
    return { name, description: item.get("description").string(), path, members, ...placeOf(folder, source, base) };
  });
}

function placeOf(folder: Folder, source: Field, base: string): Pick<Entry, "dir" | "git"> {
  const isLocal = !isFields(source.value) || source.get("source").value === "local";
  if (isLocal) {
    const field = isFields(source.value) ? source.get("path").required() : source;
    const given = field.string();
    const isFromBase = given !== undefined && !given.startsWith("/") && (!given.startsWith("./") || !folder.has(given));
    return { dir: folder.pathIn(field, isFromBase ? posix.join(base, given) : given) };
  }
  const address = source.get("url").string() ?? source.get("repo").string();
  if (address === undefined) return {};
  const url = /^[\w-]+\/[\w.-]+$/.test(address) ? `https://github.com/${address}.git` : address;
  return {
    git: { url, ref: source.get("sha").string() ?? source.get("ref").string(), subdir: source.get("path").string() },
  };
}

/** What the nearest marketplace says of the plugin in `folder`. Several entries for one folder make one plugin. */
export function listingOf(folder: Folder): Listing | undefined {
  for (let [dir, level] = [folder.root, 0]; level <= LEVELS; [dir, level] = [dirname(dir), level + 1]) {
    const above = Folder.open(dir);
    const way = relative(dir, folder.root).replaceAll(sep, "/") || ".";
    const [entry, ...more] = readMarketplace(above)?.filter((each) => each.dir === way) ?? [];
    if (!entry) continue;
    const path = posix.join(posix.relative(`/${way}`, "/"), entry.path);
    if (more.length === 0) return { path, members: entry.members };
    const { name, metadata } = (above.document(entry.path)?.value ?? {}) as Fields;
    const whole = {
      name,
      description: undefined,
      ...(isFields(metadata) && { description: metadata.description, version: metadata.version }),
    };
    return {
      path,
      members: [entry, ...more]
        .map(({ members }) => members)
        .concat(whole)
        .reduce(mergeJson),
    };
  }
  return undefined;
}

/** What stands for the manifest of a plugin that has neither one nor an entry. */
export function listingByName({ root }: Folder): Listing {
  return { path: ".", members: { name: slugOf(basename(root)) || "plugin" } };
}

/** The plugin's own manifest with the parts that only its entry spells out. Undefined when the entry adds none. */
export function withListedParts(folder: Folder, listing: Listing | undefined): Listing | undefined {
  const given = Object.entries(LISTED_PARTS).filter(
    ([key, file]) => isFields(listing?.members[key]) && !folder.has(file),
  );
  const own = given.length > 0 && folder.has(LISTED_MANIFEST) ? folder.document(LISTED_MANIFEST)?.value : undefined;
  if (!listing || !isFields(own)) return undefined;
  const added = given.filter(([key]) => !(key in own)).map(([key]) => [key, listing.members[key]]);
  return added.length > 0 ? { path: listing.path, members: { ...own, ...Object.fromEntries(added) } } : undefined;
}

/** The parts of its entry that are passed over, since the plugin has its own of that kind. */
export function unusedListedParts(folder: Folder, listing: Listing | undefined): Unread[] {
  if (!listing || folder.kindOf(LISTED_MANIFEST) !== "file") return [];
  const used = withListedParts(folder, listing)?.members ?? {};
  return Object.keys(LISTED_PARTS)
    .filter((key) => isFields(listing.members[key]) && used[key] !== listing.members[key])
    .map((key) => ({ path: listing.path, key, what: "parts of its marketplace's entry" }));
}

/** Has the folder read as the Claude Code plugin that a listing describes. */
export function assumeManifest(folder: Folder, { path, members }: Listing): void {
  folder.assume(LISTED_MANIFEST, new Field(new SourceText(path, "", folder.issues), members));
}
