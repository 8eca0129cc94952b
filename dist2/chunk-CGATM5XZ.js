import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/status.ts
init_always_loaded();
var ACTIVITY_LOG_LINES = 1e4;
var ACTIVITY_CALLS = 200;
function invocationOf(id, { content, structuredContent: structured }, durationMs) {
  const measured = { truncated: false, duration_ms: Math.round(durationMs) };
  const bytes = new TextEncoder().encode(JSON.stringify({ content, structured })).length;
  return {
    tool_id: id,
    status: "completed",
    result: { content, structured, bytes, ...measured },
    ...measured,
    events: []
  };
}

export {
  ACTIVITY_LOG_LINES,
  ACTIVITY_CALLS,
  invocationOf
};
