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
  SETTING_TYPES: () => SETTING_TYPES,
  emptyDescription: () => emptyDescription,
  harmlessTool: () => harmlessTool,
  viewAddress: () => viewAddress,
  viewAddressOf: () => viewAddressOf,
  viewFile: () => viewFile
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var SETTING_TYPES = ["number", "boolean", "directory", "file"];
function emptyDescription(identity) {
  return {
    ...identity,
    provides: [],
    permissions: [],
    settings: {},
    tools: [],
    resources: [],
    resourceTemplates: [],
    prompts: [],
    hooks: [],
    eventHooks: [],
    servers: [],
    commandGroups: [],
    watchSourceKinds: []
  };
}
function viewAddress(extension, path) {
  return `ui://${extension}/${path.split("/").map(encodeURIComponent).join("/")}`;
}
function viewAddressOf({ _meta }) {
  return (0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_PJIKPPCT.fieldsIn)(_meta?.ui)?.resourceUri ?? _meta?.["ui/resourceUri"]);
}
function viewFile(address) {
  return `lib/views/${address.slice("ui://".length).replace(/[^\w.]/g, (sign) => `-${sign.charCodeAt(0).toString(16)}`)}.json`;
}
function harmlessTool(tools) {
  const mayDestroy = ({ name, destructive }) => destructive ?? /delete|remove|drop|destroy|clear|reset|purge|wipe|erase|kill/i.test(name);
  return tools.find((tool) => tool.readOnly && !tool.destructive) ?? tools.find((tool) => !mayDestroy(tool));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  SETTING_TYPES,
  emptyDescription,
  harmlessTool,
  viewAddress,
  viewAddressOf,
  viewFile
});
