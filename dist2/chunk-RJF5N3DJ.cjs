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
  linkIdentity: () => linkIdentity,
  linkedHashes: () => linkedHashes,
  linksFile: () => linksFile,
  readLinks: () => readLinks
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var LINKS_FORMAT = 1;
function linksFile(home) {
  return new import_chunk_MMKNDDWK.StateFile((0, import_chunk_HGA3LSQY.homePath)(home, "links"), LINKS_FORMAT, { links: [] });
}
function linkIdentity({ workspace, origin_path }) {
  return JSON.stringify([workspace, origin_path]);
}
function readLinks(file) {
  const { links } = file.read();
  const isLink = (link) => [link?.name, link?.workspace, link?.origin_path].every((field) => typeof field === "string");
  if (Array.isArray(links) && links.every(isLink)) return links;
  throw file.damaged("each of its links needs a name, a workspace and an origin_path");
}
function linkedHashes(home) {
  return readLinks(linksFile(home)).flatMap((link) => link.generation_hash ?? []);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  linkIdentity,
  linkedHashes,
  linksFile,
  readLinks
});
