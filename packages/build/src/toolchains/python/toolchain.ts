import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { runBuildCommand } from "../command.ts";
import { describeForeign } from "../foreign/describe.ts";
import { PROGRAM_DIR } from "../foreign/staged.ts";
import { builtExecutable, shipExecutable } from "../native/any-language.ts";
import { isProjectFile, projectFiles } from "../project-files.ts";
import type { Toolchain } from "../toolchain.ts";
import { findEntry, likelyFile } from "./entry.ts";
import { launcherFor } from "./launcher.ts";
import { PROJECT_FILE, readPythonProject } from "./project.ts";

const LAUNCHER = "tenon_start.py";
const TESTS = /^tests?\/|(?:^|\/)test_[^/]*\.py$/;

/** Ships the project's files as they are. The interpreter and the packages are the user's, and are named in `needs`. */
export const pythonToolchain: Toolchain = {
  id: "python",
  detect: (dir) => [PROJECT_FILE, "requirements.txt"].some((file) => existsSync(join(dir, file))) || hasServerFile(dir),
  isSource: (path, dir) => !TESTS.test(path) && isProjectFile(path, dir),

  async compile(job) {
    if (job.buildCommand) await runBuildCommand(job);
    const project = readPythonProject(job.dir);
    if (job.buildCommand && builtExecutable(job.dir))
      return shipExecutable(job, { metadata: project.metadata, sources: [] });

    const files = shippedFiles(job.dir);
    const entry = findEntry(files, project.entry);
    for (const path of files) {
      const target = join(job.stagingDir, PROGRAM_DIR, path);
      mkdirSync(dirname(target), { recursive: true });
      copyFileSync(join(job.dir, path), target);
    }
    writeFileSync(join(job.stagingDir, LAUNCHER), launcherFor(entry, project));

    const { python = "3", packages } = project;
    const needs = [
      `Python ${python} or later`,
      ...(packages.length > 0 ? [`Python packages: ${packages.join(", ")}`] : []),
    ];
    const environment = packages.length > 0 ? idleEnvironment(job.dir) : undefined;
    return describeForeign(job, {
      program: { interpreter: "python3", entry: LAUNCHER, args: [], needs },
      metadata: project.metadata,
      sources: [...new Set([entry.file, ...files.filter((path) => path.endsWith(".py"))])],
      issues: environment ? [notActive(entry.file)] : [],
      standIn: environment ? { command: environment, args: [join(job.stagingDir, LAUNCHER)] } : undefined,
      install: "Install Python 3, so that python3 is on PATH.",
    });
  },
};

function shippedFiles(dir: string, maxDepth?: number): string[] {
  return projectFiles(dir, maxDepth).filter((path) => !TESTS.test(path));
}

/** Looks no deeper than `mcp/server.py`, since the folder may be anything, such as a home. */
function hasServerFile(dir: string): boolean {
  return likelyFile(shippedFiles(dir, 2)) !== undefined;
}

/** The interpreter of the project's virtual environment, if it has one that is not active. */
function idleEnvironment(dir: string): string | undefined {
  const folder = join(dir, ".venv", "bin");
  const isActive = (process.env.PATH ?? "").split(delimiter).includes(folder);
  return !isActive && existsSync(join(folder, "python3")) ? join(folder, "python3") : undefined;
}

function notActive(path: string): Issue {
  return {
    path,
    code: "venv-not-active",
    severity: "warning",
    message:
      "The build ran the server in .venv, but a host starts the python3 on its PATH, which may lack its packages.",
    fix: "Run `. .venv/bin/activate` before starting tenon or the host, or install the packages for that python3.",
  };
}
