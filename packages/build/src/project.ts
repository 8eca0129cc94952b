import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { GENERATION_FILE } from "@tenon/contract/generation";
import { commandToolchain } from "./toolchains/native/executable.ts";
import { goToolchain } from "./toolchains/native/go.ts";
import { nodeToolchain } from "./toolchains/node/toolchain.ts";
import { pythonToolchain } from "./toolchains/python/toolchain.ts";
import { entryOf, tenonToolchain } from "./toolchains/tenon.ts";
import type { Toolchain } from "./toolchains/toolchain.ts";

/** For programs that are not written with tenon's SDK. The first that detects a project builds it. */
export const foreignToolchains: Toolchain[] = [nodeToolchain, goToolchain, pythonToolchain];

/** The absolute path, with links resolved. */
export function existingFolder(dir: string): string {
  const stats = statSync(dir, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return realpathSync.native(dir);
  throw new TenonError("folder_not_found", `${resolve(dir)} ${stats ? "is not a folder" : "does not exist"}.`, {
    fix: "Give the folder of a project or a generation. `tenon init <dir>` starts a project.",
  });
}

export function findToolchain(dir: string): Toolchain | undefined {
  if (existsSync(join(dir, GENERATION_FILE))) return undefined;
  const found = [tenonToolchain, ...foreignToolchains].find((toolchain) => toolchain.detect(dir));
  // An entry that imports nothing yet gets a better error from a build than from here.
  return found ?? (entryOf(dir) ? tenonToolchain : undefined);
}

export function requireToolchain(dir: string, buildCommand?: string): Toolchain {
  const toolchain = findToolchain(dir);
  if (toolchain) return toolchain;
  if (existsSync(join(dir, GENERATION_FILE))) {
    throw new TenonError("not_a_project", `${dir} is a generation, which is built already.`, {
      fix: "Give the project's folder.",
    });
  }
  if (buildCommand !== undefined) return commandToolchain;
  throw new TenonError("not_a_project", `${dir} has no src/index.ts, and no other project that tenon can build.`, {
    fix: "Start one with `tenon init <dir>`, or adopt an MCP server with `tenon init --from <dir>`.",
  });
}
