import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  codeOf,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/package/containment.ts
init_always_loaded();
init_error();
import { lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
var MAX_LINKS = 40;
var LONGEST_PATH = 4096;
function resolveInside(root, path) {
  if (path.length > LONGEST_PATH) return void 0;
  const realRoot = realPathOf(resolve(root));
  const real = realPathOf(resolve(realRoot, path));
  return isInside(realRoot, real) ? real : void 0;
}
function isInside(parent, path) {
  const way = relative(parent, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
function realPathOf(path, links = 0) {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
    const nearest = join(realPathOf(dirname(path), links), basename(path));
    const target = links < MAX_LINKS ? linkTarget(nearest) : void 0;
    return target === void 0 ? nearest : realPathOf(resolve(dirname(nearest), target), links + 1);
  }
}
function linkTarget(path) {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : void 0;
  } catch {
    return void 0;
  }
}
function entriesUnder(root) {
  const known = /* @__PURE__ */ new Map([[root, { kind: "folder", real: root }]]);
  function entryAt(path) {
    const entry = known.get(path) ?? lookUp(path);
    known.set(path, entry);
    return entry;
  }
  function lookUp(path) {
    const parent = dirname(path) === path ? void 0 : entryAt(dirname(path)).real;
    if (parent === void 0) return { kind: "outside" };
    const real = join(parent, basename(path));
    const kind = kindAt(real, lstatSync);
    if (kind !== "other") return { kind, real };
    const target = resolveInside(root, real);
    return target === void 0 ? { kind: "outside" } : { kind: kindAt(target, statSync), real: target };
  }
  return (path) => path.length > LONGEST_PATH ? { kind: "outside" } : entryAt(resolve(root, path));
}
function kindAt(path, stat) {
  try {
    const stats = stat(path, { throwIfNoEntry: false });
    if (!stats) return "missing";
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
  } catch (error) {
    return codeOf(error) === "ELOOP" ? "other" : "missing";
  }
}

export {
  resolveInside,
  isInside,
  entriesUnder
};
