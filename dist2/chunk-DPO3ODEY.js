import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  durationFlag,
  integerFlag,
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  MCP_MESSAGE_BYTES,
  init_always_loaded,
  init_json,
  init_limits,
  isFields,
  roundedInteger
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/flags.ts
init_always_loaded();
init_json();
init_limits();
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
  return { buildCommand, timeoutMs: durationFlag("--timeout", timeout), targets, olderCompozy };
}
function inspectPortFrom({ inspect, inspectPort }) {
  return integerFlag("--inspect-port", inspectPort, 65535) ?? (inspect ? 9229 : void 0);
}
var inputOptions = {
  "--input <json>": "The input, as a JSON object",
  "--input-file <file>": "Read the input from a file, or from standard input for -"
};
async function inputFrom({ input, inputFile }) {
  if (input !== void 0 && inputFile !== void 0) {
    throw usageError("--input and --input-file exclude each other.", "Give one of them.");
  }
  if (input === void 0 && inputFile === void 0) return {};
  const { value, text } = inputFile === void 0 ? await parseFlag(input ?? "") : await parseFile(inputFile);
  const rounded = roundedInteger(text, { input: value });
  if (rounded) throw usageError(rounded, "Write it as a string.");
  if (isFields(value)) return value;
  throw usageError("The input must be a JSON object.", `Write it as in ${inputExample()}.`);
}
function inputExample() {
  return `--input ${shellWord('{"query":"text"}')}`;
}
async function parseFlag(text) {
  try {
    return { value: JSON.parse(text), text };
  } catch {
    return parseDocument("--input", Buffer.from(text)).catch((error) => {
      throw usageError(error.message, `Quote the whole object for your shell, as in ${inputExample()}.`);
    });
  }
}
async function parseFile(file) {
  return file === "-" ? parseDocument("standard input", await readStdin(MCP_MESSAGE_BYTES)) : parseDocument(file);
}
async function parseDocument(name, bytes) {
  const [{ load }, { parseJson }] = await Promise.all([
    import("./load-76JX3T3B.js"),
    import("./json-XWAMZGDK.js")
  ]);
  const { value, source } = load(name, parseJson, { bytes, maxBytes: MCP_MESSAGE_BYTES });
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

export {
  workspaceOption,
  scopeOptions,
  agentOption,
  nameArgument,
  buildOptions,
  buildOptionsFrom,
  inspectPortFrom,
  inputOptions,
  inputFrom,
  readStdin
};
