import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type ArchiveMember, tarGz } from "@tenon/artifact/archive/write";
import { listTree } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/generation";
import { manifestIn } from "../bundle/packages.ts";
import { nameProblem, shortName, suggestName } from "../name.ts";
import { packageDir } from "../own-files.ts";
import { NOTICES_FILE } from "../pipeline/notices.ts";
import { linkEditorTypes } from "../toolchains/tenon.ts";
import { DEFAULT_TEMPLATE, renderFolders, type Template, templateNamed } from "./templates.ts";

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
  files: string[];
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

  const folders = template.base ? [`_${template.base}`, template.name] : [template.name];
  const files = writeAbsent(directory, projectFiles(folders, name));
  if (template.base === "node") linkEditorTypes(directory);
  return { name, shortenedFrom: name === fullName ? undefined : fullName, template, directory, files };
}

/** Gives an existing project the files that every new one has, where it lacks them. */
export function addCommonFiles(directory: string): string[] {
  // The tarball serves only our workflow, which never replaces the project's own.
  if (existsSync(join(directory, ".github/workflows/release.yml"))) return [];
  return writeAbsent(directory, projectFiles([], suggestName(basename(directory))));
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

const TARBALL_NAME = `tenon-${TENON_VERSION}.tgz`;
const CHECKOUT_KEYS = ["scripts", "workspaces", "devDependencies", "overrides", "packageManager"];

/** The running tenon as an npm tarball. A project depends on this, since the name on a registry could be anyone's. */
function packSelf(): Uint8Array {
  const manifest = Object.fromEntries(
    Object.entries(manifestIn(packageDir)).filter(([key]) => !CHECKOUT_KEYS.includes(key)),
  );
  const member = (path: string, mode = 0o644): ArchiveMember => ({
    path: `package/${path}`,
    mode,
    content: readFileSync(join(packageDir, path)),
  });
  const files = ["dist", "templates"].flatMap((folder) =>
    listTree(join(packageDir, folder)).map(({ path }) =>
      member(`${folder}/${path}`, path === "cli.js" ? 0o755 : 0o644),
    ),
  );
  const packageJson = { ...member("package.json"), content: Buffer.from(JSON.stringify(manifest, null, 2)) };
  return tarGz([packageJson, member("LICENSE"), member(NOTICES_FILE), ...files]);
}
