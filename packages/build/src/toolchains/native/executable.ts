import { chmodSync, copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { runBuildCommand } from "../command.ts";
import { describeForeign } from "../foreign/describe.ts";
import { PROGRAM_DIR, type Staged } from "../foreign/staged.ts";
import { isProjectFile } from "../project-files.ts";
import type { Compiled, Job, Toolchain } from "../toolchain.ts";

/** A build command is run by sh, or on Windows by cmd. */
const COPY_EXAMPLE =
  process.platform === "win32" ? "copy target\\release\\server.exe dist\\bin.exe" : "cp target/release/server dist/bin";

export interface ExecutablePlatform {
  os: string;
  cpu: string;
}

export const THIS_PLATFORM: ExecutablePlatform = { os: process.platform, cpu: process.arch };

/** What `uname -sm` prints, as shell patterns. */
const UNAME: Record<string, string> = {
  "linux-x64": "Linux\\ x86_64",
  "linux-arm64": "Linux\\ aarch64 | Linux\\ arm64",
  // Rosetta runs Intel programs on Apple's own processors.
  "darwin-x64": "Darwin\\ *",
  "darwin-arm64": "Darwin\\ arm64",
};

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
        fix: `End it by copying the executable there, as in: cargo build --release && ${COPY_EXAMPLE}`,
      },
    );
  }
  const target = executablePath(job, THIS_PLATFORM);
  copyFileSync(built, target);
  chmodSync(target, 0o755);
  const interpreter = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(\S+)/.exec(readFileSync(target).toString("utf8", 0, 200))?.[1];
  const program = interpreter
    ? { entry: executablePathOn(THIS_PLATFORM), args: [], needs: [interpreter] }
    : nativeProgram(job, THIS_PLATFORM);
  return describeForeign(job, { ...known, program });
}

/** Makes room for the executable in the staging folder, and gives its absolute path. */
export function executablePath({ stagingDir }: Job, platform: ExecutablePlatform): string {
  mkdirSync(join(stagingDir, PROGRAM_DIR), { recursive: true });
  return join(stagingDir, executablePathOn(platform));
}

/** Other hosts start whatever the manifest names, so a script in front says when the platform is the wrong one. */
export function nativeProgram(job: Job, platform: ExecutablePlatform): Staged["program"] {
  const name = `${platform.os}-${platform.cpu}`;
  const entry = executablePathOn(platform);
  if (!UNAME[name]) return { entry, args: [], platform };
  const script = `#!/bin/sh
machine=$(command -p uname -sm)
case $machine in
  "" | ${UNAME[name]}) exec "$(command -p dirname "$0")/${entry}" "$@" ;;
esac
echo "This generation was built for ${name}, and this machine is $machine. Build it on this machine." >&2
exit 1
`;
  writeFileSync(join(job.stagingDir, "start.sh"), script, { mode: 0o755 });
  // With `sh` as the command, a host need expand its root variable only in the arguments.
  return { interpreter: "sh", entry: "start.sh", args: [], platform };
}

export function executablePathOn({ os }: ExecutablePlatform): string {
  return `${PROGRAM_DIR}/server${os === "win32" ? ".exe" : ""}`;
}
