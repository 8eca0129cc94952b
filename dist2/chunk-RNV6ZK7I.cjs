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
  DRAIN_MS: () => DRAIN_MS,
  startHttpProgram: () => startHttpProgram
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
var import_node_readline = require("node:readline");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_variables)();
var START_TIMEOUT_MS = 15e3;
var DRAIN_MS = 3e4;
var LAST_WORDS_MS = 5e3;
var USAGE_EXIT_CODE = 2;
async function startHttpProgram(generationDir, options, signal) {
  const launch = httpLaunch(generationDir, options);
  let isListening = false;
  const child = (0, import_chunk_CX7K3SGA.spawnChild)(launch, { onStderr: (text) => isListening && options.onLog(text) });
  const failure = (exit, overran) => {
    const explanation = { subject: "The server", fix: "Correct what its output shows, and start it again." };
    const [message = "", ...advice] = child.stderr().trim().split("\n");
    if (exit.code === USAGE_EXIT_CODE && !isListening)
      return new import_chunk_HGA3LSQY.TenonError("usage", message, { fix: advice.join(" ") });
    return (0, import_chunk_7CPC6YYK.processError)("serve_failed", launch, { ...exit, overran, stderr: child.stderr() }, explanation);
  };
  const firstLine = new Promise((resolve) => (0, import_node_readline.createInterface)(child.stdout).once("line", resolve));
  const outcome = await (0, import_chunk_4WONVAIY.within)(Promise.race([firstLine, child.closed, aborted(signal)]), START_TIMEOUT_MS);
  if (typeof outcome !== "string") {
    const exit = await child.kill();
    signal.throwIfAborted();
    throw failure(exit, outcome !== import_chunk_4WONVAIY.TIMED_OUT ? void 0 : `did not listen within ${START_TIMEOUT_MS / 1e3} s`);
  }
  isListening = true;
  options.onLog(child.stderr());
  async function runUntil(stop) {
    const exit = await Promise.race([child.closed, aborted(stop)]);
    if (exit) throw failure(exit);
    if (child.pid !== void 0) process.kill(child.pid, "SIGTERM");
    const waitMs = options.drainSeconds === void 0 ? DRAIN_MS : options.drainSeconds * 1e3 + LAST_WORDS_MS;
    if (await (0, import_chunk_4WONVAIY.within)(child.closed, waitMs) === import_chunk_4WONVAIY.TIMED_OUT) await child.kill();
  }
  return { url: JSON.parse(outcome).url, runUntil, kill: () => child.kill() };
}
function httpLaunch(generationDir, { port, drainSeconds, args, surroundingsOf }) {
  const pkg = (0, import_chunk_47Q5HWCG.requirePackage)(generationDir);
  const { name, servers } = pkg;
  if (servers[0]?.transport !== "stdio" || servers[0].protocol !== "tenon") {
    throw new import_chunk_HGA3LSQY.TenonError(
      "http_unsupported",
      `${name} has no program written with tenon's SDK, and only those serve HTTP.`,
      {
        fix: "Reach it over stdio: `tenon dev`, then `tenon mcp`."
      }
    );
  }
  const drain = drainSeconds === void 0 ? [] : ["--drain", String(drainSeconds)];
  const argv = [(0, import_node_path.join)(generationDir, import_chunk_HGA3LSQY.PROGRAM_ENTRY), "--http", "--port", String(port), ...drain, ...args];
  const env = (0, import_chunk_HGA3LSQY.pickVariables)(process.env, ["TENON_HTTP_TOKEN", "TENON_STATE_KEY", "TENON_HOME", "TENON_WORKSPACE"]);
  return { ...(0, import_chunk_ZYPHCTSN.launchFor)(pkg, { command: process.execPath, args: argv, env }, surroundingsOf(pkg)), cwd: process.cwd() };
}
function aborted(signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(void 0);
    signal.addEventListener("abort", () => resolve(void 0), { once: true });
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  DRAIN_MS,
  startHttpProgram
});
