"use strict";const ownUrl="file://"+__filename;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  OUTPUT_FORMATS: () => OUTPUT_FORMATS,
  Terminal: () => Terminal,
  formatIn: () => formatIn,
  reportOn: () => reportOn
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_events = require("node:events");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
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
      (0, import_node_events.setMaxListeners)(0, controller.signal);
      this.#interrupted = controller.signal;
    }
    return this.#interrupted;
  }
  async print({ data, human, failed }) {
    this.failed ||= Boolean(failed);
    if (this.format === "human") writeHuman(process.stdout, human);
    else process.stdout.write((0, import_chunk_Y22JZESV.neutralise)(await encode(data, this.format)));
  }
  /** One item of an endless result. As JSON each takes one line. */
  async printItem(item) {
    if (this.format === "json") process.stdout.write((0, import_chunk_Y22JZESV.neutralise)(await encode([item.data], "jsonl")));
    else await this.print(item);
  }
  progress(text) {
    writeHuman(process.stderr, text);
  }
  async fail(error) {
    const failure = (0, import_chunk_HGA3LSQY.toFailure)(error);
    if (this.format === "human") this.progress((0, import_chunk_GEWAQ7MX.renderFailure)(failure));
    else await this.print({ data: { error: failure }, human: "" });
    if (process.env.TENON_DEBUG && error instanceof Error) this.progress(error.stack ?? "");
  }
};
function writeHuman(stream, text) {
  if (text !== "") stream.write(`${(0, import_chunk_Y22JZESV.forTerminal)(text, Boolean(stream.isTTY) && stream.hasColors())}
`);
}
async function encode(data, format) {
  if (format === "json") return `${JSON.stringify(data, null, 2)}
`;
  if (format === "jsonl")
    return (Array.isArray(data) ? data : [data]).map((item) => `${JSON.stringify(item)}
`).join("");
  const toon = await Promise.resolve().then(() => __toESM(require("./dist-HOEDQPN5.cjs")));
  return `${toon.encode(JSON.parse(JSON.stringify(data)))}
`;
}
function reportOn(terminal) {
  return { onProgress: (text) => terminal.progress(text), onWarning: (text) => terminal.progress((0, import_chunk_GEWAQ7MX.warning)(text)) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  OUTPUT_FORMATS,
  Terminal,
  formatIn,
  reportOn
});
