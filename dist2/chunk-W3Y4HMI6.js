import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/hooks.ts
init_always_loaded();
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

export {
  defaultTimeoutMs,
  DEFAULT_HOOK_PRIORITY,
  TOOL_KINDS,
  HOOK_INTENTS,
  HOOK_FACTS,
  HOOK_NAMES,
  mayAsk,
  isAbout,
  together,
  HOOK_CHECK
};
