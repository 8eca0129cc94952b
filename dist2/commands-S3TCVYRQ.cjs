"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  commands: () => commands,
  exec: () => exec
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_6LLWTI4Y = require("./chunk-6LLWTI4Y.cjs");
var import_chunk_XLUYZ7YD = require("./chunk-XLUYZ7YD.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_DPO3ODEY = require("./chunk-DPO3ODEY.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function inputOfFlags({ extension, verb, flags }, args) {
  const known = flags.map(({ name }) => `--${name}`).join(", ") || "none; use --input";
  const refuse = (message) => (0, import_chunk_QZRRJPFN.usageError)(message, `The flags of ${verb} are: ${known}. See \`tenon commands ${(0, import_chunk_FJEJGZF7.shellWord)(extension)}\`.`);
  const given = /* @__PURE__ */ new Map();
  const rest = [...args];
  for (let arg = rest.shift(); arg !== void 0; arg = rest.shift()) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const flag = flags.find((candidate) => candidate.name === name);
    if (!flag) throw refuse(name ? `${verb} has no flag --${name}.` : `"${arg}" follows no flag.`);
    if (given.has(flag) && !flag.repeatable) throw refuse(`--${name} may be given only once.`);
    const isBare = flag.type === "boolean" && rest[0] !== "true" && rest[0] !== "false";
    const text = attached ?? (isBare ? "true" : rest.shift());
    if (text === void 0) throw refuse(`--${name} needs a value.`);
    given.set(flag, [...given.get(flag) ?? [], parseValue(flag, text, refuse)]);
  }
  const missing = flags.filter((flag) => flag.required && !given.has(flag)).map(({ name }) => `--${name}`);
  if (missing.length > 0) throw refuse(`${verb} needs ${missing.join(" and ")}.`);
  return Object.fromEntries([...given].map(([flag, values]) => [flag.field, flag.repeatable ? values : values[0]]));
}
function describeFlag(flag) {
  const value = flag.type === "boolean" ? "" : ` <${flag.enum?.join("|") ?? flag.type}>`;
  const bound = (words, limit) => limit !== void 0 && Math.abs(limit) < Number.MAX_SAFE_INTEGER && `${words} ${limit}`;
  const notes = [
    flag.required && "required",
    flag.repeatable && "may be repeated",
    bound("at least", flag.minimum),
    bound("at most", flag.maximum),
    flag.default !== void 0 && `default ${JSON.stringify(flag.default)}`
  ];
  return [`--${flag.name}${value}`, notes.filter(Boolean).join(", ")];
}
function parseValue(flag, text, refuse) {
  if (flag.nullable && flag.type !== "string" && text === "null") return null;
  const wrong = (wanted) => refuse(`--${flag.name} takes ${wanted}, not "${text}".`);
  const value = flag.type === "string" ? text : scalarOf(text);
  if (flag.type === "boolean" && typeof value !== "boolean") throw wrong("true or false");
  if (flag.type === "integer" && !Number.isSafeInteger(value)) throw wrong("a whole number");
  if (flag.type === "number" && !Number.isFinite(value)) throw wrong("a number");
  if (flag.enum && !flag.enum.includes(value)) throw wrong(`one of ${flag.enum.join(", ")}`);
  return value;
}
function scalarOf(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : void 0;
}
var commands = async ([name], flags) => {
  const { commands: commands2, groups } = await commandsIn(await (0, import_chunk_NBNH5XBX.openDaemon)(flags), name);
  const blocks = commands2.flatMap((command, index) => {
    const { extension, verb } = command;
    const group = groups.find((it) => it.extension === extension && verb.startsWith(`${it.path}/`));
    const previous = commands2[index - 1];
    const opensGroup = group && !(previous?.extension === extension && previous.verb.startsWith(`${group.path}/`));
    return [...opensGroup ? [(0, import_chunk_Y22JZESV.dim)(`${extension} ${group.path}/  ${group.summary}`)] : [], renderCommand(command)];
  });
  return { data: commands2, human: blocks.join("\n\n") || "There are no commands here. Give a tool a `command`." };
};
var exec = async ([name = "", ...args], flags, terminal) => {
  if (name.startsWith("-"))
    throw (0, import_chunk_QZRRJPFN.usageError)("The extension's name comes first.", "Write `tenon exec <name> --cmd <verb>`.");
  if (flags.input !== void 0 && args.length > 0) {
    throw (0, import_chunk_QZRRJPFN.usageError)("--input and the command's own flags exclude each other.", "Give one or the other.");
  }
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const command = await findCommand(daemon, name, flags.cmd);
  const input = flags.input === void 0 ? inputOfFlags(command, args) : await (0, import_chunk_DPO3ODEY.inputFrom)(flags);
  return (0, import_chunk_6LLWTI4Y.invokeTool)(daemon, command.tool_id, input, flags, terminal);
};
function commandsIn(daemon, extension) {
  return daemon.request("GET /api/extensions/commands", { query: { extension } });
}
async function findCommand(daemon, name, verb) {
  const { commands: commands2 } = await commandsIn(daemon, name);
  const command = commands2.find((candidate) => candidate.verb === verb);
  if (command) return command;
  const verbs = commands2.map((candidate) => candidate.verb).join(", ");
  const fix = verbs ? `Give --cmd one of: ${verbs}.` : `It offers none now; see \`tenon status ${(0, import_chunk_FJEJGZF7.shellWord)(name)}\`.`;
  if (verb === void 0) throw (0, import_chunk_QZRRJPFN.usageError)(`Which command of ${name}?`, fix);
  throw new import_chunk_HGA3LSQY.TenonError("command_not_found", `${name} has no command "${verb}".`, { fix });
}
function renderCommand({ extension, verb, summary, example, flags }) {
  const line = (0, import_chunk_FJEJGZF7.commandLine)({ command: "tenon", args: ["exec", extension, "--cmd", verb] });
  return (0, import_chunk_GEWAQ7MX.lines)(
    (0, import_chunk_Y22JZESV.bold)(line),
    `  ${summary}`,
    (0, import_chunk_GEWAQ7MX.table)(flags.map(describeFlag), "  "),
    example && (0, import_chunk_Y22JZESV.dim)(`  ${line} ${example}`)
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  commands,
  exec
});
