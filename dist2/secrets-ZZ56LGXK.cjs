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
  secretsList: () => secretsList,
  secretsSet: () => secretsSet,
  secretsUnset: () => secretsUnset
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_DPO3ODEY = require("./chunk-DPO3ODEY.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_275ZX6KK = require("./chunk-275ZX6KK.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_4IKK7XG6 = require("./chunk-4IKK7XG6.cjs");
var import_chunk_4SHSAWAK = require("./chunk-4SHSAWAK.cjs");
var import_chunk_LGUZY4R6 = require("./chunk-LGUZY4R6.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_variables)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
function directSettings(name, settings) {
  return (0, import_chunk_275ZX6KK.listSettings)(settings, { variables: process.env, stored: (0, import_chunk_LGUZY4R6.sharedSecrets)((0, import_chunk_HGA3LSQY.homeDir)(), name).values() });
}
function valueToStore(name, setting, text) {
  const refusal = (message, fix) => new import_chunk_HGA3LSQY.TenonError("usage", message, { fix });
  if (text === "") throw refusal(`No value was given for ${name}.`, "To drop a value, use `tenon secrets unset`.");
  if (!setting) return text;
  const value = (0, import_chunk_4IKK7XG6.settingFrom)(setting, text);
  if (value === void 0) throw refusal((0, import_chunk_VO4YPQCZ.badValueText)(name, setting, text), "Correct it. Nothing was stored.");
  return String(value);
}
var VALUE_BYTES = 120 * 1024;
var NAME = /^[A-Za-z_]\w*$/;
var secretsSet = async ([name = "", ...pairs], flags, terminal) => {
  const given = pairs.map(pairIn);
  const asked = pairs.length === 0 || flags.env || flags.valueStdin ? settingIn(flags) : void 0;
  const daemon = await (0, import_chunk_NBNH5XBX.openDaemon)(flags);
  const { settings, hosted } = await settingsOf(daemon, name);
  const declared = (setting) => settings.find((it) => it.name === setting);
  const isStray = (setting) => !hosted && settings.length > 0 && !declared(setting) && !import_chunk_HGA3LSQY.NETWORK_VARIABLES.includes(setting);
  for (const [setting] of given) {
    if (declared(setting)?.secret) throw secretInTheOpen(name, setting);
    if (!isStray(setting)) continue;
    const fix = `It has ${settings.map((it) => it.name).join(", ")}. If you have just added one, run \`tenon build\`.`;
    throw new import_chunk_HGA3LSQY.TenonError("unknown_setting", `The last build of ${name} has no setting ${setting}.`, { fix });
  }
  if (asked) given.push([asked, flags.valueStdin ? await valueFromStdin() : await valueFromPrompt(asked, terminal)]);
  const bindings = given.map(([setting, text]) => ({
    env_name: setting,
    value: valueToStore(setting, declared(setting), text)
  }));
  const body = { bindings, private: flags.private };
  const secrets = await daemon.request("PUT /api/extensions/:name/secrets", { name, body });
  const human = (0, import_chunk_GEWAQ7MX.lines)(
    `Stored ${given.map(([setting]) => setting).join(", ")} for ${name}.`,
    asked !== void 0 && isStray(asked) && (0, import_chunk_Y22JZESV.yellow)(`The last build of ${name} has no setting ${asked}.`),
    !flags.private && (0, import_chunk_Y22JZESV.dim)(`Other hosts' launches read it from ${secrets.shared_path}, as can any program of yours.`),
    !secrets.hosted && (0, import_chunk_Y22JZESV.dim)(`${name} is not linked here yet: \`tenon dev\` will take it over. An install needs it set again.`)
  );
  return { data: secrets, human };
};
var secretsList = async ([name = ""], flags) => {
  const secrets = await settingsOf(await (0, import_chunk_NBNH5XBX.openDaemon)(flags), name);
  const { settings, bindings, shared_env_keys } = secrets;
  const rowOf = (key) => {
    const { origin, value, required } = settings.find((setting) => setting.name === key) ?? {};
    if (origin) return [key, value === void 0 ? (0, import_chunk_Y22JZESV.green)("set") : JSON.stringify(value).slice(1, -1), (0, import_chunk_Y22JZESV.dim)(origin)];
    const binding = bindings.find(({ env_name }) => env_name === key);
    if (binding) return [key, binding.stale ? (0, import_chunk_Y22JZESV.yellow)("set, but no longer declared") : (0, import_chunk_Y22JZESV.green)("set"), (0, import_chunk_Y22JZESV.dim)("stored")];
    if (shared_env_keys.includes(key)) return [key, (0, import_chunk_Y22JZESV.dim)("set for other hosts only")];
    return [key, required ? (0, import_chunk_Y22JZESV.yellow)("not set, and required") : (0, import_chunk_Y22JZESV.dim)("not set")];
  };
  const keys = /* @__PURE__ */ new Set([...settings.map((setting) => setting.name), ...secrets.bound_env_keys, ...shared_env_keys]);
  return { data: secrets, human: (0, import_chunk_GEWAQ7MX.table)([...keys].map(rowOf)) || `Nothing is stored for ${name}.` };
};
async function settingsOf(daemon, name) {
  const secrets = await daemon.request("GET /api/extensions/:name/secrets", { name });
  const built = secrets.hosted ? void 0 : (0, import_chunk_3Q7USTXQ.readLastBuild)(process.cwd());
  const pkg = built && (await Promise.resolve().then(() => __toESM(require("./read-T7A4NUOM.cjs")))).requirePackage(built.generationDir);
  return pkg?.name === name ? { ...secrets, settings: directSettings(name, pkg.settings) } : secrets;
}
function pairIn(word) {
  const [, setting, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(word) ?? [];
  if (setting) return [setting, value];
  throw (0, import_chunk_QZRRJPFN.usageError)("A value needs its setting's name.", "Write it as in PAGE_SIZE=50, or for a secret use --env NAME.");
}
function secretInTheOpen(name, setting) {
  const message = `${setting} is a secret, and a command line is seen by other users and kept by your shell. Nothing was stored.`;
  return (0, import_chunk_QZRRJPFN.usageError)(message, `Run \`tenon secrets set ${(0, import_chunk_FJEJGZF7.shellWord)(name)} --env ${setting}\`, which asks for it.`);
}
var secretsUnset = async ([name, word], { env, ...flags }) => {
  const setting = word ?? env ?? "";
  if (!NAME.test(setting) || word && env)
    throw (0, import_chunk_QZRRJPFN.usageError)(
      "This takes one setting's name, and no value.",
      "Write it as in `tenon secrets unset notes PAGE_SIZE`."
    );
  await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("DELETE /api/extensions/:name/secrets/:key", { name, key: setting });
  return { data: { env_name: setting, status: "unset" }, human: `${name} has no stored ${setting} now.` };
};
function settingIn({ env }) {
  if (env && NAME.test(env)) return env;
  throw (0, import_chunk_QZRRJPFN.usageError)(
    "--env takes a setting's name, and no value.",
    "Write it as in --env NOTES_TOKEN, or give a plain value as in PAGE_SIZE=50."
  );
}
async function valueFromStdin() {
  const bytes = await (0, import_chunk_DPO3ODEY.readStdin)(VALUE_BYTES);
  if (bytes.length > VALUE_BYTES) {
    throw new import_chunk_HGA3LSQY.TenonError("value_too_large", "The value is larger than the limit of 120 KiB.", {
      fix: "Keep it in a file, and store that file's path instead."
    });
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r?\n$/, "");
  } catch {
    throw notUtf8();
  }
}
function notUtf8() {
  return (0, import_chunk_QZRRJPFN.usageError)("The value is not UTF-8, so nothing was stored.", "Save it as UTF-8, or set the terminal to that.");
}
async function valueFromPrompt(setting, terminal) {
  if (!terminal.interactive)
    throw (0, import_chunk_QZRRJPFN.usageError)("There is no terminal to ask for the value on.", "Pipe it in, and add --value-stdin.");
  const { password } = await Promise.resolve().then(() => __toESM(require("./dist-7O4S3HSE.cjs")));
  const value = await password({ message: `The value of ${setting}`, output: process.stderr });
  if (typeof value === "symbol") throw new import_chunk_HGA3LSQY.TenonError("cancelled", "Nothing was stored.");
  if (value?.includes("\uFFFD")) throw notUtf8();
  return value ?? "";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  secretsList,
  secretsSet,
  secretsUnset
});
