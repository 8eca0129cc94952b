"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Owners: () => Owners,
  dependencyNames: () => dependencyNames,
  findInstalled: () => findInstalled,
  onDisk: () => onDisk,
  packageJsonIn: () => packageJsonIn,
  packageNameIn: () => packageNameIn
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function findInstalled(name, fromDir) {
  for (let dir = fromDir; ; dir = (0, import_node_path.dirname)(dir)) {
    const candidate = (0, import_node_path.join)(dir, "node_modules", name);
    if ((0, import_node_fs.existsSync)((0, import_node_path.join)(candidate, "package.json"))) return installedAt((0, import_node_fs.realpathSync)(candidate), name);
    if (dir === (0, import_node_path.dirname)(dir)) return void 0;
  }
}
function packageNameIn(specifier) {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
function dependencyNames(manifest, ...kinds) {
  return [...new Set(kinds.flatMap((kind) => (0, import_chunk_HGA3LSQY.isFields)(manifest[kind]) ? Object.keys(manifest[kind]) : []))].sort();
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
    const dir = (0, import_node_path.dirname)(file);
    if (!this.#ofFolder.has(dir)) {
      const isOwn = (0, import_chunk_E7FZES5X.isInside)(this.#projectDir, dir) && !/(?:^|\/)node_modules(?:\/|$)/.test((0, import_chunk_MVPOT2YB.relativeTo)(this.#projectDir, dir));
      this.#ofFolder.set(dir, isOwn ? void 0 : this.#enclosing(dir));
    }
    return this.#ofFolder.get(dir);
  }
  /** Project-relative, or `<package>/<path>`. */
  label(file) {
    if ((0, import_chunk_E7FZES5X.isInside)(import_chunk_4SBOMS6R.distDir, file)) return `tenon/${(0, import_chunk_MVPOT2YB.relativeTo)(import_chunk_4SBOMS6R.distDir, file)}`;
    const owner = this.of(file);
    return owner ? `${owner.name}/${(0, import_chunk_MVPOT2YB.relativeTo)(owner.dir, file)}` : (0, import_chunk_MVPOT2YB.relativeTo)(this.#projectDir, file);
  }
  /** The path from the monorepo's root, for a file of another of its packages. */
  sharedPath(file, root) {
    if (!root || !(0, import_chunk_E7FZES5X.isInside)(root, file) || (0, import_chunk_E7FZES5X.isInside)(import_chunk_4SBOMS6R.distDir, file) || !this.of(file)) return void 0;
    const path = (0, import_chunk_MVPOT2YB.relativeTo)(root, file);
    return /(?:^|\/)(?:node_modules|\.yarn)\//.test(path) ? void 0 : path;
  }
  #enclosing(dir) {
    if (dir === (0, import_node_path.dirname)(dir) || (0, import_chunk_E7FZES5X.isInside)(dir, this.#projectDir)) return void 0;
    if (!this.#byDir.has(dir)) {
      const isInstalled = dir.split(/[\\/]/).includes("node_modules");
      const isRoot = isInstalled ? /[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+$/.test(dir) : packageJsonIn(dir).name;
      this.#byDir.set(dir, isRoot ? installedAt(dir) : this.#enclosing((0, import_node_path.dirname)(dir)));
    }
    return this.#byDir.get(dir);
  }
};
function onDisk(file) {
  const [, base, levels, rest = ""] = /^(.*)[\\/]__virtual__[\\/][^\\/]+[\\/](\d+)[\\/](.*)$/.exec(file) ?? [];
  return base === void 0 ? file : (0, import_node_path.join)(base, "../".repeat(Number(levels)), rest);
}
function packageJsonIn(dir) {
  try {
    const manifest = JSON.parse((0, import_chunk_MVPOT2YB.readSource)((0, import_node_path.join)(dir, "package.json")));
    return (0, import_chunk_HGA3LSQY.isFields)(manifest) ? manifest : {};
  } catch {
    return {};
  }
}
function installedAt(dir, importedAs) {
  const manifest = packageJsonIn(dir);
  const name = importedAs ?? String(manifest.name ?? (0, import_node_path.basename)(dir));
  return { name, version: String(manifest.version ?? "0.0.0"), dir, manifest };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Owners,
  dependencyNames,
  findInstalled,
  onDisk,
  packageJsonIn,
  packageNameIn
});
