import { setMaxListeners } from "node:events";
import { toFailure } from "@tenon/contract/error";
import { renderFailure, warning } from "./human.ts";
import { forTerminal, neutralise } from "./style.ts";

export type OutputFormat = "human" | "json" | "jsonl" | "toon";
export const OUTPUT_FORMATS: readonly OutputFormat[] = ["human", "json", "jsonl", "toon"];

/** A verb's result: the data for programs, and its wording for people. */
export interface Outcome {
  data: unknown;
  human: string;
  /** Prints as usual, but exits with 1. */
  failed?: boolean;
}

/** Read ahead of the parser, so that a usage error is printed in the format that was asked for. */
export function formatIn(args: readonly string[]): OutputFormat {
  let format: OutputFormat = "human";
  for (const [index, arg] of args.entries()) {
    if (arg === "--") break;
    const value = arg === "-o" || arg === "--output" ? args[index + 1] : /^(?:--output=|-o)(.+)/.exec(arg)?.[1];
    format = arg === "--json" ? "json" : (OUTPUT_FORMATS.find((known) => known === value) ?? format);
  }
  return format;
}

/** The only way out of a verb: results go to stdout, and everything else to stderr. */
export class Terminal {
  readonly format: OutputFormat;
  failed = false;
  #interrupted: AbortSignal | undefined;

  constructor(format: OutputFormat) {
    this.format = format;
  }

  /** Whether a person is there to answer a question. */
  get interactive(): boolean {
    return Boolean(process.stdin.isTTY && process.stderr.isTTY);
  }

  /** Aborts on the first request to stop. Until a verb reads this, such a request ends the process at once. */
  get signal(): AbortSignal {
    if (!this.#interrupted) {
      const controller = new AbortController();
      for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => controller.abort());
      // Every process that a verb runs at once listens, and Node would warn of a leak at the eleventh.
      setMaxListeners(0, controller.signal);
      this.#interrupted = controller.signal;
    }
    return this.#interrupted;
  }

  async print({ data, human, failed }: Outcome): Promise<void> {
    this.failed ||= Boolean(failed);
    if (this.format === "human") writeHuman(process.stdout, human);
    else process.stdout.write(neutralise(await encode(data, this.format)));
  }

  /** One item of an endless result. As JSON each takes one line. */
  async printItem(item: Outcome): Promise<void> {
    if (this.format === "json") process.stdout.write(neutralise(await encode([item.data], "jsonl")));
    else await this.print(item);
  }

  progress(text: string): void {
    writeHuman(process.stderr, text);
  }

  async fail(error: unknown): Promise<void> {
    const failure = toFailure(error);
    if (this.format === "human") this.progress(renderFailure(failure));
    else await this.print({ data: { error: failure }, human: "" });
    if (process.env.TENON_DEBUG && error instanceof Error) this.progress(error.stack ?? "");
  }
}

function writeHuman(stream: NodeJS.WriteStream, text: string): void {
  if (text !== "") stream.write(`${forTerminal(text, Boolean(stream.isTTY) && stream.hasColors())}\n`);
}

async function encode(data: unknown, format: Exclude<OutputFormat, "human">): Promise<string> {
  if (format === "json") return `${JSON.stringify(data, null, 2)}\n`;
  if (format === "jsonl")
    return (Array.isArray(data) ? data : [data]).map((item) => `${JSON.stringify(item)}\n`).join("");
  const toon = await import("@toon-format/toon");
  // Through JSON first, or members that are undefined would be printed as null.
  return `${toon.encode(JSON.parse(JSON.stringify(data)))}\n`;
}

/** For work that tells the user things as it goes. */
export function reportOn(terminal: Terminal): Record<"onProgress" | "onWarning", (text: string) => void> {
  return { onProgress: (text) => terminal.progress(text), onWarning: (text) => terminal.progress(warning(text)) };
}
