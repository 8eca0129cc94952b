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
  processError: () => processError,
  runOnce: () => runOnce
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var SHOWN_LINES = 20;
var SHOWN_LINE_LENGTH = 400;
function processError(code, launch, fault, explanation) {
  const { subject, redact = (text) => text } = explanation;
  const { what, fix } = fault.error ? whyNotStarted(fault.error, launch, explanation.install) : { what: fault.overran ?? howItEnded(fault), fix: explanation.fix };
  const command = redact((0, import_chunk_FJEJGZF7.commandLine)(launch));
  const stderr = lastLines(redact(fault.stderr));
  const output = stderr ? ["Last output:", ...stderr.split("\n").map((line) => `  ${line}`)] : [];
  const summary = redact(`${subject} ${what}`).replace(/\.?$/, ".");
  return new import_chunk_HGA3LSQY.TenonError(code, [summary, `Command: ${command}`, ...output].join("\n"), {
    fix,
    details: { command, exit_code: fault.code, signal: fault.signal ?? void 0, stderr }
  });
}
function howItEnded({ code, signal }) {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}
function whyNotStarted(error, { command, cwd }, install) {
  const because = (reason, fix) => ({ what: `could not be started: ${reason}`, fix });
  if (!(0, import_node_fs.existsSync)(cwd)) return because(`its folder ${cwd} does not exist`, "Restore that folder, or build again.");
  if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "EACCES") return because(`${command} is not executable`, `Run: chmod +x ${(0, import_chunk_FJEJGZF7.shellWord)(command)}`);
  if ((0, import_chunk_HGA3LSQY.codeOf)(error) !== "ENOENT") return because(error.message, "Check that the command runs on this machine.");
  if (!/[\\/]/.test(command)) {
    return because(`"${command}" is not on PATH`, install ?? `Install ${command}, or add its folder to PATH.`);
  }
  return (0, import_node_fs.existsSync)(command) ? because(`the interpreter that ${command} names was not found`, "Install the program on its #! line.") : because(`${command} does not exist`, install ?? "Correct the command's path, or build again.");
}
function lastLines(text) {
  const cut = (line) => line.length > SHOWN_LINE_LENGTH ? `${line.slice(0, SHOWN_LINE_LENGTH)}\u2026` : line;
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.slice(-SHOWN_LINES).map(cut).join("\n");
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_limits)();
async function runOnce(launch, options = {}) {
  const { input, timeoutMs, signal, maxBytes = import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES } = options;
  signal?.throwIfAborted();
  const child = (0, import_chunk_CX7K3SGA.spawnChild)(launch, options);
  const kill = () => void child.kill();
  const chunks = [];
  let bytes = 0;
  let overran;
  let timedOut = false;
  child.stdout.on("data", (chunk) => {
    bytes += chunk.length;
    if (bytes <= maxBytes) return void chunks.push(chunk);
    overran ??= `wrote more than ${maxBytes} bytes`;
    kill();
  });
  function timeOut(ms) {
    timedOut = true;
    overran ??= `did not finish within ${ms / 1e3} s`;
    kill();
  }
  const timer = timeoutMs === void 0 ? void 0 : setTimeout(timeOut, timeoutMs, timeoutMs);
  signal?.addEventListener("abort", kill);
  child.stdin.end(input);
  const exit = await child.closed;
  clearTimeout(timer);
  signal?.removeEventListener("abort", kill);
  signal?.throwIfAborted();
  const stdout = Buffer.concat(chunks).toString();
  return { ...exit, stdout, stderr: child.stderr(), overran, timedOut, ok: exit.code === 0 && !overran };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  processError,
  runOnce
});
