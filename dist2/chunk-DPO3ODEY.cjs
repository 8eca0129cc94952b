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
  agentOption: () => agentOption,
  buildOptions: () => buildOptions,
  buildOptionsFrom: () => buildOptionsFrom,
  inputFrom: () => inputFrom,
  inputOptions: () => inputOptions,
  inspectPortFrom: () => inspectPortFrom,
  nameArgument: () => nameArgument,
  readStdin: () => readStdin,
  scopeOptions: () => scopeOptions,
  workspaceOption: () => workspaceOption
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_limits)();
var workspaceOption = {
  "--workspace <dir>": "The workspace (default: the nearest folder upward that has a link or is a repository)"
};
var scopeOptions = {
  ...workspaceOption,
  "--global": "See only the installs, and none of the workspace's links"
};
var agentOption = { "--agent <name>": "Use only what this agent is allowed" };
var nameArgument = { "<name>": "The extension's name" };
var buildOptions = {
  "--build-command <command>": "Run this in the project, in place of its toolchain's own command",
  "--timeout <duration>": "How long the program may take to describe itself (default 60s)",
  "--target <hosts...>": "Write only these hosts' files, as in claude,codex (default: all)",
  "--older-compozy": "List resources as plain paths, which Compozy takes only up to 0.3.0-beta.30"
};
function buildOptionsFrom(flags) {
  const { buildCommand, timeout, target, olderCompozy } = flags;
  const targets = target?.flatMap((list) => list.split(",")).map((id) => id.trim());
  return { buildCommand, timeoutMs: (0, import_chunk_QZRRJPFN.durationFlag)("--timeout", timeout), targets, olderCompozy };
}
function inspectPortFrom({ inspect, inspectPort }) {
  return (0, import_chunk_QZRRJPFN.integerFlag)("--inspect-port", inspectPort, 65535) ?? (inspect ? 9229 : void 0);
}
var inputOptions = {
  "--input <json>": "The input, as a JSON object",
  "--input-file <file>": "Read the input from a file, or from standard input for -"
};
async function inputFrom({ input, inputFile }) {
  if (input !== void 0 && inputFile !== void 0) {
    throw (0, import_chunk_QZRRJPFN.usageError)("--input and --input-file exclude each other.", "Give one of them.");
  }
  if (input === void 0 && inputFile === void 0) return {};
  const { value, text } = inputFile === void 0 ? await parseFlag(input ?? "") : await parseFile(inputFile);
  const rounded = (0, import_chunk_HGA3LSQY.roundedInteger)(text, { input: value });
  if (rounded) throw (0, import_chunk_QZRRJPFN.usageError)(rounded, "Write it as a string.");
  if ((0, import_chunk_HGA3LSQY.isFields)(value)) return value;
  throw (0, import_chunk_QZRRJPFN.usageError)("The input must be a JSON object.", `Write it as in ${inputExample()}.`);
}
function inputExample() {
  return `--input ${(0, import_chunk_FJEJGZF7.shellWord)('{"query":"text"}')}`;
}
async function parseFlag(text) {
  try {
    return { value: JSON.parse(text), text };
  } catch {
    return parseDocument("--input", Buffer.from(text)).catch((error) => {
      throw (0, import_chunk_QZRRJPFN.usageError)(error.message, `Quote the whole object for your shell, as in ${inputExample()}.`);
    });
  }
}
async function parseFile(file) {
  return file === "-" ? parseDocument("standard input", await readStdin(import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES)) : parseDocument(file);
}
async function parseDocument(name, bytes) {
  const [{ load }, { parseJson }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./load-76JX3T3B.cjs"))),
    Promise.resolve().then(() => __toESM(require("./json-XWAMZGDK.cjs")))
  ]);
  const { value, source } = load(name, parseJson, { bytes, maxBytes: import_chunk_HGA3LSQY.MCP_MESSAGE_BYTES });
  return { value, text: source.text };
}
async function readStdin(limit) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > limit) break;
  }
  return Buffer.concat(chunks);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  agentOption,
  buildOptions,
  buildOptionsFrom,
  inputFrom,
  inputOptions,
  inspectPortFrom,
  nameArgument,
  readStdin,
  scopeOptions,
  workspaceOption
});
