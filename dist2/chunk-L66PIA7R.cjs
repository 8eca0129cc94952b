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
  Staging: () => Staging,
  hasSharedParts: () => hasSharedParts,
  stripToBulk: () => stripToBulk,
  withSharedParts: () => withSharedParts
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path2 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var BULK = new RegExp(`^(?:${import_chunk_X2HMPFSE.NATIVE_ROOT}/)?(?:skills|references|assets)(?=/)`);
function stripToBulk(dir, bulk) {
  const folders = /* @__PURE__ */ new Set();
  for (const path of bulk.keys())
    for (let up = import_node_path.posix.dirname(path); up !== "."; up = import_node_path.posix.dirname(up)) folders.add(up);
  for (const folder of [".", ...folders]) {
    const paths = (0, import_node_fs.readdirSync)((0, import_node_path.join)(dir, folder)).map((name) => import_node_path.posix.join(folder, name));
    for (const path of paths) if (!bulk.has(path) && !folders.has(path)) (0, import_chunk_SWDUBROD.discard)((0, import_node_path.join)(dir, path));
  }
}
var Staging = class {
  dir;
  bulk = /* @__PURE__ */ new Map();
  /** The paths that were left as they were. */
  untouched = /* @__PURE__ */ new Set();
  /** What is there from before, and has not been asked for yet. */
  #stale;
  #folders = /* @__PURE__ */ new Set();
  constructor(dir, held) {
    this.dir = dir;
    this.#stale = new Map(held);
  }
  /** Calls `write` unless the file is there from the same `origin`. Gives the advice that it gave, then or now. */
  place(spelled, origin, write) {
    const path = import_node_path.posix.normalize(spelled);
    const bulkFolder = BULK.exec(path)?.[0];
    const there = this.bulk.get(path) ?? this.#stale.get(path);
    if (there?.origin === origin) {
      if (this.#stale.delete(path)) this.untouched.add(path);
      this.bulk.set(path, there);
      return there.advice;
    }
    if (bulkFolder && !there) this.sweep(`${bulkFolder}/`);
    const file = (0, import_node_path.join)(this.dir, path);
    if (there) (0, import_node_fs.rmSync)(file);
    this.#stale.delete(path);
    this.untouched.delete(path);
    if (!this.#folders.has((0, import_node_path.dirname)(file))) (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(file), { recursive: true });
    this.#folders.add((0, import_node_path.dirname)(file));
    const advice = write(file);
    if (bulkFolder) this.bulk.set(path, { origin, advice });
    return advice;
  }
  write(files) {
    for (const [path, text] of Object.entries(files)) {
      this.place(path, `text ${text}`, (file) => {
        (0, import_node_fs.writeFileSync)(file, text);
        return [];
      });
    }
  }
  copy(from, to) {
    this.place(to, this.bulk.get(from)?.origin ?? /* @__PURE__ */ Symbol(), (file) => {
      (0, import_node_fs.copyFileSync)((0, import_node_path.join)(this.dir, from), file);
      return [];
    });
  }
  /** A file or a folder outside the bulk. */
  remove(path) {
    (0, import_node_fs.rmSync)((0, import_node_path.join)(this.dir, path), { recursive: true });
    this.#folders.clear();
  }
  /** What has been staged so far, in the order of the tree hash. */
  paths() {
    const rest = (0, import_chunk_5QLBZWZH.listTree)(this.dir, (path) => this.bulk.has(path) || this.#stale.has(path));
    return [...rest.map(({ path }) => path), ...this.bulk.keys()].sort(import_chunk_2EQI27PZ.byUtf8);
  }
  /** Removes what is there from before and was not asked for. */
  sweep(prefix = "") {
    for (const path of this.#stale.keys()) {
      if (!path.startsWith(prefix)) continue;
      this.#stale.delete(path);
      (0, import_node_fs.rmSync)((0, import_node_path.join)(this.dir, path));
      let folder = import_node_path.posix.dirname(path);
      while (folder !== "." && removeIfEmpty((0, import_node_path.join)(this.dir, folder))) folder = import_node_path.posix.dirname(folder);
      this.#folders.clear();
    }
  }
};
function removeIfEmpty(dir) {
  const isEmpty = (0, import_node_fs.readdirSync)(dir).length === 0;
  if (isEmpty) (0, import_node_fs.rmdirSync)(dir);
  return isEmpty;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var FOLDERS = ["skills", "commands", "agents", "rules"];
function withSharedParts(project, reach, reads) {
  if (!reach.monorepoRoot) return project;
  const issues = [...project.issues, ...flattenedLinks(reach.dir)];
  const parts = sharedParts(reach);
  if (parts.length === 0) return { ...project, issues };
  const copy = (0, import_node_fs2.mkdtempSync)((0, import_node_path2.join)((0, import_node_os.tmpdir)(), "tenon-shared-"));
  try {
    const refused = (0, import_chunk_MBT4HQFC.copyShipped)(reach, parts, { staging: new Staging(copy), reads, isQuiet: true });
    const shared = (0, import_chunk_3ND7J5AZ.readProject)(copy);
    const isOwn = ({ path }) => !parts.some((part) => `${path}/`.startsWith(`${part}/`));
    const components = project.components.filter(isOwn);
    for (const added of shared.components) {
      const next = components.findIndex(({ kind, path }) => kind === added.kind && path > added.path);
      components.splice(next === -1 ? components.findLastIndex(({ kind }) => kind === added.kind) + 1 : next, 0, added);
    }
    const unsaid = refused.filter(({ path }) => /^(?:commands|rules)\//.test(path));
    return { ...project, components, issues: [...issues.filter(isOwn), ...shared.issues, ...unsaid] };
  } finally {
    (0, import_node_fs2.rmSync)(copy, { recursive: true, force: true });
  }
}
function hasSharedParts(dir) {
  const monorepoRoot = (0, import_chunk_IZ7G6LQE.monorepoOf)(dir)?.root;
  return monorepoRoot !== void 0 && sharedParts({ dir, monorepoRoot }).length > 0;
}
function sharedParts(reach) {
  const isShared = (path) => {
    const source = (0, import_node_fs2.existsSync)((0, import_node_path2.join)(reach.dir, path)) && (0, import_node_fs2.realpathSync)((0, import_node_path2.join)(reach.dir, path));
    return source !== false && !(0, import_chunk_E7FZES5X.isInside)(reach.dir, source) && (0, import_chunk_MBT4HQFC.mayLeadTo)(path, source, reach);
  };
  return FOLDERS.flatMap(
    (folder) => isShared(folder) ? folder : partsIn(reach.dir, folder).filter((it) => isShared(it) || isShared(`${it}/SKILL.md`))
  );
}
function partsIn(dir, folder) {
  return (0, import_chunk_MBT4HQFC.isFolder)((0, import_node_path2.join)(dir, folder)) ? (0, import_node_fs2.readdirSync)((0, import_node_path2.join)(dir, folder)).map((name) => `${folder}/${name}`) : [];
}
function flattenedLinks(dir) {
  const paths = FOLDERS.flatMap((folder) => partsIn(dir, folder));
  const message = "This file holds only a path, as when git checks out a link where links are turned off.";
  const fix = "Clone with `git clone -c core.symlinks=true`. Windows needs Developer Mode for that.";
  return paths.filter((path) => /^\.\.\/.*$/.test((0, import_chunk_MVPOT2YB.readSource)((0, import_node_path2.join)(dir, path)))).map((path) => ({ path, severity: "error", code: "link-broken", message, fix }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Staging,
  hasSharedParts,
  stripToBulk,
  withSharedParts
});
