import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import type { Launch } from "@tenon/contract/package";
import { type Exit, type SpawnOptions, spawnChild } from "./process.ts";

export interface RunOptions extends SpawnOptions {
  /** Written to stdin, which is then closed. */
  input?: string;
  timeoutMs?: number;
  /** Kills the process; the run then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The most that it may write to stdout. */
  maxBytes?: number;
}

export interface Run extends Exit {
  stdout: string;
  /** The end of it. */
  stderr: string;
  /** Why it was killed, in words that follow its name: `did not finish within 5 s`. */
  overran?: string;
  timedOut: boolean;
  /** It exited with code 0, inside its limits. */
  ok: boolean;
}

/** Runs a process to its end. A failure is a result, not an error: see `processError`. */
export async function runOnce(launch: Launch, options: RunOptions = {}): Promise<Run> {
  const { input, timeoutMs, signal, maxBytes = MCP_MESSAGE_BYTES } = options;
  signal?.throwIfAborted();
  const child = spawnChild(launch, options);
  const kill = () => void child.kill();
  const chunks: Buffer[] = [];
  let bytes = 0;
  let overran: string | undefined;
  let timedOut = false;

  child.stdout.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= maxBytes) return void chunks.push(chunk);
    overran ??= `wrote more than ${maxBytes} bytes`;
    kill();
  });
  function timeOut(ms: number): void {
    timedOut = true;
    overran ??= `did not finish within ${ms / 1000} s`;
    kill();
  }
  const timer = timeoutMs === undefined ? undefined : setTimeout(timeOut, timeoutMs, timeoutMs);
  signal?.addEventListener("abort", kill);
  child.stdin.end(input);

  const exit = await child.closed;
  clearTimeout(timer);
  signal?.removeEventListener("abort", kill);
  signal?.throwIfAborted();
  const stdout = Buffer.concat(chunks).toString();
  return { ...exit, stdout, stderr: child.stderr(), overran, timedOut, ok: exit.code === 0 && !overran };
}
