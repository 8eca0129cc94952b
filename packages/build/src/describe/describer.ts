import { tmpdir } from "node:os";
import { join } from "node:path";
import { TIMED_OUT, within } from "@tenon/client/deadline";
import { type Child, type Exit, spawnChild } from "@tenon/client/process";
import { inherit } from "@tenon/formats/kit/launch";
import { distDir } from "../own-files.ts";
import { REPORT_MARK, type Report } from "./messages.ts";

/** No more than every host gives, so that neither a secret nor this machine can find its way into a Description. */
const INHERITED = ["PATH", "HOME", "USERPROFILE", "SystemRoot", "TMPDIR", "TEMP", "TMP"];
const JUNK_KEPT = 4096;
const TRACE_WAIT_MS = 1000;

export interface Outcome {
  /** Absent when the process hung or died. */
  report?: Report;
  /** What reached stdout besides the report. */
  junk: string;
  stderr: string;
  exit?: Exit;
}

/** Loads an author's bundle in a process of its own. The process starts early, so that nobody waits for Node. */
export class Describer {
  #waiting: Child | undefined;

  /** `earlier` is a generation that the next is likely to resemble. */
  warm(earlier?: string): Child {
    const child = this.#waiting ?? start(earlier);
    if (child !== this.#waiting) {
      void child.closed.then(() => {
        if (this.#waiting === child) this.#waiting = undefined;
      });
    }
    this.#waiting = child;
    return child;
  }

  /** `root` holds the bundle. */
  async describe(root: string, timeoutMs: number, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    const child = this.warm();
    this.#waiting = undefined;
    const outcome: Outcome = { junk: "", stderr: "" };
    const finished = new Promise<void>((resolve) => {
      readReport(child, outcome, resolve);
      void child.closed.then((exit) => {
        outcome.exit = exit;
        resolve();
      });
    });
    child.stdin.end(root);
    try {
      if ((await within(finished, timeoutMs, signal)) !== TIMED_OUT) return { ...outcome, stderr: child.stderr() };
      await askWhereItIs(child);
      return { junk: outcome.junk, stderr: child.stderr() };
    } finally {
      void child.kill();
    }
  }

  async close(): Promise<void> {
    await this.#waiting?.kill();
  }
}

function start(earlier: string | undefined): Child {
  const args = [
    ...(process.versions.bun ? [] : ["--trace-sigint"]),
    join(distDir, "helpers", "describe.cjs"),
    ...(earlier ? [earlier] : []),
  ];
  const env = inherit(process.env as Record<string, string>, INHERITED);
  return spawnChild({ command: process.execPath, args, cwd: tmpdir(), env });
}

function readReport(child: Child, outcome: Outcome, done: () => void): void {
  let line: string | undefined;
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    if (line === undefined) {
      const [before = "", after] = (outcome.junk + chunk).split(REPORT_MARK);
      outcome.junk = before.slice(-JUNK_KEPT);
      line = after;
    } else line += chunk;
    if (outcome.report || !line?.includes("\n")) return;
    outcome.report = JSON.parse(line.slice(0, line.indexOf("\n")));
    done();
  });
}

/** With `--trace-sigint`, Node prints its stack on stderr even from inside an endless loop. */
async function askWhereItIs(child: Child): Promise<void> {
  if (child.pid === undefined || process.platform === "win32") return;
  process.kill(child.pid, "SIGINT");
  await within(child.closed, TRACE_WAIT_MS);
}
