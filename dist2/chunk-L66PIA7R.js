import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  monorepoOf
} from "./chunk-IZ7G6LQE.js";
import {
  copyShipped,
  isFolder,
  mayLeadTo
} from "./chunk-MBT4HQFC.js";
import {
  readSource
} from "./chunk-MVPOT2YB.js";
import {
  readProject
} from "./chunk-3ND7J5AZ.js";
import {
  discard
} from "./chunk-SWDUBROD.js";
import {
  listTree
} from "./chunk-5QLBZWZH.js";
import {
  NATIVE_ROOT
} from "./chunk-X2HMPFSE.js";
import {
  isInside
} from "./chunk-E7FZES5X.js";
import {
  byUtf8
} from "./chunk-2EQI27PZ.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/build/src/pipeline/staging.ts
init_always_loaded();
import { copyFileSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
var BULK = new RegExp(`^(?:${NATIVE_ROOT}/)?(?:skills|references|assets)(?=/)`);
function stripToBulk(dir, bulk) {
  const folders = /* @__PURE__ */ new Set();
  for (const path of bulk.keys())
    for (let up = posix.dirname(path); up !== "."; up = posix.dirname(up)) folders.add(up);
  for (const folder of [".", ...folders]) {
    const paths = readdirSync(join(dir, folder)).map((name) => posix.join(folder, name));
    for (const path of paths) if (!bulk.has(path) && !folders.has(path)) discard(join(dir, path));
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
    const path = posix.normalize(spelled);
    const bulkFolder = BULK.exec(path)?.[0];
    const there = this.bulk.get(path) ?? this.#stale.get(path);
    if (there?.origin === origin) {
      if (this.#stale.delete(path)) this.untouched.add(path);
      this.bulk.set(path, there);
      return there.advice;
    }
    if (bulkFolder && !there) this.sweep(`${bulkFolder}/`);
    const file = join(this.dir, path);
    if (there) rmSync(file);
    this.#stale.delete(path);
    this.untouched.delete(path);
    if (!this.#folders.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    this.#folders.add(dirname(file));
    const advice = write(file);
    if (bulkFolder) this.bulk.set(path, { origin, advice });
    return advice;
  }
  write(files) {
    for (const [path, text] of Object.entries(files)) {
      this.place(path, `text ${text}`, (file) => {
        writeFileSync(file, text);
        return [];
      });
    }
  }
  copy(from, to) {
    this.place(to, this.bulk.get(from)?.origin ?? /* @__PURE__ */ Symbol(), (file) => {
      copyFileSync(join(this.dir, from), file);
      return [];
    });
  }
  /** A file or a folder outside the bulk. */
  remove(path) {
    rmSync(join(this.dir, path), { recursive: true });
    this.#folders.clear();
  }
  /** What has been staged so far, in the order of the tree hash. */
  paths() {
    const rest = listTree(this.dir, (path) => this.bulk.has(path) || this.#stale.has(path));
    return [...rest.map(({ path }) => path), ...this.bulk.keys()].sort(byUtf8);
  }
  /** Removes what is there from before and was not asked for. */
  sweep(prefix = "") {
    for (const path of this.#stale.keys()) {
      if (!path.startsWith(prefix)) continue;
      this.#stale.delete(path);
      rmSync(join(this.dir, path));
      let folder = posix.dirname(path);
      while (folder !== "." && removeIfEmpty(join(this.dir, folder))) folder = posix.dirname(folder);
      this.#folders.clear();
    }
  }
};
function removeIfEmpty(dir) {
  const isEmpty = readdirSync(dir).length === 0;
  if (isEmpty) rmdirSync(dir);
  return isEmpty;
}

// packages/build/src/pipeline/shared-parts.ts
init_always_loaded();
import { existsSync, mkdtempSync, readdirSync as readdirSync2, realpathSync, rmSync as rmSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
var FOLDERS = ["skills", "commands", "agents", "rules"];
function withSharedParts(project, reach, reads) {
  if (!reach.monorepoRoot) return project;
  const issues = [...project.issues, ...flattenedLinks(reach.dir)];
  const parts = sharedParts(reach);
  if (parts.length === 0) return { ...project, issues };
  const copy = mkdtempSync(join2(tmpdir(), "tenon-shared-"));
  try {
    const refused = copyShipped(reach, parts, { staging: new Staging(copy), reads, isQuiet: true });
    const shared = readProject(copy);
    const isOwn = ({ path }) => !parts.some((part) => `${path}/`.startsWith(`${part}/`));
    const components = project.components.filter(isOwn);
    for (const added of shared.components) {
      const next = components.findIndex(({ kind, path }) => kind === added.kind && path > added.path);
      components.splice(next === -1 ? components.findLastIndex(({ kind }) => kind === added.kind) + 1 : next, 0, added);
    }
    const unsaid = refused.filter(({ path }) => /^(?:commands|rules)\//.test(path));
    return { ...project, components, issues: [...issues.filter(isOwn), ...shared.issues, ...unsaid] };
  } finally {
    rmSync2(copy, { recursive: true, force: true });
  }
}
function hasSharedParts(dir) {
  const monorepoRoot = monorepoOf(dir)?.root;
  return monorepoRoot !== void 0 && sharedParts({ dir, monorepoRoot }).length > 0;
}
function sharedParts(reach) {
  const isShared = (path) => {
    const source = existsSync(join2(reach.dir, path)) && realpathSync(join2(reach.dir, path));
    return source !== false && !isInside(reach.dir, source) && mayLeadTo(path, source, reach);
  };
  return FOLDERS.flatMap(
    (folder) => isShared(folder) ? folder : partsIn(reach.dir, folder).filter((it) => isShared(it) || isShared(`${it}/SKILL.md`))
  );
}
function partsIn(dir, folder) {
  return isFolder(join2(dir, folder)) ? readdirSync2(join2(dir, folder)).map((name) => `${folder}/${name}`) : [];
}
function flattenedLinks(dir) {
  const paths = FOLDERS.flatMap((folder) => partsIn(dir, folder));
  const message = "This file holds only a path, as when git checks out a link where links are turned off.";
  const fix = "Clone with `git clone -c core.symlinks=true`. Windows needs Developer Mode for that.";
  return paths.filter((path) => /^\.\.\/.*$/.test(readSource(join2(dir, path)))).map((path) => ({ path, severity: "error", code: "link-broken", message, fix }));
}

export {
  stripToBulk,
  Staging,
  withSharedParts,
  hasSharedParts
};
