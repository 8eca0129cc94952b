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
  bundleActivate: () => bundleActivate,
  bundleDeactivate: () => bundleDeactivate,
  bundleList: () => bundleList,
  resourceList: () => resourceList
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
var resourceList = async (_, flags) => {
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const query = { kind: flags.kind };
  const { resources } = await daemon.request("GET /api/resources", { query });
  const rows = resources.map(({ kind, name, extension, origin, profile, event }) => {
    return [kind, (0, import_chunk_Y22JZESV.bold)(name) + (event ? ` on ${event}` : ""), extension, `${origin} ${profile ?? ""}`];
  });
  const none = flags.kind ? `Nothing of the kind "${flags.kind}" is live here.` : "Nothing is live here.";
  return { data: resources, human: (0, import_chunk_GEWAQ7MX.listing)(["KIND", "NAME", "EXTENSION", "FROM"], rows) || none };
};
var bundleList = async (_, flags) => {
  const { profiles } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/bundles");
  const rows = profiles.map((it) => {
    return [it.extension, it.bundle, (0, import_chunk_Y22JZESV.bold)(it.profile), it.active ? (0, import_chunk_Y22JZESV.green)("active") : "inactive", contentsOf(it)];
  });
  const human = (0, import_chunk_GEWAQ7MX.listing)(["EXTENSION", "BUNDLE", "PROFILE", "STATE", "ADDS"], rows);
  return { data: profiles, human: human || "No extension here has a bundle." };
};
var bundleActivate = switchProfile("activate", "Activated");
var bundleDeactivate = switchProfile("deactivate", "Deactivated");
function switchProfile(action, done) {
  return async ([extension, bundle, profile], flags) => {
    const body = { extension, bundle, profile };
    const status = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request(`POST /api/bundles/${action}`, { body });
    return { data: status, human: `${done} ${status.bundle}/${status.profile}: ${contentsOf(status)}.` };
  };
}
function contentsOf({ agents, layouts }) {
  return [...agents.map((name) => `agent ${name}`), ...layouts.map((name) => `layout ${name}`)].join(", ") || "nothing";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  bundleActivate,
  bundleDeactivate,
  bundleList,
  resourceList
});
