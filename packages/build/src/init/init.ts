import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { nameProblem, shortName, suggestName } from "../name.ts";
import { linkEditorTypes } from "../pipeline/editor-types.ts";
import { DEFAULT_TEMPLATE, renderFolders, type Template, templateNamed } from "./templates.ts";
import { packSelf, TARBALL_NAME } from "./vendor.ts";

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
