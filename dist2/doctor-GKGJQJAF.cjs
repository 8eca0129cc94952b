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
  doctorVerb: () => doctorVerb
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SIYN3O72 = require("./chunk-SIYN3O72.cjs");
var import_chunk_4MBC4THQ = require("./chunk-4MBC4THQ.cjs");
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_EK5BYF2J = require("./chunk-EK5BYF2J.cjs");
var import_chunk_4IKK7XG6 = require("./chunk-4IKK7XG6.cjs");
var import_chunk_73INLMIB = require("./chunk-73INLMIB.cjs");
var import_chunk_ICY32HSX = require("./chunk-ICY32HSX.cjs");
var import_chunk_ZYPHCTSN = require("./chunk-ZYPHCTSN.cjs");
var import_chunk_YVLOQEMX = require("./chunk-YVLOQEMX.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_SWDUBROD = require("./chunk-SWDUBROD.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_YJWW2CYC = require("./chunk-YJWW2CYC.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_MRAPPLXC = require("./chunk-MRAPPLXC.cjs");
var import_chunk_ZXA3FTKP = require("./chunk-ZXA3FTKP.cjs");
var import_chunk_KRVGNNTP = require("./chunk-KRVGNNTP.cjs");
var import_chunk_HBCHE74Q = require("./chunk-HBCHE74Q.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_ULFJAVEO = require("./chunk-ULFJAVEO.cjs");
var import_chunk_CNZK7BOR = require("./chunk-CNZK7BOR.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_BFVSRII4 = require("./chunk-BFVSRII4.cjs");
var import_chunk_B46XDYIF = require("./chunk-B46XDYIF.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_VO4YPQCZ = require("./chunk-VO4YPQCZ.cjs");
var import_chunk_KZCALBPU = require("./chunk-KZCALBPU.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path2 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_generation)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_variables)();
var DESKTOP_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
var MARK = "tenon-node:";
var LOWEST_NODE = [20, 19];
var TIMEOUT_MS = 1e4;
async function shellIssues(packages, signal) {
  const hasHooks = packages.some(({ hooks }) => hooks.length > 0);
  const usesNode = /"command":"node"|[" ]node /.test(
    JSON.stringify(packages.map(({ servers, hooks }) => [servers, hooks]))
  );
  const own = (0, import_chunk_NEQZZUQD.findProgram)("node", process.env);
  if (process.platform === "win32" || !own || !(usesNode || hasHooks)) return [];
  const shell = process.env.SHELL || "/bin/sh";
  const env = {
    ...(0, import_chunk_HGA3LSQY.pickVariables)(process.env, ["HOME", "USER", "LOGNAME", "LANG", "ZDOTDIR", "BASH_ENV"]),
    SHELL: shell,
    PATH: DESKTOP_PATH
  };
  const launch = { command: shell, args: ["-lc", `echo ${MARK}; node --version; echo ${MARK}`], cwd: "/", env };
  const { stdout } = await (0, import_chunk_7CPC6YYK.runOnce)(launch, { timeoutMs: TIMEOUT_MS, signal });
  const [greeting = "", version, rest] = stdout.split(MARK).map((text) => text.trim());
  if (version === void 0 || rest === void 0) return [];
  const issues = [];
  if (usesNode && !isRecent(version)) {
    const finds = version ? `finds Node ${version}, and needs ${LOWEST_NODE.join(".")} or later` : "finds no Node";
    issues.push({
      path: shell,
      code: "node-not-found",
      severity: "warning",
      message: `Node is ${own} in this terminal, but a login shell ${finds}. In a host that is started from the desktop, the server may not start and no hook may run, not even a failClosed one.`,
      fix: `Start the host from this terminal, or run: sudo ln -sf ${(0, import_chunk_FJEJGZF7.shellWord)(own)} /usr/local/bin/node`
    });
  }
  if (hasHooks && (greeting || rest)) {
    issues.push({
      path: shell,
      code: "shell-prints",
      severity: "warning",
      message: `This shell prints ${JSON.stringify((greeting || rest).slice(0, 60))} around every command. A host that runs hooks through it cannot read their answers, and lets the call go ahead.`,
      fix: "In the shell's start-up files, print only when the shell is interactive."
    });
  }
  return issues;
}
function isRecent(version) {
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  const [lowestMajor = 0, lowestMinor = 0] = LOWEST_NODE;
  return major > lowestMajor || major === lowestMajor && minor >= lowestMinor;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_issue)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_variables)();
var TIMEOUT_MS2 = 3e4;
async function tryTarget(dir, target, options) {
  const { package: pkg, issues } = (0, import_chunk_47Q5HWCG.readPackage)(dir, { format: target.id });
  const checks = { manifest: manifestCheck(issues), start: import_chunk_SIYN3O72.NONE, tools: import_chunk_SIYN3O72.NONE, hooks: import_chunk_SIYN3O72.NONE, settings: import_chunk_SIYN3O72.NONE };
  if (!pkg) return { target, checks, served: [] };
  const context = contextFor(target, options.scratch);
  const servers = pkg.servers.filter((server) => server.transport === "stdio");
  const results = await Promise.all(servers.map((server) => tryServer(pkg, server, context, options)));
  const isOurs = options.manifest?.program?.protocol === "tenon";
  const hooks = isOurs ? await Promise.all(pkg.hooks.map((hook) => tryHook(pkg, hook, context, options))) : [];
  return {
    target,
    pkg,
    checks: {
      ...checks,
      start: (0, import_chunk_SIYN3O72.worstOf)(results.map(({ start }) => start)),
      tools: (0, import_chunk_SIYN3O72.worstOf)(results.map(({ start, tools }) => start === import_chunk_SIYN3O72.OK ? toolsCheck(tools) : import_chunk_SIYN3O72.NONE)),
      hooks: (0, import_chunk_SIYN3O72.worstOf)(hooks),
      settings: isOurs && options.manifest ? settingsCheck(pkg, target, options.manifest, context) : import_chunk_SIYN3O72.NONE
    },
    served: results
  };
}
function contextFor(target, scratch) {
  const workspace = (0, import_node_path2.join)(scratch, target.id, "project");
  const dataDir = (0, import_node_path2.join)(scratch, target.id, "data");
  for (const dir of target.leavesDataDir ? [workspace] : [workspace, dataDir]) (0, import_node_fs3.mkdirSync)(dir, { recursive: true });
  const variables = (0, import_chunk_HGA3LSQY.pickVariables)(process.env, [...import_chunk_HGA3LSQY.INHERITED_VARIABLES, "TENON_HOME"]);
  return { workspace, dataDir, variables, alsoInherits: ["TENON_HOME"], settings: {} };
}
function manifestCheck(issues) {
  const checks = issues.map(
    (issue) => ({
      status: issue.severity === "error" ? "failed" : "warning",
      message: (0, import_chunk_HGA3LSQY.summaryOf)(issue),
      fix: issue.fix
    })
  );
  return (0, import_chunk_SIYN3O72.worstOf)([...checks, import_chunk_SIYN3O72.OK]);
}
async function tryServer(pkg, server, context, { manifest, timeoutMs = TIMEOUT_MS2, signal }) {
  const isOwn = server === pkg.servers[0] && manifest?.program?.protocol === "tenon";
  const protocol = isOwn && server.protocol === "mcp" ? "tenon" : server.protocol;
  try {
    const connection = await (0, import_chunk_ZYPHCTSN.startServer)(pkg, { ...server, protocol }, context, { timeoutMs, signal });
    const { tools } = connection;
    await connection.stop();
    return { server: server.name, start: import_chunk_SIYN3O72.OK, tools };
  } catch (error) {
    signal?.throwIfAborted();
    return { server: server.name, start: (0, import_chunk_SIYN3O72.failedBy)(error), tools: [] };
  }
}
function toolsCheck(tools) {
  const checks = tools.map(({ name, inputSchema: { type, properties } }) => {
    const loose = Object.entries((0, import_chunk_HGA3LSQY.isFields)(properties) ? properties : {}).find(([, schema]) => !(0, import_chunk_HGA3LSQY.isFields)(schema));
    if (type === "object" && !loose) return import_chunk_SIYN3O72.OK;
    const fault = loose ? `has no schema object for "${loose[0]}"` : 'lacks "type": "object"';
    return {
      status: "warning",
      message: `The input schema of "${name}" ${fault}, so some hosts drop all of the server's tools.`,
      fix: "Correct the schema."
    };
  });
  return (0, import_chunk_SIYN3O72.worstOf)(checks);
}
async function tryHook(pkg, hook, context, options) {
  if (hook.kind === "mcp") return import_chunk_SIYN3O72.NONE;
  const hello = { jsonrpc: "2.0", id: 1, method: "hook.hello", params: { name: hook.name, version: 1 } };
  const input = `${JSON.stringify(hook.kind === "process" ? hello : { [import_chunk_W3Y4HMI6.HOOK_CHECK]: true })}
`;
  try {
    const launch = (0, import_chunk_ZYPHCTSN.launchFor)(pkg, hook.run, context, "hook");
    const run = await (0, import_chunk_7CPC6YYK.runOnce)(launch, { input, timeoutMs: options.timeoutMs ?? TIMEOUT_MS2, signal: options.signal });
    if (run.ok && run.stdout.startsWith("{")) return import_chunk_SIYN3O72.OK;
    return (0, import_chunk_SIYN3O72.failedBy)(
      (0, import_chunk_7CPC6YYK.processError)("hook_failed", launch, run, {
        subject: `The hook ${hook.name}`,
        fix: "Fix what it reports, and build again."
      })
    );
  } catch (error) {
    options.signal?.throwIfAborted();
    return (0, import_chunk_SIYN3O72.failedBy)(error);
  }
}
function settingsCheck(pkg, target, { name, settings }, context) {
  const [server] = pkg.servers;
  if (Object.keys(settings).length === 0 || server?.transport !== "stdio") return import_chunk_SIYN3O72.NONE;
  try {
    const { env } = (0, import_chunk_ZYPHCTSN.launchFor)(pkg, server, context);
    new import_chunk_EK5BYF2J.Environment({ root: pkg.root, name, settings, host: target.id, env, writeLog: () => {
    } }).requireSettings();
    return import_chunk_SIYN3O72.OK;
  } catch (error) {
    return { status: "warning", message: (0, import_chunk_HGA3LSQY.messageOf)(error) };
  }
}
async function doctor(options) {
  if (options.real && process.platform === "win32")
    throw new import_chunk_HGA3LSQY.TenonError("usage", "--real runs on Linux and macOS.", { fix: "Run it under WSL, or leave out --real." });
  const { generationDir: dir, issues, ...built } = await packageAt(options);
  const { package: pkg, formats, issues: findings } = (0, import_chunk_47Q5HWCG.readPackage)(dir);
  const manifest = pkg?.format === "tenon" ? pkg.declared : void 0;
  const expected = manifest ? (0, import_chunk_CQE6KDIU.installHints)(manifest, "").map(({ target }) => target) : formats;
  const targets = (0, import_chunk_RL6QTBVG.selectTargets)(options.targets ?? expected.filter((id) => id !== "tenon"));
  if (targets.length === 0)
    throw new import_chunk_HGA3LSQY.TenonError("package_invalid", `${dir} holds no host's manifest.`, {
      issues: findings,
      fix: "Build it again."
    });
  if (options.real && !manifest)
    throw new import_chunk_HGA3LSQY.TenonError(
      "package_invalid",
      `--real installs a generation, and ${dir} has no ${import_chunk_HGA3LSQY.GENERATION_FILE} that can be read.`,
      {
        issues: findings,
        fix: "Run `tenon build` on its source, and give the folder that it prints."
      }
    );
  const paths = () => (0, import_chunk_5QLBZWZH.listTree)(dir).map(({ path }) => path);
  const parts = built.components ?? pkg?.components ?? [];
  const carried = built.carried?.() ?? (manifest ? (0, import_chunk_CQE6KDIU.carriedBy)({ manifest, components: parts, paths: paths() }) : {});
  const trials = await tryTargets(dir, targets, { ...options, manifest });
  const tried = (0, import_chunk_RL6QTBVG.selectHosts)(options.targets ?? manifest?.hosts ?? targets.map(({ id }) => id)).flatMap(
    (host) => trials.filter(({ target }) => target.id === host.target).map((trial) => ({ host, trial }))
  );
  const hosts = tried.map(({ host, trial }) => hostReport(host, trial, carried[host.id]));
  const packages = trials.flatMap((trial) => trial.pkg ?? []);
  issues.push(...await shellIssues(packages, options.signal));
  const report = { name: pkg?.name, generation_dir: dir, ok: hosts.every(({ ok }) => ok), hosts, issues };
  if (!options.real || !manifest) return report;
  const { tryForReal } = await Promise.resolve().then(() => __toESM(require("./real-AYVJ45RM.cjs")));
  const subjects = tried.map(({ host, trial }) => ({
    dir,
    manifest,
    host,
    declared: trial.pkg?.hooks ?? [],
    ...given(manifest, parts, trial, carried[host.id])
  }));
  const real = await tryForReal(subjects, { ...options, areNamed: options.targets !== void 0 });
  return { ...report, ok: report.ok && real.agents.every(({ ok }) => ok), real };
}
async function tryTargets(dir, targets, options) {
  const scratch = (0, import_node_fs2.realpathSync)((0, import_node_fs2.mkdtempSync)((0, import_node_path.join)((0, import_node_os.tmpdir)(), "tenon-doctor-")));
  try {
    return await Promise.all(targets.map((target) => tryTarget(dir, target, { ...options, scratch })));
  } finally {
    (0, import_node_fs2.rmSync)(scratch, { recursive: true, force: true });
  }
}
function given(manifest, components, { served }, carried) {
  const parts = carried ? [...carried.gets, ...carried.converts] : [];
  const has = (kind, name) => parts.some((part) => part.kind === kind && part.name === name);
  const own = manifest.tools.filter(({ name }) => has("tool", name)).map((tool) => ({ tool }));
  const others = served.filter(({ server }) => has("server", server)).flatMap(({ server, tools }) => tools.map((tool) => ({ tool, server })));
  return { tools: [...own, ...others], components: components.filter(({ kind, name }) => has(kind, name)) };
}
async function packageAt({
  dir: path,
  isPackage,
  real,
  signal
}) {
  const dir = (0, import_chunk_SYFS2CO2.existingFolder)(path);
  if (!isPackage && ((0, import_chunk_4MBC4THQ.isProject)(dir) || real && (0, import_chunk_SYFS2CO2.findToolchain)(dir))) {
    const { build } = await Promise.resolve().then(() => __toESM(require("./builder-K5SH5JHN.cjs")));
    return build({ dir, signal });
  }
  try {
    (0, import_chunk_SWDUBROD.verifyGeneration)(dir);
    return { generationDir: dir, issues: [] };
  } catch (error) {
    const { message, fix = "Build it again." } = (0, import_chunk_HGA3LSQY.toFailure)(error);
    return {
      generationDir: dir,
      issues: [{ path: ".", code: "generation-modified", severity: "warning", message, fix }]
    };
  }
}
function hostReport(host, { checks, pkg, served }, carried) {
  const name = pkg?.name ?? "";
  const naming = served.flatMap(({ server, tools }) => (0, import_chunk_CQE6KDIU.nameIssues)({ name, tools }, [host], server).map(asCheck));
  const gone = pkg && carried ? goneFrom(pkg, host, carried) : { start: [], hooks: [] };
  const all = {
    ...checks,
    start: (0, import_chunk_SIYN3O72.worstOf)([checks.start, ...gone.start]),
    tools: (0, import_chunk_SIYN3O72.worstOf)([checks.tools, ...naming]),
    hooks: (0, import_chunk_SIYN3O72.worstOf)([checks.hooks, ...gone.hooks])
  };
  return {
    host: host.id,
    title: host.title,
    target: host.target,
    ok: Object.values(all).every(({ status }) => status !== "failed"),
    checks: all,
    evidence: (0, import_chunk_YJWW2CYC.evidenceOf)(host),
    tools: served.flatMap(({ server, tools }) => tools.map((tool) => (0, import_chunk_YJWW2CYC.shownName)(host, name, tool.name, server))),
    name_addition: host.naming.adds,
    notes: carried ? (0, import_chunk_CQE6KDIU.notesOn)(carried) : []
  };
}
function goneFrom(pkg, host, { gets, converts }) {
  const parts = [...gets, ...converts];
  const gone = (what) => ({
    status: "failed",
    message: `${import_chunk_HGA3LSQY.GENERATION_FILE} has ${what}, which the files for this host do not declare.`,
    fix: "Build it again."
  });
  const isDeclared = (name) => pkg.hooks.some((hook) => hook.kind !== "host" || host.hooks && (0, import_chunk_YJWW2CYC.portableEvent)(host.hooks, hook.event) === name);
  const hooks = parts.filter(({ kind, name }) => kind === "hook" && name in import_chunk_W3Y4HMI6.HOOK_INTENTS && !isDeclared(name));
  return {
    start: pkg.servers.length === 0 && parts.some(({ kind }) => kind === "tool") ? [gone("a server")] : [],
    hooks: hooks.map(({ name }) => gone(`a ${name} hook`))
  };
}
function asCheck({ severity, message, fix }) {
  return { status: severity === "error" ? "failed" : "warning", message, fix };
}
var doctorVerb = async ([given2 = "."], { target, timeout, real }, terminal) => {
  const installed = (0, import_node_fs.existsSync)(given2) ? void 0 : (await Promise.resolve().then(() => __toESM(require("./direct-IFXYO3GR.cjs")))).installedDir(given2);
  const report = await doctor({
    dir: installed ?? given2,
    isPackage: installed !== void 0,
    targets: target?.split(",").map((id) => id.trim()),
    timeoutMs: (0, import_chunk_QZRRJPFN.durationFlag)("--timeout", timeout),
    real,
    signal: real ? terminal.signal : void 0,
    onProgress: (text) => terminal.progress((0, import_chunk_Y22JZESV.dim)(text))
  });
  return { data: report, human: render(report), failed: !report.ok };
};
var cells = {
  ok: (0, import_chunk_Y22JZESV.green)("ok"),
  warning: (0, import_chunk_Y22JZESV.yellow)("warning"),
  failed: (0, import_chunk_Y22JZESV.red)("failed"),
  none: (0, import_chunk_Y22JZESV.dim)("-")
};
var NOT_RUN = "tenon started it by each host's rules. `tenon doctor --real` asks the agents that are installed.";
var isolations = {
  namespace: "a network namespace that has only loopback",
  proxy: "a proxy that refuses everything (no network namespace can be had here, so a program that ignores HTTPS_PROXY is not held)"
};
function render({ hosts, issues, real }) {
  const checks = hosts.map((host) => [
    host.title,
    ...import_chunk_SIYN3O72.CHECKS.map((name) => cells[host.checks[name].status]),
    host.evidence,
    host.notes.length > 0 ? (0, import_chunk_Y22JZESV.dim)(host.notes.join("; ")) : ""
  ]);
  const names = hosts.flatMap(
    ({ title, tools, name_addition: added }) => tools.map((tool, index) => index > 0 ? ["", tool] : [title, added ? `${tool} ${(0, import_chunk_Y22JZESV.dim)(`(plus ${added})`)}` : tool])
  );
  const failing = hosts.filter((host) => !host.ok).length;
  return (0, import_chunk_GEWAQ7MX.paragraphs)(
    (0, import_chunk_GEWAQ7MX.renderIssues)(issues),
    (0, import_chunk_GEWAQ7MX.table)([["host", ...import_chunk_SIYN3O72.CHECKS, "rests on"].map(import_chunk_Y22JZESV.bold), ...checks]),
    !real && names.length > 0 && `${(0, import_chunk_Y22JZESV.bold)("Tool names")}
${(0, import_chunk_GEWAQ7MX.table)(names, "  ")}`,
    ...causes(hosts),
    failing > 0 && (0, import_chunk_Y22JZESV.red)(`${(0, import_chunk_GEWAQ7MX.count)(failing, "host")} of ${hosts.length} would fail.`),
    real ? renderReal(real) : failing === 0 && (0, import_chunk_GEWAQ7MX.lines)((0, import_chunk_Y22JZESV.green)(`${(0, import_chunk_GEWAQ7MX.count)(hosts.length, "host")} would load it.`), (0, import_chunk_Y22JZESV.dim)(NOT_RUN))
  );
}
function renderReal({ agents, not_installed: absent }) {
  const rows = agents.map(({ title, version = "", checks }) => [
    title,
    (0, import_chunk_Y22JZESV.dim)(version),
    ...import_chunk_SIYN3O72.REAL_CHECKS.map((name) => cells[checks[name].status])
  ]);
  const arrivals = import_chunk_SIYN3O72.REAL_CHECKS.flatMap((kind) => {
    const pairs = agents.flatMap(
      ({ title, checks }) => checks[kind].reached?.length ? [[checks[kind].reached.join(", "), title]] : []
    );
    return (0, import_chunk_GEWAQ7MX.grouped)(pairs).map(([names, titles], index) => [index > 0 ? "" : kind, `${names} ${(0, import_chunk_Y22JZESV.dim)(`(${titles})`)}`]);
  });
  const untried = agents.flatMap(
    ({ checks }) => import_chunk_SIYN3O72.REAL_CHECKS.flatMap((kind) => Object.entries(checks[kind].untried ?? {}).map(([name, why]) => `${why}
${name}`))
  );
  const reasons = (0, import_chunk_GEWAQ7MX.grouped)([...new Set(untried)].map((entry) => entry.split("\n")));
  const failing = agents.filter(({ ok }) => !ok).map(({ title }) => title);
  const held = [...new Set(agents.map(({ isolation }) => isolations[isolation]))].join(", or ");
  return (0, import_chunk_GEWAQ7MX.paragraphs)(
    (0, import_chunk_GEWAQ7MX.table)([["run for real", "", ...import_chunk_SIYN3O72.REAL_CHECKS].map(import_chunk_Y22JZESV.bold), ...rows]),
    arrivals.length > 0 && `${(0, import_chunk_Y22JZESV.bold)("What reached the model, and which hooks fired")}
${(0, import_chunk_GEWAQ7MX.table)(arrivals, "  ")}`,
    reasons.length > 0 && (0, import_chunk_GEWAQ7MX.lines)((0, import_chunk_Y22JZESV.bold)("Not tried"), ...reasons.map(([why, names]) => `  ${names}: ${why}`)),
    ...causes(agents),
    (0, import_chunk_GEWAQ7MX.lines)(
      (0, import_chunk_Y22JZESV.dim)(`Each ran in a scratch home, behind ${held}.`),
      absent.length > 0 && (0, import_chunk_Y22JZESV.dim)(`Not installed: ${absent.join(", ")}.`)
    ),
    failing.length > 0 ? (0, import_chunk_Y22JZESV.red)(`It failed in ${failing.join(", ")}.`) : (0, import_chunk_Y22JZESV.green)(`It ran in ${(0, import_chunk_GEWAQ7MX.count)(agents.length, "agent")}.`)
  );
}
function causes(hosts) {
  const groups = /* @__PURE__ */ new Map();
  for (const { title, checks } of hosts) {
    for (const [name, check] of Object.entries(checks).filter(([, { message }]) => message)) {
      const key = `${name} ${check.message?.replace(/^Command: .*$/m, "")}`;
      const group = groups.get(key) ?? { name, check, titles: [] };
      groups.set(key, { ...group, titles: [...group.titles, title] });
    }
  }
  return [...groups.values()].map(({ name, check: { status, message, fix }, titles }) => {
    const heading = `${(0, import_chunk_Y22JZESV.bold)(titles.join(", "))} ${name} ${cells[status]}`;
    return (0, import_chunk_GEWAQ7MX.lines)(heading, message, fix && `${(0, import_chunk_Y22JZESV.cyan)("fix:")} ${fix}`).replaceAll("\n", "\n  ");
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  doctorVerb
});
