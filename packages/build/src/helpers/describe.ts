// Run by the build, in a process of its own: loads the bundle that stdin names, and reports what it declares.
import { existsSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { inspect } from "node:util";
import { codeOf } from "@tenon/contract/error";
import { PROGRAM_ENTRY } from "@tenon/contract/generation";
import { loadDefinition } from "@tenon/runtime/process/load";
import { guardStdout, writeStderr } from "@tenon/runtime/process/stdout";
import { inspectDefinition } from "../definition/inspect.ts";
import { REPORT_MARK, type Report } from "../describe/messages.ts";

const CHUNK = "extension.zod.cjs";

// Taken before the guard replaces it.
const writeToDescriptor = writeSync;
const { reallyExit } = process as unknown as { reallyExit(code: number): never };

Error.stackTraceLimit = 50;
const reuseZod = warmZod(process.argv[2]);
const root = readFileSync(0, "utf8");
if (root) void describe();

async function describe(): Promise<void> {
  process.argv.splice(1, Number.POSITIVE_INFINITY, join(root, PROGRAM_ENTRY), "--full", "__describe");
  reuseZod(root);
  guardStdout(writeStderr);
  process.on("uncaughtException", reportThrow).on("unhandledRejection", reportThrow);
  process.on("beforeExit", () => report({ kind: "stalled" }));
  process.on("exit", (code) => report({ kind: "exited", message: `code ${code}`, stack: new Error().stack ?? "" }));
  try {
    report({ kind: "described", ...inspectDefinition(await loadDefinition(root)) });
  } catch (error) {
    reportThrow(error);
  }
}

function reportThrow(error: unknown): void {
  if (error instanceof Error) report({ kind: "threw", message: String(error), stack: error.stack ?? "" });
  else report({ kind: "threw", message: inspect(error), stack: "" });
}

/** Ends the process at once, whatever the author's code has left running. */
function report(outcome: Report): void {
  const bytes = Buffer.from(`${REPORT_MARK}${JSON.stringify(outcome)}\n`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeToDescriptor(1, bytes, written);
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") break;
    }
  }
  reallyExit(0);
}

type Zod = { object?(shape: object): unknown; string?(): unknown };

/**
 * Loads and exercises an earlier generation's Zod while the describer waits, which is most of a describe's time.
 * The function that it gives hands that copy to the generation at `root`, if its Zod is the same to the byte.
 */
function warmZod(earlier: string | undefined): (root: string) => void {
  try {
    if (earlier === undefined) return () => {};
    const load = createRequire(join(earlier, CHUNK));
    const bytes = readFileSync(join(earlier, CHUNK));
    for (const { object, string } of Object.values<Zod>(load(`./${CHUNK}`))) {
      const input = object?.({ text: string?.() });
      inspectDefinition({ name: "warm", version: "0.0.0", tools: { warm: { input, run() {} } } });
    }
    const loaded = load.cache[load.resolve(`./${CHUNK}`)];
    return (root) => {
      const file = join(root, CHUNK);
      if (existsSync(file) && bytes.equals(readFileSync(file))) load.cache[file] = loaded;
    };
  } catch {
    // That generation has no Zod, or has gone. The describe is then only slower.
    return () => {};
  }
}
