import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TIMED_OUT, within } from "@tenon/client/deadline";
import { type Child, type Exit, spawnChild } from "@tenon/client/process";
import { launchStaged } from "@tenon/client/start";
import type { Description } from "@tenon/contract/description";
import { PROGRAM_ENTRY } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { BASIC_VARIABLES } from "@tenon/contract/variables";
import type { Converted } from "../definition/conversions.ts";
import { distDir } from "../own-files.ts";

/** Left out, so that who builds, and where, cannot find its way into a Description. */
const PERSONAL = /^(?:USER|LOGNAME|SHELL|LANG|LC_ALL|TERM|TZ)$/;
const HELPER = join(distDir, "helpers", "describe.cjs");
const JUNK_KEPT = 4096;
const TRACE_WAIT_MS = 1000;

/** What the helper waits for on stdin. */
export interface Order {
  argv: [entry: string, ...args: string[]];
  /** Starts each line of the helper's, which tells it from what the program and the author's code write. */
  mark: string;
  /** What earlier builds converted. Absent when nothing can be carried from one build to the next. */
  known?: Converted;
}

export type Report =
  /** An issue's `field` is its place in the definition. The program goes on to describe itself unless one is an error. */
  | { kind: "inspected"; issues: Issue[]; converted?: Converted }
  | { kind: "threw" | "exited"; message: string; stack: string }
  /** The module awaits something that nothing is left to settle. */
  | { kind: "stalled" };

export interface DescribeOutcome {
  /** What the program printed. */
  description?: Description;
  /** Absent when the process hung or died. */
  report?: Report;
  /** What reached stdout before either. */
  junk: string;
  stderr: string;
  exit?: Exit;
}

/** Runs a staged program with `--full __describe`. Its process starts early, so that nobody waits for Node. */
export class Describer {
  #standingBy: Child | undefined;
  #last: { zod: string; converted: Converted } | undefined;

  /** Has a process ready for the next program. `earlier` is a generation that it is likely to resemble. */
  warm(earlier: string | undefined): void {
    if (this.#standingBy) return;
    const child = startNode(HELPER, ...(earlier ? [earlier] : []));
    this.#standingBy = child;
    void child.closed.then(() => {
      if (this.#standingBy === child) this.#standingBy = undefined;
    });
  }

  /** The runtime must be in `root` already. The author's code is there once `bundling` has resolved. */
  async describe(
    root: string,
    bundling: Promise<{ plainZod?: string }>,
    timeoutMs: number,
    signal: AbortSignal,
  ): Promise<DescribeOutcome> {
    const order: Order = { argv: [join(root, PROGRAM_ENTRY), "--full", "__describe"], mark: randomUUID() };
    const startProgram = () => startNode("--require", HELPER, ...order.argv);
    let child = this.#standingBy ? undefined : startProgram();
    try {
      const { plainZod: zod } = await bundling;
      signal.throwIfAborted();
      child ??= this.#standingBy ?? startProgram();
      if (child === this.#standingBy) this.#standingBy = undefined;
      if (zod) order.known = this.#last?.zod === zod ? this.#last.converted : {};
      const outcome = await outcomeOf(child, order, timeoutMs, signal);
      const converted = outcome.report?.kind === "inspected" && outcome.report.converted;
      if (zod && converted) this.#last = { zod, converted };
      return outcome;
    } finally {
      void child?.kill();
    }
  }

  async close(): Promise<void> {
    await this.#standingBy?.kill();
  }
}

function startNode(...args: string[]): Child {
  const names = BASIC_VARIABLES.filter((name) => !PERSONAL.test(name));
  const flags = process.versions.bun ? [] : ["--trace-sigint"];
  return spawnChild(launchStaged({ command: process.execPath, args: [...flags, ...args] }, tmpdir(), names));
}

async function outcomeOf(child: Child, order: Order, timeoutMs: number, signal: AbortSignal): Promise<DescribeOutcome> {
  const outcome: DescribeOutcome = { junk: "", stderr: "" };
  const finished = new Promise<void>((resolve) => {
    readOutput(child, order.mark, outcome, resolve);
    void child.closed.then((exit) => {
      outcome.exit = exit;
      resolve();
    });
  });
  child.stdin.end(JSON.stringify(order));
  if ((await within(finished, timeoutMs, signal)) !== TIMED_OUT) return { ...outcome, stderr: child.stderr() };
  await askWhereItIs(child);
  return { junk: outcome.junk, stderr: child.stderr() };
}

/** Junk, if any; a line of the helper's; and the program's own line, unless the helper has ended it. */
function readOutput({ stdout }: Child, mark: string, outcome: DescribeOutcome, described: () => void): void {
  let rest: string | undefined;
  stdout.setEncoding("utf8").on("data", (chunk: string) => {
    if (rest === undefined) {
      const text = outcome.junk + chunk;
      const start = text.indexOf(mark);
      outcome.junk = (start < 0 ? text : text.slice(0, start)).slice(-JUNK_KEPT);
      if (start < 0) return;
      rest = text.slice(start);
    } else rest += chunk;
    const lines = rest.split("\n");
    rest = lines.pop();
    for (const line of lines) {
      if (outcome.description) return;
      if (line.startsWith(mark)) outcome.report = JSON.parse(line.slice(mark.length));
      else if (line.startsWith('{"')) outcome.description = JSON.parse(line);
      if (outcome.description) described();
    }
  });
}

/** With `--trace-sigint`, Node prints its stack on stderr even from inside an endless loop. */
async function askWhereItIs(child: Child): Promise<void> {
  if (child.pid === undefined || process.platform === "win32") return;
  process.kill(child.pid, "SIGINT");
  await within(child.closed, TRACE_WAIT_MS);
}
