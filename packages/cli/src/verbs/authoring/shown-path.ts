import { isAbsolute, relative, sep } from "node:path";
import { shellWord } from "@tenon/formats/kit/shell";

/** A path as it would be typed from here: relative when it is below the working directory, and quoted if it must be. */
export function shownPath(path: string): string {
  const way = relative(process.cwd(), path);
  const isBelow = !way.startsWith("..") && !isAbsolute(way);
  return shellWord(isBelow ? way || "." : path);
}

/** The same, never mistaken for a package's name or a repository's. */
export function shownFolder(path: string): string {
  return shownPath(path).replace(/^(["']?)(?![.'"/\\]|[A-Za-z]:)/, `$1.${sep}`);
}
