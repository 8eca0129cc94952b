import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  spawnChild
} from "./chunk-CX7K3SGA.js";
import {
  commandLine,
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  MCP_MESSAGE_BYTES,
  TenonError,
  codeOf,
  init_always_loaded,
  init_error,
  init_limits
} from "./chunk-HGA3LSQY.js";

// packages/client/src/process-error.ts
init_always_loaded();
init_error();
import { existsSync } from "node:fs";
var SHOWN_LINES = 20;
var SHOWN_LINE_LENGTH = 400;
function processError(code, launch, fault, explanation) {
  const { subject, redact = (text) => text } = explanation;
  const { what, fix } = fault.error ? whyNotStarted(fault.error, launch, explanation.install) : { what: fault.overran ?? howItEnded(fault), fix: explanation.fix };
  const command = redact(commandLine(launch));
  const stderr = lastLines(redact(fault.stderr));
  const output = stderr ? ["Last output:", ...stderr.split("\n").map((line) => `  ${line}`)] : [];
  const summary = redact(`${subject} ${what}`).replace(/\.?$/, ".");
  return new TenonError(code, [summary, `Command: ${command}`, ...output].join("\n"), {
    fix,
    details: { command, exit_code: fault.code, signal: fault.signal ?? void 0, stderr }
  });
}
function howItEnded({ code, signal }) {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}
function whyNotStarted(error, { command, cwd }, install) {
  const because = (reason, fix) => ({ what: `could not be started: ${reason}`, fix });
  if (!existsSync(cwd)) return because(`its folder ${cwd} does not exist`, "Restore that folder, or build again.");
  if (codeOf(error) === "EACCES") return because(`${command} is not executable`, `Run: chmod +x ${shellWord(command)}`);
  if (codeOf(error) !== "ENOENT") return because(error.message, "Check that the command runs on this machine.");
  if (!/[\\/]/.test(command)) {
    return because(`"${command}" is not on PATH`, install ?? `Install ${command}, or add its folder to PATH.`);
  }
  return existsSync(command) ? because(`the interpreter that ${command} names was not found`, "Install the program on its #! line.") : because(`${command} does not exist`, install ?? "Correct the command's path, or build again.");
}
function lastLines(text) {
  const cut = (line) => line.length > SHOWN_LINE_LENGTH ? `${line.slice(0, SHOWN_LINE_LENGTH)}\u2026` : line;
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.slice(-SHOWN_LINES).map(cut).join("\n");
}

// packages/client/src/run.ts
init_always_loaded();
init_limits();
async function runOnce(launch, options = {}) {
  const { input, timeoutMs, signal, maxBytes = MCP_MESSAGE_BYTES } = options;
  signal?.throwIfAborted();
  const child = spawnChild(launch, options);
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

export {
  processError,
  runOnce
};
