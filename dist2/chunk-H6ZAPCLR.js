import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/package.ts
init_always_loaded();
var COMPONENT_KINDS = ["skill", "command", "agent", "rule"];
function componentsOf(pkg, kind) {
  return pkg?.components.filter((component) => component.kind === kind) ?? [];
}
function eventsOf(hook) {
  return "event" in hook ? [hook.event] : [...hook.intercept, ...hook.observe];
}

export {
  COMPONENT_KINDS,
  componentsOf,
  eventsOf
};
