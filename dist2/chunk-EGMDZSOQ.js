import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  distDir
} from "./chunk-4SBOMS6R.js";
import {
  readSource,
  relativeTo
} from "./chunk-MVPOT2YB.js";
import {
  isInside
} from "./chunk-E7FZES5X.js";
import {
  init_always_loaded,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/build/src/bundle/packages.ts
init_always_loaded();
init_json();
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function findInstalled(name, fromDir) {
  for (let dir = fromDir; ; dir = dirname(dir)) {
    const candidate = join(dir, "node_modules", name);
    if (existsSync(join(candidate, "package.json"))) return installedAt(realpathSync(candidate), name);
    if (dir === dirname(dir)) return void 0;
  }
}
function packageNameIn(specifier) {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
function dependencyNames(manifest, ...kinds) {
  return [...new Set(kinds.flatMap((kind) => isFields(manifest[kind]) ? Object.keys(manifest[kind]) : []))].sort();
}
var Owners = class {
  #projectDir;
  #ofFolder = /* @__PURE__ */ new Map();
  #byDir = /* @__PURE__ */ new Map();
  constructor(projectDir) {
    this.#projectDir = projectDir;
  }
  /** Undefined for a file of the project itself, or a loose one beside it. */
  of(file) {
    const dir = dirname(file);
    if (!this.#ofFolder.has(dir)) {
      const isOwn = isInside(this.#projectDir, dir) && !/(?:^|\/)node_modules(?:\/|$)/.test(relativeTo(this.#projectDir, dir));
      this.#ofFolder.set(dir, isOwn ? void 0 : this.#enclosing(dir));
    }
    return this.#ofFolder.get(dir);
  }
  /** Project-relative, or `<package>/<path>`. */
  label(file) {
    if (isInside(distDir, file)) return `tenon/${relativeTo(distDir, file)}`;
    const owner = this.of(file);
    return owner ? `${owner.name}/${relativeTo(owner.dir, file)}` : relativeTo(this.#projectDir, file);
  }
  /** The path from the monorepo's root, for a file of another of its packages. */
  sharedPath(file, root) {
    if (!root || !isInside(root, file) || isInside(distDir, file) || !this.of(file)) return void 0;
    const path = relativeTo(root, file);
    return /(?:^|\/)(?:node_modules|\.yarn)\//.test(path) ? void 0 : path;
  }
  #enclosing(dir) {
    if (dir === dirname(dir) || isInside(dir, this.#projectDir)) return void 0;
    if (!this.#byDir.has(dir)) {
      const isInstalled = dir.split(/[\\/]/).includes("node_modules");
      const isRoot = isInstalled ? /[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+$/.test(dir) : packageJsonIn(dir).name;
      this.#byDir.set(dir, isRoot ? installedAt(dir) : this.#enclosing(dirname(dir)));
    }
    return this.#byDir.get(dir);
  }
};
function onDisk(file) {
  const [, base, levels, rest = ""] = /^(.*)[\\/]__virtual__[\\/][^\\/]+[\\/](\d+)[\\/](.*)$/.exec(file) ?? [];
  return base === void 0 ? file : join(base, "../".repeat(Number(levels)), rest);
}
function packageJsonIn(dir) {
  try {
    const manifest = JSON.parse(readSource(join(dir, "package.json")));
    return isFields(manifest) ? manifest : {};
  } catch {
    return {};
  }
}
function installedAt(dir, importedAs) {
  const manifest = packageJsonIn(dir);
  const name = importedAs ?? String(manifest.name ?? basename(dir));
  return { name, version: String(manifest.version ?? "0.0.0"), dir, manifest };
}

export {
  findInstalled,
  packageNameIn,
  dependencyNames,
  Owners,
  onDisk,
  packageJsonIn
};
