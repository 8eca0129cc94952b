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
  listSettings: () => listSettings
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_4SHSAWAK = require("./chunk-4SHSAWAK.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_variables)();
function listSettings(settings, sources) {
  return Object.entries(settings).map(([name, setting]) => {
    const { value, origin } = (0, import_chunk_HGA3LSQY.settingValue)(name, setting, sources) ?? {};
    const isShown = value !== void 0 && (origin === "default" || isPlain(name, setting, value));
    return { name, ...setting, origin, value: isShown ? value : void 0 };
  });
}
function isPlain(name, { secret, type, choices }, value) {
  if (secret || type || choices) return !secret;
  const line = `${name}=${value}`;
  return !/(?:^|_)(?:key|auth|pat|pass|pwd|cookie)(?:_|$)/i.test(name) && (0, import_chunk_4SHSAWAK.logRedactor)([])(line) === line;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listSettings
});
