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
  StateFile: () => StateFile,
  unlessDamaged: () => unlessDamaged
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
var StateFile = class {
  path;
  #format;
  #empty;
  constructor(path, format, empty) {
    this.path = path;
    this.#format = format;
    this.#empty = empty;
  }
  /** A file that cannot be understood is an error, so that the next write does not erase it. */
  read() {
    let stored;
    try {
      stored = JSON.parse((0, import_node_fs.readFileSync)(this.path, "utf8"));
    } catch (error) {
      if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "ENOENT") return structuredClone(this.#empty);
      throw this.damaged(error instanceof SyntaxError ? "it is not valid JSON" : (0, import_chunk_HGA3LSQY.messageOf)(error));
    }
    if (!(0, import_chunk_HGA3LSQY.isFields)(stored) || typeof stored.format !== "number") throw this.damaged("it has no format number");
    const { format, ...state } = stored;
    if (format > this.#format) {
      const message = `${this.path} has format ${format}, and this tenon reads up to ${this.#format}.`;
      throw new import_chunk_HGA3LSQY.TenonError("state_too_new", message, { fix: "Upgrade tenon, or use another TENON_HOME." });
    }
    return { ...structuredClone(this.#empty), ...state };
  }
  write(state) {
    (0, import_chunk_3B2JPJ5A.makePrivateDir)((0, import_node_path.dirname)(this.path));
    (0, import_chunk_3I6WJIL2.writeFileAtomic)(this.path, `${JSON.stringify({ format: this.#format, ...state }, null, 2)}
`, { mode: 384 });
  }
  update(change) {
    const state = this.read();
    change(state);
    this.write(state);
    return state;
  }
  damaged(reason) {
    return new import_chunk_HGA3LSQY.TenonError("state_damaged", `${this.path} cannot be read: ${reason}.`, {
      fix: "Repair the file, or move it away to start without what it recorded."
    });
  }
};
function unlessDamaged(file) {
  try {
    return file.read();
  } catch {
    return void 0;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  StateFile,
  unlessDamaged
});
