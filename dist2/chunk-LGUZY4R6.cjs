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
  Secrets: () => Secrets,
  sharedSecrets: () => sharedSecrets
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_variables)();
var SECRETS_FORMAT = 1;
var Secrets = class {
  #file;
  constructor(path) {
    this.#file = new import_chunk_MMKNDDWK.StateFile(path, SECRETS_FORMAT, { values: {} });
  }
  get path() {
    return this.#file.path;
  }
  values() {
    return this.#file.read().values;
  }
  /** `isUnclaimed` says that no extension of that name was there to take them. */
  set(values, isUnclaimed = false) {
    this.#file.update((state) => {
      state.values = { ...state.values, ...values };
      const others = (state.unclaimed ?? []).filter((name) => !Object.hasOwn(values, name));
      const unclaimed = isUnclaimed ? [...others, ...Object.keys(values)] : others;
      state.unclaimed = unclaimed.length > 0 ? unclaimed : void 0;
    });
  }
  /** What was stored ahead of its extension goes to the first that is linked, and to no namesake after that. */
  handUnclaimedTo(owner) {
    const { values, unclaimed } = this.#file.read();
    if (!unclaimed) return;
    owner.set((0, import_chunk_HGA3LSQY.pickVariables)(values, unclaimed));
    this.#file.write({ values });
  }
  /** Whether there was a value. */
  unset(name) {
    if (!Object.hasOwn(this.values(), name)) return false;
    this.#file.update((state) => delete state.values[name]);
    return true;
  }
  erase() {
    (0, import_node_fs.rmSync)(this.path, { force: true });
  }
};
function sharedSecrets(home, name) {
  return new Secrets((0, import_chunk_HGA3LSQY.sharedPaths)(home, name).secrets);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Secrets,
  sharedSecrets
});
