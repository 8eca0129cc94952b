import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/compozy/wire.ts
init_always_loaded();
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

export {
  COMPOZY_PROTOCOL,
  MIN_COMPOZY_VERSION,
  CAPABILITY_DENIED,
  RATE_LIMITED,
  NOT_INITIALIZED,
  UNAVAILABLE,
  NOT_FOUND,
  TOOL_FAILED,
  PROVIDE_METHODS,
  FAMILY_KINDS,
  modelSourceId
};
