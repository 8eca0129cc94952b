import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "@tenon/contract/error";
import { findInstalled } from "../bundle/packages.ts";
import { packageDir } from "../own-files.ts";
import { writeState } from "../state-dir.ts";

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
