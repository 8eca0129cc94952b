import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  CHECKS,
  NONE,
  OK,
  REAL_CHECKS,
  failedBy,
  worstOf
} from "./chunk-SIYN3O72.js";
import {
  isProject
} from "./chunk-4MBC4THQ.js";
import "./chunk-L66PIA7R.js";
import "./chunk-IZ7G6LQE.js";
import "./chunk-3Q7USTXQ.js";
import {
  existingFolder,
  findToolchain
} from "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import {
  durationFlag
} from "./chunk-QZRRJPFN.js";
import {
  count,
  grouped,
  lines,
  paragraphs,
  renderIssues,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  cyan,
  dim,
  green,
  red,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  carriedBy,
  installHints,
  nameIssues,
  notesOn
} from "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import {
  Environment
} from "./chunk-EK5BYF2J.js";
import "./chunk-4IKK7XG6.js";
import "./chunk-73INLMIB.js";
import "./chunk-ICY32HSX.js";
import {
  launchFor,
  startServer
} from "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import {
  readPackage
} from "./chunk-47Q5HWCG.js";
import {
  verifyGeneration
} from "./chunk-SWDUBROD.js";
import {
  listTree
} from "./chunk-5QLBZWZH.js";
import {
  processError,
  runOnce
} from "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import {
  selectHosts,
  selectTargets
} from "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import {
  evidenceOf,
  portableEvent,
  shownName
} from "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import {
  findProgram
} from "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import {
  HOOK_CHECK,
  HOOK_INTENTS
} from "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  GENERATION_FILE,
  INHERITED_VARIABLES,
  TenonError,
  init_always_loaded,
  init_error,
  init_generation,
  init_issue,
  init_json,
  init_variables,
  isFields,
  messageOf,
  pickVariables,
  summaryOf,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/ship/doctor.ts
init_always_loaded();
import { existsSync } from "node:fs";

// packages/build/src/try/doctor/doctor.ts
init_always_loaded();
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
init_error();
init_generation();

// packages/build/src/try/doctor/shell.ts
init_always_loaded();
init_variables();
var DESKTOP_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
var MARK = "tenon-node:";
var LOWEST_NODE = [20, 19];
var TIMEOUT_MS = 1e4;
async function shellIssues(packages, signal) {
  const hasHooks = packages.some(({ hooks }) => hooks.length > 0);
  const usesNode = /"command":"node"|[" ]node /.test(
    JSON.stringify(packages.map(({ servers, hooks }) => [servers, hooks]))
  );
  const own = findProgram("node", process.env);
  if (process.platform === "win32" || !own || !(usesNode || hasHooks)) return [];
  const shell = process.env.SHELL || "/bin/sh";
  const env = {
    ...pickVariables(process.env, ["HOME", "USER", "LOGNAME", "LANG", "ZDOTDIR", "BASH_ENV"]),
    SHELL: shell,
    PATH: DESKTOP_PATH
  };
  const launch = { command: shell, args: ["-lc", `echo ${MARK}; node --version; echo ${MARK}`], cwd: "/", env };
  const { stdout } = await runOnce(launch, { timeoutMs: TIMEOUT_MS, signal });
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
      fix: `Start the host from this terminal, or run: sudo ln -sf ${shellWord(own)} /usr/local/bin/node`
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

// packages/build/src/try/doctor/trial.ts
init_always_loaded();
import { mkdirSync } from "node:fs";
import { join } from "node:path";
init_error();
init_issue();
init_json();
init_variables();
var TIMEOUT_MS2 = 3e4;
async function tryTarget(dir, target, options) {
  const { package: pkg, issues } = readPackage(dir, { format: target.id });
  const checks = { manifest: manifestCheck(issues), start: NONE, tools: NONE, hooks: NONE, settings: NONE };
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
      start: worstOf(results.map(({ start }) => start)),
      tools: worstOf(results.map(({ start, tools }) => start === OK ? toolsCheck(tools) : NONE)),
      hooks: worstOf(hooks),
      settings: isOurs && options.manifest ? settingsCheck(pkg, target, options.manifest, context) : NONE
    },
    served: results
  };
}
function contextFor(target, scratch) {
  const workspace = join(scratch, target.id, "project");
  const dataDir = join(scratch, target.id, "data");
  for (const dir of target.leavesDataDir ? [workspace] : [workspace, dataDir]) mkdirSync(dir, { recursive: true });
  const variables = pickVariables(process.env, [...INHERITED_VARIABLES, "TENON_HOME"]);
  return { workspace, dataDir, variables, alsoInherits: ["TENON_HOME"], settings: {} };
}
function manifestCheck(issues) {
  const checks = issues.map(
    (issue) => ({
      status: issue.severity === "error" ? "failed" : "warning",
      message: summaryOf(issue),
      fix: issue.fix
    })
  );
  return worstOf([...checks, OK]);
}
async function tryServer(pkg, server, context, { manifest, timeoutMs = TIMEOUT_MS2, signal }) {
  const isOwn = server === pkg.servers[0] && manifest?.program?.protocol === "tenon";
  const protocol = isOwn && server.protocol === "mcp" ? "tenon" : server.protocol;
  try {
    const connection = await startServer(pkg, { ...server, protocol }, context, { timeoutMs, signal });
    const { tools } = connection;
    await connection.stop();
    return { server: server.name, start: OK, tools };
  } catch (error) {
    signal?.throwIfAborted();
    return { server: server.name, start: failedBy(error), tools: [] };
  }
}
function toolsCheck(tools) {
  const checks = tools.map(({ name, inputSchema: { type, properties } }) => {
    const loose = Object.entries(isFields(properties) ? properties : {}).find(([, schema]) => !isFields(schema));
    if (type === "object" && !loose) return OK;
    const fault = loose ? `has no schema object for "${loose[0]}"` : 'lacks "type": "object"';
    return {
      status: "warning",
      message: `The input schema of "${name}" ${fault}, so some hosts drop all of the server's tools.`,
      fix: "Correct the schema."
    };
  });
  return worstOf(checks);
}
async function tryHook(pkg, hook, context, options) {
  if (hook.kind === "mcp") return NONE;
  const hello = { jsonrpc: "2.0", id: 1, method: "hook.hello", params: { name: hook.name, version: 1 } };
  const input = `${JSON.stringify(hook.kind === "process" ? hello : { [HOOK_CHECK]: true })}
`;
  try {
    const launch = launchFor(pkg, hook.run, context, "hook");
    const run = await runOnce(launch, { input, timeoutMs: options.timeoutMs ?? TIMEOUT_MS2, signal: options.signal });
    if (run.ok && run.stdout.startsWith("{")) return OK;
    return failedBy(
      processError("hook_failed", launch, run, {
        subject: `The hook ${hook.name}`,
        fix: "Fix what it reports, and build again."
      })
    );
  } catch (error) {
    options.signal?.throwIfAborted();
    return failedBy(error);
  }
}
function settingsCheck(pkg, target, { name, settings }, context) {
  const [server] = pkg.servers;
  if (Object.keys(settings).length === 0 || server?.transport !== "stdio") return NONE;
  try {
    const { env } = launchFor(pkg, server, context);
    new Environment({ root: pkg.root, name, settings, host: target.id, env, writeLog: () => {
    } }).requireSettings();
    return OK;
  } catch (error) {
    return { status: "warning", message: messageOf(error) };
  }
}

// packages/build/src/try/doctor/doctor.ts
async function doctor(options) {
  if (options.real && process.platform === "win32")
    throw new TenonError("usage", "--real runs on Linux and macOS.", { fix: "Run it under WSL, or leave out --real." });
  const { generationDir: dir, issues, ...built } = await packageAt(options);
  const { package: pkg, formats, issues: findings } = readPackage(dir);
  const manifest = pkg?.format === "tenon" ? pkg.declared : void 0;
  const expected = manifest ? installHints(manifest, "").map(({ target }) => target) : formats;
  const targets = selectTargets(options.targets ?? expected.filter((id) => id !== "tenon"));
  if (targets.length === 0)
    throw new TenonError("package_invalid", `${dir} holds no host's manifest.`, {
      issues: findings,
      fix: "Build it again."
    });
  if (options.real && !manifest)
    throw new TenonError(
      "package_invalid",
      `--real installs a generation, and ${dir} has no ${GENERATION_FILE} that can be read.`,
      {
        issues: findings,
        fix: "Run `tenon build` on its source, and give the folder that it prints."
      }
    );
  const paths = () => listTree(dir).map(({ path }) => path);
  const parts = built.components ?? pkg?.components ?? [];
  const carried = built.carried?.() ?? (manifest ? carriedBy({ manifest, components: parts, paths: paths() }) : {});
  const trials = await tryTargets(dir, targets, { ...options, manifest });
  const tried = selectHosts(options.targets ?? manifest?.hosts ?? targets.map(({ id }) => id)).flatMap(
    (host) => trials.filter(({ target }) => target.id === host.target).map((trial) => ({ host, trial }))
  );
  const hosts = tried.map(({ host, trial }) => hostReport(host, trial, carried[host.id]));
  const packages = trials.flatMap((trial) => trial.pkg ?? []);
  issues.push(...await shellIssues(packages, options.signal));
  const report = { name: pkg?.name, generation_dir: dir, ok: hosts.every(({ ok }) => ok), hosts, issues };
  if (!options.real || !manifest) return report;
  const { tryForReal } = await import("./real-AYVJ45RM.js");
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
  const scratch = realpathSync(mkdtempSync(join2(tmpdir(), "tenon-doctor-")));
  try {
    return await Promise.all(targets.map((target) => tryTarget(dir, target, { ...options, scratch })));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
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
  const dir = existingFolder(path);
  if (!isPackage && (isProject(dir) || real && findToolchain(dir))) {
    const { build } = await import("./builder-K5SH5JHN.js");
    return build({ dir, signal });
  }
  try {
    verifyGeneration(dir);
    return { generationDir: dir, issues: [] };
  } catch (error) {
    const { message, fix = "Build it again." } = toFailure(error);
    return {
      generationDir: dir,
      issues: [{ path: ".", code: "generation-modified", severity: "warning", message, fix }]
    };
  }
}
function hostReport(host, { checks, pkg, served }, carried) {
  const name = pkg?.name ?? "";
  const naming = served.flatMap(({ server, tools }) => nameIssues({ name, tools }, [host], server).map(asCheck));
  const gone = pkg && carried ? goneFrom(pkg, host, carried) : { start: [], hooks: [] };
  const all = {
    ...checks,
    start: worstOf([checks.start, ...gone.start]),
    tools: worstOf([checks.tools, ...naming]),
    hooks: worstOf([checks.hooks, ...gone.hooks])
  };
  return {
    host: host.id,
    title: host.title,
    target: host.target,
    ok: Object.values(all).every(({ status }) => status !== "failed"),
    checks: all,
    evidence: evidenceOf(host),
    tools: served.flatMap(({ server, tools }) => tools.map((tool) => shownName(host, name, tool.name, server))),
    name_addition: host.naming.adds,
    notes: carried ? notesOn(carried) : []
  };
}
function goneFrom(pkg, host, { gets, converts }) {
  const parts = [...gets, ...converts];
  const gone = (what) => ({
    status: "failed",
    message: `${GENERATION_FILE} has ${what}, which the files for this host do not declare.`,
    fix: "Build it again."
  });
  const isDeclared = (name) => pkg.hooks.some((hook) => hook.kind !== "host" || host.hooks && portableEvent(host.hooks, hook.event) === name);
  const hooks = parts.filter(({ kind, name }) => kind === "hook" && name in HOOK_INTENTS && !isDeclared(name));
  return {
    start: pkg.servers.length === 0 && parts.some(({ kind }) => kind === "tool") ? [gone("a server")] : [],
    hooks: hooks.map(({ name }) => gone(`a ${name} hook`))
  };
}
function asCheck({ severity, message, fix }) {
  return { status: severity === "error" ? "failed" : "warning", message, fix };
}

// packages/cli/src/verbs/ship/doctor.ts
var doctorVerb = async ([given2 = "."], { target, timeout, real }, terminal) => {
  const installed = existsSync(given2) ? void 0 : (await import("./direct-IFXYO3GR.js")).installedDir(given2);
  const report = await doctor({
    dir: installed ?? given2,
    isPackage: installed !== void 0,
    targets: target?.split(",").map((id) => id.trim()),
    timeoutMs: durationFlag("--timeout", timeout),
    real,
    signal: real ? terminal.signal : void 0,
    onProgress: (text) => terminal.progress(dim(text))
  });
  return { data: report, human: render(report), failed: !report.ok };
};
var cells = {
  ok: green("ok"),
  warning: yellow("warning"),
  failed: red("failed"),
  none: dim("-")
};
var NOT_RUN = "tenon started it by each host's rules. `tenon doctor --real` asks the agents that are installed.";
var isolations = {
  namespace: "a network namespace that has only loopback",
  proxy: "a proxy that refuses everything (no network namespace can be had here, so a program that ignores HTTPS_PROXY is not held)"
};
function render({ hosts, issues, real }) {
  const checks = hosts.map((host) => [
    host.title,
    ...CHECKS.map((name) => cells[host.checks[name].status]),
    host.evidence,
    host.notes.length > 0 ? dim(host.notes.join("; ")) : ""
  ]);
  const names = hosts.flatMap(
    ({ title, tools, name_addition: added }) => tools.map((tool, index) => index > 0 ? ["", tool] : [title, added ? `${tool} ${dim(`(plus ${added})`)}` : tool])
  );
  const failing = hosts.filter((host) => !host.ok).length;
  return paragraphs(
    renderIssues(issues),
    table([["host", ...CHECKS, "rests on"].map(bold), ...checks]),
    !real && names.length > 0 && `${bold("Tool names")}
${table(names, "  ")}`,
    ...causes(hosts),
    failing > 0 && red(`${count(failing, "host")} of ${hosts.length} would fail.`),
    real ? renderReal(real) : failing === 0 && lines(green(`${count(hosts.length, "host")} would load it.`), dim(NOT_RUN))
  );
}
function renderReal({ agents, not_installed: absent }) {
  const rows = agents.map(({ title, version = "", checks }) => [
    title,
    dim(version),
    ...REAL_CHECKS.map((name) => cells[checks[name].status])
  ]);
  const arrivals = REAL_CHECKS.flatMap((kind) => {
    const pairs = agents.flatMap(
      ({ title, checks }) => checks[kind].reached?.length ? [[checks[kind].reached.join(", "), title]] : []
    );
    return grouped(pairs).map(([names, titles], index) => [index > 0 ? "" : kind, `${names} ${dim(`(${titles})`)}`]);
  });
  const untried = agents.flatMap(
    ({ checks }) => REAL_CHECKS.flatMap((kind) => Object.entries(checks[kind].untried ?? {}).map(([name, why]) => `${why}
${name}`))
  );
  const reasons = grouped([...new Set(untried)].map((entry) => entry.split("\n")));
  const failing = agents.filter(({ ok }) => !ok).map(({ title }) => title);
  const held = [...new Set(agents.map(({ isolation }) => isolations[isolation]))].join(", or ");
  return paragraphs(
    table([["run for real", "", ...REAL_CHECKS].map(bold), ...rows]),
    arrivals.length > 0 && `${bold("What reached the model, and which hooks fired")}
${table(arrivals, "  ")}`,
    reasons.length > 0 && lines(bold("Not tried"), ...reasons.map(([why, names]) => `  ${names}: ${why}`)),
    ...causes(agents),
    lines(
      dim(`Each ran in a scratch home, behind ${held}.`),
      absent.length > 0 && dim(`Not installed: ${absent.join(", ")}.`)
    ),
    failing.length > 0 ? red(`It failed in ${failing.join(", ")}.`) : green(`It ran in ${count(agents.length, "agent")}.`)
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
    const heading = `${bold(titles.join(", "))} ${name} ${cells[status]}`;
    return lines(heading, message, fix && `${cyan("fix:")} ${fix}`).replaceAll("\n", "\n  ");
  });
}
export {
  doctorVerb
};
