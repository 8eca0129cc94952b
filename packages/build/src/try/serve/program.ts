import { join } from "node:path";
import { createInterface } from "node:readline";
import { TIMED_OUT, within } from "@tenon/client/deadline";
import { type Exit, spawnChild } from "@tenon/client/process";
import { processError } from "@tenon/client/process-error";
import { TenonError } from "@tenon/contract/error";
import { PROGRAM_ENTRY } from "@tenon/contract/generation";
import type { Launch } from "@tenon/contract/package";
import { requirePackage } from "@tenon/formats/package/read";

export interface ServeOptions {
  port: number;
  /** Further flags for the program. */
  args: string[];
  onLog(text: string): void;
}

export interface HttpProgram {
  url: string;
  /** Lets the program finish its calls once the signal aborts. Rejects if it ends before then. */
  runUntil(signal: AbortSignal): Promise<void>;
}

const START_TIMEOUT_MS = 15_000;
const DRAIN_MS = 30_000;
const USAGE_EXIT_CODE = 2;

/** Resolves once the generation's program listens. */
export async function startHttpProgram(
  generationDir: string,
  options: ServeOptions,
  signal: AbortSignal,
): Promise<HttpProgram> {
  const launch = launchFor(generationDir, options);
  let isListening = false;
  const child = spawnChild(launch, { onStderr: (text) => isListening && options.onLog(text) });
  const failure = (exit: Exit, overran?: string): TenonError => {
    const explanation = { subject: "The server", fix: "Correct what its output shows, and start it again." };
    const [message = "", ...advice] = child.stderr().trim().split("\n");
    if (exit.code === USAGE_EXIT_CODE && !isListening)
      return new TenonError("usage", message, { fix: advice.join(" ") });
    return processError("serve_failed", launch, { ...exit, overran, stderr: child.stderr() }, explanation);
  };
  const firstLine = new Promise<string>((resolve) => createInterface(child.stdout).once("line", resolve));
  const outcome = await within(Promise.race([firstLine, child.closed, aborted(signal)]), START_TIMEOUT_MS);
  if (typeof outcome !== "string") {
    const exit = await child.kill();
    signal.throwIfAborted();
    throw failure(exit, outcome !== TIMED_OUT ? undefined : `did not listen within ${START_TIMEOUT_MS / 1000} s`);
  }
  isListening = true;
  options.onLog(child.stderr());

  async function runUntil(stop: AbortSignal): Promise<void> {
    const exit = await Promise.race([child.closed, aborted(stop)]);
    if (exit) throw failure(exit);
    if (child.pid !== undefined) process.kill(child.pid, "SIGTERM");
    if ((await within(child.closed, DRAIN_MS)) === TIMED_OUT) await child.kill();
  }
  return { url: JSON.parse(outcome).url, runUntil };
}

function launchFor(generationDir: string, { port, args }: ServeOptions): Launch {
  const { name, servers } = requirePackage(generationDir);
  if (servers[0]?.transport !== "stdio" || servers[0].protocol !== "tenon") {
    throw new TenonError(
      "http_unsupported",
      `${name} has no program written with tenon's SDK, and only those serve HTTP.`,
      {
        fix: "Reach it over stdio: `tenon dev`, then `tenon mcp`.",
      },
    );
  }
  const argv = [join(generationDir, PROGRAM_ENTRY), "--http", "--port", String(port), ...args];
  return { command: process.execPath, args: argv, cwd: process.cwd(), env: process.env as Record<string, string> };
}

function aborted(signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener("abort", () => resolve(undefined), { once: true });
  });
}
