// What a new project has otherwise when a monorepo lists it.

import { existsSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { namesIn } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import { shellWord } from "@tenon/contract/shell";
import { editJson } from "@tenon/formats/connect/edit";
import { packageJsonIn } from "../bundle/packages.ts";
import { type Monorepo, PNPM_FILE } from "../monorepo.ts";
import { suggestName } from "../name.ts";
import { readSource, relativeTo } from "../place.ts";
import { renderFolders, TARBALL_NAME } from "./templates.ts";

const WORKFLOW = ".github/workflows/release.yml";
/** Yarn teaches this one to find packages under Plug'n'Play. It cannot teach the native compiler. */
const PATCHED_TYPESCRIPT = "5.9.3";

/** How each package manager runs a script in every package that has it. */
const IN_EACH = {
  npm: (script: string) => `npm run ${script} --workspaces --if-present`,
  pnpm: (script: string) => `pnpm --recursive --if-present run ${script}`,
  yarn: (script: string) => `yarn workspaces foreach --all run ${script}`,
  // Its own way fails at a package that lacks the script.
  "yarn@1": (script: string) => `npm run ${script} --workspaces --if-present`,
};

/** Paths are absolute, with links resolved. */
export interface Member {
  name: string;
  dir: string;
  monorepo: Monorepo;
  manager: keyof typeof IN_EACH;
  /** The top of the git repository, the only place where GitHub looks for workflows. */
  top: string;
  /** The one tenon of all the monorepo's extensions: the one that it has, whichever version that is. */
  tarball: string;
  marketplace: string;
}

export function placeInMonorepo(monorepo: Monorepo, dir: string, name: string): Member {
  const { root } = monorepo;
  const top = repositoryAround(root) ?? root;
  // To Go, a vendor/ folder means that every module is in it.
  const home = join(root, existsSync(join(root, "go.mod")) ? ".github" : "vendor");
  const held = namesIn(home).filter((file) => /^tenon-\d.*\.tgz$/.test(file));
  const tarball = join(home, held.includes(TARBALL_NAME) ? TARBALL_NAME : (held[0] ?? TARBALL_NAME));
  return { name, dir, monorepo, manager: managerOf(monorepo), top, tarball, marketplace: marketplaceOf(root, top) };
}

/** A package manager refuses two packages of one name, and two extensions would share their tags. */
export function refuseNamesake(member: Member): void {
  const { name, dir, monorepo } = member;
  const other = monorepo.members.find((each) => each !== dir && packageJsonIn(each).name === name);
  const holder = other ?? [workflowOf(member)].find(existsSync);
  if (!holder) return;
  throw new TenonError("name_taken", `${holder} has the name "${name}" already.`, {
    fix: `Give this one another name with --name${other ? "" : ", or delete that file if its extension is gone"}.`,
  });
}

/** The files of these template folders, and those that lie above the project, by their paths from it. */
export function memberFiles(folders: string[], member: Member): Map<string, string> {
  const { name, dir, tarball, manager } = member;
  const files = renderFolders(["_common", ...folders, ...(folders.includes("_node") ? ["_member"] : [])], name);
  files.set(relativeTo(dir, workflowOf(member)), releaseWorkflow(files.get(WORKFLOW) ?? "", member));
  files.delete(WORKFLOW);
  // The usual .gitignore of a Node project has *.tgz.
  files.set(relativeTo(dir, join(dirname(tarball), ".gitignore")), "!tenon-*.tgz\n");
  const text = files.get("package.json");
  if (text === undefined) return files;
  // Yarn 1 passes over a package that has no version.
  const manifest = { name, version: manager === "yarn@1" ? "0.1.0" : undefined, ...JSON.parse(text) };
  if (manager === "yarn" && usesPlugAndPlay(member.monorepo)) manifest.devDependencies.typescript = PATCHED_TYPESCRIPT;
  manifest.dependencies.tenon = `file:${relativeTo(dir, tarball)}`;
  return files.set("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
}

export function workflowOf({ top, name }: Member): string {
  return join(top, dirname(WORKFLOW), `release-${name}.yml`);
}

/** Lets the root test and type-check all its packages, unless it has its own way. Gives the scripts that it added. */
export function addRootScripts({ monorepo, manager }: Member): string[] {
  const file = join(monorepo.root, "package.json");
  const scripts = fieldsIn(packageJsonIn(monorepo.root).scripts) ?? {};
  // The test script that `npm init` writes always fails.
  const added = ["test", "typecheck"].filter((name) => !scripts[name] || /no test specified/.test(`${scripts[name]}`));
  let text = existsSync(file) ? readSource(file) : '{\n  "private": true\n}\n';
  for (const name of added) text = editJson(text, ["scripts", name], IN_EACH[manager](name));
  if (added.length > 0) writeFileSync(file, text.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
  return added;
}

/** A lone project's workflow, made to install at the monorepo's root and to publish one extension for its own tags. */
function releaseWorkflow(lone: string, { name, dir, monorepo, top, tarball, marketplace }: Member): string {
  const inFolder = (folder: string) => `working-directory: ${JSON.stringify(relativeTo(top, folder) || ".")}`;
  const word = (path: string) => shellWord(`./${relativeTo(top, path)}`, "posix");
  const hashed = (file: string) => relativeTo(top, join(file === "package.json" ? monorepo.root : dir, file));
  const publish = `tenon publish ${word(dir)} --marketplace ${marketplace}`;
  return lone
    .replace("such as v", `such as ${name}-v`)
    .replace("name: Release", `name: Release ${name}`)
    .replace('"v*"', `"${name}-v[0-9]*"`)
    .replace("npm install --global ./vendor/", () => `|\n          npm install --global ${word(dirname(tarball))}/`)
    .replace(/(?<=hashFiles\(.*)'([\w.]+)'/g, (_, file) => `'${hashed(file).replaceAll("'", "''")}'`)
    .replace(/(?<=if: )hashFiles.*/g, (test) => (/ #|: /.test(test) ? JSON.stringify(test) : test))
    .replace(/(?<=go-version-file: )go\.mod/, (file) => JSON.stringify(hashed(file)))
    .replace("Install dependencies and test\n", (line) => `${line}        ${inFolder(monorepo.root)}\n`)
    .replace(/(?:Install Python packages|name: Build)\n/g, (line) => `${line}        ${inFolder(dir)}\n`)
    .replace(/tenon publish(.*) --branch release/, (_, flags) => `|\n          ${publish}${flags}`);
}

function managerOf({ root, file }: Monorepo): Member["manager"] {
  if (file === PNPM_FILE) return "pnpm";
  const named = textIn(packageJsonIn(root).packageManager) ?? "";
  if (named.startsWith("yarn@1.") || readSource(join(root, "yarn.lock")).includes("# yarn lockfile v1"))
    return "yarn@1";
  const isYarn = named.startsWith("yarn@") || [".yarnrc.yml", "yarn.lock"].some((it) => existsSync(join(root, it)));
  return isYarn ? "yarn" : "npm";
}

function usesPlugAndPlay({ root }: Monorepo): boolean {
  return !/^nodeLinker:\s*["']?(?:node-modules|pnpm)/m.test(readSource(join(root, ".yarnrc.yml")));
}

/** The one that the repository's workflows publish to already, else one that is named after the root. */
function marketplaceOf(root: string, top: string): string {
  const folder = join(top, dirname(WORKFLOW));
  const workflows = namesIn(folder)
    .sort()
    .map((file) => readSource(join(folder, file)));
  const [, used] = /tenon publish .*--marketplace ([a-z0-9-]+)/.exec(workflows.join("\n")) ?? [];
  return used ?? suggestName(textIn(packageJsonIn(root).name) ?? basename(root));
}

function repositoryAround(dir: string): string | undefined {
  if (existsSync(join(dir, ".git"))) return dir;
  return dir === dirname(dir) ? undefined : repositoryAround(dirname(dir));
}
