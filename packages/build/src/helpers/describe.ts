// Sits beside `server.cjs --full __describe` during a build. It lends the program the checks and the schema converters,
// which no generation needs, and reports what the program's own output cannot say.
import { existsSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { inspect } from "node:util";
import { codeOf } from "@tenon/contract/error";
import { hasErrors } from "@tenon/contract/issue";
import { INSPECTOR, type Inspector } from "@tenon/runtime/describe";
import { Conversions, standIn } from "../definition/conversions.ts";
import { inspectDefinition } from "../definition/inspect.ts";
import type { Order, Report } from "../describe/describer.ts";

const CHUNK = "extension.zod.cjs";
const WARM_UP_TOOLS = 200;

// Taken before the program's guard replaces it.
const writeToDescriptor = writeSync;
const { reallyExit } = process as unknown as { reallyExit(code: number): never };

// It is preloaded into the program's worker threads too, where it has nothing to do.
if (process.argv.at(-1) === "__describe") assist(awaitOrder());
else if (require.main === module) standBy(process.argv[2]);

/** Waits for a program that is yet to be built, and then runs it as Node would have. */
function standBy(earlier: string | undefined): void {
  const reuseZod = warmZod(earlier);
  warmChecks();
  const order = awaitOrder();
  const [entry] = order.argv;
  process.argv.splice(1, Number.POSITIVE_INFINITY, ...order.argv);
  reuseZod(dirname(entry));
  assist(order);
  require(entry);
}

/** Blocks until the bundle is in place. */
function awaitOrder(): Order {
  // The program will need these, and now they cost nobody's time.
  void [process.stdout, require("node:vm")];
  return JSON.parse(readFileSync(0, "utf8") || reallyExit(0));
}

function assist({ mark, known }: Order): void {
  const report = (outcome: Report): void => writeAll(`${mark}${JSON.stringify(outcome)}\n`);
  // At once, whatever the author's code has left running.
  const end = (outcome: Report): never => {
    report(outcome);
    return reallyExit(0);
  };
  const threw = (error: unknown): never =>
    error instanceof Error
      ? end({ kind: "threw", message: String(error), stack: error.stack ?? "" })
      : end({ kind: "threw", message: inspect(error), stack: "" });
  const inspector: Inspector = (definition) => {
    const conversions = known && new Conversions(definition, known);
    const { issues, toJsonSchema } = inspectDefinition(definition, conversions);
    (hasErrors(issues) ? end : report)({ kind: "inspected", issues, converted: conversions?.made });
    return toJsonSchema;
  };
  Object.assign(globalThis, { [INSPECTOR]: inspector });
  Error.stackTraceLimit = 50;
  process.execArgv = [];
  process.on("uncaughtException", threw).on("unhandledRejection", threw);
  process.on("beforeExit", () => end({ kind: "stalled" }));
  process.on("exit", (code) => end({ kind: "exited", message: `code ${code}`, stack: new Error().stack ?? "" }));
}

function writeAll(text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeToDescriptor(1, bytes, written);
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") return;
    }
  }
}

/** With schemas converted already, most of a describe is running the checks for the first time. */
function warmChecks(): void {
  const properties = { a: { type: "string", enum: ["a"], description: "A." }, b: { type: "integer", minimum: 1 } };
  const json = JSON.stringify({ type: "object", properties, required: ["a"] });
  const tools = Array.from({ length: WARM_UP_TOOLS }, (_, at) => [
    `warm_${at}`,
    { description: "Warms.", input: standIn("input", json), run() {} },
  ]);
  inspectDefinition({ name: "warm", version: "0.0.0", tools: Object.fromEntries(tools) });
}

type Zod = { object?(shape: object): unknown; string?(): unknown };

/**
 * Loads and exercises an earlier generation's Zod while the describer waits, which is most of a describe's time.
 * The function that it gives hands that copy to the generation at `root`, if its Zod is the same to the byte.
 */
function warmZod(earlier: string | undefined): (root: string) => void {
  try {
    if (earlier === undefined) return () => {};
    const twin = join(earlier, "native", CHUNK);
    const chunk = existsSync(twin) ? twin : join(earlier, CHUNK);
    const load = createRequire(chunk);
    const bytes = readFileSync(chunk);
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
