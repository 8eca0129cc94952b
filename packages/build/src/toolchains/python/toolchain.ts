import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, posix } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { commandLine } from "@tenon/contract/shell";
import { distDir } from "../../own-files.ts";
import { readSource } from "../../place.ts";
import { runBuildCommand } from "../command.ts";
import { describeForeign } from "../foreign/describe.ts";
import type { Metadata } from "../foreign/metadata.ts";
import { PROGRAM_DIR } from "../foreign/staged.ts";
import { builtExecutable, shipExecutable } from "../native/executable.ts";
import { isProjectFile, projectFiles } from "../project-files.ts";
import type { Compiled, Job, Toolchain } from "../toolchain.ts";
import { findEntry, likelyFile, type PythonEntry } from "./entry.ts";
import {
  canonical,
  environmentOf,
  metadataFiles,
  PROJECT_FILE,
  type PythonProject,
  readInlineMetadata,
  readPythonProject,
  UV_LOCK,
} from "./project.ts";

const LAUNCHER = "tenon_start.py";
const TESTS = /^tests?\/|(?:^|\/)test_[^/]*\.py$/;
/** Build backends write this into a package, and git is told to ignore it. */
const WRITTEN_VERSION = "_version.py";

/** The contents of tenon_start.json. */
interface Plan {
  entry: Omit<PythonEntry, "root">;
  /** The folders that imports start from. */
  roots: string[];
  /** The lowest version. */
  python: number[];
  /** Installs the packages. Empty when there are none. */
  pipCommand: string;
  /** The command that makes an environment, and what tells that from any other. */
  uv?: { key: string; args: string[] };
}

/** Ships the project's files as they are. The interpreter and the packages do not ship, and are named in `needs`. */
export const pythonToolchain: Toolchain = {
  id: "python",
  detect: (dir) =>
    [PROJECT_FILE, "requirements.txt", "setup.py"].some((file) => existsSync(join(dir, file))) || hasServerFile(dir),
  isSource: (path, dir) => !TESTS.test(path) && isProjectFile(path, dir),
  compile,
};

async function compile(job: Job): Promise<Compiled> {
  const { dir, stagingDir } = job;
  if (job.buildCommand) await runBuildCommand(job);
  const declared = readPythonProject(dir);
  if (job.buildCommand && builtExecutable(dir))
    return shipExecutable(job, { metadata: metadataOf(declared), sources: [] });

  const files = withWrittenVersions(dir, shippedFiles(dir));
  const { root, ...entry } = findEntry(files, declared);
  const inline = readInlineMetadata(dir, entry.file);
  const project = {
    ...declared,
    ...inline,
    version: versionInCode(dir, files, declared, entry.file) ?? declared.version,
  };
  const inner = innerProjects(dir, files, project);
  const projects = [project, ...inner.values()];
  const isShipped = (requirement: string) =>
    projects.some(({ name = "" }) => canonical(name) === canonical(requirement));
  const local = [...new Set(projects.flatMap(({ localPackages }) => localPackages))];
  const packages = [...new Set(projects.flatMap(({ packages }) => packages))].filter((it) => !isShipped(it));
  const fetched = packages.filter((requirement) => !local.includes(canonical(requirement)));
  const python = /(?:>=|~=|==)\s*(\d+\.\d+)/.exec(project.requiresPython ?? "")?.[1] ?? "3";
  const plan: Plan = {
    entry,
    roots: [
      ...new Set([root, ...[...(project.name ? ["."] : []), ...inner.keys()].map((top) => sourceRootOf(files, top))]),
    ],
    python: python.split(".").map(Number),
    pipCommand: fetched.length > 0 ? commandLine({ command: "pip", args: ["install", ...fetched] }) : "",
    uv: inline
      ? uvSync(inline.text, "--active", "--script", entry.file)
      : files.includes(UV_LOCK)
        ? lockedSync(dir, local)
        : undefined,
  };

  const stage = (path: string): string => {
    mkdirSync(dirname(join(stagingDir, PROGRAM_DIR, path)), { recursive: true });
    return join(stagingDir, PROGRAM_DIR, path);
  };
  for (const path of files) copyFileSync(join(dir, path), stage(path));
  for (const [path, text] of projects.flatMap(metadataFiles)) writeFileSync(stage(`${root}/${path}`), text);
  copyFileSync(join(distDir, "helpers", LAUNCHER), join(stagingDir, LAUNCHER));
  writeFileSync(join(stagingDir, "tenon_start.json"), JSON.stringify(plan));

  const how = plan.uv ? ". Where uv is installed, the first start downloads them" : "";
  const needs = [
    `Python ${python} or later`,
    ...(packages.length > 0 ? [`Python packages: ${packages.join(", ")}${how}`] : []),
  ];
  const environment = environmentOf(dir)?.python;
  const isIdle = environment && !(process.env.PATH ?? "").split(delimiter).includes(dirname(environment));
  return describeForeign(job, {
    program: { interpreter: "python3", entry: LAUNCHER, args: [], needs },
    metadata: metadataOf(project),
    sources: [...new Set([entry.file, ...files.filter((path) => path.endsWith(".py"))])],
    issues: [
      ...(isIdle && plan.pipCommand && !plan.uv ? [onlyHere(entry.file)] : []),
      ...local.filter((name) => !isShipped(name)).map(notCarried),
    ],
    standIn: environment ? { command: environment, args: [join(stagingDir, LAUNCHER)] } : undefined,
    install: "Install Python 3, so that python3 is on PATH.",
  });
}

function metadataOf({ own, name, version, description, author, license }: PythonProject): Metadata | undefined {
  const identity = {
    name: own.name ?? name,
    version,
    description,
    author: author ? { name: author } : undefined,
    license,
  };
  return identity.name || version ? { file: PROJECT_FILE, identity } : undefined;
}

function shippedFiles(dir: string, maxDepth?: number): string[] {
  return projectFiles(dir, maxDepth).filter((path) => !TESTS.test(path));
}

/** Looks no deeper than `mcp/server.py`, since the folder may be anything, such as a home. */
function hasServerFile(dir: string): boolean {
  return likelyFile(shippedFiles(dir, 2)) !== undefined;
}

function withWrittenVersions(dir: string, files: string[]): string[] {
  const packages = files.filter((path) => posix.basename(path) === "__init__.py").map(posix.dirname);
  const written = packages
    .map((folder) => posix.join(folder, WRITTEN_VERSION))
    .filter((path) => existsSync(join(dir, path)));
  return [...new Set([...files, ...written])];
}

/** For a dynamic version, since what was recorded when the project was installed may be stale. */
function versionInCode(
  dir: string,
  files: string[],
  { versionFile, version }: PythonProject,
  entry: string,
): string | undefined {
  const beside = [WRITTEN_VERSION, "__about__.py", "__init__.py"].map((name) => posix.join(posix.dirname(entry), name));
  const spellings = ["", ".py", "/__init__.py"].map((end) => `/${versionFile}${end}`);
  const named = versionFile ? files.filter((path) => spellings.some((spelling) => `/${path}`.endsWith(spelling))) : [];
  return [...named, ...(version ? [] : beside)]
    .map((path) => /^(?:__version__|VERSION)\b.*= *["']v?(\d[^"']*)["']/m.exec(readSource(join(dir, path)))?.[1])
    .find(Boolean);
}

/** The projects in its own folders that it depends on, as the members of a workspace, by folder. */
function innerProjects(dir: string, files: string[], outer: PythonProject): Map<string, PythonProject> {
  const paths = outer.localPackages.length > 0 ? files.filter((path) => path.endsWith(`/${PROJECT_FILE}`)) : [];
  const candidates = paths.map((path) => [posix.dirname(path), readPythonProject(dir, path)] as const);
  const found = new Map<string, PythonProject>();
  const wanted = new Set(outer.localPackages);
  for (const name of wanted) {
    const [folder, project] = candidates.find(([, project]) => canonical(project.name ?? "") === name) ?? [];
    if (folder && project) found.set(folder, project);
    for (const next of project?.packages ?? []) wanted.add(canonical(next));
  }
  return found;
}

/** What installing the project in `top` would put on `sys.path`. */
function sourceRootOf(files: string[], top: string): string {
  const src = posix.join(top, "src");
  return files.some((path) => path.startsWith(`${src}/`)) && !files.includes(`${src}/__init__.py`) ? src : top;
}

/** Exactly what the lock has, by address and hash. The project and its members are in the generation already. */
function lockedSync(dir: string, local: string[]): Plan["uv"] {
  const skipped = local.flatMap((name) => ["--no-install-package", name]);
  return uvSync(
    readFileSync(join(dir, UV_LOCK)),
    "--frozen",
    "--no-default-groups",
    "--no-install-project",
    ...skipped,
  );
}

function uvSync(wanted: string | Buffer, ...flags: string[]): Plan["uv"] {
  return { key: createHash("sha256").update(wanted).digest("hex").slice(0, 32), args: ["sync", ...flags] };
}

function onlyHere(path: string): Issue {
  const message =
    "In dist/ the generation uses the project's environment. A copy elsewhere gets the python3 on PATH, which may lack its packages.";
  const fix = "Run `uv lock`, so that it can fetch them wherever uv is installed, or install them for that python3.";
  return { path, code: "venv-not-active", severity: "warning", message, fix };
}

function notCarried(name: string): Issue {
  const message = `The package ${name} comes from a folder outside the project, so a copy of the generation will lack it.`;
  const fix = "Move it into the project, or publish it and depend on that.";
  return { path: PROJECT_FILE, code: "package-not-carried", severity: "warning", message, fix };
}
