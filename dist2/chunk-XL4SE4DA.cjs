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
  isTemplate: () => isTemplate,
  lackOfScopes: () => lackOfScopes,
  memberOf: () => memberOf,
  ownerOf: () => ownerOf,
  settingsOf: () => settingsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function ownerOf(caller) {
  return caller && `${caller.claims.iss} ${caller.subject}`;
}
function lackOfScopes(tool, needed, caller) {
  const missing = (caller && needed?.filter((scope) => !caller.scopes.includes(scope))) ?? [];
  if (missing.length === 0) return void 0;
  return `The tool "${tool}" needs the scope${missing.length > 1 ? "s" : ""} ${missing.join(", ")}, which the caller's token does not grant.`;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function memberOf(members, name) {
  return members && Object.hasOwn(members, name) ? members[name] : void 0;
}
function isTemplate(resource) {
  return resource.uri.includes("{");
}
function settingsOf({ settings = {} }) {
  const described = Object.entries(settings).map(([name, setting]) => [
    name,
    { ...setting, type: setting.type === "string" ? void 0 : setting.type, default: setting.default?.toString() }
  ]);
  return Object.fromEntries(described);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isTemplate,
  lackOfScopes,
  memberOf,
  ownerOf,
  settingsOf
});
