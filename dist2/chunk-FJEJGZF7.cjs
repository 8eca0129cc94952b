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
  andThen: () => andThen,
  commandLine: () => commandLine,
  copyIntoHome: () => copyIntoHome,
  example: () => example,
  shellVariable: () => shellVariable,
  shellWord: () => shellWord,
  withRemark: () => withRemark
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var SHELLS = ["posix", "cmd", "powershell", "pwsh"];
var here = globalThis;
function userShell(platform = here.process?.platform ?? here.navigator?.platform, env = here.process?.env ?? {}) {
  const named = SHELLS.find((shell) => shell === env.TENON_SHELL);
  if (named) return named;
  if (!/^win/i.test(platform ?? "") || env.MSYSTEM) return "posix";
  const [modules = ""] = env.PSModulePath?.split(";") ?? [];
  if (/\\PowerShell\\Modules\\?$/i.test(modules)) return "pwsh";
  const isPowerShell = /(?<!\\Program Files)\\WindowsPowerShell\\Modules\\?$/i.test(modules);
  return env.PROMPT && !isPowerShell ? "cmd" : "powershell";
}
function shellWord(text, shell = userShell()) {
  if (shell === "posix") return /^[\w./-][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replace(/['\\]/g, "'\\$&'")}'`;
  if (/^(?:--|[\w.\\/])[\w@+=:.\\/-]*$|^-\w$/.test(text)) return text;
  if (shell === "cmd")
    return text === "" ? '""' : text.replace(/%|[^%]+/g, (part) => part === "%" ? "^%" : quoted(part));
  if (!/[$`%!"“-„]|\\$/.test(text)) return `"${text}"`;
  return literal(shell === "pwsh" ? text : forOldPowerShell(text));
}
function quoted(text) {
  return `"${text.replace(/(\\*)"/g, '$1$1""').replace(/\\+$/, "$&$&")}"`;
}
function forOldPowerShell(text) {
  return /\s/.test(text) ? quoted(text).slice(1, -1) : text.replace(/(\\*)"/g, '$1$1\\"');
}
function literal(text) {
  return `'${text.replace(/['‘-‛]/g, "$&$&")}'`;
}
function commandLine({ command, args }, shell = userShell()) {
  const line = [command, ...args].map((word) => shellWord(word, shell)).join(" ");
  return /^["']/.test(line) && (shell === "powershell" || shell === "pwsh") ? `& ${line}` : line;
}
function andThen(first, second, shell = userShell()) {
  return shell === "powershell" ? `${first}; if ($?) { ${second} }` : `${first} && ${second}`;
}
function withRemark(command, remark, shell = userShell()) {
  return `${command}  ${shell === "cmd" ? "& rem" : "#"} ${remark}`;
}
function shellVariable(name, value, shell = userShell()) {
  if (shell === "posix") return { set: `${name}=${shellWord(value, shell)}`, word: `"$${name}"` };
  if (shell === "cmd")
    return { set: `set ${shellWord(`${name}=${value}`, shell).replace(/^[^"].*/, '"$&"')}`, word: `"%${name}%"` };
  return { set: `$${name} = ${literal(value)}`, word: `$${name}` };
}
function copyIntoHome(from, to, shell = userShell()) {
  if (shell === "posix") return `mkdir -p ~/${to} && cp -R ${from}/. "$_"`;
  if (shell === "cmd") return `xcopy ${`${from} "%USERPROFILE%/${to}"`.replaceAll("/", "\\")} /E /H /I /Q /Y`;
  return `Get-ChildItem -Force -LiteralPath ${from} | Copy-Item -Recurse -Force -Destination (New-Item -Force -ItemType Directory $HOME/${to})`;
}
function example(line, shell = userShell()) {
  if (shell === "posix") return line;
  const piped = shell === "cmd" ? line : line.replace(/^(.*) < (\S+)$/, "Get-Content $2 | $1");
  const commands = piped.split(" && ").map((command) => command.replace(/'([^']*)'/g, (_, text) => shellWord(text, shell)));
  return commands.reduceRight((rest, command) => andThen(command, rest, shell));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  andThen,
  commandLine,
  copyIntoHome,
  example,
  shellVariable,
  shellWord,
  withRemark
});
