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
  commandText: () => commandText,
  instructionsOf: () => instructionsOf,
  servedOf: () => servedOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var inOneForm = /* @__PURE__ */ new WeakMap();
function servedOf(pkg, kind) {
  const adopt = (0, import_chunk_RL6QTBVG.formatNamed)(pkg.format).asProject?.adopt;
  const components = inOneForm.get(pkg) ?? pkg.components.map((each) => adopt && each.kind !== "skill" ? adopt(each, import_chunk_47Q5HWCG.Folder.open(pkg.root)) : each);
  inOneForm.set(pkg, components);
  return (0, import_chunk_H6ZAPCLR.componentsOf)({ components }, kind);
}
function commandText(command, root, typed) {
  const pieces = (0, import_chunk_X2HMPFSE.bodyFor)(command, { args: import_chunk_X2HMPFSE.ARGUMENTS, root }).body.split(/\$ARGUMENTS(?![[\w])/);
  return (0, import_chunk_X2HMPFSE.withNotes)(pieces.join(typed), [pieces.length === 1 && typed !== "" && `Arguments: ${typed}`]).trim();
}
function instructionsOf(pkg, withRules = true) {
  const rules = (withRules ? servedOf(pkg, "rule") : []).map((rule) => (0, import_chunk_X2HMPFSE.ruleText)(rule, { root: pkg.root }));
  return [pkg.declared?.instructions ?? "", ...rules].map((text) => text.trim()).filter(Boolean);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  commandText,
  instructionsOf,
  servedOf
});
