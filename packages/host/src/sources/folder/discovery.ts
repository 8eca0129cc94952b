import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { GENERATION_FILE } from "@tenon/contract/generation";
import { isPluginName, PLUGIN_MANIFEST } from "@tenon/formats/hosts/agent-plugins/manifest";
import { Folder } from "@tenon/formats/package/folder";
import { type PackageReading, readPackage } from "@tenon/formats/package/read";
import type { EntrySettings, PluginSettings } from "../../core/plugin-settings.ts";

/** A plugin that was found, or an entry that names one. Nothing of it has run. */
export interface Found {
  id: string;
  /** Its real path. Absent when an entry matches nothing. */
  root?: string;
  /** Set when it lies in a workspace, and so needs approval. */
  workspace?: string;
  entry: EntrySettings;
  /** Changes when its manifest does. */
  stamp?: string;
  /** Why it cannot be activated. */
  problem?: { code: string; message: string; fix: string };
}

interface Candidate {
  name: string;
  root: string;
  stamp: string;
}

/** Finds plugins. It runs before every request, so a manifest is read again only when it has changed. */
export class Discovery {
  readonly #known = new Map<string, { name: string | undefined; stamp: string }>();

  /** The entries, and the plugins in the host's own directories. */
  global(settings: PluginSettings): Found[] {
    const { directories } = settings;
    const entries = folderEntries(settings);
    const aliases = this.#aliases(entries);
    const claimed = new Set(aliases.map(({ root }) => root));
    const candidates = directories.flatMap((dir) => this.#childrenOf(dir)).filter(({ root }) => !claimed.has(root));
    const named = byName(candidates, entries).filter(({ id }) => entries.get(id)?.path === undefined);
    const found = [...aliases, ...named];
    const unmatched = [...entries].filter(([id]) => !found.some((plugin) => plugin.id === id));
    return [...found, ...unmatched.map(([id, entry]) => ({ id, entry, problem: notFound(id, directories) }))];
  }

  /** A workspace's own plugins. One that shares an id with a global plugin gets none of that one's settings. */
  inWorkspace(workspace: string, settings: PluginSettings, global: Found[]): Found[] {
    if (!settings.searchesWorkspace) return [];
    const candidates = this.#childrenOf(join(workspace, "plugins"));
    const unclaimed = candidates.filter(({ root }) => !global.some((plugin) => plugin.root === root));
    return byName(unclaimed, folderEntries(settings)).map((found) => {
      const namesake = global.find(({ id, root, entry }) => id === found.id && (root ?? entry.path));
      if (!namesake) return { ...found, workspace };
      const problem = ambiguous(found.id, [namesake.root ?? namesake.entry.path, found.root]);
      return { ...found, workspace, entry: {}, problem };
    });
  }

  #aliases(entries: PluginSettings["entries"]): Found[] {
    const owners = new Map<string, string>();
    const enabledFirst = [...entries].sort(([, a], [, b]) => Number(b.enabled === true) - Number(a.enabled === true));
    return enabledFirst.flatMap(([id, entry]): Found[] => {
      if (entry.path === undefined) return [];
      const { root, stamp } = this.#candidateAt(entry.path) ?? {};
      if (root === undefined) return [{ id, entry, problem: noManifest(entry.path) }];
      const owner = owners.get(root);
      owners.set(root, owner ?? id);
      return [{ id, root, stamp, entry, problem: owner === undefined ? undefined : twoIds(root, owner) }];
    });
  }

  #childrenOf(dir: string): Candidate[] {
    const names = attempt(() => (statSync(dir, { throwIfNoEntry: false }) ? readdirSync(dir).sort() : []));
    return (names ?? []).flatMap((name) => this.#candidateAt(join(dir, name)) ?? []);
  }

  #candidateAt(dir: string): Candidate | undefined {
    return attempt(() => {
      const root = realpathSync.native(dir);
      const stamp = stampOf(root);
      const known = this.#known.get(root);
      const name = known?.stamp === stamp ? known.name : nameAt(root);
      this.#known.set(root, { name, stamp });
      return name === undefined ? undefined : { name, root, stamp };
    });
  }
}

function folderEntries({ entries }: PluginSettings): PluginSettings["entries"] {
  return new Map([...entries].filter(([, { source }]) => source === undefined));
}

/** A folder with `plugin.json` is read as Agent Plugins, whatever else it holds, unless it is a generation. */
export function readFound(root: string): PackageReading {
  const isPlugin = existsSync(join(root, PLUGIN_MANIFEST)) && !existsSync(join(root, GENERATION_FILE));
  return readPackage(root, { format: isPlugin ? "agent-plugins" : undefined });
}

/** Of every file that could be a manifest. */
function stampOf(root: string): string {
  const names = readdirSync(root).filter((name) => /\.(json|toml)$|^\..+-plugin$/.test(name));
  const files = names.map((name) => join(root, name, name.endsWith("-plugin") ? PLUGIN_MANIFEST : ""));
  return files
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((it) => `${it?.ino} ${it?.size} ${it?.ctimeMs}`)
    .join();
}

/** Undefined if it holds no manifest. One whose manifest is refused is still listed, so that its status can say why. */
function nameAt(root: string): string | undefined {
  const { package: pkg, formats } = readFound(root);
  if (formats.length === 0) return undefined;
  const stated =
    pkg?.name ?? (formats.includes("agent-plugins") && Folder.open(root).document(PLUGIN_MANIFEST)?.get("name").value);
  return typeof stated === "string" && isPluginName(stated) ? stated : basename(root);
}

function byName(candidates: Candidate[], entries: PluginSettings["entries"]): Found[] {
  const groups = new Map<string, Map<string, Candidate>>();
  for (const candidate of candidates) {
    groups.set(candidate.name, (groups.get(candidate.name) ?? new Map()).set(candidate.root, candidate));
  }
  return [...groups].map(([id, group]) => {
    const [first] = group.values();
    const problem = group.size > 1 ? ambiguous(id, [...group.keys()]) : undefined;
    return { id, root: first?.root, stamp: first?.stamp, entry: entries.get(id) ?? {}, problem };
  });
}

/** A folder that cannot be read holds no plugin, and must not fail the request that came upon it. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function notFound(id: string, directories: string[]): Found["problem"] {
  const message = `No plugin named "${id}" was found in ${directories.join(", ") || "any directory"}.`;
  return { code: "plugin_not_found", message, fix: "Put it there, or give its entry in config.toml a path." };
}

function noManifest(path: string): Found["problem"] {
  const message = `${path} holds no readable manifest, such as ${PLUGIN_MANIFEST}.`;
  return { code: "plugin_not_found", message, fix: "Correct the entry's path in config.toml." };
}

function ambiguous(id: string, roots: (string | undefined)[]): Found["problem"] {
  const message = `More than one plugin is named "${id}": ${roots.join(", ")}.`;
  return {
    code: "plugin_ambiguous",
    message,
    fix: "Give each that you want an entry of its own in config.toml, with a path.",
  };
}

function twoIds(root: string, owner: string): Found["problem"] {
  return {
    code: "plugin_repeated",
    message: `${root} is already the plugin "${owner}".`,
    fix: "Remove one of the two entries.",
  };
}

export function refuseProblem({ problem }: Found): void {
  if (problem) throw new TenonError(problem.code, problem.message, { fix: problem.fix });
}
