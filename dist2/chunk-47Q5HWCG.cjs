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
  Folder: () => Folder,
  formatsIn: () => formatsIn,
  idsOf: () => idsOf,
  packageOf: () => packageOf,
  readHeld: () => readHeld,
  readPackage: () => readPackage,
  reportNoManifest: () => reportNoManifest,
  requirePackage: () => requirePackage
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_issue)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_issue)();
(0, import_chunk_HGA3LSQY.init_limits)();
var LABELS = /* @__PURE__ */ new Set(["$schema", "description", "version"]);
var Folder = class _Folder {
  /** Absolute, with links resolved. */
  root;
  issues;
  /** A build reads it, and can mend what a strict host would skip, but not what no host can read. */
  isProject = false;
  /** This folder's path in issues. */
  #prefix;
  #results;
  #entryAt;
  #manifests = /* @__PURE__ */ new Map();
  #left = [];
  #assumed = /* @__PURE__ */ new Map();
  #kept = { paths: [], documents: [] };
  constructor(root, prefix, issues, results) {
    this.root = root;
    this.issues = issues;
    this.#prefix = prefix;
    this.#results = results;
    this.#entryAt = (0, import_chunk_E7FZES5X.entriesUnder)(root);
  }
  static open(dir) {
    if (!(0, import_node_fs.existsSync)(dir) || !(0, import_node_fs.statSync)(dir).isDirectory()) {
      throw new import_chunk_HGA3LSQY.TenonError("folder_not_found", `${dir} is not a folder.`, {
        fix: "Give the folder that holds the package."
      });
    }
    return new _Folder(import_node_fs.realpathSync.native(dir), "", [], /* @__PURE__ */ new Map());
  }
  /** A second package root inside this one, which shares its issues. */
  at(path) {
    const { kind, real } = this.#entryAt(path);
    return kind === "folder" ? new _Folder(real, this.label(path), this.issues, this.#results) : void 0;
  }
  /** Takes `manifest` for the file at `path`, as a host does for a plugin that only a marketplace describes. */
  assume(path, manifest) {
    this.#assumed.set(path, manifest);
  }
  /** Whether anything has this name, even a link to nothing. */
  has(path) {
    if (this.#assumed.has(path)) return true;
    try {
      return (0, import_node_fs.lstatSync)((0, import_node_path.join)(this.root, path), { throwIfNoEntry: false }) !== void 0;
    } catch {
      return false;
    }
  }
  kindOf(path) {
    return this.#entryAt(path).kind;
  }
  /** The names in a folder, sorted. One that is absent has none; anything else there is reported. */
  list(path) {
    const kind = this.kindOf(path);
    if (kind === "missing") return [];
    if (kind === "outside") return this.#escapes(path) ?? [];
    if (kind !== "folder")
      return this.error(path, "not-a-folder", "This is not a folder.", "Make it one, or remove it.") ?? [];
    try {
      return (0, import_node_fs.readdirSync)((0, import_node_path.join)(this.root, path)).sort();
    } catch (error) {
      return this.error(path, "file-unreadable", (0, import_chunk_HGA3LSQY.messageOf)(error), "Check its permissions.") ?? [];
    }
  }
  /** A file's text. Anything that stops it being read is reported, absence included. */
  source(path) {
    const { real } = this.#entryAt(path);
    return real === void 0 ? this.#escapes(path) : (0, import_chunk_A3IY7BLL.readSourceText)(real, { path: this.label(path), issues: this.issues });
  }
  /** The files at or under `root` whose names match. What lies beside a file named `leaf` is its own, and is passed over. */
  find(root, name, leaf, hiddenToo = false) {
    const visited = /* @__PURE__ */ new Set();
    const walk = (path, depth) => {
      const { kind, real } = this.#entryAt(path);
      if (kind !== "folder") return kind !== "missing" && name.test(import_node_path.posix.basename(path)) ? [path] : [];
      if (visited.has(real) || depth > import_chunk_HGA3LSQY.NESTING_LEVELS) return [];
      visited.add(real);
      const children = this.list(path).filter((child) => hiddenToo || !child.startsWith("."));
      const searched = leaf && depth > 0 && children.includes(leaf) ? [leaf] : children;
      return searched.flatMap((child) => walk(import_node_path.posix.join(path, child), depth + 1));
    };
    return walk(root, 0);
  }
  /** A file that holds one object: TOML if it is named so, else JSON. */
  document(path) {
    const source = this.source(path);
    return source && (path.endsWith(".toml") ? import_chunk_RJU7OL2G.parseToml : import_chunk_TZZ3MUVB.parseJson)(source)?.object();
  }
  /** The same, for a file that a host acts on: each key that the reader never asks for counts as unread. */
  manifest(path) {
    const document = this.#manifests.get(path) ?? this.#assumed.get(path) ?? this.document(path);
    if (document) this.#manifests.set(path, document);
    return document;
  }
  /** Notes a file or a manifest's value that the host may use, and that a Package has no place for. */
  leave(part, what) {
    if (typeof part === "string") this.#left.push({ path: part, what });
    else this.#left.push({ path: this.relative(part.source.path), key: part.takeWhole().name, what });
  }
  /** The same for a file or folder that a build gives to that host alone. */
  keep(path, what) {
    this.leave(path, what);
    this.#kept.paths.push(path);
  }
  keepIn(path, part, members) {
    this.#kept.documents.push({ path, part, members });
  }
  /** All that has been set aside since the last call. It comes before `takeUnread`. */
  takeKept() {
    const kept = {
      ...this.#kept,
      sources: [...this.#manifests.values()].map(({ source }) => this.relative(source.path))
    };
    this.#kept = { paths: [], documents: [] };
    return kept;
  }
  /** All that has been left since the last call. */
  takeUnread() {
    const unasked = [...this.#manifests.values()].flatMap((document) => document.unasked());
    for (const field of unasked) if (!LABELS.has(field.path.at(-1))) this.leave(field, "other keys");
    this.#manifests.clear();
    return this.#left.splice(0);
  }
  /** Runs `read` once for each key, so that what several formats share is read and reported once. */
  once(key, read) {
    if (!this.#results.has(key)) this.#results.set(key, read());
    return this.#results.get(key);
  }
  /** The issues so far, each once even if several formats found it, in the order of their files and lines. */
  findings() {
    const errorsLast = this.issues.toSorted((a, b) => Number(a.severity === "error") - Number(b.severity === "error"));
    const distinct = new Map(errorsLast.map((issue) => [`${(0, import_chunk_HGA3LSQY.placeOf)(issue)} ${issue.message}`, issue]));
    const byFile = (a, b) => Number(a.path > b.path) - Number(a.path < b.path);
    return [...distinct.values()].sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
  }
  error(path, code, message, fix) {
    this.issues.push({ path: this.label(path), code, severity: "error", message, fix });
  }
  warn(path, code, message, fix) {
    this.issues.push({ path: this.label(path), code, severity: "warning", message, fix });
  }
  /** The plain form of `path`, which `field` gives, if that is in the package. */
  pathIn(field, path = field.string(), ifMissing = "error") {
    if (path === void 0) return void 0;
    const kind = /^([/\\]|[a-z]:)/i.test(path) ? "outside" : this.kindOf(path);
    if (kind === "missing")
      return field[ifMissing]("path-missing", `"${path}" is not in the package.`, "Add the file, or correct the path.");
    if (kind !== "outside") return import_node_path.posix.join(path, ".").replace(/\/$/, "");
    const fix = "Move it inside, and give a relative path.";
    return field.error("path-escapes", `"${path}" leads outside the package.`, fix);
  }
  #escapes(path) {
    const fix = "Replace the link with a copy of what it points to.";
    this.error(path, "path-escapes", "This leads outside the package.", fix);
  }
  /** The reverse of a path in an issue: from this root. */
  relative(label) {
    return import_node_path.posix.relative(this.#prefix, label);
  }
  /** A path from this root, as an issue gives it. */
  label(path) {
    return import_node_path.posix.join(this.#prefix, path);
  }
};
function readPackage(dir, options = {}) {
  const folder = Folder.open(dir);
  const wanted = options.format === void 0 ? void 0 : (0, import_chunk_RL6QTBVG.formatNamed)(options.format);
  const held = formatsIn(folder, wanted);
  const chosen = held.find(({ format }) => format === (wanted ?? format));
  const pkg = chosen ? readHeld(chosen) : reportNoManifest(folder, wanted);
  return { package: pkg, formats: idsOf(held), issues: folder.findings() };
}
function requirePackage(dir, options = {}) {
  return packageOf(readPackage(dir, options), dir);
}
function packageOf({ package: pkg, issues }, dir) {
  if (pkg) return pkg;
  const errors = issues.filter(({ severity }) => severity === "error");
  const [first] = errors;
  const cause = first ? ` ${(0, import_chunk_HGA3LSQY.summaryOf)(first)}` : "";
  throw new import_chunk_HGA3LSQY.TenonError("package_invalid", `Cannot load ${dir}.${cause}`, { fix: first?.fix, issues: errors });
}
function readHeld({ format, root }) {
  const pkg = format.read(root);
  const unread = root.takeUnread();
  return pkg && { ...pkg, unread };
}
function formatsIn(folder, wanted) {
  const native = folder.at("native");
  const replaced = import_chunk_RL6QTBVG.formats.map((format) => format.replaces?.(folder));
  return import_chunk_RL6QTBVG.formats.flatMap((format) => {
    if (format !== wanted && replaced.includes(format.id)) return [];
    const roots = format.root === "native" && native ? [folder, native] : [folder];
    const root = roots.find((candidate) => format.detect(candidate));
    return root ? [{ format, root }] : [];
  });
}
function reportNoManifest(folder, wanted) {
  const message = wanted ? `This folder holds no package in the ${wanted.id} format.` : "This folder holds no manifest, such as tenon.json, extension.toml or plugin.json.";
  folder.error(
    ".",
    "manifest-missing",
    message,
    "Give the folder that holds the manifest, or a project's dist/gen-<hash>."
  );
}
function idsOf(held) {
  return held.map(({ format }) => format.id);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Folder,
  formatsIn,
  idsOf,
  packageOf,
  readHeld,
  readPackage,
  reportNoManifest,
  requirePackage
});
