import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  launchFor
} from "./chunk-ZYPHCTSN.js";
import {
  requirePackage
} from "./chunk-47Q5HWCG.js";
import {
  processError
} from "./chunk-7CPC6YYK.js";
import {
  spawnChild
} from "./chunk-CX7K3SGA.js";
import {
  TIMED_OUT,
  within
} from "./chunk-4WONVAIY.js";
import {
  PROGRAM_ENTRY,
  TenonError,
  init_always_loaded,
  init_error,
  init_generation,
  init_variables,
  pickVariables
} from "./chunk-HGA3LSQY.js";

// packages/build/src/try/serve/program.ts
init_always_loaded();
import { join } from "node:path";
import { createInterface } from "node:readline";
init_error();
init_generation();
init_variables();
var START_TIMEOUT_MS = 15e3;
var DRAIN_MS = 3e4;
var LAST_WORDS_MS = 5e3;
var USAGE_EXIT_CODE = 2;
async function startHttpProgram(generationDir, options, signal) {
  const launch = httpLaunch(generationDir, options);
  let isListening = false;
  const child = spawnChild(launch, { onStderr: (text) => isListening && options.onLog(text) });
  const failure = (exit, overran) => {
    const explanation = { subject: "The server", fix: "Correct what its output shows, and start it again." };
    const [message = "", ...advice] = child.stderr().trim().split("\n");
    if (exit.code === USAGE_EXIT_CODE && !isListening)
      return new TenonError("usage", message, { fix: advice.join(" ") });
    return processError("serve_failed", launch, { ...exit, overran, stderr: child.stderr() }, explanation);
  };
  const firstLine = new Promise((resolve) => createInterface(child.stdout).once("line", resolve));
  const outcome = await within(Promise.race([firstLine, child.closed, aborted(signal)]), START_TIMEOUT_MS);
  if (typeof outcome !== "string") {
    const exit = await child.kill();
    signal.throwIfAborted();
    throw failure(exit, outcome !== TIMED_OUT ? void 0 : `did not listen within ${START_TIMEOUT_MS / 1e3} s`);
  }
  isListening = true;
  options.onLog(child.stderr());
  async function runUntil(stop) {
    const exit = await Promise.race([child.closed, aborted(stop)]);
    if (exit) throw failure(exit);
    if (child.pid !== void 0) process.kill(child.pid, "SIGTERM");
    const waitMs = options.drainSeconds === void 0 ? DRAIN_MS : options.drainSeconds * 1e3 + LAST_WORDS_MS;
    if (await within(child.closed, waitMs) === TIMED_OUT) await child.kill();
  }
  return { url: JSON.parse(outcome).url, runUntil, kill: () => child.kill() };
}
function httpLaunch(generationDir, { port, drainSeconds, args, surroundingsOf }) {
  const pkg = requirePackage(generationDir);
  const { name, servers } = pkg;
  if (servers[0]?.transport !== "stdio" || servers[0].protocol !== "tenon") {
    throw new TenonError(
      "http_unsupported",
      `${name} has no program written with tenon's SDK, and only those serve HTTP.`,
      {
        fix: "Reach it over stdio: `tenon dev`, then `tenon mcp`."
      }
    );
  }
  const drain = drainSeconds === void 0 ? [] : ["--drain", String(drainSeconds)];
  const argv = [join(generationDir, PROGRAM_ENTRY), "--http", "--port", String(port), ...drain, ...args];
  const env = pickVariables(process.env, ["TENON_HTTP_TOKEN", "TENON_STATE_KEY", "TENON_HOME", "TENON_WORKSPACE"]);
  return { ...launchFor(pkg, { command: process.execPath, args: argv, env }, surroundingsOf(pkg)), cwd: process.cwd() };
}
function aborted(signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(void 0);
    signal.addEventListener("abort", () => resolve(void 0), { once: true });
  });
}

export {
  DRAIN_MS,
  startHttpProgram
};
