import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  startOf
} from "./chunk-5QLBZWZH.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/artifact/src/differences.ts
init_always_loaded();
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
var NOT_ON_WINDOWS = /[<>:"|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;
var WARNINGS_SHOWN = 10;
function differencesIn(dir, isLeaving) {
  const modules = join(dir, ".gitmodules");
  const submodules = existsSync(modules) ? readFileSync(modules, "utf8").split(/\s*[=\n]\s*/) : [];
  const folded = /* @__PURE__ */ new Map();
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
  return [...found, ...rest > 0 ? [`${rest} more files have such faults.`] : []].map((text) => `warning: ${text}`);
}
function contentFault(path, start) {
  if (start.startsWith("version https://git-lfs")) return `${path} is only a Git LFS pointer, not the file itself.`;
  return /^#!.*\r\n/.test(start) ? `${path} has CRLF line endings, so macOS and Linux cannot start it.` : [];
}

// packages/artifact/src/sources/folder.ts
init_always_loaded();
init_error();
import { copyFileSync, existsSync as existsSync2, mkdirSync, readdirSync as readdirSync2, realpathSync, statSync } from "node:fs";
import { join as join2, sep } from "node:path";
var LITTER = /* @__PURE__ */ new Set([".git", ".tenon", "__pycache__", ".DS_Store"]);
function copyFolder(root, to) {
  const destination = realpathSync(to);
  const copy = (from, into, above) => {
    for (const name of readdirSync2(from)) {
      if (LITTER.has(name)) continue;
      const path = join2(from, name);
      if (!existsSync2(path)) throw refusedLink(path, "leads nowhere");
      const real = realpathSync(path);
      if (above.includes(real)) throw refusedLink(path, "leads to a folder above itself");
      if (!real.startsWith(root + sep)) throw refusedLink(path, `leads outside the package, to ${real}`);
      const stats = statSync(real);
      if (stats.isFile()) copyFileSync(real, join2(into, name));
      else if (stats.isDirectory() && !(destination + sep).startsWith(real + sep)) {
        mkdirSync(join2(into, name));
        copy(real, join2(into, name), [...above, real]);
      }
    }
  };
  copy(root, destination, [root]);
}
function refusedLink(path, why) {
  return new TenonError("link_refused", `${path} is a link that ${why}.`, {
    fix: "Delete the link, or replace it with a copy of what it points to."
  });
}

export {
  differencesIn,
  copyFolder
};
