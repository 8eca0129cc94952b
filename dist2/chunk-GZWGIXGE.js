import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  ARCHIVE_ENTRIES,
  ARCHIVE_PACKED_BYTES,
  ARCHIVE_UNPACKED_BYTES,
  NESTING_LEVELS,
  TenonError,
  init_always_loaded,
  init_error,
  init_limits
} from "./chunk-HGA3LSQY.js";

// packages/artifact/src/archive/entries.ts
init_always_loaded();
init_error();
init_limits();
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
  return new TenonError("archive_entry_refused", `The entry "${name}" of ${archive} ${why}.`, {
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
    if (this.#bytes > ARCHIVE_UNPACKED_BYTES) throw unpacksTooLarge(this.#archive);
    if (path.split("/").length > NESTING_LEVELS) {
      throw pastLimit(this.#archive, `nests deeper than ${NESTING_LEVELS} levels, at ${path.slice(0, 80)}`);
    }
    for (const folder of foldersAbove(path)) this.#folders.add(folder);
    if (Math.max(++this.#entries, this.#folders.size) > ARCHIVE_ENTRIES) {
      throw pastLimit(this.#archive, `has more than ${ARCHIVE_ENTRIES.toLocaleString("en-US")} entries`);
    }
  }
};
function checkPackedSize(archive, size) {
  if (size > ARCHIVE_PACKED_BYTES) throw pastLimit(archive, `is larger than ${ARCHIVE_PACKED_BYTES / MIB} MiB`);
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
  return pastLimit(archive, `unpacks to more than ${ARCHIVE_UNPACKED_BYTES / MIB} MiB`);
}
function pastLimit(archive, how) {
  return new TenonError("archive_too_large", `${archive} ${how}, which is the limit.`, {
    fix: "The package must leave out what it does not need to run."
  });
}

export {
  entryPath,
  isWithin,
  foldersAbove,
  refusedEntry,
  Budget,
  checkPackedSize,
  gathered,
  unpacksTooLarge
};
