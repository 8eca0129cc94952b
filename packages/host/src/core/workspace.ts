import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { TenonError } from "@tenon/contract/error";

/** A workspace's id is its real path. */
export function workspaceAt(dir: string): string {
  if (isAbsolute(dir) && existsSync(dir) && statSync(dir).isDirectory()) return realpathSync.native(dir);
  throw new TenonError("workspace_not_found", `The workspace ${dir} is not a folder.`, {
    fix: "Give --workspace the folder that your agent works in.",
  });
}

/** The nearest folder upward that has a link or is a repository's root, else `dir` itself. */
export function workspaceAround(dir: string, hasLink: (workspace: string) => boolean): string {
  const start = workspaceAt(dir);
  for (let current = start; ; current = dirname(current)) {
    if (hasLink(current) || existsSync(join(current, ".git"))) return current;
    if (dirname(current) === current) return start;
  }
}
