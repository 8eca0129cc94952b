import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  invokeTool
} from "./chunk-6LLWTI4Y.js";
import "./chunk-XLUYZ7YD.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  inputFrom
} from "./chunk-DPO3ODEY.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  lines,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  dim
} from "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import {
  commandLine,
  shellWord
} from "./chunk-FJEJGZF7.js";
import "./chunk-PJIKPPCT.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/compozy/commands.ts
init_always_loaded();
init_error();

// packages/cli/src/verbs/compozy/command-flags.ts
init_always_loaded();
function inputOfFlags({ extension, verb, flags }, args) {
  const known = flags.map(({ name }) => `--${name}`).join(", ") || "none; use --input";
  const refuse = (message) => usageError(message, `The flags of ${verb} are: ${known}. See \`tenon commands ${shellWord(extension)}\`.`);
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

// packages/cli/src/verbs/compozy/commands.ts
var commands = async ([name], flags) => {
  const { commands: commands2, groups } = await commandsIn(await openDaemon(flags), name);
  const blocks = commands2.flatMap((command, index) => {
    const { extension, verb } = command;
    const group = groups.find((it) => it.extension === extension && verb.startsWith(`${it.path}/`));
    const previous = commands2[index - 1];
    const opensGroup = group && !(previous?.extension === extension && previous.verb.startsWith(`${group.path}/`));
    return [...opensGroup ? [dim(`${extension} ${group.path}/  ${group.summary}`)] : [], renderCommand(command)];
  });
  return { data: commands2, human: blocks.join("\n\n") || "There are no commands here. Give a tool a `command`." };
};
var exec = async ([name = "", ...args], flags, terminal) => {
  if (name.startsWith("-"))
    throw usageError("The extension's name comes first.", "Write `tenon exec <name> --cmd <verb>`.");
  if (flags.input !== void 0 && args.length > 0) {
    throw usageError("--input and the command's own flags exclude each other.", "Give one or the other.");
  }
  const daemon = await openDaemon(flags);
  const command = await findCommand(daemon, name, flags.cmd);
  const input = flags.input === void 0 ? inputOfFlags(command, args) : await inputFrom(flags);
  return invokeTool(daemon, command.tool_id, input, flags, terminal);
};
function commandsIn(daemon, extension) {
  return daemon.request("GET /api/extensions/commands", { query: { extension } });
}
async function findCommand(daemon, name, verb) {
  const { commands: commands2 } = await commandsIn(daemon, name);
  const command = commands2.find((candidate) => candidate.verb === verb);
  if (command) return command;
  const verbs = commands2.map((candidate) => candidate.verb).join(", ");
  const fix = verbs ? `Give --cmd one of: ${verbs}.` : `It offers none now; see \`tenon status ${shellWord(name)}\`.`;
  if (verb === void 0) throw usageError(`Which command of ${name}?`, fix);
  throw new TenonError("command_not_found", `${name} has no command "${verb}".`, { fix });
}
function renderCommand({ extension, verb, summary, example, flags }) {
  const line = commandLine({ command: "tenon", args: ["exec", extension, "--cmd", verb] });
  return lines(
    bold(line),
    `  ${summary}`,
    table(flags.map(describeFlag), "  "),
    example && dim(`  ${line} ${example}`)
  );
}
export {
  commands,
  exec
};
