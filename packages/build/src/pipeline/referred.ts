// Ships the files that a project's components, servers and hooks need.

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { SERVER_LAUNCHER } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { fieldsIn } from "@tenon/contract/loose";
import type { Server, Unread } from "@tenon/contract/package";
import { scriptHookFiles } from "@tenon/formats/hooks/scripts";
import { needsLauncher } from "@tenon/formats/kit/write";
import { entriesUnder, isInside } from "@tenon/formats/package/containment";
import type { Project } from "@tenon/formats/project/read";
import { CARRIED_FOLDER, Layout } from "../bundle/layout.ts";
import { dependencyNames, findInstalled, packageJsonIn } from "../bundle/packages.ts";
import { filesOfPackages } from "../bundle/whole-packages.ts";
import { distDir } from "../own-files.ts";
import { readSource, relativeTo } from "../place.ts";
import { ignoredIn, projectFiles } from "../toolchains/project-files.ts";
import { isNeeded } from "./manifests.ts";
import { type Notice, RUNTIME_NOTICES } from "./notices.ts";
import { CODE, type Files, type Mention, mentionIn, referredFiles, runsFolder } from "./references.ts";
import { copyShipped, filesAt, holdsSecrets, shipsUnasked } from "./shipped.ts";
import type { Staging } from "./staging.ts";

/** A host would take one of these for its own, wherever it came from. What they say is written anew. */
const HOSTS_OWN =
  /^(?:\.github\/workflows|native|dev\.tenon)\/|^(?:\.[\w-]*plugin|\.github(?:\/plugin)?|\.agents\/plugins)\/(?:plugin|marketplace)\.json$|^(?:\.?mcp|mcp_config|plugin|manifest|marketplace|tenon|gemini-extension|(?:hooks\/)?hooks)\.json$|^(?:CLAUDE|GEMINI)\.md$|^extension\.(?:toml|json)$/;
const ALWAYS = /^(?:readme|licen[cs]e|notice|copying)(?:[.-].*)?$/i;
const PYTHON_NEEDS = ["pyproject.toml", "uv.lock", "requirements.txt"];
/** What a plugin's own build or its package manager makes. */
const BUILT = /(?:^|\/)(?:dist|build|out|target|bin|lib|vendor|node_modules)\/|\.(?:jar|wasm|node|exe|dll|so|dylib)$/;
/** What any repository has, and the manifests, which are written anew. */
const NOT_MISSED =
  /^(?:(?:CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY)\.md|.*\.lock|.*-lock\.json|(?:mcp|plugin|gemini-extension|(?:hooks\/|com\.github\.copilot\/hooks\/)?hooks)\.json)$/;
/** Any other hidden folder may be the plugin for a host that tenon does not know. */
const USUAL_HIDDEN =
  /^\.(?:git|github|hg|svn|tenon|vscode|idea|husky|venv|devcontainer|agents|\w*_?cache|(?:claude-|codex-|cursor-|muse-)?plugin)$/;

interface Shipping {
  /** Packages that are installed in a folder above are left out. */
  staysInside?: boolean;
  dir: string;
  staging: Staging;
  reads: Set<string>;
  targets: string[];
  /** The project has no program, so all of its code is the plugin's. */
  isAsItIs: boolean;
  /** It is that, or a plugin with a tenon program added. An adopted server's program has its code already. */
  isPlugin: boolean;
}

interface Referred {
  paths: string[];
  issues: Issue[];
  /** What a plugin holds besides. */
  unread: Unread[];
  /** For the third-party code that went in: a plugin's own packages, and what tenon's launcher has. */
  packageDirs: string[];
  notices: Notice[];
}

export function shipReferred(project: Project, shipping: Shipping): Referred {
  const { dir, staging, reads, targets, isAsItIs, isPlugin } = shipping;
  const stagingDir = staging.dir;
  const files = filesIn(dir);
  const names = readdirSync(dir);
  const tops = names.filter(
    (name) => !name.startsWith(".") && !/^(?:node_modules|skills|assets)$|^[A-Z_-]+\.md$/.test(name),
  );
  const mentions = mentionsOf(project, files);
  const isOwnCode = (path: string) => /\.[cm]?[jt]sx?$/.test(path);
  const sources = isAsItIs ? [] : ["src", ...topsOf([...reads].filter(isOwnCode), dir, project)];
  const referred = referredFiles(files, mentions, { tops, isPlugin, sources });
  if (isPlugin) for (const path of names.filter((name) => ALWAYS.test(name)).flatMap(files.below)) referred.add(path);
  if (isAsItIs) {
    const programs = Object.keys(fieldsIn(packageJsonIn(dir).bin) ?? {});
    const isRun = project.servers.some(usesWholeFolder) || mentions.some((each) => runsFolder(each, programs));
    for (const path of isRun ? projectFiles(dir) : []) referred.add(path);
  }
  if (isPlugin && [...referred].some((path) => path.endsWith(".py")))
    for (const path of PYTHON_NEEDS) if (files.kindOf(path) === "file") referred.add(path);
  const skills = new Set(project.components.flatMap(({ kind, path }) => (kind === "skill" ? path : [])));
  const wanted = [...referred].filter(
    (path) => !HOSTS_OWN.test(path) && !skills.has(path) && !shipsUnasked(project, path),
  );
  const kept = keptPrivate(wanted, project, dir);
  const paths = wanted.filter((path) => !kept.has(path));
  const runsNode = isPlugin && [...referred].some(isOwnCode);
  if (runsNode && existsSync(join(dir, "package.json")) && !referred.has("package.json")) paths.push("package.json");

  const issues = paths.filter((path) => existsSync(join(stagingDir, path))).map(inTheWay);
  issues.push(...ignoredIssues([...kept]), ...copyShipped({ dir }, paths, { staging, reads, isQuiet: isPlugin }));
  const packageDirs = runsNode ? shipPackages([...referred].filter(isOwnCode), shipping) : [];
  const launcher = project.servers.some(needsLauncher) ? [SERVER_LAUNCHER] : [];
  const ours = [...launcher, ...scriptHookFiles({ scriptHooks: project.hooks })].filter((path) =>
    isNeeded(path, targets),
  );
  for (const path of ours) copy(join(distDir, "program", path), join(stagingDir, path));
  const notices = ours.length > 0 ? JSON.parse(readSource(join(distDir, RUNTIME_NOTICES))) : [];
  return {
    paths: [...paths, ...ours],
    notices,
    issues,
    packageDirs,
    unread: isAsItIs ? leftBehind(project, dir, stagingDir) : [],
  };
}

/** The names at the top that lead to these files, but for the folders that ship whole. */
function topsOf(files: string[], dir: string, project: Project): string[] {
  const paths = files.map((file) => relativeTo(dir, file)).filter((path) => !shipsUnasked(project, path));
  return [...new Set(paths.map((path) => path.replace(/\/.*/s, "")))];
}

/** What git ignores is the author's own, as keys and local settings are, unless it is a program or was built. */
function keptPrivate(paths: string[], { servers, hooks }: Project, dir: string): Set<string> {
  if (paths.length === 0) return new Set();
  const isIgnored = ignoredIn(dir);
  const programs = [...servers.filter((server) => server.transport === "stdio"), ...hooks.map(({ run }) => run)];
  const isProgram = (path: string) =>
    CODE.test(path) || BUILT.test(path) || programs.some(({ command }) => command.includes(`/${path}`));
  return new Set(paths.filter((path) => !holdsSecrets(posix.basename(path)) && !isProgram(path) && isIgnored(path)));
}

function ignoredIssues([path, ...more]: string[]): Issue[] {
  if (path === undefined) return [];
  const others = more.slice(0, 3).join(", ") + (more.length > 3 ? ` and ${more.length - 3} more` : "");
  const message = `Git ignores this file, so it may be private, and is left out.${others && ` The same goes for ${others}.`}`;
  const fix = "If the plugin needs it, take it out of .gitignore.";
  return [{ path, code: "secret-not-carried", severity: "warning", message, fix }];
}

function mentionsOf({ components, servers, hooks, overlays }: Project, files: Files): Mention[] {
  const commands = [...servers.filter(({ transport }) => transport === "stdio"), ...hooks.map(({ run }) => run)];
  const kept = Object.values(overlays).flatMap(({ documents }) => Object.values(documents));
  const copied = Object.values(overlays).flatMap(({ copies }) => Object.values(copies).flatMap(files.below));
  return [
    { text: wordsIn([...commands, ...kept]).join("\n"), from: ".", isExact: true },
    ...components.flatMap(({ kind, path, text }) => {
      const from = posix.dirname(path);
      if (kind !== "skill") return { text, from };
      const own = from === "." ? [path] : files.below(from);
      const folder = from.startsWith("skills/") ? [] : [{ text: `\${PLUGIN_ROOT}/${from}`, from }];
      return [...folder, ...own.flatMap((file) => mentionIn(files, file) ?? [])];
    }),
    ...copied.flatMap((path) => mentionIn(files, path) ?? []),
  ];
}

function wordsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

/** As `bun run --cwd <root> start` and `python -m server` do. */
function usesWholeFolder(server: Server): boolean {
  if (server.transport !== "stdio") return false;
  const words = [server.command, ...server.args];
  const namesFile = words.some((word) => /\.(?:[cm]?[jt]s|py|sh|rb|jar)$/.test(word));
  return words.some((word) => /\$\{PLUGIN_ROOT\}\/?$/.test(word)) || (server.cwd === "${PLUGIN_ROOT}" && !namesFile);
}

/** The installed dependencies that the shipped code names, where Node will look for them. */
function shipPackages(code: string[], { dir, staging, staysInside }: Shipping): string[] {
  const mayShip = (path: string) => !staysInside || isInside(dir, path);
  const text = code.flatMap((path) => (path.includes("node_modules/") ? [] : readSource(join(dir, path)))).join("\n");
  const named = dependencyNames(packageJsonIn(dir), "dependencies", "optionalDependencies").filter((name) =>
    ['"', "'", "/"].some((end) => text.includes(name + end)),
  );
  const layout = new Layout(
    dir,
    named.flatMap((name) => findInstalled(name, dir) ?? []),
  );
  for (const { source, path } of filesOfPackages(layout).filter(({ source }) => mayShip(source)))
    copy(source, join(staging.dir, posix.relative(CARRIED_FOLDER, path)));
  return layout.placed.map((placed) => placed.dir).filter(mayShip);
}

/** Each file that did not ship, or the highest folder of which nothing did. */
function leftBehind({ components, overlays, sources, unread }: Project, dir: string, stagingDir: string): Unread[] {
  const copied = Object.values(overlays).flatMap(({ copies }) => Object.values(copies));
  const known = new Set([...[...components, ...unread].map(({ path }) => path), ...copied, ...Object.values(sources)]);
  const stepsTo = (path: string) => path.split("/").map((_, at, steps) => steps.slice(0, at + 1).join("/"));
  const isAccounted = (path: string) =>
    NOT_MISSED.test(path) || stepsTo(path).some((step) => known.has(step)) || existsSync(join(stagingDir, path));
  const all = projectFiles(dir).filter((path) => !pointsToGuide(path, dir));
  const left = new Set(all.filter((path) => !isAccounted(path)));
  const inUse = new Set(all.filter((path) => !left.has(path)).flatMap(stepsTo));
  const highest = new Set([...left].flatMap((path) => stepsTo(path).find((step) => !inUse.has(step)) ?? []));
  const hidden = readdirSync(dir, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() && entry.name.startsWith(".") ? entry.name : []))
    .filter((name) => !USUAL_HIDDEN.test(name) && !existsSync(join(stagingDir, name)));
  return [...highest, ...hidden].map((path) => ({ path, what: "files that nothing refers to" }));
}

/** The notes that `init` writes for coding agents. Other text in those files may have been meant for the plugin's users. */
function pointsToGuide(path: string, dir: string): boolean {
  if (path !== "AGENTS.md" && path !== "CLAUDE.md") return false;
  const text = readSource(join(dir, path));
  return text.trim() === "@AGENTS.md" || text.includes("docs/coding-agents.md");
}

/** The shipped files whose place a host's own file took. A component's and package.json's text is in that file. */
export function writtenOver(paths: string[], written: Record<string, string>, { components }: Project): Issue[] {
  const carried = new Set(["package.json", ...components.map(({ path }) => path)]);
  const message = "The plugin refers to this file, but a generation has a host's file at the same path.";
  return paths
    .filter((path) => Object.hasOwn(written, path) && !carried.has(path))
    .map((path) => ({ ...inTheWay(path), severity: "warning", message }));
}

function inTheWay(path: string): Issue {
  const message = "The plugin refers to this file, but a generation keeps its program at the same path.";
  return { path, code: "path-taken", severity: "error", message, fix: "Rename it, and what refers to it." };
}

function copy(source: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(source, to);
}

function filesIn(dir: string): Files {
  const entryAt = entriesUnder(dir);
  return {
    kindOf: (path) => entryAt(path).kind,
    below: (path) => filesAt(dir, path),
    text(path, maxBytes) {
      const { kind, real } = entryAt(path);
      return kind === "file" && statSync(real).size <= maxBytes ? readFileSync(real, "utf8") : undefined;
    },
  };
}
