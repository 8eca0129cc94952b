import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  renderFailure,
  warning
} from "./chunk-GEWAQ7MX.js";
import {
  forTerminal,
  neutralise
} from "./chunk-Y22JZESV.js";
import {
  init_always_loaded,
  init_error,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/output/terminal.ts
init_always_loaded();
init_error();
import { setMaxListeners } from "node:events";
var OUTPUT_FORMATS = ["human", "json", "jsonl", "toon"];
function formatIn(args) {
  let format = "human";
  for (const [index, arg] of args.entries()) {
    if (arg === "--") break;
    const value = arg === "-o" || arg === "--output" ? args[index + 1] : /^(?:--output=|-o)(.+)/.exec(arg)?.[1];
    format = arg === "--json" ? "json" : OUTPUT_FORMATS.find((known) => known === value) ?? format;
  }
  return format;
}
var Terminal = class {
  format;
  failed = false;
  #interrupted;
  constructor(format) {
    this.format = format;
  }
  /** Whether a person is there to answer a question. */
  get interactive() {
    return Boolean(process.stdin.isTTY && process.stderr.isTTY);
  }
  /** Aborts on the first request to stop. Until a verb reads this, such a request ends the process at once. */
  get signal() {
    if (!this.#interrupted) {
      const controller = new AbortController();
      for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => controller.abort());
      setMaxListeners(0, controller.signal);
      this.#interrupted = controller.signal;
    }
    return this.#interrupted;
  }
  async print({ data, human, failed }) {
    this.failed ||= Boolean(failed);
    if (this.format === "human") writeHuman(process.stdout, human);
    else process.stdout.write(neutralise(await encode(data, this.format)));
  }
  /** One item of an endless result. As JSON each takes one line. */
  async printItem(item) {
    if (this.format === "json") process.stdout.write(neutralise(await encode([item.data], "jsonl")));
    else await this.print(item);
  }
  progress(text) {
    writeHuman(process.stderr, text);
  }
  async fail(error) {
    const failure = toFailure(error);
    if (this.format === "human") this.progress(renderFailure(failure));
    else await this.print({ data: { error: failure }, human: "" });
    if (process.env.TENON_DEBUG && error instanceof Error) this.progress(error.stack ?? "");
  }
};
function writeHuman(stream, text) {
  if (text !== "") stream.write(`${forTerminal(text, Boolean(stream.isTTY) && stream.hasColors())}
`);
}
async function encode(data, format) {
  if (format === "json") return `${JSON.stringify(data, null, 2)}
`;
  if (format === "jsonl")
    return (Array.isArray(data) ? data : [data]).map((item) => `${JSON.stringify(item)}
`).join("");
  const toon = await import("./dist-HOEDQPN5.js");
  return `${toon.encode(JSON.parse(JSON.stringify(data)))}
`;
}
function reportOn(terminal) {
  return { onProgress: (text) => terminal.progress(text), onWarning: (text) => terminal.progress(warning(text)) };
}

export {
  OUTPUT_FORMATS,
  formatIn,
  Terminal,
  reportOn
};
