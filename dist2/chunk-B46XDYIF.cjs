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
  CAPABILITY_DENIED: () => CAPABILITY_DENIED,
  COMPOZY_PROTOCOL: () => COMPOZY_PROTOCOL,
  FAMILY_KINDS: () => FAMILY_KINDS,
  MIN_COMPOZY_VERSION: () => MIN_COMPOZY_VERSION,
  NOT_FOUND: () => NOT_FOUND,
  NOT_INITIALIZED: () => NOT_INITIALIZED,
  PROVIDE_METHODS: () => PROVIDE_METHODS,
  RATE_LIMITED: () => RATE_LIMITED,
  TOOL_FAILED: () => TOOL_FAILED,
  UNAVAILABLE: () => UNAVAILABLE,
  modelSourceId: () => modelSourceId
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var COMPOZY_PROTOCOL = "1";
var MIN_COMPOZY_VERSION = "0.3.0-beta.1";
var CAPABILITY_DENIED = -32001;
var RATE_LIMITED = -32002;
var NOT_INITIALIZED = -32003;
var UNAVAILABLE = -32005;
var NOT_FOUND = -32006;
var TOOL_FAILED = -32010;
var PROVIDE_METHODS = {
  "tool.provider": ["provide_tools", "tools/call"],
  "memory.backend": ["memory/forget", "memory/recall", "memory/store"],
  "model.source": ["models/list"],
  "loop.watch_source": ["watch/poll"]
};
var FAMILY_KINDS = {
  window_layouts: "window_layout",
  hooks: "hook.binding",
  tools: "tool",
  agents: "agent",
  mcp_servers: "mcp_server",
  skills: "skill",
  automation_jobs: "automation.job",
  automation_triggers: "automation.trigger"
};
function modelSourceId(extension) {
  const slug = extension.trim().toLowerCase();
  return `extension:${slug.replace(/(?<=[-_])\s+/g, "").replace(/\s+/g, "-")}`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  CAPABILITY_DENIED,
  COMPOZY_PROTOCOL,
  FAMILY_KINDS,
  MIN_COMPOZY_VERSION,
  NOT_FOUND,
  NOT_INITIALIZED,
  PROVIDE_METHODS,
  RATE_LIMITED,
  TOOL_FAILED,
  UNAVAILABLE,
  modelSourceId
});
