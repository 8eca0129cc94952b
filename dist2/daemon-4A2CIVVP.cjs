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
  daemonStart: () => daemonStart,
  daemonStop: () => daemonStop,
  describeDaemon: () => describeDaemon
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var daemonStart = async () => {
  await (0, import_chunk_NBNH5XBX.openDaemon)({ global: true });
  return describeDaemon();
};
var daemonStop = async () => {
  const stopped = await (0, import_chunk_NBNH5XBX.stopDaemon)();
  return { data: { running: false, stopped }, human: stopped ? "Stopped the daemon." : "The daemon was not running." };
};
async function describeDaemon() {
  const status = await (0, import_chunk_NBNH5XBX.daemonStatus)();
  if (!status)
    return { data: { running: false }, human: "The daemon is not running. It starts when a command needs it." };
  const { version, pid, uptime_seconds, instances, socket } = status;
  return {
    data: status,
    human: `The daemon ${version} is running as process ${pid}, for ${uptime_seconds} s, with ${(0, import_chunk_GEWAQ7MX.count)(instances, "extension")}.
It listens on ${socket}.`
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  daemonStart,
  daemonStop,
  describeDaemon
});
