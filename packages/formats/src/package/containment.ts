import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

const MAX_LINKS = 40;
/** No system resolves a longer one, and following it part by part would exhaust the stack. */
export const LONGEST_PATH = 4096;

/** The real path of `path`, taken from `root`, or undefined if it leaves `root`. Neither has to exist yet. */
export function resolveInside(root: string, path: string): string | undefined {
  if (path.length > LONGEST_PATH) return undefined;
  const realRoot = realPathOf(resolve(root));
  const real = realPathOf(resolve(realRoot, path));
  return isInside(realRoot, real) ? real : undefined;
}

/** By the paths as they are written: links are not followed. A folder is inside itself. */
export function isInside(parent: string, path: string): boolean {
  const way = relative(parent, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Follows links as far as the path exists, a link to nothing included. */
function realPathOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
    const nearest = join(realPathOf(dirname(path), links), basename(path));
    const target = links < MAX_LINKS ? linkTarget(nearest) : undefined;
    return target === undefined ? nearest : realPathOf(resolve(dirname(nearest), target), links + 1);
  }
}

function linkTarget(path: string): string | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}
