import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Description } from "@tenon/contract/description";
import { codeOf } from "@tenon/contract/error";
import { PROGRAM_ENTRY, type Program, SERVER_LAUNCHER } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { fieldsIn } from "@tenon/contract/loose";
import { HOOK_RELAYS, SCRIPT_ENTRY } from "@tenon/formats/hooks/scripts";
import { preparedFiles } from "@tenon/runtime/mcp/prepared";
import { dependencyNames, findInstalled, packageJsonIn } from "../bundle/packages.ts";
import { loadFault } from "../describe/faults.ts";
import { distDir, packageDir, writeState } from "../own-files.ts";
import { isNeeded } from "../pipeline/manifests.ts";
import { RUNTIME_NOTICES } from "../pipeline/notices.ts";
import { readSource } from "../place.ts";
import { runBuildCommand } from "./command.ts";
import { undeclaredVariables } from "./foreign/sources.ts";
import { buildFailure, type Compiled, type Job, type Toolchain } from "./toolchain.ts";

const ENTRIES = ["ts", "mts", "tsx", "js", "mjs"].map((extension) => `src/index.${extension}`);
/** The part of the runtime that ships only if a tool may be a task. */
const TASKS_PART = "lib/tasks.cjs";
const IMPORTS_TENON = /\b(?:from|import|require)\s*\(?\s*["']tenon["']/;
const EXPORTS_DEFAULT = /\bexport\s*(?:default\b|\{[^}]*\bdefault\b)/;

export function entryOf(dir: string): string | undefined {
  return ENTRIES.find((entry) => existsSync(join(dir, entry)));
}

/** Tells an extension from a package that imports tenon to share tools, or to embed its host. */
export function definesExtension(dir: string): boolean {
  const source = readSource(join(dir, entryOf(dir) ?? ""));
  const signs = [EXPORTS_DEFAULT.test(source), /\bdefineExtension\b|\bdefault\s*\}\s*from\b/.test(source)];
  const { exports, main } = packageJsonIn(dir);
  // One that nothing can import is taken on either sign, so that its build says what it lacks.
  return (exports ?? main) || !tenonToolchain.detect(dir) ? signs.every(Boolean) : signs.some(Boolean);
}

/** For a project that is written with `defineExtension`. */
export const tenonToolchain: Toolchain = {
  id: "tenon",
  detect(dir) {
    const entry = entryOf(dir);
    const manifest = packageJsonIn(dir);
    if (entry === undefined || fieldsIn(manifest.tenon)?.entry !== undefined) return false;
    const source = readSource(join(dir, entry));
    // A server on another SDK may have tenon among its development tools, but it exports no definition.
    const kinds = EXPORTS_DEFAULT.test(source) ? ["dependencies", "devDependencies"] : ["dependencies"];
    return IMPORTS_TENON.test(source) || dependencyNames(manifest, ...kinds).includes("tenon");
  },
  compile,
  isSource: (path) => /^(?:package|tsconfig.*)\.json$/.test(path),
};

async function compile(job: Job): Promise<Compiled> {
  const { dir, stagingDir } = job;
  // A test runner at a monorepo's root would follow the links, so they are made there only for a project that uses them.
  if (!job.monorepoRoot || readSource(join(dir, "tsconfig.json")).includes(".tenon/")) linkEditorTypes(dir);
  if (job.buildCommand !== undefined) await runBuildCommand(job);
  const runtimePaths = addRuntime(job);
  const bundling = job.bundle(entryOf(dir) ?? "src/index.ts", "extension");
  const outcome = await job.describer.describe(stagingDir, bundling, job.timeoutMs, job.signal);
  const bundled = await bundling;
  const fault = loadFault(outcome, bundled, job);
  if (fault || outcome.report?.kind !== "inspected") throw buildFailure([...bundled.issues, ...(fault ? [fault] : [])]);

  const { description } = outcome;
  // Not at the top: most commands only ask what kind a project is, and need no parser.
  const { definitionLocator } = await import("../definition/locate.ts");
  const locate = definitionLocator(dir, bundled.sources);
  const issues: Issue[] = [
    ...bundled.issues,
    ...outcome.report.issues.map((issue) => ({ ...withZodVersion(issue, dir), ...locate(issue.field ?? "") })),
  ];
  if (!description) throw buildFailure(issues);
  const declare = "Declare each that it needs under `settings`.";
  issues.push(
    ...undeclaredVariables({ dir, sources: bundled.sources, read: bundled.variables }, description.settings, declare),
  );
  if (!needsProgram(description)) {
    for (const path of [...runtimePaths, ...bundled.paths])
      rmSync(join(stagingDir, path.split("/")[0] ?? path), { recursive: true, force: true });
    return { description, issues, locate };
  }
  for (const [path, text] of Object.entries(preparedFiles(description))) writeFileSync(join(stagingDir, path), text);
  if (description.tools.some(({ task }) => task)) addPart(TASKS_PART, stagingDir);
  for (const path of description.hooks.length > 0 ? HOOK_RELAYS : [])
    if (isNeeded(path, job.targets)) addPart(path, stagingDir);
  const { platform } = bundled;
  const program: Program = { protocol: "tenon", interpreter: "node", entry: PROGRAM_ENTRY, args: [], platform };
  if (description.hooks.length > 0) program.hookDialect = "tenon";
  return { description, program, issues, locate, notices: JSON.parse(readSource(join(distDir, RUNTIME_NOTICES))) };
}

/** Zod 3 does not say which release it is, so the describer cannot. */
function withZodVersion(issue: Issue, dir: string): Issue {
  const zod = issue.code === "schema-library-unsupported" ? findInstalled("zod", dir) : undefined;
  return zod ? { ...issue, message: `${issue.message} The project has ${zod.version}.` } : issue;
}

function needsProgram(description: Description): boolean {
  const { provides, permissions, resources, resourceTemplates, prompts, hooks, eventHooks } = description;
  return [provides, permissions, resources, resourceTemplates, prompts, hooks, eventHooks].some(
    (list) => list.length > 0,
  );
}

/** Copies in server.cjs, and the parts of lib/ that the targets need. Gives their paths. */
function addRuntime({ stagingDir, targets }: Job): string[] {
  const parts = readdirSync(join(distDir, "program", "lib")).map((name) => `lib/${name}`);
  const isAlways = (path: string): boolean =>
    ![TASKS_PART, SCRIPT_ENTRY, SERVER_LAUNCHER, ...HOOK_RELAYS].includes(path);
  const paths = [PROGRAM_ENTRY, ...parts.filter((path) => isAlways(path) && isNeeded(path, targets))];
  mkdirSync(join(stagingDir, "lib"), { recursive: true });
  for (const path of paths) addPart(path, stagingDir);
  return paths;
}

function addPart(path: string, stagingDir: string): void {
  copyFileSync(join(distDir, "program", path), join(stagingDir, path));
}

/** Links `.tenon/` to the packages that came with tenon, so that an editor has types before any `npm install`. */
export function linkEditorTypes(projectDir: string): void {
  writeState(projectDir, (stateDir) => {
    for (const name of ["tenon", "zod", "@types/node"]) {
      const target = name === "tenon" ? packageDir : findInstalled(name, packageDir)?.dir;
      if (target) link(join(stateDir, name), target);
    }
  });
}

function link(path: string, target: string): void {
  if (existsSync(path) && realpathSync(path) === target) return;
  mkdirSync(dirname(path), { recursive: true });
  try {
    rmSync(path, { recursive: true, force: true });
    symlinkSync(target, path, "junction");
  } catch (error) {
    // Another build got there first, or the file system has no links.
    if (!["EEXIST", "ENOTSUP", "ENOSYS"].includes(codeOf(error) ?? "")) throw error;
  }
}
