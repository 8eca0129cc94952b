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
  settingFrom: () => settingFrom
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_node)();
function settingFrom(setting, text, base = "") {
  const { type } = setting;
  if (type !== "directory" && type !== "file") return (0, import_chunk_VO4YPQCZ.typedValue)(setting, text);
  const homedir = () => process.getBuiltinModule("node:os").homedir();
  const found = import_chunk_HGA3LSQY.path.resolve(base, text.trim().replace(/^~(?=$|[\\/])/, homedir));
  if (text === setting.default) return found;
  return import_chunk_HGA3LSQY.fs.existsSync(found) && import_chunk_HGA3LSQY.fs.statSync(found).isDirectory() === (type === "directory") ? found : void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  settingFrom
});
