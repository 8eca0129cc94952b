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
  byCommands: () => byCommands,
  byDropping: () => byDropping,
  configSnippet: () => configSnippet,
  hasProjects: () => hasProjects,
  hostNamed: () => hostNamed,
  installableHosts: () => installableHosts,
  installerFor: () => installerFor,
  keepingComments: () => keepingComments,
  openConfig: () => openConfig,
  pluginCommandsOf: () => pluginCommandsOf,
  sameJson: () => sameJson
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_7FJKBQVN = require("./chunk-7FJKBQVN.cjs");
var import_chunk_3INGLU6E = require("./chunk-3INGLU6E.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_util = require("node:util");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_json)();
var CONFIG_BYTES = 64 * 2 ** 20;
function openConfig(file, path, bytes = readIfThere(file)) {
  const [parse, edit] = file.endsWith(".toml") ? [import_chunk_RJU7OL2G.parseToml, import_chunk_7FJKBQVN.editToml] : [import_chunk_TZZ3MUVB.parseJson, import_chunk_7FJKBQVN.editJson];
  const [raw, marked] = [(0, import_chunk_A3IY7BLL.legacyHookDecode)(bytes), (0, import_chunk_A3IY7BLL.getBOMEncoding)(bytes)];
  const usesCrlf = raw.includes("\r\n") && !/(?<!\r)\n/.test(raw);
  const text = usesCrlf ? raw.replaceAll("\r\n", "\n") : raw;
  const top = (0, import_chunk_TZZ3MUVB.stripComments)(text).trim() === "" ? void 0 : (0, import_chunk_A3IY7BLL.load)(file, parse, { bytes, maxBytes: CONFIG_BYTES });
  const entry = path.reduce((field, key) => field?.object()?.get(key), top)?.value;
  if (top) (0, import_chunk_A3IY7BLL.refuseErrors)(top);
  return {
    entry,
    with(next) {
      const edited = edit(text, path, next);
      const reread = parse(new import_chunk_ELLUVDVO.SourceText(file, edited.replaceAll("\r\n", "\n")))?.value;
      if (!(0, import_node_util.isDeepStrictEqual)(replaced(reread, path), replaced(top?.value ?? {}, path)) || !sameJson(at(reread, path), next)) {
        throw new import_chunk_HGA3LSQY.TenonError(
          "config_uneditable",
          `${path.join(".")} cannot be changed in ${file} without touching the rest.`,
          {
            fix: "Edit the file by hand. `tenon connect <host> --print` shows the entry."
          }
        );
      }
      const saved = (marked ? "\uFEFF" : "") + (usesCrlf ? edited.replaceAll("\n", "\r\n") : edited);
      return Buffer.from(saved, marked?.startsWith("utf-16") ? "utf16le" : "utf8");
    }
  };
}
function withCommentsOf(before, file) {
  if (file.endsWith(".toml") || !hasComments(before)) return void 0;
  const now = readIfThere(file);
  if (now.length === 0 || hasComments(now)) return void 0;
  const [old, wanted] = [before, now].map((bytes) => openConfig(file, [], bytes).entry ?? {});
  return differences(old, wanted, []).reduce(
    (bytes, path) => openConfig(file, path, bytes).with(at(wanted, path)),
    before
  );
}
function hasComments(bytes) {
  const text = (0, import_chunk_A3IY7BLL.legacyHookDecode)(bytes);
  return (0, import_chunk_TZZ3MUVB.stripComments)(text) !== text;
}
function differences(old, now, path) {
  if (!(0, import_chunk_HGA3LSQY.isFields)(old) || !(0, import_chunk_HGA3LSQY.isFields)(now)) return (0, import_node_util.isDeepStrictEqual)(old, now) ? [] : [path];
  return Object.keys({ ...old, ...now }).flatMap((key) => differences(old[key], now[key], [...path, key]));
}
function configSnippet(file, path, entry) {
  return (file.endsWith(".toml") ? import_chunk_7FJKBQVN.editToml : import_chunk_7FJKBQVN.editJson)("", path, entry).trimEnd();
}
function sameJson(a, b) {
  const plain = (value) => JSON.parse(JSON.stringify(value ?? null));
  return (0, import_node_util.isDeepStrictEqual)(plain(a), plain(b));
}
function at(value, path) {
  return path.reduce((inner, key) => (0, import_chunk_HGA3LSQY.isFields)(inner) ? inner[key] : void 0, value);
}
function replaced(value, [key, ...rest]) {
  return key === void 0 ? null : { ...(0, import_chunk_HGA3LSQY.isFields)(value) ? value : {}, [key]: replaced(at(value, [key]), rest) };
}
function readIfThere(file) {
  try {
    return (0, import_node_fs2.readFileSync)(file);
  } catch (error) {
    if ((0, import_chunk_HGA3LSQY.codeOf)(error) === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
async function keepingComments(file, command) {
  const before = readIfThere(file);
  try {
    return await command();
  } finally {
    const mended = withCommentsOf(before, file);
    if (mended) (0, import_chunk_3I6WJIL2.replaceFile)(file, mended);
  }
}
var COMMAND_TIMEOUT_MS = 12e4;
var installableHosts = import_chunk_RL6QTBVG.agentHosts.filter((host) => host.dropIn ?? pluginCommandsOf(host));
function hasProjects(host) {
  return Boolean(host.dropIn?.loader ?? pluginCommandsOf(host)?.plugins.hasProjects);
}
function hostNamed(id) {
  const host = installableHosts.find((known) => known.id === id);
  if (host) return host;
  throw new import_chunk_HGA3LSQY.TenonError("state_too_new", `This tenon cannot install into "${id}".`, { fix: "Upgrade tenon." });
}
function installerFor(host, name, plugin) {
  const dir = (0, import_node_path.join)((0, import_node_fs.realpathSync)((0, import_chunk_WCRWBYFM.agentsDir)(name)), host.id);
  const cli = pluginCommandsOf(host);
  return cli ? byCommands(host, cli.program, cli.plugins, dir, plugin) : byDropping(host, host.dropIn, dir, plugin);
}
function pluginCommandsOf({ id }) {
  const { programs: [program] = [], plugins } = import_chunk_3INGLU6E.agentClis.find(({ host }) => host === id) ?? {};
  return program && plugins ? { program, plugins } : void 0;
}
function machine() {
  return { home: (0, import_node_os.homedir)(), env: process.env };
}
function byCommands(host, program, commands, dir, name) {
  const { enable, upgrade, disable, standIn } = commands;
  const pluginIn = (scope) => ({
    name,
    source: dir,
    isKept: true,
    project: scope === import_chunk_WCRWBYFM.USER ? void 0 : scope
  });
  async function run(args, scope) {
    const env = { ...process.env, ...commands.env };
    if (!(0, import_chunk_NEQZZUQD.findProgram)(program, env)) {
      throw new import_chunk_HGA3LSQY.TenonError("agent_not_found", `"${program}" is not on PATH.`, {
        fix: `Install ${host.title}, or add its folder to PATH. If it is gone for good, use \`tenon remove <name> --from ${host.id}\`.`
      });
    }
    const launch = { command: program, args, cwd: scope === import_chunk_WCRWBYFM.USER ? (0, import_node_path.dirname)(dir) : scope, env };
    const errors = [];
    const result = await keepingComments(
      commands.registry(machine(), name).file,
      () => (0, import_chunk_7CPC6YYK.runOnce)(launch, { timeoutMs: COMMAND_TIMEOUT_MS, onStderr: (text) => errors.push(text) })
    );
    if (result.ok) return { stdout: result.stdout, stderr: errors.join("") };
    const fault = { ...result, stderr: `${result.stdout}
${result.stderr}` };
    throw (0, import_chunk_7CPC6YYK.processError)("agent_failed", launch, fault, {
      subject: host.title,
      fix: "Mend what it reports, and run the command again."
    });
  }
  function owner() {
    const { file, entry, folder } = commands.registry(machine(), name);
    const found = openConfig(file, entry).entry;
    if (found === void 0) return "nobody";
    const path = folder.reduce((inner, key) => (0, import_chunk_PJIKPPCT.fieldsIn)(inner)?.[key], found);
    return typeof path === "string" && (0, import_node_path.resolve)(path) === dir ? "us" : { other: file };
  }
  async function runUntil(wanted, args) {
    await run(args, import_chunk_WCRWBYFM.USER).catch((error) => {
      if (owner() !== wanted) throw error;
    });
  }
  function tidy() {
    const { file, leftover } = commands.registry(machine(), name);
    const config = leftover && openConfig(file, leftover);
    if (config?.entry !== void 0) (0, import_chunk_3I6WJIL2.replaceFile)(file, config.with(void 0));
  }
  const listed = async (scope) => commands.listed(await run(commands.list, scope), pluginIn(scope));
  return {
    dir,
    root: ".",
    owner,
    listed,
    next: commands.next,
    enable: enable && ((scope) => run(enable(pluginIn(scope)), scope)),
    upgrade: upgrade && ((scope) => run(upgrade(pluginIn(scope)), scope)),
    async register(_, copy, fill) {
      if (owner() === "us") return fill();
      if (!standIn) fill();
      else {
        copy.replace((folder) => {
          (0, import_node_fs.mkdirSync)(folder);
          for (const [path, text] of Object.entries(standIn(name))) (0, import_node_fs.writeFileSync)((0, import_node_path.join)(folder, path), text);
        });
      }
      await runUntil("us", commands.register(pluginIn(import_chunk_WCRWBYFM.USER)));
      if (standIn) fill();
    },
    async withdraw(scopes, { isLast, keepsData }) {
      if (owner() !== "us") return isLast && owner() === "nobody" ? tidy() : void 0;
      for (const scope of disable ? scopes : []) {
        await run(disable?.(pluginIn(scope), keepsData) ?? [], scope).catch(async (error) => {
          if (await listed(scope)) throw error;
        });
      }
      if (!isLast) return;
      await runUntil("nobody", commands.unregister(name));
      tidy();
    }
  };
}
function byDropping(host, { path, loader, next }, kept, name) {
  const place = path(machine(), name);
  if (!loader) {
    return {
      dir: place,
      root: host.format.root === "top" ? "." : host.format.root,
      owner: (_, isRecorded) => !(0, import_node_fs.existsSync)(place) ? "nobody" : isRecorded ? "us" : { other: place },
      register: async (_scopes, _copy, fill) => fill(),
      withdraw: async () => {
      },
      next: () => next
    };
  }
  const text = loader.text(kept);
  const fileIn = (scope) => scope === import_chunk_WCRWBYFM.USER ? place : loader.inProject(scope, name);
  function owner(scope) {
    const file = fileIn(scope);
    return !(0, import_node_fs.existsSync)(file) ? "nobody" : (0, import_node_fs.readFileSync)(file, "utf8") === text ? "us" : { other: file };
  }
  return {
    dir: kept,
    root: ".",
    owner,
    async register(scopes, _, fill) {
      fill();
      for (const scope of scopes) if (owner(scope) === "nobody") (0, import_chunk_3I6WJIL2.writeFileAtomic)(fileIn(scope), text);
    },
    async withdraw(scopes) {
      for (const scope of scopes) if (owner(scope) === "us") (0, import_node_fs.rmSync)(fileIn(scope));
    },
    next: () => next
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  byCommands,
  byDropping,
  configSnippet,
  hasProjects,
  hostNamed,
  installableHosts,
  installerFor,
  keepingComments,
  openConfig,
  pluginCommandsOf,
  sameJson
});
