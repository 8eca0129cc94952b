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
  logs: () => logs,
  renderLogEntry: () => renderLogEntry
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var logs = async ([name], flags, terminal) => {
  const route = "GET /api/extensions/:name/logs";
  const query = {
    after: (0, import_chunk_QZRRJPFN.integerFlag)("--after", flags.after, Number.MAX_SAFE_INTEGER),
    stream_epoch: flags.streamEpoch
  };
  if (!flags.follow) {
    const snapshot = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request(route, { name, query });
    const human = snapshot.logs.map(renderLogEntry).join("\n");
    return { data: terminal.format === "jsonl" ? snapshot.logs : snapshot, human };
  }
  const { signal } = terminal;
  await (0, import_chunk_NBNH5XBX.untilStopped)(signal, async () => {
    const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
    const events = await daemon.events(route, { name, query: { ...query, follow: true }, signal });
    for await (const { event, data } of events) {
      for (const entry of event === "extension_log_reset" ? data.logs : [data]) {
        Object.assign(query, { after: entry.sequence, stream_epoch: entry.stream_epoch });
        await terminal.printItem({ data: entry, human: renderLogEntry(entry) });
      }
    }
  });
  return void 0;
};
function renderLogEntry({ timestamp, message }) {
  return `${(0, import_chunk_Y22JZESV.dim)((0, import_chunk_GEWAQ7MX.clock)(new Date(timestamp)))} ${message.trimEnd()}`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  logs,
  renderLogEntry
});
