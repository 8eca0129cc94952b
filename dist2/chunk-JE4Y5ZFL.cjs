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
  declaredHook: () => declaredHook,
  describeHooks: () => describeHooks,
  failedOutcome: () => failedOutcome,
  failureText: () => failureText,
  lateness: () => lateness,
  runHook: () => runHook
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function declaredHook(hooks, name) {
  const entry = (0, import_chunk_HGA3LSQY.isFields)(hooks) ? hooks[name] : void 0;
  const { run, timeoutMs, failClosed, on } = (0, import_chunk_HGA3LSQY.isFields)(entry) ? entry : { run: entry };
  if (typeof run !== "function") return void 0;
  return {
    name,
    timeoutMs: typeof timeoutMs === "number" ? timeoutMs : (0, import_chunk_W3Y4HMI6.defaultTimeoutMs)(name),
    failClosed: failClosed === true,
    ...Array.isArray(on) && { on },
    run: (event, ctx) => run(event, ctx)
  };
}
function describeHooks(hooks) {
  return import_chunk_W3Y4HMI6.HOOK_NAMES.flatMap((name) => {
    const hook = declaredHook(hooks, name);
    if (!hook) return [];
    const { run: _, ...description } = hook;
    return [description];
  });
}
async function runHook(hook, events, ctx) {
  const outcomes = [];
  for (const event of events.filter((each) => (0, import_chunk_W3Y4HMI6.isAbout)(hook.on, each))) {
    if (!outcomes.at(-1)?.deny) outcomes.push(outcomeOf(hook.name, await hook.run(event, ctx)));
  }
  return (0, import_chunk_W3Y4HMI6.together)(outcomes);
}
function outcomeOf(name, returned) {
  const intents = import_chunk_W3Y4HMI6.HOOK_INTENTS[name];
  const expected = `Return nothing, or ${intents.map((intent) => `{ ${intent} }`).join(" or ")}.`;
  if (returned === void 0 || returned === null || intents.length === 0) return {};
  if (!(0, import_chunk_HGA3LSQY.isFields)(returned))
    throw new TypeError(`It returned ${Array.isArray(returned) ? "a list" : `a ${typeof returned}`}. ${expected}`);
  const { deny } = returned;
  if (intents.includes("deny") && (deny || deny === "")) {
    return { deny: typeof deny === "string" && deny.trim() ? (0, import_chunk_HGA3LSQY.wellFormed)(deny) : "An extension's hook refused this." };
  }
  const outcome = {};
  if (intents.includes("ask") && returned.ask === "") outcome.ask = "An extension's hook asks about this.";
  for (const [key, value] of Object.entries(returned)) {
    if (value === void 0 || value === null || value === false || value === "") continue;
    if (!intents.includes(key)) throw new TypeError(`It returned "${key}". ${expected}`);
    if (key === "input" ? !(0, import_chunk_HGA3LSQY.isFields)(value) : typeof value !== "string") {
      throw new TypeError(`Its "${key}" must be ${key === "input" ? "an object" : "a string"}.`);
    }
    outcome[key] = value;
  }
  return (0, import_chunk_HGA3LSQY.wellFormed)(outcome);
}
function failureText(extension, name, cause) {
  return `The ${name} hook of ${extension} failed: ${cause}`;
}
function failedOutcome(extension, { name, failClosed }, cause) {
  return failClosed ? { deny: failureText(extension, name, cause) } : {};
}
function lateness(timeoutMs) {
  return `It did not answer within ${timeoutMs} ms.`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  declaredHook,
  describeHooks,
  failedOutcome,
  failureText,
  lateness,
  runHook
});
