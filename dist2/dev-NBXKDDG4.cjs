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
  dev: () => dev,
  reload: () => reload
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_WU2QPO45 = require("./chunk-WU2QPO45.cjs");
var import_chunk_7K63Z3RN = require("./chunk-7K63Z3RN.cjs");
var import_chunk_SIXGNFHI = require("./chunk-SIXGNFHI.cjs");
var import_chunk_3BOLIHHJ = require("./chunk-3BOLIHHJ.cjs");
var import_chunk_5TZHPSH3 = require("./chunk-5TZHPSH3.cjs");
var import_chunk_L66PIA7R = require("./chunk-L66PIA7R.cjs");
var import_chunk_IZ7G6LQE = require("./chunk-IZ7G6LQE.cjs");
var import_chunk_3Q7USTXQ = require("./chunk-3Q7USTXQ.cjs");
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_MBT4HQFC = require("./chunk-MBT4HQFC.cjs");
var import_chunk_EGMDZSOQ = require("./chunk-EGMDZSOQ.cjs");
var import_chunk_4SBOMS6R = require("./chunk-4SBOMS6R.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_PN5L3VZT = require("./chunk-PN5L3VZT.cjs");
var import_chunk_WJMV3YKN = require("./chunk-WJMV3YKN.cjs");
var import_chunk_MLJKAES3 = require("./chunk-MLJKAES3.cjs");
var import_chunk_ALZI7H7R = require("./chunk-ALZI7H7R.cjs");
var import_chunk_6AE6QV3W = require("./chunk-6AE6QV3W.cjs");
var import_chunk_QABLVAQ3 = require("./chunk-QABLVAQ3.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_GSEGUC22 = require("./chunk-GSEGUC22.cjs");
var import_chunk_AHRKO4BN = require("./chunk-AHRKO4BN.cjs");
var import_chunk_DPO3ODEY = require("./chunk-DPO3ODEY.cjs");
var import_chunk_QZRRJPFN = require("./chunk-QZRRJPFN.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_CQE6KDIU = require("./chunk-CQE6KDIU.cjs");
var import_chunk_3ND7J5AZ = require("./chunk-3ND7J5AZ.cjs");
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_CIM3KGCD = require("./chunk-CIM3KGCD.cjs");
var import_chunk_ZGCWHV4I = require("./chunk-ZGCWHV4I.cjs");
var import_chunk_WCRWBYFM = require("./chunk-WCRWBYFM.cjs");
var import_chunk_B2CVG7U5 = require("./chunk-B2CVG7U5.cjs");
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_NSNZ2G6N = require("./chunk-NSNZ2G6N.cjs");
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
var import_chunk_UUUALLCC = require("./chunk-UUUALLCC.cjs");
var import_chunk_MMKNDDWK = require("./chunk-MMKNDDWK.cjs");
var import_chunk_3I6WJIL2 = require("./chunk-3I6WJIL2.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_3B2JPJ5A = require("./chunk-3B2JPJ5A.cjs");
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
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_variables)();
var DevSession = class _DevSession {
  origin;
  workspace;
  daemon;
  /** The variables that its last link lent to other clients, which the next daemon must be given again. */
  lent = [];
  /** Opens each generation to a debugger there. 0 is any port. */
  inspectPort;
  onReconnect;
  /** Why the newest build does not serve, which the next daemon must be told too. */
  #failure;
  #turns = 0;
  #compozy;
  constructor(daemon, dir) {
    this.daemon = daemon;
    this.workspace = daemon.workspace ?? "";
    this.origin = (0, import_chunk_NSNZ2G6N.resolveOrigin)(this.workspace, (0, import_node_path.resolve)(dir));
  }
  static async open(dir, flags) {
    return new _DevSession(await (0, import_chunk_NBNH5XBX.openDaemon)(flags), dir);
  }
  /** For a project that is linked already. */
  static async reopen(linked, dir) {
    const { name, origin_path, workspace_id } = linked;
    if (!linked.dev || !origin_path) {
      const fix = `Use \`tenon update ${(0, import_chunk_FJEJGZF7.shellWord)(name)}\` for an install, or link a project with \`tenon dev <dir>\`.`;
      throw new import_chunk_HGA3LSQY.TenonError("not_linked", `${name} is not a dev link in this workspace.`, { fix });
    }
    const session = await _DevSession.open(dir ?? origin_path, { workspace: workspace_id });
    if (session.origin === origin_path) return session;
    throw new import_chunk_HGA3LSQY.TenonError("origin_mismatch", `${name} is linked to ${origin_path}, not to ${session.origin}.`, {
      fix: `Leave the folder out, or move the link with \`tenon dev ${(0, import_chunk_FJEJGZF7.shellWord)(dir ?? ".")}\`.`
    });
  }
  /** For another project in the same workspace. */
  beside(dir) {
    return Object.assign(new _DevSession(this.daemon, dir), { onReconnect: this.onReconnect });
  }
  async reconnect() {
    this.daemon = await (0, import_chunk_NBNH5XBX.openDaemon)({ workspace: this.workspace });
    await this.#sendFailure(this.daemon).catch(() => {
    });
    await this.onReconnect?.(this.daemon).catch(() => {
    });
  }
  /** Resolves once the generation serves. With `linkedAs`, it must have that link's name. */
  link({ generationHash, manifest }, linkedAs) {
    const names = [...Object.keys(manifest.settings), ...(0, import_chunk_HGA3LSQY.variablesReferredTo)(manifest.servers)];
    const body = { origin_path: this.origin, generation_hash: generationHash, inspect_port: this.inspectPort };
    const turn = ++this.#turns;
    this.#failure = void 0;
    return this.#withDaemon(async (daemon) => {
      daemon.offer(names);
      if (turn !== this.#turns) throw new import_chunk_HGA3LSQY.TenonError("superseded", "A newer generation has been built.");
      const linked = await daemon.request(linkedAs ? "POST /api/extensions/:name/reload" : "POST /api/extensions/dev", {
        name: linkedAs,
        body
      });
      this.lent = linked.lent;
      return linked;
    }).catch((error) => {
      if (turn === this.#turns && (0, import_chunk_HGA3LSQY.codeOf)(error) === "activation_failed") this.#failure = (0, import_chunk_HGA3LSQY.toFailure)(error);
      throw error;
    });
  }
  async linkIntoCompozy({ name, generationHash }) {
    const { CompozyLink } = await Promise.resolve().then(() => __toESM(require("./daemon-link-6GYWPQPV.cjs")));
    this.#compozy ??= new CompozyLink(this.workspace, this.origin, process.env);
    await this.#compozy.link(name, generationHash);
  }
  /** Puts a failed build into the link's status. Failing to do so must not hide the build's own error. */
  async reportFailure(error) {
    this.#failure = (0, import_chunk_HGA3LSQY.toFailure)(error);
    await this.#withDaemon((daemon) => this.#sendFailure(daemon)).catch(() => {
    });
  }
  async #sendFailure(daemon) {
    const body = { origin_path: this.origin, failure: this.#failure };
    if (this.#failure) await daemon.request("POST /api/extensions/dev/failure", { body });
  }
  /** For requests that are safe to repeat. */
  async #withDaemon(work) {
    try {
      return await work(this.daemon);
    } catch (error) {
      if (!(0, import_chunk_NBNH5XBX.isDaemonGone)(error)) throw error;
      await this.reconnect();
      return work(this.daemon);
    }
  }
};
var SURFACE_TRIALS = {
  "memory.backend": "tenon memory store <key> <content>",
  "model.source": "tenon model list",
  "loop.watch_source": "tenon watch list"
};
var dev = async ([dir = "."], flags, terminal) => {
  if (flags.poll && !flags.watch) throw (0, import_chunk_QZRRJPFN.usageError)("--poll only has a meaning with --watch.", "Add --watch.");
  const inspectPort = (0, import_chunk_DPO3ODEY.inspectPortFrom)(flags);
  const options = {
    ...(0, import_chunk_DPO3ODEY.buildOptionsFrom)(flags),
    dir,
    debug: inspectPort === void 0 ? void 0 : "attach"
  };
  const session = await DevSession.open(dir, flags);
  const extensions = (0, import_chunk_IZ7G6LQE.extensionsAt)(dir);
  if (inspectPort !== void 0) (0, import_chunk_IZ7G6LQE.refuseMonorepo)(dir, "--inspect");
  session.inspectPort = inspectPort;
  if (flags.ui) session.onReconnect = await (0, import_chunk_6AE6QV3W.keepConsole)(session.daemon, terminal);
  if (flags.watch) {
    const what = extensions.length > 0 ? extensions.map(import_chunk_GEWAQ7MX.shownPath).join(", ") : session.origin;
    terminal.progress(
      (0, import_chunk_Y22JZESV.dim)(`Watching ${what}. Press Ctrl-C to stop; the link${extensions.length > 1 ? "s stay" : " stays"}.`)
    );
  }
  if (extensions.length > 0) return (flags.watch ? watchEach : linkEach)(extensions, session, options, flags, terminal);
  if (flags.watch) return watchProject(session, options, flags, terminal);
  const built = await (0, import_chunk_WU2QPO45.build)({ ...options, signal: terminal.signal }).catch(async (error) => {
    if (flags.ui) await session.reportFailure(error);
    throw error;
  });
  terminal.progress((0, import_chunk_GEWAQ7MX.renderIssues)(built.issues));
  const { extension: status } = await session.link(built);
  if (flags.compozy) await session.linkIntoCompozy(built);
  const isForAgents = Boolean(
    status.tools ?? status.skills ?? status.commands ?? status.rules ?? built.manifest.hooks[0]
  );
  const hints = (0, import_chunk_GEWAQ7MX.table)([
    ["Try it", (0, import_chunk_Y22JZESV.cyan)(trialOf(status, built))],
    ...isForAgents ? [["Give it to your agent", (0, import_chunk_Y22JZESV.cyan)("tenon connect <host>")]] : [],
    ["Edit it live", (0, import_chunk_Y22JZESV.cyan)(`tenon dev ${dir === "." ? "" : `${(0, import_chunk_GEWAQ7MX.shownPath)(dir)} `}--watch`)]
  ]);
  const linked = renderLinked("Linked", status, flags.compozy ? ", also in Compozy" : "");
  return { data: status, human: (0, import_chunk_GEWAQ7MX.paragraphs)(linked, hints) };
};
async function linkEach(extensions, root, options, flags, terminal) {
  const claimName = (0, import_chunk_5TZHPSH3.nameGuard)();
  return (0, import_chunk_5TZHPSH3.forEachExtension)(extensions, terminal, async (dir) => {
    const session = root.beside(dir);
    const built = await (0, import_chunk_WU2QPO45.build)({ ...options, dir, signal: terminal.signal });
    claimName(dir, built);
    terminal.progress((0, import_chunk_5TZHPSH3.renderIssuesIn)(dir, built.issues));
    const { extension: status } = await session.link(built);
    if (flags.compozy) await session.linkIntoCompozy(built);
    return { data: status, human: renderLinked("Linked", status, flags.compozy ? ", also in Compozy" : "") };
  });
}
async function watchEach(extensions, root, options, flags, terminal) {
  const claimName = (0, import_chunk_5TZHPSH3.nameGuard)();
  const watchOne = async (dir) => watchProject(root.beside(dir), { ...options, dir }, flags, terminal, claimName);
  await Promise.all(
    extensions.map(
      (dir) => watchOne(dir).catch((error) => {
        terminal.failed = true;
        terminal.progress(`${(0, import_chunk_5TZHPSH3.renderFailureIn)(dir, (0, import_chunk_HGA3LSQY.toFailure)(error))}
${(0, import_chunk_Y22JZESV.yellow)("That one is not watched.")}`);
      })
    )
  );
  return void 0;
}
var reload = async ([name, dir], flags, terminal) => {
  const options = (0, import_chunk_DPO3ODEY.buildOptionsFrom)(flags);
  const { extension } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/extensions/:name/status", { name });
  if (extension.source === "plugin") return (0, import_chunk_PN5L3VZT.pluginReload)([extension.name], flags, terminal);
  const session = await DevSession.reopen(extension, dir);
  const built = await (0, import_chunk_WU2QPO45.build)({ ...options, dir: session.origin, signal: terminal.signal }).catch(
    async (error) => {
      await session.reportFailure(error);
      throw error;
    }
  );
  terminal.progress((0, import_chunk_GEWAQ7MX.renderIssues)(built.issues));
  const { extension: status } = await session.link(built, name);
  return { data: status, human: renderLinked("Reloaded", status) };
};
function trialOf({ name, tools = [], capabilities = [] }, { manifest }) {
  const idOf = (tool2) => tool2.id ?? (0, import_chunk_MRAPPLXC.toolId)(name, tool2.name);
  const tool = (0, import_chunk_DYG6X5AY.harmlessTool)(manifest.tools.filter((it) => tools.includes(idOf(it))));
  if (tool) return `tenon tool invoke ${idOf(tool)} --input ${(0, import_chunk_FJEJGZF7.shellWord)("{\u2026}")}`;
  if (tools.length > 0) return "tenon tool list";
  return capabilities.map((provide) => SURFACE_TRIALS[provide]).find(Boolean) ?? "tenon resource list";
}
function renderLinked(verb, status, note = "") {
  const { name, version, generation_hash = "", diagnostics = [] } = status;
  const line = `${(0, import_chunk_Y22JZESV.green)(verb)} ${(0, import_chunk_Y22JZESV.bold)(name)} ${version}  ${(0, import_chunk_Y22JZESV.dim)(`${(0, import_chunk_WJMV3YKN.renderOffer)(status)}, generation ${(0, import_chunk_GEWAQ7MX.shortHash)(generation_hash)}${note}`)}`;
  const disabled = status.state === "disabled" && `${(0, import_chunk_Y22JZESV.yellow)("It is disabled:")} tenon enable ${(0, import_chunk_FJEJGZF7.shellWord)(name)}`;
  const debugged = status.inspect_port !== void 0 && (0, import_chunk_Y22JZESV.yellow)(
    `A debugger can attach to 127.0.0.1:${status.inspect_port}, until the next \`tenon dev\` without --inspect.`
  );
  const holders = (0, import_chunk_WJMV3YKN.renderHolders)(name, (0, import_chunk_WCRWBYFM.holdersOf)(name, status.workspace_id));
  return (0, import_chunk_GEWAQ7MX.lines)(line, disabled, holders, debugged, ...(0, import_chunk_WJMV3YKN.settingHints)(status), (0, import_chunk_GEWAQ7MX.renderIssues)(diagnostics));
}
async function watchProject(session, options, flags, terminal, claimName) {
  const { watch } = await Promise.resolve().then(() => __toESM(require("./watch-T5WHOYN6.cjs")));
  const { signal } = terminal;
  let serving;
  let shownWarnings = "";
  const project = claimName && session.origin;
  async function onBuild(built) {
    const warnings = (0, import_chunk_GEWAQ7MX.renderIssues)(built.issues);
    if (warnings !== shownWarnings) terminal.progress(warnings);
    shownWarnings = warnings;
    const { extension: status, busy } = await session.link(built);
    const verb = serving ? "Reloaded" : "Linked";
    let note = serving ? toolChanges(serving.tools ?? [], status.tools ?? []) : "";
    serving = status;
    try {
      if (flags.compozy) await session.linkIntoCompozy(built);
      if (flags.compozy) note += ", also in Compozy";
    } catch (error) {
      terminal.progress((0, import_chunk_GEWAQ7MX.renderFailure)((0, import_chunk_HGA3LSQY.toFailure)(error)));
    }
    await terminal.printItem({
      data: { project, ...status },
      human: `${(0, import_chunk_Y22JZESV.dim)((0, import_chunk_GEWAQ7MX.clock)())} ${renderLinked(verb, status, note)}`
    });
    return busy;
  }
  async function onError(error) {
    if (signal.aborted || (0, import_chunk_HGA3LSQY.codeOf)(error) === "superseded") return;
    const failure = (0, import_chunk_HGA3LSQY.toFailure)(error);
    const isActivation = failure.code === "activation_failed";
    if (!isActivation) await session.reportFailure(error);
    const kept = serving && !isActivation ? `Generation ${(0, import_chunk_GEWAQ7MX.shortHash)(serving.generation_hash ?? "")} keeps serving. ` : "";
    const shown = project ? (0, import_chunk_5TZHPSH3.renderFailureIn)(project, failure) : (0, import_chunk_GEWAQ7MX.renderFailure)(failure);
    if (terminal.format !== "human") await terminal.printItem({ data: { project, error: failure }, human: "" });
    else terminal.progress(`${shown}
${(0, import_chunk_Y22JZESV.dim)((0, import_chunk_GEWAQ7MX.clock)())} ${(0, import_chunk_Y22JZESV.yellow)(`${kept}Waiting for a change.`)}`);
  }
  const pollMs = flags.poll ? session.daemon.watchIntervalMs : void 0;
  const onLog = (entry) => {
    const message = project ? `${(0, import_chunk_Y22JZESV.cyan)(serving?.name ?? (0, import_chunk_GEWAQ7MX.shownPath)(project))} ${entry.message}` : entry.message;
    terminal.progress((0, import_chunk_ALZI7H7R.renderLogEntry)({ ...entry, message }));
  };
  const onBuildAmongOthers = (built) => {
    claimName?.(session.origin, built);
    return onBuild({ ...built, issues: (0, import_chunk_5TZHPSH3.fromHere)(session.origin, built.issues) });
  };
  await Promise.all([
    followLog(session, signal, onLog),
    watch({ ...options, pollMs, signal, onBuild: project ? onBuildAmongOthers : onBuild, onError })
  ]);
  return void 0;
}
function followLog(session, signal, onLog) {
  let isFirst = true;
  return (0, import_chunk_NBNH5XBX.untilStopped)(signal, async () => {
    try {
      if (!isFirst) await session.reconnect();
      isFirst = false;
      const query = { origin_path: session.origin, lent: session.lent.join() };
      for await (const { data } of await session.daemon.events("GET /api/extensions/dev/watch", { query, signal })) {
        onLog(data);
      }
    } catch {
    }
  });
}
function toolChanges(before, after) {
  const added = after.filter((id) => !before.includes(id)).map((id) => `, +${id}`);
  const removed = before.filter((id) => !after.includes(id)).map((id) => `, -${id}`);
  const changes = [...added, ...removed];
  return changes.length > 4 ? `, ${added.length} added, ${removed.length} removed` : changes.join("");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  dev,
  reload
});
