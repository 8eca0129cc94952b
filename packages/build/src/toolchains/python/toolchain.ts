import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, posix } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { distDir } from "../../own-files.ts";
import { runBuildCommand } from "../command.ts";
import { describeForeign } from "../foreign/describe.ts";
import type { Metadata } from "../foreign/metadata.ts";
import { PROGRAM_DIR } from "../foreign/staged.ts";
import { builtExecutable, shipExecutable } from "../native/executable.ts";
import { isProjectFile, projectFiles } from "../project-files.ts";
import type { Compiled, Job, Toolchain } from "../toolchain.ts";
import { likelyFile } from "./entry.ts";
import { planStart, WRITTEN_VERSION } from "./plan.ts";
import { environmentOf, metadataFiles, PROJECT_FILE, type PythonProject, readPythonProject } from "./project.ts";

const LAUNCHER = "tenon_start.py";
const TESTS = /^tests?\/|(?:^|\/)test_[^/]*\.py$/;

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
  const { plan, projects, packages, stranded } = planStart(dir, files, declared);
  const { entry, roots, python } = plan;
  const stage = (path: string): string => {
    mkdirSync(dirname(join(stagingDir, PROGRAM_DIR, path)), { recursive: true });
    return join(stagingDir, PROGRAM_DIR, path);
  };
  for (const path of files) copyFileSync(join(dir, path), stage(path));
  for (const [path, text] of projects.flatMap(metadataFiles)) writeFileSync(stage(`${roots[0]}/${path}`), text);
  copyFileSync(join(distDir, "helpers", LAUNCHER), join(stagingDir, LAUNCHER));
  writeFileSync(join(stagingDir, "tenon_start.json"), JSON.stringify(plan));

  const how = plan.uv ? ". Where uv is installed, the first start downloads them" : "";
  const needs = [
    `Python ${python.join(".")} or later`,
    ...(packages.length > 0 ? [`Python packages: ${packages.join(", ")}${how}`] : []),
  ];
  const environment = environmentOf(dir)?.python;
  const isIdle = environment && !(process.env.PATH ?? "").split(delimiter).includes(dirname(environment));
  return describeForeign(job, {
    program: { interpreter: "python3", entry: LAUNCHER, args: [], needs },
    metadata: metadataOf(projects[0]),
    sources: [...new Set([entry.file, ...files.filter((path) => path.endsWith(".py"))])],
    issues: [...(isIdle && plan.pipCommand && !plan.uv ? [onlyHere(entry.file)] : []), ...stranded.map(notCarried)],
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
