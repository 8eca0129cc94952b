import { GENERATION_FILE, type GenerationManifest, HOST_FACTS_FILE } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { componentsOf } from "@tenon/contract/package";
import { andThen, shellWord } from "@tenon/contract/shell";
import { encodeJson, mergeJson } from "../documents/json.ts";
import { hostsOf, selectTargets, wing } from "../hosts/index.ts";
import { ownCopies } from "../hosts/tenon/components.ts";
import type { AgentHost } from "../kit/agent-host.ts";
import { needsLauncher } from "../kit/write.ts";
import { portabilityIssues } from "../portability/carried.ts";
import { NATIVE_ROOT, type PublishedAt, type Target, type WriteInput, type Written } from "./format.ts";
import { pluginFolder } from "./shared-marketplace.ts";
import { placedSkill, renderingOf, viewOf } from "./view.ts";

const PACKAGE_FILE = "package.json";

export interface Generated extends Required<Written> {
  /** Paths to copy under `native/` before anything is written. */
  mirrored: string[];
  /** The project's files to lay over all that, by their paths in the generation. */
  copies: Record<string, string>;
}

/** tenon.json, and the files of each of `manifest.targets`. */
export function writeTargets(input: WriteInput): Generated {
  const { manifest, paths, components, overlays = {} } = input;
  const chosen = selectTargets(manifest.targets);
  const written = chosen.map((target) => writeTarget(viewOf(input, target), target));
  const needsNative = chosen.some(({ root }) => root === NATIVE_ROOT);
  const common = Object.entries(commonFiles(input, chosen));
  const inRoot = (root: Target["root"]): [string, string][] => {
    const skills = componentsOf(input, "skill").map((skill) => placedSkill(skill, root));
    const files = [...common, ...skills.map(({ path, text }) => [path, text] as const)];
    return files.map(([path, text]) => [pathIn(root, path), text]);
  };
  const files: Record<string, string> = Object.assign(
    Object.fromEntries([...inRoot("top"), ...(needsNative ? inRoot(NATIVE_ROOT) : [])]),
    ownCopies(components),
    ...written.map(({ files }) => files),
  );
  // The plugin's own scripts may need its "type" and its "scripts".
  if (input.packageJson && files[PACKAGE_FILE])
    files[PACKAGE_FILE] = encodeJson({ ...input.packageJson, ...JSON.parse(files[PACKAGE_FILE]) });
  const copies: Record<string, string> = {};
  for (const { id, root } of chosen) {
    for (const [path, source] of Object.entries(overlays[id]?.copies ?? {})) copies[pathIn(root, path)] = source;
    for (const [path, members] of Object.entries(overlays[id]?.documents ?? {})) {
      files[pathIn(root, path)] = encodeJson(mergeJson(JSON.parse(files[pathIn(root, path)] ?? "{}"), members));
    }
  }
  return {
    files,
    copies,
    issues: distinct([...written.flatMap(({ issues = [] }) => issues), ...portabilityIssues(input)]),
    mirrored: needsNative ? paths.filter((path) => !path.startsWith(`${wing.id}/`)) : [],
  };
}

function pathIn(root: Target["root"], path: string): string {
  return root === "top" ? path : `${root}/${path}`;
}

function writeTarget(view: WriteInput, target: Target): Written {
  const { files, issues } = target.write(view);
  const rendered = view.components.flatMap((each) => Object.entries(renderingOf(each, target, view)?.files ?? {}));
  return { files: { ...Object.fromEntries(rendered), ...files }, issues };
}

/** What the program reads beside itself, in either root. */
function commonFiles({ manifest }: WriteInput, chosen: Target[]): Record<string, string> {
  const facts = Object.fromEntries(chosen.map((target) => [target.id, target.facts]));
  return {
    // Not indented, which would treble the size of the schemas.
    [GENERATION_FILE]: `${JSON.stringify(manifest)}\n`,
    ...((manifest.program?.protocol === "tenon" || manifest.servers.some(needsLauncher) || manifest.scriptHooks) && {
      [HOST_FACTS_FILE]: `${JSON.stringify(facts)}\n`,
    }),
  };
}

/** Several targets may object to one value; the first says enough. */
function distinct(issues: Issue[]): Issue[] {
  const seen = new Set<string>();
  return issues.filter(({ field, code, severity, message }) => {
    const key = `${field} ${code} ${severity === "error" ? "" : message}`;
    return !seen.has(key) && seen.add(key);
  });
}

interface InstallHint {
  target: string;
  title: string;
  hint: string;
}

/** One line for each host: how to install the generation at `dir`, which is already quoted for a shell. */
export function installHints(manifest: GenerationManifest, dir: string): InstallHint[] {
  return hints(manifest, (host) => localHint(host, manifest, dir));
}

/** The same for a published generation. A host with no remote install of its own gets a clone of the branch. */
export function publishedHints(manifest: GenerationManifest, published: PublishedAt): InstallHint[] {
  const { name } = manifest;
  const { git, release, marketplace } = published;
  const clone = git && `git clone --branch ${shellWord(git.branch)} ${shellWord(git.url)} ${name}`;
  return hints(manifest, (host) => {
    if (marketplace && host.marketplace) return fromMarketplace(host, "install", name, marketplace);
    const local = localHint(host, manifest, marketplace ? `./${name}/${pluginFolder(name)}` : `./${name}`);
    const remote = host.format.publishedHint?.(manifest, marketplace ? { release } : published);
    return remote ?? (clone && local && andThen(clone, local));
  });
}

/** For the hosts that take a marketplace: how to add it, which is done once, and how to get this plugin's later versions. */
export function marketplaceHints(
  manifest: GenerationManifest,
  { git, marketplace }: Required<Omit<PublishedAt, "release">>,
): Record<"add" | "update", InstallHint[]> {
  return {
    add: hints(manifest, (host) => host.marketplace?.add(git)),
    update: hints(manifest, (host) => fromMarketplace(host, "update", manifest.name, marketplace)),
  };
}

/** The host's copy of the marketplace may be older than the plugin. */
function fromMarketplace(
  { marketplace: commands }: AgentHost,
  verb: "install" | "update",
  plugin: string,
  marketplace: string,
): string | undefined {
  return commands && andThen(commands.refresh(marketplace), commands[verb](`${plugin}@${marketplace}`));
}

function localHint({ installHint, format }: AgentHost, manifest: GenerationManifest, dir: string): string | undefined {
  return (installHint ?? format.installHint)(manifest, dir);
}

function hints(manifest: GenerationManifest, hintOf: (host: AgentHost) => string | undefined): InstallHint[] {
  return hostsOf(manifest).flatMap((host) => {
    const hint = hintOf(host);
    return hint ? [{ target: host.target, title: host.title, hint }] : [];
  });
}
