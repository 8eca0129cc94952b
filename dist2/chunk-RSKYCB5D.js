import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  editJson,
  editToml
} from "./chunk-7FJKBQVN.js";
import {
  agentClis
} from "./chunk-3INGLU6E.js";
import {
  USER,
  agentsDir
} from "./chunk-WCRWBYFM.js";
import {
  processError,
  runOnce
} from "./chunk-7CPC6YYK.js";
import {
  agentHosts
} from "./chunk-RL6QTBVG.js";
import {
  parseToml
} from "./chunk-RJU7OL2G.js";
import {
  findProgram
} from "./chunk-NEQZZUQD.js";
import {
  replaceFile,
  writeFileAtomic
} from "./chunk-3I6WJIL2.js";
import {
  fieldsIn
} from "./chunk-PJIKPPCT.js";
import {
  getBOMEncoding,
  legacyHookDecode,
  load,
  refuseErrors
} from "./chunk-A3IY7BLL.js";
import {
  parseJson,
  stripComments
} from "./chunk-TZZ3MUVB.js";
import {
  SourceText
} from "./chunk-ELLUVDVO.js";
import {
  TenonError,
  codeOf,
  init_always_loaded,
  init_error,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/host/src/remote/agents/installer.ts
init_always_loaded();
import { existsSync, mkdirSync, readFileSync as readFileSync2, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
init_error();

// packages/formats/src/connect/config-file.ts
init_always_loaded();
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
init_error();
init_json();
var CONFIG_BYTES = 64 * 2 ** 20;
function openConfig(file, path, bytes = readIfThere(file)) {
  const [parse, edit] = file.endsWith(".toml") ? [parseToml, editToml] : [parseJson, editJson];
  const [raw, marked] = [legacyHookDecode(bytes), getBOMEncoding(bytes)];
  const usesCrlf = raw.includes("\r\n") && !/(?<!\r)\n/.test(raw);
  const text = usesCrlf ? raw.replaceAll("\r\n", "\n") : raw;
  const top = stripComments(text).trim() === "" ? void 0 : load(file, parse, { bytes, maxBytes: CONFIG_BYTES });
  const entry = path.reduce((field, key) => field?.object()?.get(key), top)?.value;
  if (top) refuseErrors(top);
  return {
    entry,
    with(next) {
      const edited = edit(text, path, next);
      const reread = parse(new SourceText(file, edited.replaceAll("\r\n", "\n")))?.value;
      if (!isDeepStrictEqual(replaced(reread, path), replaced(top?.value ?? {}, path)) || !sameJson(at(reread, path), next)) {
        throw new TenonError(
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
  const text = legacyHookDecode(bytes);
  return stripComments(text) !== text;
}
function differences(old, now, path) {
  if (!isFields(old) || !isFields(now)) return isDeepStrictEqual(old, now) ? [] : [path];
  return Object.keys({ ...old, ...now }).flatMap((key) => differences(old[key], now[key], [...path, key]));
}
function configSnippet(file, path, entry) {
  return (file.endsWith(".toml") ? editToml : editJson)("", path, entry).trimEnd();
}
function sameJson(a, b) {
  const plain = (value) => JSON.parse(JSON.stringify(value ?? null));
  return isDeepStrictEqual(plain(a), plain(b));
}
function at(value, path) {
  return path.reduce((inner, key) => isFields(inner) ? inner[key] : void 0, value);
}
function replaced(value, [key, ...rest]) {
  return key === void 0 ? null : { ...isFields(value) ? value : {}, [key]: replaced(at(value, [key]), rest) };
}
function readIfThere(file) {
  try {
    return readFileSync(file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

// packages/host/src/remote/comments.ts
init_always_loaded();
async function keepingComments(file, command) {
  const before = readIfThere(file);
  try {
    return await command();
  } finally {
    const mended = withCommentsOf(before, file);
    if (mended) replaceFile(file, mended);
  }
}

// packages/host/src/remote/agents/installer.ts
var COMMAND_TIMEOUT_MS = 12e4;
var installableHosts = agentHosts.filter((host) => host.dropIn ?? pluginCommandsOf(host));
function hasProjects(host) {
  return Boolean(host.dropIn?.loader ?? pluginCommandsOf(host)?.plugins.hasProjects);
}
function hostNamed(id) {
  const host = installableHosts.find((known) => known.id === id);
  if (host) return host;
  throw new TenonError("state_too_new", `This tenon cannot install into "${id}".`, { fix: "Upgrade tenon." });
}
function installerFor(host, name, plugin) {
  const dir = join(realpathSync(agentsDir(name)), host.id);
  const cli = pluginCommandsOf(host);
  return cli ? byCommands(host, cli.program, cli.plugins, dir, plugin) : byDropping(host, host.dropIn, dir, plugin);
}
function pluginCommandsOf({ id }) {
  const { programs: [program] = [], plugins } = agentClis.find(({ host }) => host === id) ?? {};
  return program && plugins ? { program, plugins } : void 0;
}
function machine() {
  return { home: homedir(), env: process.env };
}
function byCommands(host, program, commands, dir, name) {
  const { enable, upgrade, disable, standIn } = commands;
  const pluginIn = (scope) => ({
    name,
    source: dir,
    isKept: true,
    project: scope === USER ? void 0 : scope
  });
  async function run(args, scope) {
    const env = { ...process.env, ...commands.env };
    if (!findProgram(program, env)) {
      throw new TenonError("agent_not_found", `"${program}" is not on PATH.`, {
        fix: `Install ${host.title}, or add its folder to PATH. If it is gone for good, use \`tenon remove <name> --from ${host.id}\`.`
      });
    }
    const launch = { command: program, args, cwd: scope === USER ? dirname(dir) : scope, env };
    const errors = [];
    const result = await keepingComments(
      commands.registry(machine(), name).file,
      () => runOnce(launch, { timeoutMs: COMMAND_TIMEOUT_MS, onStderr: (text) => errors.push(text) })
    );
    if (result.ok) return { stdout: result.stdout, stderr: errors.join("") };
    const fault = { ...result, stderr: `${result.stdout}
${result.stderr}` };
    throw processError("agent_failed", launch, fault, {
      subject: host.title,
      fix: "Mend what it reports, and run the command again."
    });
  }
  function owner() {
    const { file, entry, folder } = commands.registry(machine(), name);
    const found = openConfig(file, entry).entry;
    if (found === void 0) return "nobody";
    const path = folder.reduce((inner, key) => fieldsIn(inner)?.[key], found);
    return typeof path === "string" && resolve(path) === dir ? "us" : { other: file };
  }
  async function runUntil(wanted, args) {
    await run(args, USER).catch((error) => {
      if (owner() !== wanted) throw error;
    });
  }
  function tidy() {
    const { file, leftover } = commands.registry(machine(), name);
    const config = leftover && openConfig(file, leftover);
    if (config?.entry !== void 0) replaceFile(file, config.with(void 0));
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
          mkdirSync(folder);
          for (const [path, text] of Object.entries(standIn(name))) writeFileSync(join(folder, path), text);
        });
      }
      await runUntil("us", commands.register(pluginIn(USER)));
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
      owner: (_, isRecorded) => !existsSync(place) ? "nobody" : isRecorded ? "us" : { other: place },
      register: async (_scopes, _copy, fill) => fill(),
      withdraw: async () => {
      },
      next: () => next
    };
  }
  const text = loader.text(kept);
  const fileIn = (scope) => scope === USER ? place : loader.inProject(scope, name);
  function owner(scope) {
    const file = fileIn(scope);
    return !existsSync(file) ? "nobody" : readFileSync2(file, "utf8") === text ? "us" : { other: file };
  }
  return {
    dir: kept,
    root: ".",
    owner,
    async register(scopes, _, fill) {
      fill();
      for (const scope of scopes) if (owner(scope) === "nobody") writeFileAtomic(fileIn(scope), text);
    },
    async withdraw(scopes) {
      for (const scope of scopes) if (owner(scope) === "us") rmSync(fileIn(scope));
    },
    next: () => next
  };
}

export {
  openConfig,
  configSnippet,
  sameJson,
  keepingComments,
  installableHosts,
  hasProjects,
  hostNamed,
  installerFor,
  pluginCommandsOf,
  byCommands,
  byDropping
};
