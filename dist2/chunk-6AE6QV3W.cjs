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
  keepConsole: () => keepConsole,
  ui: () => ui
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_QABLVAQ3 = require("./chunk-QABLVAQ3.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var ui = async (_, { open, ...scope }) => {
  return openConsole(await (0, import_chunk_NBNH5XBX.openDaemon)(scope), { open });
};
async function keepConsole(first, terminal) {
  const opened = await openConsole(first, { open: true });
  terminal.progress(opened.human);
  let link = opened.data.url;
  return async (next) => {
    const { url } = await next.request("POST /api/console", { body: { resume: link } });
    if (url !== link) terminal.progress(`The page's port has been taken, so it has a new link: ${(0, import_chunk_Y22JZESV.cyan)(url)}`);
    link = url;
  };
}
async function openConsole(daemon, { open }) {
  const { url } = await daemon.request("POST /api/console");
  const failed = open && !await (0, import_chunk_QABLVAQ3.startBrowser)(url);
  const hint = failed ? "No browser could be started: open the link yourself, or set BROWSER. " : "";
  return {
    data: { url },
    human: `${(0, import_chunk_Y22JZESV.cyan)(url)}
${(0, import_chunk_Y22JZESV.dim)(`${hint}Whoever has this link on this machine can call your tools.`)}`
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  keepConsole,
  ui
});
