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
  Budget: () => Budget,
  checkPackedSize: () => checkPackedSize,
  entryPath: () => entryPath,
  foldersAbove: () => foldersAbove,
  gathered: () => gathered,
  isWithin: () => isWithin,
  refusedEntry: () => refusedEntry,
  unpacksTooLarge: () => unpacksTooLarge
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_limits)();
function entryPath(archive, name) {
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  if (name.startsWith("/") || /^[a-z]:/i.test(parts[0] ?? "") || parts.includes("..")) {
    throw refusedEntry(archive, name, "would land outside the package");
  }
  if (/[\\\0]/.test(name)) throw refusedEntry(archive, name, "has a backslash or a null byte in its name");
  if (process.platform === "win32" && name.includes(":")) throw refusedEntry(archive, name, "has a colon in its name");
  return parts.join("/");
}
function isWithin(path, folder) {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
function foldersAbove(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
function refusedEntry(archive, name, why) {
  return new import_chunk_HGA3LSQY.TenonError("archive_entry_refused", `The entry "${name}" of ${archive} ${why}.`, {
    fix: "A package holds only files, folders and links to those, each named once, with / between the parts of a relative path.",
    details: { entry: name }
  });
}
var MIB = 1024 * 1024;
var Budget = class {
  #archive;
  /** An archive need not list its folders, so its entries alone do not bound them. */
  #folders = /* @__PURE__ */ new Set();
  #entries = 0;
  #bytes = 0;
  constructor(archive) {
    this.#archive = archive;
  }
  add(path, size) {
    this.#bytes += size;
    if (this.#bytes > import_chunk_HGA3LSQY.ARCHIVE_UNPACKED_BYTES) throw unpacksTooLarge(this.#archive);
    if (path.split("/").length > import_chunk_HGA3LSQY.NESTING_LEVELS) {
      throw pastLimit(this.#archive, `nests deeper than ${import_chunk_HGA3LSQY.NESTING_LEVELS} levels, at ${path.slice(0, 80)}`);
    }
    for (const folder of foldersAbove(path)) this.#folders.add(folder);
    if (Math.max(++this.#entries, this.#folders.size) > import_chunk_HGA3LSQY.ARCHIVE_ENTRIES) {
      throw pastLimit(this.#archive, `has more than ${import_chunk_HGA3LSQY.ARCHIVE_ENTRIES.toLocaleString("en-US")} entries`);
    }
  }
};
function checkPackedSize(archive, size) {
  if (size > import_chunk_HGA3LSQY.ARCHIVE_PACKED_BYTES) throw pastLimit(archive, `is larger than ${import_chunk_HGA3LSQY.ARCHIVE_PACKED_BYTES / MIB} MiB`);
}
async function gathered(name, stream, onChunk) {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkPackedSize(name, size);
    chunks.push(chunk);
    onChunk?.();
  }
  return Buffer.concat(chunks);
}
function unpacksTooLarge(archive) {
  return pastLimit(archive, `unpacks to more than ${import_chunk_HGA3LSQY.ARCHIVE_UNPACKED_BYTES / MIB} MiB`);
}
function pastLimit(archive, how) {
  return new import_chunk_HGA3LSQY.TenonError("archive_too_large", `${archive} ${how}, which is the limit.`, {
    fix: "The package must leave out what it does not need to run."
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Budget,
  checkPackedSize,
  entryPath,
  foldersAbove,
  gathered,
  isWithin,
  refusedEntry,
  unpacksTooLarge
});
