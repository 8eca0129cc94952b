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
  copyFolder: () => copyFolder,
  differencesIn: () => differencesIn
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var NOT_ON_WINDOWS = /[<>:"|?*\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;
var WARNINGS_SHOWN = 10;
function differencesIn(dir, isLeaving) {
  const modules = (0, import_node_path.join)(dir, ".gitmodules");
  const submodules = (0, import_node_fs.existsSync)(modules) ? (0, import_node_fs.readFileSync)(modules, "utf8").split(/\s*[=\n]\s*/) : [];
  const folded = /* @__PURE__ */ new Map();
  const found = (0, import_node_fs.readdirSync)(dir, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const file = (0, import_node_path.join)(entry.parentPath, entry.name);
    const path = (0, import_node_path.relative)(dir, file).replaceAll("\\", "/");
    const key = path.normalize().toLowerCase();
    const twin = folded.get(key);
    folded.set(key, path);
    if (twin) return `${twin} and ${path} are one name on macOS or Windows. Rename one.`;
    if (NOT_ON_WINDOWS.test(entry.name)) return `Windows cannot have a file named ${path}. Rename it.`;
    if (entry.isFile()) return contentFault(path, (0, import_chunk_5QLBZWZH.startOf)(file, 256));
    if ((0, import_node_fs.readdirSync)(file).length > 0) return [];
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
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var LITTER = /* @__PURE__ */ new Set([".git", ".tenon", "__pycache__", ".DS_Store"]);
function copyFolder(root, to) {
  const destination = (0, import_node_fs2.realpathSync)(to);
  const copy = (from, into, above) => {
    for (const name of (0, import_node_fs2.readdirSync)(from)) {
      if (LITTER.has(name)) continue;
      const path = (0, import_node_path2.join)(from, name);
      if (!(0, import_node_fs2.existsSync)(path)) throw refusedLink(path, "leads nowhere");
      const real = (0, import_node_fs2.realpathSync)(path);
      if (above.includes(real)) throw refusedLink(path, "leads to a folder above itself");
      if (!real.startsWith(root + import_node_path2.sep)) throw refusedLink(path, `leads outside the package, to ${real}`);
      const stats = (0, import_node_fs2.statSync)(real);
      if (stats.isFile()) (0, import_node_fs2.copyFileSync)(real, (0, import_node_path2.join)(into, name));
      else if (stats.isDirectory() && !(destination + import_node_path2.sep).startsWith(real + import_node_path2.sep)) {
        (0, import_node_fs2.mkdirSync)((0, import_node_path2.join)(into, name));
        copy(real, (0, import_node_path2.join)(into, name), [...above, real]);
      }
    }
  };
  copy(root, destination, [root]);
}
function refusedLink(path, why) {
  return new import_chunk_HGA3LSQY.TenonError("link_refused", `${path} is a link that ${why}.`, {
    fix: "Delete the link, or replace it with a copy of what it points to."
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  copyFolder,
  differencesIn
});
