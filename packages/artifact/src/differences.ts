import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { startOf } from "./tree.ts";

const NOT_ON_WINDOWS = /[<>:"|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;
const WARNINGS_SHOWN = 10;

/** A warning for each file of a package that is not what its author had, or will not be on some user's system. */
export function differencesIn(dir: string, isLeaving: boolean): string[] {
  const modules = join(dir, ".gitmodules");
  const submodules = existsSync(modules) ? readFileSync(modules, "utf8").split(/\s*[=\n]\s*/) : [];
  const folded = new Map<string, string>();
  const found = readdirSync(dir, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const file = join(entry.parentPath, entry.name);
    const path = relative(dir, file).replaceAll("\\", "/");
    const key = path.normalize().toLowerCase();
    const twin = folded.get(key);
    folded.set(key, path);
    if (twin) return `${twin} and ${path} are one name on macOS or Windows. Rename one.`;
    if (NOT_ON_WINDOWS.test(entry.name)) return `Windows cannot have a file named ${path}. Rename it.`;
    if (entry.isFile()) return contentFault(path, startOf(file, 256));
    if (readdirSync(file).length > 0) return [];
    if (submodules.includes(path)) return `${path} is a git submodule, and its files are missing.`;
    return isLeaving ? `${path} is an empty folder, which users will not get. Put a file in it.` : [];
  });
  const rest = found.splice(WARNINGS_SHOWN).length;
  return [...found, ...(rest > 0 ? [`${rest} more files have such faults.`] : [])].map((text) => `warning: ${text}`);
}

function contentFault(path: string, start: string): string | [] {
  if (start.startsWith("version https://git-lfs")) return `${path} is only a Git LFS pointer, not the file itself.`;
  return /^#!.*\r\n/.test(start) ? `${path} has CRLF line endings, so macOS and Linux cannot start it.` : [];
}
