import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  resolveInside
} from "./chunk-E7FZES5X.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/kit/launch.ts
init_always_loaded();
init_error();
import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, extname, isAbsolute, join, resolve } from "node:path";
function launchIn({ root }, command, { cwd = root, env, values = {} }) {
  const text = (value) => expand(value, values);
  const line = forShell(command, values);
  return {
    command: text(command.command),
    args: command.args.map((word) => expand(word, line.values)),
    cwd: command.cwd === void 0 ? cwd : resolve(root, text(command.cwd)),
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
  const real = resolveInside(root, path);
  if (real !== void 0) return real;
  throw new TenonError("launch_refused", `${path} leads outside ${root}.`, { fix: "Keep it inside that folder." });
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
  const dataDir = resolve(context.dataDir);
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
  if (basename(name) !== name || searchPathOf(env) === searchPathOf(base)) return name;
  const found = findProgram(name, base);
  if (found !== void 0) return found;
  throw new TenonError(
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
  const endings = process.platform === "win32" ? [...extname(name) ? [""] : [], ...extensions.split(";")] : [""];
  return searchPathOf(env).split(delimiter).filter((folder) => isAbsolute(folder)).flatMap((folder) => endings.map((ending) => join(folder, name + ending))).find(isProgram);
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export {
  launchIn,
  placeholders,
  programCommand,
  entryCommand,
  expand,
  filledIn,
  contained,
  mapValues,
  inherit,
  layerEnv,
  workingFolderOf,
  launchPlugin,
  findProgram
};
