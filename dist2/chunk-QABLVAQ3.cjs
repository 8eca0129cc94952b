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
  startBrowser: () => startBrowser
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var OPENERS = { darwin: ["open"], win32: ["rundll32.exe", "url.dll,FileProtocolHandler"] };
async function startBrowser(url) {
  const { BROWSER } = process.env;
  const [command = "xdg-open", ...args] = BROWSER ? [BROWSER] : OPENERS[process.platform] ?? [];
  const child = (0, import_node_child_process.spawn)(command, [...args, url], { detached: true, stdio: "ignore" });
  child.unref();
  return (0, import_node_events.once)(child, "spawn").then(
    () => true,
    () => false
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  startBrowser
});
