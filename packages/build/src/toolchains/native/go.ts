import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { createStaging, discard } from "@tenon/artifact/generation";
import { TenonError } from "@tenon/contract/error";
import { shellWord } from "@tenon/contract/shell";
import { type Notice, noticeIn } from "../../pipeline/notices.ts";
import { packageFiles } from "../../pipeline/package-files.ts";
import { readSource } from "../../place.ts";
import { runBuildCommand, runBuildTool } from "../command.ts";
import { describeForeign } from "../foreign/describe.ts";
import { isProjectFile, projectFiles } from "../project-files.ts";
import type { Job, Toolchain } from "../toolchain.ts";
import {
  type ExecutablePlatform,
  executablePath,
  executablePathOn,
  nativeProgram,
  shipExecutable,
  THIS_PLATFORM,
} from "./executable.ts";

const install = "Install Go from https://go.dev/dl, or pass --build-command.";
/** No path, build id or commit goes into the program, so its bytes depend only on the source and on Go's version. */
const REPRODUCIBLE = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="];
const NODE_NAMES: Record<string, string> = { windows: "win32", amd64: "x64", "386": "ia32", ppc64le: "ppc64" };

export const goToolchain: Toolchain = {
  id: "go",
  detect: (dir) => existsSync(join(dir, "go.mod")),
  // Any file may be embedded.
  isSource: (path, dir) => !path.endsWith("_test.go") && isProjectFile(path, dir),

  async compile(job) {
    const sources = projectFiles(job.dir).filter((path) => /(?<!_test)\.go$/.test(path) && !/^vendor\//.test(path));
    const fallbackName = /^module\s+"?([^\s"]+)/m.exec(readSource(join(job.dir, "go.mod")))?.[1];
    if (job.buildCommand) {
      await runBuildCommand(job);
      return shipExecutable(job, { sources, fallbackName });
    }

    const main = mainPackage(job.dir, sources);
    const platform = await targetPlatform(job);
    await goBuild(job, main, executablePath(job, platform));
    const notices = await moduleNotices(job, main);
    const staged = { program: nativeProgram(job, platform), sources, fallbackName };
    if (platform.os === THIS_PLATFORM.os && platform.cpu === THIS_PLATFORM.cpu)
      return { ...(await describeForeign(job, staged)), notices };

    // A program for another platform cannot describe itself here, so a second build for this one does.
    const scratch = createStaging(join(job.dir, ".tenon"));
    try {
      const command = join(scratch, executablePathOn(THIS_PLATFORM));
      await goBuild(job, main, command, { GOOS: "", GOARCH: "" });
      return { ...(await describeForeign(job, { ...staged, standIn: { command, args: [] } })), notices };
    } finally {
      discard(scratch);
    }
  },
};

/** Without cgo the program needs no C library of the machine that built it. */
function go(job: Job, args: string[], env: Record<string, string> = {}): Promise<string> {
  return runBuildTool(job, {
    command: "go",
    args,
    env: { CGO_ENABLED: process.env.CGO_ENABLED || "0", ...env },
    install,
  });
}

function goBuild(job: Job, main: string, output: string, env?: Record<string, string>): Promise<string> {
  return go(job, ["build", ...REPRODUCIBLE, "-o", output, main], env);
}

/** For the standard library, and each module that a package was linked from. */
async function moduleNotices(job: Job, main: string): Promise<Notice[]> {
  const module = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const listed = await go(job, ["list", "-deps", "-f", `{{if .Goroot}}Go\t\t{{.Root}}{{end}}${module}`, main]);
  return [...new Set(listed.split(/\r?\n/).filter(Boolean))].map((line) => {
    const [path = "", version, dir] = line.split("\t");
    const declared = path === "Go" ? { license: "BSD-3-Clause", author: "The Go Authors" } : {};
    // A vendored module has no folder of its own.
    return noticeIn(packageFiles(dir || join(job.dir, "vendor", path)), `${path} ${version}`.trim(), declared);
  });
}

async function targetPlatform(job: Job): Promise<ExecutablePlatform> {
  const names = await go(job, ["env", "GOOS", "GOARCH"]);
  const [os = "", cpu = ""] = names.split(/\s+/).map((name) => NODE_NAMES[name] ?? name);
  return { os, cpu };
}

/** The top folder, else the only command, else the only one named like a server. */
function mainPackage(dir: string, sources: string[]): string {
  const isMain = (path: string) => /^package main\b/m.test(readSource(join(dir, path)));
  const folders = [...new Set(sources.filter(isMain).map((path) => posix.dirname(path)))];
  // With none, Go's own message says what is wrong.
  if (folders.length === 0 || folders.includes(".")) return ".";
  const likely =
    folders.length === 1 ? folders : folders.filter((folder) => /^cmd\/[^/]*(?:mcp|server)[^/]*$/.test(folder));
  if (likely.length === 1) return `./${likely[0]}`;
  throw new TenonError("entry_not_found", `The module has several commands: ${folders.join(", ")}.`, {
    fix: `Name the server: --build-command ${shellWord(`go build -trimpath -o dist/bin ${shellWord(`./${folders[0]}`)}`)}`,
  });
}
