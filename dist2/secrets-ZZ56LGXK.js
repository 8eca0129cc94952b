import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  readLastBuild
} from "./chunk-3Q7USTXQ.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  readStdin
} from "./chunk-DPO3ODEY.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  lines,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  dim,
  green,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  listSettings
} from "./chunk-275ZX6KK.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import {
  settingFrom
} from "./chunk-4IKK7XG6.js";
import "./chunk-4SHSAWAK.js";
import {
  sharedSecrets
} from "./chunk-LGUZY4R6.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-E7FZES5X.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import "./chunk-BFVSRII4.js";
import {
  badValueText
} from "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import {
  NETWORK_VARIABLES,
  TenonError,
  homeDir,
  init_always_loaded,
  init_error,
  init_variables
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/use/secrets.ts
init_always_loaded();
init_error();
init_variables();

// packages/host/src/remote/settings.ts
init_always_loaded();
init_error();
function directSettings(name, settings) {
  return listSettings(settings, { variables: process.env, stored: sharedSecrets(homeDir(), name).values() });
}
function valueToStore(name, setting, text) {
  const refusal = (message, fix) => new TenonError("usage", message, { fix });
  if (text === "") throw refusal(`No value was given for ${name}.`, "To drop a value, use `tenon secrets unset`.");
  if (!setting) return text;
  const value = settingFrom(setting, text);
  if (value === void 0) throw refusal(badValueText(name, setting, text), "Correct it. Nothing was stored.");
  return String(value);
}

// packages/cli/src/verbs/use/secrets.ts
var VALUE_BYTES = 120 * 1024;
var NAME = /^[A-Za-z_]\w*$/;
var secretsSet = async ([name = "", ...pairs], flags, terminal) => {
  const given = pairs.map(pairIn);
  const asked = pairs.length === 0 || flags.env || flags.valueStdin ? settingIn(flags) : void 0;
  const daemon = await openDaemon(flags);
  const { settings, hosted } = await settingsOf(daemon, name);
  const declared = (setting) => settings.find((it) => it.name === setting);
  const isStray = (setting) => !hosted && settings.length > 0 && !declared(setting) && !NETWORK_VARIABLES.includes(setting);
  for (const [setting] of given) {
    if (declared(setting)?.secret) throw secretInTheOpen(name, setting);
    if (!isStray(setting)) continue;
    const fix = `It has ${settings.map((it) => it.name).join(", ")}. If you have just added one, run \`tenon build\`.`;
    throw new TenonError("unknown_setting", `The last build of ${name} has no setting ${setting}.`, { fix });
  }
  if (asked) given.push([asked, flags.valueStdin ? await valueFromStdin() : await valueFromPrompt(asked, terminal)]);
  const bindings = given.map(([setting, text]) => ({
    env_name: setting,
    value: valueToStore(setting, declared(setting), text)
  }));
  const body = { bindings, private: flags.private };
  const secrets = await daemon.request("PUT /api/extensions/:name/secrets", { name, body });
  const human = lines(
    `Stored ${given.map(([setting]) => setting).join(", ")} for ${name}.`,
    asked !== void 0 && isStray(asked) && yellow(`The last build of ${name} has no setting ${asked}.`),
    !flags.private && dim(`Other hosts' launches read it from ${secrets.shared_path}, as can any program of yours.`),
    !secrets.hosted && dim(`${name} is not linked here yet: \`tenon dev\` will take it over. An install needs it set again.`)
  );
  return { data: secrets, human };
};
var secretsList = async ([name = ""], flags) => {
  const secrets = await settingsOf(await openDaemon(flags), name);
  const { settings, bindings, shared_env_keys } = secrets;
  const rowOf = (key) => {
    const { origin, value, required } = settings.find((setting) => setting.name === key) ?? {};
    if (origin) return [key, value === void 0 ? green("set") : JSON.stringify(value).slice(1, -1), dim(origin)];
    const binding = bindings.find(({ env_name }) => env_name === key);
    if (binding) return [key, binding.stale ? yellow("set, but no longer declared") : green("set"), dim("stored")];
    if (shared_env_keys.includes(key)) return [key, dim("set for other hosts only")];
    return [key, required ? yellow("not set, and required") : dim("not set")];
  };
  const keys = /* @__PURE__ */ new Set([...settings.map((setting) => setting.name), ...secrets.bound_env_keys, ...shared_env_keys]);
  return { data: secrets, human: table([...keys].map(rowOf)) || `Nothing is stored for ${name}.` };
};
async function settingsOf(daemon, name) {
  const secrets = await daemon.request("GET /api/extensions/:name/secrets", { name });
  const built = secrets.hosted ? void 0 : readLastBuild(process.cwd());
  const pkg = built && (await import("./read-T7A4NUOM.js")).requirePackage(built.generationDir);
  return pkg?.name === name ? { ...secrets, settings: directSettings(name, pkg.settings) } : secrets;
}
function pairIn(word) {
  const [, setting, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(word) ?? [];
  if (setting) return [setting, value];
  throw usageError("A value needs its setting's name.", "Write it as in PAGE_SIZE=50, or for a secret use --env NAME.");
}
function secretInTheOpen(name, setting) {
  const message = `${setting} is a secret, and a command line is seen by other users and kept by your shell. Nothing was stored.`;
  return usageError(message, `Run \`tenon secrets set ${shellWord(name)} --env ${setting}\`, which asks for it.`);
}
var secretsUnset = async ([name, word], { env, ...flags }) => {
  const setting = word ?? env ?? "";
  if (!NAME.test(setting) || word && env)
    throw usageError(
      "This takes one setting's name, and no value.",
      "Write it as in `tenon secrets unset notes PAGE_SIZE`."
    );
  await (await openDaemon(flags)).request("DELETE /api/extensions/:name/secrets/:key", { name, key: setting });
  return { data: { env_name: setting, status: "unset" }, human: `${name} has no stored ${setting} now.` };
};
function settingIn({ env }) {
  if (env && NAME.test(env)) return env;
  throw usageError(
    "--env takes a setting's name, and no value.",
    "Write it as in --env NOTES_TOKEN, or give a plain value as in PAGE_SIZE=50."
  );
}
async function valueFromStdin() {
  const bytes = await readStdin(VALUE_BYTES);
  if (bytes.length > VALUE_BYTES) {
    throw new TenonError("value_too_large", "The value is larger than the limit of 120 KiB.", {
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
  return usageError("The value is not UTF-8, so nothing was stored.", "Save it as UTF-8, or set the terminal to that.");
}
async function valueFromPrompt(setting, terminal) {
  if (!terminal.interactive)
    throw usageError("There is no terminal to ask for the value on.", "Pipe it in, and add --value-stdin.");
  const { password } = await import("./dist-7O4S3HSE.js");
  const value = await password({ message: `The value of ${setting}`, output: process.stderr });
  if (typeof value === "symbol") throw new TenonError("cancelled", "Nothing was stored.");
  if (value?.includes("\uFFFD")) throw notUtf8();
  return value ?? "";
}
export {
  secretsList,
  secretsSet,
  secretsUnset
};
