import { chmodSync, copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { runBuildCommand } from "../command.ts";
import { describeForeign } from "../foreign/describe.ts";
import type { Staged } from "../foreign/staged.ts";
import { isProjectFile } from "../project-files.ts";
import type { Compiled, Job, Toolchain } from "../toolchain.ts";
import { entryOf, executablePath, nativeProgram, THIS_PLATFORM } from "./executable.ts";

/** For a project of no known kind, whose `--build-command` leaves an executable. */
export const commandToolchain: Toolchain = {
  id: "command",
  detect: () => false,
  isSource: isProjectFile,

  async compile(job) {
    await runBuildCommand(job);
    return shipExecutable(job, { sources: [] });
  },
};

/** What a build command left at dist/bin, where Compozy's own build puts a Go program. */
export function builtExecutable(dir: string): string | undefined {
  const paths = ["bin", "bin.exe"].map((name) => join(dir, "dist", name));
  return paths.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

export function shipExecutable(job: Job, known: Omit<Staged, "program">): Promise<Compiled> {
  const built = builtExecutable(job.dir);
  if (!built) {
    throw new TenonError(
      "build_failed",
      `The build command left no program at dist/bin.\nCommand: ${job.buildCommand}`,
      {
        fix: "End it by copying the executable there, as in: cargo build --release && cp target/release/server dist/bin",
      },
    );
  }
  const target = executablePath(job, THIS_PLATFORM);
  copyFileSync(built, target);
  chmodSync(target, 0o755);
  const interpreter = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(\S+)/.exec(readFileSync(target).toString("utf8", 0, 200))?.[1];
  const program = interpreter
    ? { entry: entryOf(THIS_PLATFORM), args: [], needs: [interpreter] }
    : nativeProgram(job, THIS_PLATFORM);
  return describeForeign(job, { ...known, program });
}
