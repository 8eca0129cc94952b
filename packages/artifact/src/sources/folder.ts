import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { TenonError } from "@tenon/contract/error";

// Working on a package changes these, and none of them is part of it.
const LITTER = new Set([".git", ".tenon", "__pycache__", ".DS_Store"]);

/** Copies a package that someone works in. A link inside it becomes a copy of its target; any other is refused. */
export function copyFolder(root: string, to: string): void {
  const destination = realpathSync(to);
  const copy = (from: string, into: string, above: string[]): void => {
    for (const name of readdirSync(from)) {
      if (LITTER.has(name)) continue;
      const path = join(from, name);
      if (!existsSync(path)) throw refusedLink(path, "leads nowhere");
      const real = realpathSync(path);
      if (above.includes(real)) throw refusedLink(path, "leads to a folder above itself");
      if (!real.startsWith(root + sep)) throw refusedLink(path, `leads outside the package, to ${real}`);
      const stats = statSync(real);
      if (stats.isFile()) copyFileSync(real, join(into, name));
      // The destination is inside the package when TENON_HOME is.
      else if (stats.isDirectory() && !(destination + sep).startsWith(real + sep)) {
        mkdirSync(join(into, name));
        copy(real, join(into, name), [...above, real]);
      }
    }
  };
  copy(root, destination, [root]);
}

function refusedLink(path: string, why: string): TenonError {
  return new TenonError("link_refused", `${path} is a link that ${why}.`, {
    fix: "Delete the link, or replace it with a copy of what it points to.",
  });
}
