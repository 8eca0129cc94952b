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
  contained: () => contained,
  entryCommand: () => entryCommand,
  expand: () => expand,
  filledIn: () => filledIn,
  findProgram: () => findProgram,
  inherit: () => inherit,
  launchIn: () => launchIn,
  launchPlugin: () => launchPlugin,
  layerEnv: () => layerEnv,
  mapValues: () => mapValues,
  placeholders: () => placeholders,
  programCommand: () => programCommand,
  workingFolderOf: () => workingFolderOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function launchIn({ root }, command, { cwd = root, env, values = {} }) {
  const text = (value) => expand(value, values);
  const line = forShell(command, values);
  return {
    command: text(command.command),
    args: command.args.map((word) => expand(word, line.values)),
    cwd: command.cwd === void 0 ? cwd : (0, import_node_path.resolve)(root, text(command.cwd)),
    env: layerEnv([...env, line.env, mapValues(command.env, text)])
  };
}
function forShell({ command, args }, values) {
  const prefix = { sh: "", powershell: "env:" }[command];
  const isAtRisk = ([placeholder, value]) => prefix !== void 0 && /^-(c|Command)$/.test(args.at(-2) ?? "") && !!args.at(-1)?.includes(placeholder) && /[^\w@%+=:,./-]/.test(value);
  const passed = Object.entries(values).filter(isAtRisk);
  return {
    values: {
      ...values,
      ...Object.fromEntries(passed.map(([placeholder], index) => [placeholder, `\${${prefix}TENON_VALUE_${index}}`]))
    },
    env: Object.fromEntries(passed.map(([, value], index) => [`TENON_VALUE_${index}`, value]))
  };
}
function placeholders(variables) {
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [`\${${name}}`, value]));
}
function programCommand(program, root, host) {
  return entryCommand(program, root, program.protocol === "tenon" ? [...program.args, "--host", host] : program.args);
}
function entryCommand(program, root, args) {
  return program.interpreter ? { command: program.interpreter, args: [`${root}/${program.entry}`, ...args] } : { command: `${root}/${program.entry}`, args };
}
function expand(text, values) {
  return text.replace(/\$\{[^${}]*\}/g, (placeholder) => values[placeholder] ?? placeholder);
}
function filledIn(server, values) {
  const headers = Object.entries(server.headers ?? {}).flatMap(([name, given]) => {
    const value = expand(given, values);
    return value !== given && /^(?:Bearer)?$/i.test(value.trim()) ? [] : [[name, value]];
  });
  return { ...server, url: expand(server.url, values), headers: server.headers && Object.fromEntries(headers) };
}
function contained(root, path) {
  const real = (0, import_chunk_E7FZES5X.resolveInside)(root, path);
  if (real !== void 0) return real;
  throw new import_chunk_HGA3LSQY.TenonError("launch_refused", `${path} leads outside ${root}.`, { fix: "Keep it inside that folder." });
}
function mapValues(values, change) {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, change(value)]));
}
function inherit(env, names, platform = process.platform) {
  const wanted = new Set(names.map((name) => variableKey(name, platform)));
  const found = Object.entries(env).filter(
    ([name, value]) => value !== void 0 && wanted.has(variableKey(name, platform))
  );
  return Object.fromEntries(found);
}
function layerEnv(layers, platform = process.platform) {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  return Object.fromEntries(new Map(entries.map((entry) => [variableKey(entry[0], platform), entry])).values());
}
function variableKey(name, platform) {
  return platform === "win32" ? name.toUpperCase() : name;
}
var BASE_ENV = ["PATH", "PATHEXT", "SystemRoot", "ComSpec", "TMPDIR", "TMP", "TEMP"];
function workingFolderOf({ protocol }) {
  return protocol === "mcp" ? "${PLUGIN_DATA}" : void 0;
}
function launchPlugin(command, root, context, base = inherit(context.env, BASE_ENV)) {
  const dataDir = (0, import_node_path.resolve)(context.dataDir);
  const expanded = (text) => expand(text, { "${PLUGIN_ROOT}": root, "${PLUGIN_DATA}": dataDir });
  const cwdRoot = command.cwd?.startsWith("${PLUGIN_DATA}") ? dataDir : root;
  const env = layerEnv([base, mapValues(command.env, expanded), { PLUGIN_ROOT: root, PLUGIN_DATA: dataDir }]);
  return {
    command: command.command.startsWith("./") ? contained(root, command.command) : onHostPath(command.command, base, env),
    args: command.args.map(expanded),
    cwd: command.cwd === void 0 ? root : contained(cwdRoot, expanded(command.cwd)),
    env
  };
}
function onHostPath(name, base, env) {
  if ((0, import_node_path.basename)(name) !== name || searchPathOf(env) === searchPathOf(base)) return name;
  const found = findProgram(name, base);
  if (found !== void 0) return found;
  throw new import_chunk_HGA3LSQY.TenonError(
    "start_failed",
    `"${name}" is not on the host's PATH, and a package's own PATH is not searched.`,
    {
      fix: `Install ${name}, or write a bundled program's path, such as "./bin/${name}".`
    }
  );
}
function searchPathOf(env) {
  return Object.values(inherit(env, ["PATH"]))[0] ?? "";
}
function findProgram(name, env) {
  const [extensions = ".COM;.EXE;.BAT;.CMD"] = Object.values(inherit(env, ["PATHEXT"]));
  const endings = process.platform === "win32" ? [...(0, import_node_path.extname)(name) ? [""] : [], ...extensions.split(";")] : [""];
  return searchPathOf(env).split(import_node_path.delimiter).filter((folder) => (0, import_node_path.isAbsolute)(folder)).flatMap((folder) => endings.map((ending) => (0, import_node_path.join)(folder, name + ending))).find(isProgram);
}
function isProgram(path) {
  try {
    (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK);
    return (0, import_node_fs.statSync)(path).isFile();
  } catch {
    return false;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  contained,
  entryCommand,
  expand,
  filledIn,
  findProgram,
  inherit,
  launchIn,
  launchPlugin,
  layerEnv,
  mapValues,
  placeholders,
  programCommand,
  workingFolderOf
});
