import { existsSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { namesIn } from "@tenon/artifact/tree";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textIn, textsIn } from "@tenon/contract/loose";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import { parseToml } from "@tenon/formats/documents/toml";
import { readSource } from "../../place.ts";

export const PROJECT_FILE = "pyproject.toml";
export const UV_LOCK = "uv.lock";

/** A Python project, as a package manager would record it. */
export interface PythonProject {
  name?: string;
  version?: string;
  description?: string;
  author?: string;
  license?: string;
  requiresPython?: string;
  /** As pip takes them. */
  packages: string[];
  /** The names of those that come from a folder on this machine. */
  localPackages: string[];
  /** Targets by name, for each group. */
  entryPoints: Record<string, Fields>;
  /** Where its build backend looks for a version that is not written out. */
  versionFile?: string;
  /** Its `[tool.tenon]` table. */
  own: { entry?: string; name?: string };
}

/** `path` is that of its pyproject.toml in `dir`. What that leaves open is taken from where a build backend recorded it. */
export function readPythonProject(dir: string, path: string = PROJECT_FILE): PythonProject {
  const document = existsSync(join(dir, path)) ? load(join(dir, path), parseToml, { path }) : undefined;
  const tool = document?.get("tool");
  const table = tool?.get("tenon").object()?.allowOnly(["entry", "name"]);
  const own = { entry: table?.get("entry").string(), name: table?.get("name").string() };
  if (document) refuseErrors(document);

  const project = { ...fieldsIn(tool?.get("poetry").value), ...fieldsIn(document?.get("project").value) };
  const folder = join(dir, posix.dirname(path));
  const recorded = recordOf(folder);
  const poetry = Object.entries(fieldsIn(project.dependencies) ?? {}).filter(([name]) => name !== "python");
  const listed = [
    Array.isArray(project.dependencies) ? textsIn(project.dependencies) : poetry.map(([name]) => name),
    requirementsIn(readSource(join(folder, "requirements.txt"))),
    project.dependencies ? [] : recorded.all("Requires-Dist").filter((requirement) => !/\bextra *==/.test(requirement)),
  ].find((list) => list.length > 0);
  const sources = [...poetry, ...Object.entries(fieldsIn(tool?.get("uv").get("sources").value) ?? {})];
  const local = sources
    .filter(([, source]) => fieldsIn(source)?.path ?? fieldsIn(source)?.workspace)
    .map(([name]) => name);
  const isLocal = (requirement: string) =>
    /@\s*file:/.test(requirement) || local.map(canonical).includes(canonical(requirement));
  const attribute = textIn(tool?.get("setuptools").get("dynamic").get("version").get("attr").value);
  return {
    name: textIn(project.name) ?? recorded.all("Name")[0],
    version: textIn(project.version) ?? recorded.all("Version")[0],
    description: textIn(project.description) ?? recorded.all("Summary")[0],
    author: Array.isArray(project.authors) ? textIn(fieldsIn(project.authors[0])?.name) : undefined,
    license: textIn(project.license),
    requiresPython: textIn(project["requires-python"]) ?? recorded.all("Requires-Python")[0],
    packages: (listed ?? []).map(withoutSource),
    localPackages: (listed ?? []).filter(isLocal).map(canonical),
    entryPoints: {
      ...(fieldsIn(project["entry-points"]) as Record<string, Fields> | undefined),
      console_scripts: fieldsIn(project.scripts) ?? recorded.scripts,
    },
    versionFile: project.version
      ? undefined
      : (textIn(tool?.get("hatch").get("version").get("path").value) ??
        attribute?.replace(/\.\w+$/, "").replaceAll(".", "/")),
    own,
  };
}

/** What a script declares in its `# /// script` comment, for `uv run`. */
export function readInlineMetadata(
  dir: string,
  path: string,
): (Pick<PythonProject, "packages" | "requiresPython"> & { text: string }) | undefined {
  const source = readSource(join(dir, path));
  const block = /^# \/\/\/ script\r?\n((?:#(?: .*)?\r?\n)+)# \/\/\/\r?$/m.exec(source);
  if (!block) return undefined;
  // Padded, so that a finding has its place in the script.
  const text = (block[1] ?? "").replace(/^#/gm, " ");
  const bytes = Buffer.from("\n".repeat(source.slice(0, block.index).split("\n").length) + text);
  const document = load(path, parseToml, { bytes });
  const packages = document.get("dependencies").strings().map(withoutSource);
  const requiresPython = document.get("requires-python").string();
  refuseErrors(document);
  return { packages, requiresPython, text };
}

/** The files that make `importlib.metadata` find the project, by their paths in a folder on `sys.path`. */
export function metadataFiles({ name, version = "0.0.0", ...project }: PythonProject): [string, string][] {
  if (!name) return [];
  const headers = [
    ...Object.entries({ "Metadata-Version": "2.1", Name: name, Version: version, Summary: project.description }),
    ...Object.entries({ Author: project.author, License: project.license, "Requires-Python": project.requiresPython }),
    ...project.packages.map((requirement) => ["Requires-Dist", requirement]),
  ];
  const groups = Object.entries(project.entryPoints).map(([group, targets]) =>
    [`[${group}]`, ...Object.entries(targets).map(([key, target]) => `${key} = ${target}`), ""].join("\n"),
  );
  const folder = `${canonical(name)}-${version.replace(/[^\w.+!]/g, "_")}.dist-info`;
  return [
    [
      `${folder}/METADATA`,
      headers.map(([key, value]) => (value ? `${key}: ${value.replace(/\s+/g, " ")}\n` : "")).join(""),
    ],
    [`${folder}/entry_points.txt`, groups.join("\n")],
  ];
}

/** The name in a requirement, in the one spelling that a file name has. */
export function canonical(requirement: string): string {
  return (/^[\w.-]*/.exec(requirement.trim())?.[0] ?? "").toLowerCase().replace(/[-_.]+/g, "_");
}

/** The project's virtual environment, by the rule of tenon_start.py. */
export function environmentOf(dir: string): { dir: string; python: string } | undefined {
  let locked = dir;
  while (!existsSync(join(locked, UV_LOCK)) && locked !== dirname(locked)) locked = dirname(locked);
  const shared = existsSync(join(locked, UV_LOCK)) ? [join(locked, ".venv")] : [];
  return [...[".venv", "venv", "env"].map((name) => join(dir, name)), ...shared]
    .map((folder) => ({
      dir: folder,
      python: join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python"),
    }))
    .find(({ python }) => existsSync(python));
}

/** From the project's own installation in its environment, else from the PKG-INFO of a source distribution. */
function recordOf(dir: string): { all(header: string): string[]; scripts: Fields } {
  const below = (folder: string) => namesIn(folder).map((name) => join(folder, name));
  const environment = environmentOf(dir)?.dir;
  const libraries = environment ? [join(environment, "Lib"), ...below(join(environment, "lib"))] : [];
  const origin = JSON.stringify(pathToFileURL(dir).href);
  const installed = libraries
    .flatMap((library) => below(join(library, "site-packages")))
    .find((folder) => folder.endsWith(".dist-info") && readSource(join(folder, "direct_url.json")).includes(origin));
  const [headers = ""] = readSource(installed ? join(installed, "METADATA") : join(dir, "PKG-INFO")).split(
    /\r?\n\r?\n/,
    1,
  );
  const scripts =
    installed &&
    /^\[console_scripts\]([\s\S]*?)(?=^\[|(?![\s\S]))/m.exec(readSource(join(installed, "entry_points.txt")))?.[1];
  return {
    all: (header) => [...headers.matchAll(new RegExp(`^${header}: (.+)`, "gm"))].map(([, value = ""]) => value),
    scripts: Object.fromEntries(
      [...(scripts || "").matchAll(/^(\S+) *= *(.+)/gm)].map(([, name, target]) => [name, target]),
    ),
  };
}

/** Options, hashes and comments are left out. */
function requirementsIn(text: string): string[] {
  const lines = text.split("\n").map((line) => line.replace(/(?:^|\s)(?:#|--).*|\\\s*$/s, "").trim());
  return lines.filter((line) => /^[A-Za-z0-9][^:]*(?:@|$)/.test(line) && !/^[\w+]+:/.test(line)).map(withoutSource);
}

/** A URL may hold a token. */
function withoutSource(requirement: string): string {
  return requirement.replace(/\s*@.*/, "");
}
