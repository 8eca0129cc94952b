import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded,
  init_error,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/build/src/try/doctor/report.ts
init_always_loaded();
init_error();
var CHECKS = ["manifest", "start", "tools", "hooks", "settings"];
var OK = { status: "ok" };
var NONE = { status: "none" };
function worstOf(checks) {
  const first = (status) => checks.find((check) => check.status === status);
  return first("failed") ?? first("warning") ?? first("ok") ?? NONE;
}
function failedBy(error) {
  const { message, fix } = toFailure(error);
  return { status: "failed", message, fix };
}
var REAL_CHECKS = ["session", "tools", "skills", "commands", "subagents", "rules", "hooks"];

export {
  CHECKS,
  OK,
  NONE,
  worstOf,
  failedBy,
  REAL_CHECKS
};
