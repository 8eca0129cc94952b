import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type ArchiveMember, tarGz } from "@tenon/artifact/archive/write";
import { listTree } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import { packageJsonIn } from "../bundle/packages.ts";
import { type Monorepo, monorepoOf, monoreposAbove } from "../monorepo.ts";
import { nameProblem, shortName, suggestName } from "../name.ts";
import { packageDir } from "../own-files.ts";
import { NOTICES_FILE } from "../pipeline/notices.ts";
import { relativeTo } from "../place.ts";
import { linkEditorTypes } from "../toolchains/tenon.ts";
import { addRootScripts, type Member, memberFiles, placeInMonorepo, refuseNamesake, workflowOf } from "./member.ts";
import { DEFAULT_TEMPLATE, renderFolders, TARBALL_NAME, type Template, templateNamed } from "./templates.ts";

export interface InitOptions {
  dir: string;
  /** Made from the folder's name unless given. */
  name?: string;
  template?: string;
}

export interface Scaffold {
  name: string;
  /** The name that the folder would have given, when that was too long. */
  shortenedFrom?: string;
  template: Template;
  directory: string;
  /** From the project's folder. In a monorepo some lie above it. */
  files: string[];
  /** Its place in the monorepo that lists it, and the scripts that the root's package.json was given. */
  member?: Member & { scripts: string[] };
  /** A monorepo above it that does not list it, so that it stands alone. */
  unlistedIn?: Monorepo;
}

/** A fresh clone or `git init` leaves a folder empty enough. */
const HARMLESS = [".git", ".DS_Store"];

export function init(options: InitOptions): Scaffold {
  const directory = resolve(options.dir);
  const template = templateNamed(options.template ?? DEFAULT_TEMPLATE);
  const fullName = options.name ?? suggestName(basename(directory));
  const name = options.name ?? shortName(fullName);
  const problem = nameProblem(name);
  if (problem) throw new TenonError("usage", problem, { fix: `Use --name ${suggestName(name)}.` });
  refuseOccupied(directory);

  const folders = ["_agents", ...(template.base ? [`_${template.base}`] : []), template.name];
  const made = { name, shortenedFrom: name === fullName ? undefined : fullName, template, directory };
  const member = makeFolder(directory, name);
  if (member) {
    const files = writeAbsent(member.dir, filesInMonorepo(folders, member));
    return { ...made, files, member: { ...member, scripts: template.base === "node" ? addRootScripts(member) : [] } };
  }
  const files = writeAbsent(directory, projectFiles(folders, name));
  if (template.base === "node") linkEditorTypes(directory);
  const [unlistedIn] = monoreposAbove(realpathSync.native(directory));
  return { ...made, files, unlistedIn };
}

/** Gives the folder's place in a monorepo, whose globs match only what exists. */
function makeFolder(directory: string, name: string): Member | undefined {
  const isNew = mkdirSync(directory, { recursive: true }) !== undefined;
  try {
    const dir = realpathSync.native(directory);
    const monorepo = monorepoOf(dir);
    const member = monorepo && placeInMonorepo(monorepo, dir, name);
    if (member) refuseNamesake(member);
    return member;
  } catch (error) {
    if (isNew) rmdirSync(directory);
    throw error;
  }
}

/** Gives an existing project that stands alone the files that every new one has, where it lacks them. */
export function addCommonFiles(directory: string): string[] {
  // The tarball serves only our workflow, which never replaces the project's own.
  if (existsSync(join(directory, ".github/workflows/release.yml"))) return [];
  if (monorepoOf(realpathSync.native(directory))) return [];
  return writeAbsent(directory, projectFiles([], suggestName(basename(directory))));
}

/** The same for one in a monorepo. Its tags hold its name, which only a build can tell. */
export function addMemberFiles(directory: string, name: string): string[] {
  const dir = realpathSync.native(directory);
  const monorepo = monorepoOf(dir);
  const member = monorepo && placeInMonorepo(monorepo, dir, name);
  return member && !existsSync(workflowOf(member)) ? writeAbsent(dir, filesInMonorepo([], member)) : [];
}

function filesInMonorepo(folders: string[], member: Member): Map<string, string | Uint8Array> {
  const tarball = relativeTo(member.dir, member.tarball);
  return new Map<string, string | Uint8Array>([...memberFiles(folders, member), [tarball, packSelf()]]);
}

/** Every project gets tenon's tarball, whatever its language: its release workflow builds with it. */
function projectFiles(folders: string[], name: string): Map<string, string | Uint8Array> {
  // To Go, a vendor/ folder means that every module is in it.
  const home = folders.includes("_node") ? "vendor" : ".github";
  const files = [...renderFolders(["_common", ...folders], name)].map(([path, text]) => {
    return [
      path,
      text.replaceAll("vendor/tenon.tgz", `vendor/${TARBALL_NAME}`).replaceAll("vendor/tenon-", `${home}/tenon-`),
    ] as const;
  });
  return new Map<string, string | Uint8Array>([...files, [`${home}/${TARBALL_NAME}`, packSelf()]]);
}

function refuseOccupied(directory: string): void {
  if (!existsSync(directory)) return;
  const isFolder = statSync(directory).isDirectory();
  const first = isFolder ? readdirSync(directory).find((name) => !HARMLESS.includes(name)) : undefined;
  if (isFolder && first === undefined) return;
  const reason = isFolder ? `is not empty: it holds ${first}` : "is a file";
  throw new TenonError("folder_not_empty", `${directory} ${reason}.`, {
    fix: "Give a new or empty folder. To adopt the server that is there, use `tenon init --from <dir>`.",
  });
}

function writeAbsent(directory: string, files: Map<string, string | Uint8Array>): string[] {
  const absent = [...files].filter(([path]) => !existsSync(join(directory, path)));
  for (const [path, content] of absent) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content, { flag: "wx" });
  }
  return absent.map(([path]) => path).sort();
}

const CHECKOUT_KEYS = ["scripts", "workspaces", "devDependencies", "overrides", "packageManager"];
/** What someone who tried an example has added to it, which may be their data or their token. */
const LEFT_BY_A_TRY = /^examples\/[^/]+\/(?:\.|dist\/|node_modules\/)/;

/** The running tenon as an npm tarball. A project depends on this, since the name on a registry could be anyone's. */
function packSelf(): Uint8Array {
  const manifest = Object.fromEntries(
    Object.entries(packageJsonIn(packageDir)).filter(([key]) => !CHECKOUT_KEYS.includes(key)),
  );
  const member = (path: string, mode = 0o644): ArchiveMember => ({
    path: `package/${path}`,
    mode,
    content: readFileSync(join(packageDir, path)),
  });
  const files = ["dist", "docs", "examples", "templates"]
    .flatMap((folder) => listTree(join(packageDir, folder)).map(({ path }) => `${folder}/${path}`))
    .filter((path) => !LEFT_BY_A_TRY.test(path))
    .map((path) => member(path, path === "dist/cli.js" ? 0o755 : 0o644));
  const packageJson = { ...member("package.json"), content: Buffer.from(JSON.stringify(manifest, null, 2)) };
  const atTop = ["README.md", "CONTRIBUTING.md", "LICENSE", NOTICES_FILE].map((path) => member(path));
  return tarGz([packageJson, ...atTop, ...files]);
}
