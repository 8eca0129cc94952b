import { posix } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { textIn } from "@tenon/contract/loose";
import { PROJECT_FILE, type PythonProject } from "./project.ts";

const USUAL_NAMES = ["server.py", "mcp_server.py", "main.py", "app.py"];
const NOT_THE_SERVER =
  /^(?:skills|assets|references|agents|loops|layouts|bundles|docs|examples|scripts)\/|(?:^|\/)(?:setup|conftest|__init__)\.py$/;

/** How Python starts the server. */
export interface PythonEntry {
  file: string;
  /** The folder that imports start from; `.` for the project's own. */
  root: string;
  /** Set when the file must be run as a module, for its relative imports to work. */
  module?: string;
  /** Set when a function is to be called, as a console script does. */
  call?: string;
}

export function findEntry(files: string[], project: Pick<PythonProject, "name" | "own" | "entryPoints">): PythonEntry {
  const scripts = project.entryPoints.console_scripts ?? {};
  const names = Object.keys(scripts);
  const script =
    names.find((name) => name === project.name) ?? names.find((name) => /mcp|serve/.test(name)) ?? names[0];
  const declared = project.own.entry ?? textIn(scripts[script ?? ""]);
  const entry = declared ? declaredEntry(files, declared) : entryAt(files, likelyFile(files));
  if (entry) return entry;
  const message = declared
    ? `${PROJECT_FILE} names ${declared}, which is not among the project's files.`
    : "No Python file is clearly the one that starts the server.";
  throw new TenonError("entry_not_found", message, {
    fix: `Name it in ${PROJECT_FILE}, under [tool.tenon]: entry = "src/main.py". It must not be ignored by git.`,
  });
}

/** A package's `__main__.py` or a usual name, the nearest to the top first; else the only Python file. */
export function likelyFile(files: string[]): string | undefined {
  const candidates = files.filter((path) => path.endsWith(".py") && !NOT_THE_SERVER.test(path));
  const names = ["__main__.py", ...USUAL_NAMES];
  const rank = (path: string) => path.split("/").length * names.length + names.indexOf(posix.basename(path));
  const usual = candidates.filter((path) => names.includes(posix.basename(path))).sort((a, b) => rank(a) - rank(b));
  return usual[0] ?? (candidates.length === 1 ? candidates[0] : undefined);
}

function declaredEntry(files: string[], declared: string): PythonEntry | undefined {
  if (declared.endsWith(".py"))
    return entryAt(
      files,
      files.find((path) => path === posix.normalize(declared)),
    );
  const [module = "", call] = declared.replace(/\s|\[.*\]/g, "").split(":");
  const stem = module.replaceAll(".", "/");
  const spellings = [`${stem}.py`, `${stem}/${call ? "__init__" : "__main__"}.py`];
  // Backends let a project keep its packages in any folder, though most use the top or src/.
  const found = spellings.flatMap((spelling) =>
    files
      .filter((file) => `/${file}`.endsWith(`/${spelling}`))
      .map((file) => ({ file, root: file.slice(0, -spelling.length).slice(0, -1) || "." })),
  );
  const rank = (root: string) => (root === "." ? 0 : root === "src" ? 1 : 1 + root.split("/").length);
  const [entry] = found
    .filter(({ root }) => rank(root) < 2 || !files.includes(`${root}/__init__.py`))
    .sort((a, b) => rank(a.root) - rank(b.root));
  return entry && { ...entry, module, call };
}

function entryAt(files: string[], file: string | undefined): PythonEntry | undefined {
  if (file === undefined) return undefined;
  let root = posix.dirname(file);
  while (root !== "." && files.includes(`${root}/__init__.py`)) root = posix.dirname(root);
  if (root === posix.dirname(file)) return { file, root };
  return { file, root, module: posix.relative(root, file).replace(/\.py$/, "").replaceAll("/", ".") };
}
