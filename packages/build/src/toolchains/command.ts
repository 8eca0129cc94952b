import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { createStaging, discard, hashInName } from "@tenon/artifact/generation";
import { listTree } from "@tenon/artifact/tree";
import { processError } from "@tenon/client/process-error";
import { runOnce } from "@tenon/client/run";
import { TenonError } from "@tenon/contract/error";
import type { Launch } from "@tenon/contract/package";
import { isInside } from "@tenon/formats/package/containment";
import { withIssuesFromOutput } from "./output-issues.ts";
import type { Job } from "./toolchain.ts";

/** Set for a build command, to the project's folder. */
const BUILDING = "TENON_BUILDING";
const OUTPUT_BYTES = 256 * 2 ** 20;

export interface BuildTool {
  command: string;
  args: string[];
  /** Added to the user's environment. */
  env?: Record<string, string>;
  /** How to get the command, should it be missing. */
  install?: string;
}

/** Runs `--build-command` through the shell, in the project. */
export function runBuildCommand(job: Job): Promise<string> {
  const line = job.buildCommand ?? "";
  const shell =
    process.platform === "win32" ? { command: "cmd", args: ["/c", line] } : { command: "/bin/sh", args: ["-c", line] };
  return runBuildScript(job, shell);
}

/** Runs a command of the author's, which may do anything to dist/. */
export async function runBuildScript(job: Job, tool: BuildTool): Promise<string> {
  if (process.env[BUILDING] === job.dir) {
    throw new TenonError("build_failed", "The project's build command runs `tenon build`, which runs that command.", {
      fix: 'Keep the compiler in "build", and put `tenon build` in a script of another name.',
    });
  }
  return keepingGenerations(job, () => runBuildTool(job, { ...tool, env: { ...tool.env, [BUILDING]: job.dir } }));
}

/** Gives the tool's stdout. A failure shows the command and its last output, and the places that the output names. */
export async function runBuildTool({ dir, signal }: Job, { command, args, env, install }: BuildTool): Promise<string> {
  const launch: Launch = { command, args, cwd: dir, env: { ...(process.env as Record<string, string>), ...env } };
  const run = await runOnce(launch, { signal, maxBytes: OUTPUT_BYTES });
  if (run.ok) return run.stdout;
  const output = `${run.stdout}\n${run.stderr}`;
  // 127 is the shell's code for a command that it cannot find.
  const fix =
    run.code === 127
      ? "Install the program that it could not find. If it is one of the project's dependencies, install those."
      : "Correct what its output shows, and build again.";
  const code = run.error ? "toolchain_missing" : "build_command_failed";
  const error = processError(code, launch, { ...run, stderr: output }, { subject: "The build command", fix, install });
  throw withIssuesFromOutput(error, dir, output);
}

/**
 * Many build scripts begin by emptying dist/. The generations there may be serving, and the staging folder is there
 * too, so each of their files gets a second name beforehand, and whatever has gone afterwards is put back.
 */
async function keepingGenerations<T>({ dir, stagingDir }: Job, work: () => Promise<T>): Promise<T> {
  const outputDir = dirname(stagingDir);
  const generations = [...new Set([outputDir, join(dir, "dist")])]
    .filter((parent) => isInside(dir, parent) && existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((folder) => hashInName(folder));
  const folders = isInside(dir, stagingDir) ? [stagingDir, ...generations] : generations;
  const safe = createStaging(join(dir, ".tenon"));
  try {
    for (const [index, folder] of folders.entries()) linkMissing(folder, join(safe, String(index)));
    return await work().finally(() => {
      for (const [index, folder] of folders.entries()) linkMissing(join(safe, String(index)), folder);
    });
  } finally {
    discard(safe);
  }
}

function linkMissing(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const { path } of listTree(from)) {
    const [source, target] = [join(from, path), join(to, path)];
    if (existsSync(target)) continue;
    mkdirSync(dirname(target), { recursive: true });
    try {
      linkSync(source, target);
    } catch {
      // Not every file system has hard links.
      copyFileSync(source, target);
    }
  }
}
