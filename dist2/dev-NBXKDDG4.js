import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  build
} from "./chunk-WU2QPO45.js";
import "./chunk-7K63Z3RN.js";
import "./chunk-SIXGNFHI.js";
import "./chunk-3BOLIHHJ.js";
import {
  forEachExtension,
  fromHere,
  nameGuard,
  renderFailureIn,
  renderIssuesIn
} from "./chunk-5TZHPSH3.js";
import "./chunk-L66PIA7R.js";
import {
  extensionsAt,
  refuseMonorepo
} from "./chunk-IZ7G6LQE.js";
import "./chunk-3Q7USTXQ.js";
import "./chunk-SYFS2CO2.js";
import "./chunk-MBT4HQFC.js";
import "./chunk-EGMDZSOQ.js";
import "./chunk-4SBOMS6R.js";
import "./chunk-MVPOT2YB.js";
import {
  pluginReload
} from "./chunk-PN5L3VZT.js";
import {
  renderHolders,
  renderOffer,
  settingHints
} from "./chunk-WJMV3YKN.js";
import "./chunk-MLJKAES3.js";
import {
  renderLogEntry
} from "./chunk-ALZI7H7R.js";
import {
  keepConsole
} from "./chunk-6AE6QV3W.js";
import "./chunk-QABLVAQ3.js";
import {
  isDaemonGone,
  openDaemon,
  untilStopped
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import "./chunk-AHRKO4BN.js";
import {
  buildOptionsFrom,
  inspectPortFrom
} from "./chunk-DPO3ODEY.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  clock,
  lines,
  paragraphs,
  renderFailure,
  renderIssues,
  shortHash,
  shownPath,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  cyan,
  dim,
  green,
  yellow
} from "./chunk-Y22JZESV.js";
import "./chunk-CQE6KDIU.js";
import "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import {
  holdersOf
} from "./chunk-WCRWBYFM.js";
import "./chunk-B2CVG7U5.js";
import "./chunk-LBAOA6DX.js";
import {
  resolveOrigin
} from "./chunk-NSNZ2G6N.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  toolId
} from "./chunk-MRAPPLXC.js";
import "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import {
  harmlessTool
} from "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  TenonError,
  codeOf,
  init_always_loaded,
  init_error,
  init_variables,
  toFailure,
  variablesReferredTo
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/write/dev.ts
init_always_loaded();
init_error();

// packages/host/src/remote/dev.ts
init_always_loaded();
init_error();
import { resolve } from "node:path";
init_variables();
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
    this.origin = resolveOrigin(this.workspace, resolve(dir));
  }
  static async open(dir, flags) {
    return new _DevSession(await openDaemon(flags), dir);
  }
  /** For a project that is linked already. */
  static async reopen(linked, dir) {
    const { name, origin_path, workspace_id } = linked;
    if (!linked.dev || !origin_path) {
      const fix = `Use \`tenon update ${shellWord(name)}\` for an install, or link a project with \`tenon dev <dir>\`.`;
      throw new TenonError("not_linked", `${name} is not a dev link in this workspace.`, { fix });
    }
    const session = await _DevSession.open(dir ?? origin_path, { workspace: workspace_id });
    if (session.origin === origin_path) return session;
    throw new TenonError("origin_mismatch", `${name} is linked to ${origin_path}, not to ${session.origin}.`, {
      fix: `Leave the folder out, or move the link with \`tenon dev ${shellWord(dir ?? ".")}\`.`
    });
  }
  /** For another project in the same workspace. */
  beside(dir) {
    return Object.assign(new _DevSession(this.daemon, dir), { onReconnect: this.onReconnect });
  }
  async reconnect() {
    this.daemon = await openDaemon({ workspace: this.workspace });
    await this.#sendFailure(this.daemon).catch(() => {
    });
    await this.onReconnect?.(this.daemon).catch(() => {
    });
  }
  /** Resolves once the generation serves. With `linkedAs`, it must have that link's name. */
  link({ generationHash, manifest }, linkedAs) {
    const names = [...Object.keys(manifest.settings), ...variablesReferredTo(manifest.servers)];
    const body = { origin_path: this.origin, generation_hash: generationHash, inspect_port: this.inspectPort };
    const turn = ++this.#turns;
    this.#failure = void 0;
    return this.#withDaemon(async (daemon) => {
      daemon.offer(names);
      if (turn !== this.#turns) throw new TenonError("superseded", "A newer generation has been built.");
      const linked = await daemon.request(linkedAs ? "POST /api/extensions/:name/reload" : "POST /api/extensions/dev", {
        name: linkedAs,
        body
      });
      this.lent = linked.lent;
      return linked;
    }).catch((error) => {
      if (turn === this.#turns && codeOf(error) === "activation_failed") this.#failure = toFailure(error);
      throw error;
    });
  }
  async linkIntoCompozy({ name, generationHash }) {
    const { CompozyLink } = await import("./daemon-link-6GYWPQPV.js");
    this.#compozy ??= new CompozyLink(this.workspace, this.origin, process.env);
    await this.#compozy.link(name, generationHash);
  }
  /** Puts a failed build into the link's status. Failing to do so must not hide the build's own error. */
  async reportFailure(error) {
    this.#failure = toFailure(error);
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
      if (!isDaemonGone(error)) throw error;
      await this.reconnect();
      return work(this.daemon);
    }
  }
};

// packages/cli/src/verbs/write/dev.ts
var SURFACE_TRIALS = {
  "memory.backend": "tenon memory store <key> <content>",
  "model.source": "tenon model list",
  "loop.watch_source": "tenon watch list"
};
var dev = async ([dir = "."], flags, terminal) => {
  if (flags.poll && !flags.watch) throw usageError("--poll only has a meaning with --watch.", "Add --watch.");
  const inspectPort = inspectPortFrom(flags);
  const options = {
    ...buildOptionsFrom(flags),
    dir,
    debug: inspectPort === void 0 ? void 0 : "attach"
  };
  const session = await DevSession.open(dir, flags);
  const extensions = extensionsAt(dir);
  if (inspectPort !== void 0) refuseMonorepo(dir, "--inspect");
  session.inspectPort = inspectPort;
  if (flags.ui) session.onReconnect = await keepConsole(session.daemon, terminal);
  if (flags.watch) {
    const what = extensions.length > 0 ? extensions.map(shownPath).join(", ") : session.origin;
    terminal.progress(
      dim(`Watching ${what}. Press Ctrl-C to stop; the link${extensions.length > 1 ? "s stay" : " stays"}.`)
    );
  }
  if (extensions.length > 0) return (flags.watch ? watchEach : linkEach)(extensions, session, options, flags, terminal);
  if (flags.watch) return watchProject(session, options, flags, terminal);
  const built = await build({ ...options, signal: terminal.signal }).catch(async (error) => {
    if (flags.ui) await session.reportFailure(error);
    throw error;
  });
  terminal.progress(renderIssues(built.issues));
  const { extension: status } = await session.link(built);
  if (flags.compozy) await session.linkIntoCompozy(built);
  const isForAgents = Boolean(
    status.tools ?? status.skills ?? status.commands ?? status.rules ?? built.manifest.hooks[0]
  );
  const hints = table([
    ["Try it", cyan(trialOf(status, built))],
    ...isForAgents ? [["Give it to your agent", cyan("tenon connect <host>")]] : [],
    ["Edit it live", cyan(`tenon dev ${dir === "." ? "" : `${shownPath(dir)} `}--watch`)]
  ]);
  const linked = renderLinked("Linked", status, flags.compozy ? ", also in Compozy" : "");
  return { data: status, human: paragraphs(linked, hints) };
};
async function linkEach(extensions, root, options, flags, terminal) {
  const claimName = nameGuard();
  return forEachExtension(extensions, terminal, async (dir) => {
    const session = root.beside(dir);
    const built = await build({ ...options, dir, signal: terminal.signal });
    claimName(dir, built);
    terminal.progress(renderIssuesIn(dir, built.issues));
    const { extension: status } = await session.link(built);
    if (flags.compozy) await session.linkIntoCompozy(built);
    return { data: status, human: renderLinked("Linked", status, flags.compozy ? ", also in Compozy" : "") };
  });
}
async function watchEach(extensions, root, options, flags, terminal) {
  const claimName = nameGuard();
  const watchOne = async (dir) => watchProject(root.beside(dir), { ...options, dir }, flags, terminal, claimName);
  await Promise.all(
    extensions.map(
      (dir) => watchOne(dir).catch((error) => {
        terminal.failed = true;
        terminal.progress(`${renderFailureIn(dir, toFailure(error))}
${yellow("That one is not watched.")}`);
      })
    )
  );
  return void 0;
}
var reload = async ([name, dir], flags, terminal) => {
  const options = buildOptionsFrom(flags);
  const { extension } = await (await openDaemon(flags)).request("GET /api/extensions/:name/status", { name });
  if (extension.source === "plugin") return pluginReload([extension.name], flags, terminal);
  const session = await DevSession.reopen(extension, dir);
  const built = await build({ ...options, dir: session.origin, signal: terminal.signal }).catch(
    async (error) => {
      await session.reportFailure(error);
      throw error;
    }
  );
  terminal.progress(renderIssues(built.issues));
  const { extension: status } = await session.link(built, name);
  return { data: status, human: renderLinked("Reloaded", status) };
};
function trialOf({ name, tools = [], capabilities = [] }, { manifest }) {
  const idOf = (tool2) => tool2.id ?? toolId(name, tool2.name);
  const tool = harmlessTool(manifest.tools.filter((it) => tools.includes(idOf(it))));
  if (tool) return `tenon tool invoke ${idOf(tool)} --input ${shellWord("{\u2026}")}`;
  if (tools.length > 0) return "tenon tool list";
  return capabilities.map((provide) => SURFACE_TRIALS[provide]).find(Boolean) ?? "tenon resource list";
}
function renderLinked(verb, status, note = "") {
  const { name, version, generation_hash = "", diagnostics = [] } = status;
  const line = `${green(verb)} ${bold(name)} ${version}  ${dim(`${renderOffer(status)}, generation ${shortHash(generation_hash)}${note}`)}`;
  const disabled = status.state === "disabled" && `${yellow("It is disabled:")} tenon enable ${shellWord(name)}`;
  const debugged = status.inspect_port !== void 0 && yellow(
    `A debugger can attach to 127.0.0.1:${status.inspect_port}, until the next \`tenon dev\` without --inspect.`
  );
  const holders = renderHolders(name, holdersOf(name, status.workspace_id));
  return lines(line, disabled, holders, debugged, ...settingHints(status), renderIssues(diagnostics));
}
async function watchProject(session, options, flags, terminal, claimName) {
  const { watch } = await import("./watch-T5WHOYN6.js");
  const { signal } = terminal;
  let serving;
  let shownWarnings = "";
  const project = claimName && session.origin;
  async function onBuild(built) {
    const warnings = renderIssues(built.issues);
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
      terminal.progress(renderFailure(toFailure(error)));
    }
    await terminal.printItem({
      data: { project, ...status },
      human: `${dim(clock())} ${renderLinked(verb, status, note)}`
    });
    return busy;
  }
  async function onError(error) {
    if (signal.aborted || codeOf(error) === "superseded") return;
    const failure = toFailure(error);
    const isActivation = failure.code === "activation_failed";
    if (!isActivation) await session.reportFailure(error);
    const kept = serving && !isActivation ? `Generation ${shortHash(serving.generation_hash ?? "")} keeps serving. ` : "";
    const shown = project ? renderFailureIn(project, failure) : renderFailure(failure);
    if (terminal.format !== "human") await terminal.printItem({ data: { project, error: failure }, human: "" });
    else terminal.progress(`${shown}
${dim(clock())} ${yellow(`${kept}Waiting for a change.`)}`);
  }
  const pollMs = flags.poll ? session.daemon.watchIntervalMs : void 0;
  const onLog = (entry) => {
    const message = project ? `${cyan(serving?.name ?? shownPath(project))} ${entry.message}` : entry.message;
    terminal.progress(renderLogEntry({ ...entry, message }));
  };
  const onBuildAmongOthers = (built) => {
    claimName?.(session.origin, built);
    return onBuild({ ...built, issues: fromHere(session.origin, built.issues) });
  };
  await Promise.all([
    followLog(session, signal, onLog),
    watch({ ...options, pollMs, signal, onBuild: project ? onBuildAmongOthers : onBuild, onError })
  ]);
  return void 0;
}
function followLog(session, signal, onLog) {
  let isFirst = true;
  return untilStopped(signal, async () => {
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
export {
  dev,
  reload
};
