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
  DEFAULT_HOOK_PRIORITY: () => DEFAULT_HOOK_PRIORITY,
  HOOK_CHECK: () => HOOK_CHECK,
  HOOK_FACTS: () => HOOK_FACTS,
  HOOK_INTENTS: () => HOOK_INTENTS,
  HOOK_NAMES: () => HOOK_NAMES,
  TOOL_KINDS: () => TOOL_KINDS,
  defaultTimeoutMs: () => defaultTimeoutMs,
  isAbout: () => isAbout,
  mayAsk: () => mayAsk,
  together: () => together
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function defaultTimeoutMs(name) {
  return name === "sessionEnd" ? 2500 : 4e3;
}
var DEFAULT_HOOK_PRIORITY = 300;
var TOOL_KINDS = ["shell", "files", "web", "own"];
var HOOK_INTENTS = {
  beforeTool: ["deny", "ask", "input"],
  afterTool: ["context"],
  promptSubmit: ["deny", "context"],
  sessionStart: ["context"],
  stop: ["continue"],
  sessionEnd: [],
  beforeCompact: []
};
var HOOK_FACTS = {
  beforeTool: { tool: "" },
  afterTool: { tool: "", result: "", failed: false },
  promptSubmit: { prompt: "" },
  sessionStart: { source: "startup" },
  stop: { lastMessage: void 0, continued: false },
  sessionEnd: { reason: "other" },
  beforeCompact: { trigger: "auto" }
};
var HOOK_NAMES = Object.keys(HOOK_INTENTS);
function mayAsk(name, intent) {
  return HOOK_INTENTS[name].includes(intent);
}
function isAbout(on, call) {
  const facts = { shell: call.shell, files: call.files?.[0], web: call.url, own: call.ownTool };
  return on?.some((kind) => facts[kind] !== void 0) ?? true;
}
function together(outcomes) {
  const all = (intent) => [...new Set(outcomes.flatMap((outcome) => outcome[intent] || []))].join("\n\n");
  if (all("deny")) return { deny: all("deny") };
  const input = outcomes.findLast((outcome) => outcome.input)?.input;
  const said = { ask: all("ask"), input, context: all("context"), continue: all("continue") };
  return Object.fromEntries(Object.entries(said).filter(([, value]) => value));
}
var HOOK_CHECK = "dev.tenon/check";
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  DEFAULT_HOOK_PRIORITY,
  HOOK_CHECK,
  HOOK_FACTS,
  HOOK_INTENTS,
  HOOK_NAMES,
  TOOL_KINDS,
  defaultTimeoutMs,
  isAbout,
  mayAsk,
  together
});
