import { extensionsAt, refuseMonorepo } from "@tenon/build/monorepo";
import { type BuildOptions, type BuildResult, build } from "@tenon/build/pipeline/builder";
import { harmlessTool, type ToolDescription } from "@tenon/contract/description";
import { codeOf, toFailure } from "@tenon/contract/error";
import { shellWord } from "@tenon/contract/shell";
import type { ExtensionStatus, LogEntry } from "@tenon/contract/status";
import { toolId } from "@tenon/contract/tool-id";
import { holdersOf } from "@tenon/host/remote/agents/record";
import { openDaemon, type ScopeFlags, untilStopped } from "@tenon/host/remote/daemon";
import { DevSession } from "@tenon/host/remote/dev";
import { type BuildFlags, buildOptionsFrom, type InspectFlags, inspectPortFrom } from "../../flags.ts";
import { renderHolders } from "../../output/agents.ts";
import {
  clock,
  lines,
  paragraphs,
  renderFailure,
  renderIssues,
  shortHash,
  shownPath,
  table,
} from "../../output/human.ts";
import { renderOffer, settingHints } from "../../output/status.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";
import { type RunVerb, usageError } from "../../verb.ts";
import { pluginReload } from "../run/extensions.ts";
import { renderLogEntry } from "../run/logs.ts";
import { keepConsole } from "../run/ui.ts";
import { forEachExtension, fromHere, type NameGuard, nameGuard, renderFailureIn, renderIssuesIn } from "./each.ts";

export interface DevFlags extends ScopeFlags, BuildFlags, InspectFlags {
  watch?: boolean;
  poll?: boolean;
  ui?: boolean;
  compozy?: boolean;
}

const SURFACE_TRIALS: Record<string, string> = {
  "memory.backend": "tenon memory store <key> <content>",
  "model.source": "tenon model list",
  "loop.watch_source": "tenon watch list",
};

export const dev: RunVerb<DevFlags> = async ([dir = "."], flags, terminal) => {
  if (flags.poll && !flags.watch) throw usageError("--poll only has a meaning with --watch.", "Add --watch.");
  const inspectPort = inspectPortFrom(flags);
  const options: BuildOptions = {
    ...buildOptionsFrom(flags),
    dir,
    debug: inspectPort === undefined ? undefined : "attach",
  };
  const session = await DevSession.open(dir, flags);
  const extensions = extensionsAt(dir);
  if (inspectPort !== undefined) refuseMonorepo(dir, "--inspect");
  session.inspectPort = inspectPort;
  if (flags.ui) session.onReconnect = await keepConsole(session.daemon, terminal);
  if (flags.watch) {
    const what = extensions.length > 0 ? extensions.map(shownPath).join(", ") : session.origin;
    terminal.progress(
      dim(`Watching ${what}. Press Ctrl-C to stop; the link${extensions.length > 1 ? "s stay" : " stays"}.`),
    );
  }
  if (extensions.length > 0) return (flags.watch ? watchEach : linkEach)(extensions, session, options, flags, terminal);
  if (flags.watch) return watchProject(session, options, flags, terminal);
  const built = await build({ ...options, signal: terminal.signal }).catch(async (error: unknown) => {
    if (flags.ui) await session.reportFailure(error);
    throw error;
  });
  terminal.progress(renderIssues(built.issues));
  const { extension: status } = await session.link(built);
  if (flags.compozy) await session.linkIntoCompozy(built);
  const isForAgents = Boolean(
    status.tools ?? status.skills ?? status.commands ?? status.rules ?? built.manifest.hooks[0],
  );
  const hints = table([
    ["Try it", cyan(trialOf(status, built))],
    ...(isForAgents ? [["Give it to your agent", cyan("tenon connect <host>")]] : []),
    ["Edit it live", cyan(`tenon dev ${dir === "." ? "" : `${shownPath(dir)} `}--watch`)],
  ]);
  const linked = renderLinked("Linked", status, flags.compozy ? ", also in Compozy" : "");
  return { data: status, human: paragraphs(linked, hints) };
};

async function linkEach(
  extensions: string[],
  root: DevSession,
  options: BuildOptions,
  flags: DevFlags,
  terminal: Terminal,
): Promise<Outcome> {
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

/** Each has a watcher of its own, which follows the shared files that its build read, and no others. */
async function watchEach(
  extensions: string[],
  root: DevSession,
  options: BuildOptions,
  flags: DevFlags,
  terminal: Terminal,
): Promise<undefined> {
  const claimName = nameGuard();
  const watchOne = async (dir: string) =>
    watchProject(root.beside(dir), { ...options, dir }, flags, terminal, claimName);
  await Promise.all(
    extensions.map((dir) =>
      watchOne(dir).catch((error: unknown) => {
        terminal.failed = true;
        terminal.progress(`${renderFailureIn(dir, toFailure(error))}\n${yellow("That one is not watched.")}`);
      }),
    ),
  );
  return undefined;
}

export const reload: RunVerb<DevFlags> = async ([name, dir], flags, terminal) => {
  const options = buildOptionsFrom(flags);
  const { extension } = await (await openDaemon(flags)).request("GET /api/extensions/:name/status", { name });
  if (extension.source === "plugin") return pluginReload([extension.name], flags, terminal);
  const session = await DevSession.reopen(extension, dir);
  const built = await build({ ...options, dir: session.origin, signal: terminal.signal }).catch(
    async (error: unknown) => {
      await session.reportFailure(error);
      throw error;
    },
  );
  terminal.progress(renderIssues(built.issues));
  const { extension: status } = await session.link(built, name);
  return { data: status, human: renderLinked("Reloaded", status) };
};

/** A command that shows the extension at work. */
function trialOf({ name, tools = [], capabilities = [] }: ExtensionStatus, { manifest }: BuildResult): string {
  const idOf = (tool: ToolDescription): string => tool.id ?? toolId(name, tool.name);
  const tool = harmlessTool(manifest.tools.filter((it) => tools.includes(idOf(it))));
  if (tool) return `tenon tool invoke ${idOf(tool)} --input ${shellWord("{…}")}`;
  if (tools.length > 0) return "tenon tool list";
  return capabilities.map((provide) => SURFACE_TRIALS[provide]).find(Boolean) ?? "tenon resource list";
}

function renderLinked(verb: string, status: ExtensionStatus, note: string = ""): string {
  const { name, version, generation_hash = "", diagnostics = [] } = status;
  const line = `${green(verb)} ${bold(name)} ${version}  ${dim(`${renderOffer(status)}, generation ${shortHash(generation_hash)}${note}`)}`;
  const disabled = status.state === "disabled" && `${yellow("It is disabled:")} tenon enable ${shellWord(name)}`;
  const debugged =
    status.inspect_port !== undefined &&
    yellow(
      `A debugger can attach to 127.0.0.1:${status.inspect_port}, until the next \`tenon dev\` without --inspect.`,
    );
  const holders = renderHolders(name, holdersOf(name, status.workspace_id));
  return lines(line, disabled, holders, debugged, ...settingHints(status), renderIssues(diagnostics));
}

/** Rebuilds and swaps on every save until the user stops it. No failure ends it. With `claimName` it is one of several. */
async function watchProject(
  session: DevSession,
  options: BuildOptions,
  flags: DevFlags,
  terminal: Terminal,
  claimName?: NameGuard,
): Promise<undefined> {
  const { watch } = await import("@tenon/build/watch/watch");
  const { signal } = terminal;
  let serving: ExtensionStatus | undefined;
  let shownWarnings = "";
  const project = claimName && session.origin;

  async function onBuild(built: BuildResult): Promise<string[]> {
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
      // The generation is good and serves here, so this is no failed build.
      terminal.progress(renderFailure(toFailure(error)));
    }
    await terminal.printItem({
      data: { project, ...status },
      human: `${dim(clock())} ${renderLinked(verb, status, note)}`,
    });
    return busy;
  }

  async function onError(error: unknown): Promise<void> {
    if (signal.aborted || codeOf(error) === "superseded") return;
    const failure = toFailure(error);
    const isActivation = failure.code === "activation_failed";
    if (!isActivation) await session.reportFailure(error);
    const kept =
      serving && !isActivation ? `Generation ${shortHash(serving.generation_hash ?? "")} keeps serving. ` : "";
    const shown = project ? renderFailureIn(project, failure) : renderFailure(failure);
    if (terminal.format !== "human") await terminal.printItem({ data: { project, error: failure }, human: "" });
    else terminal.progress(`${shown}\n${dim(clock())} ${yellow(`${kept}Waiting for a change.`)}`);
  }

  const pollMs = flags.poll ? session.daemon.watchIntervalMs : undefined;
  const onLog = (entry: LogEntry) => {
    const message = project ? `${cyan(serving?.name ?? shownPath(project))} ${entry.message}` : entry.message;
    terminal.progress(renderLogEntry({ ...entry, message }));
  };
  const onBuildAmongOthers = (built: BuildResult) => {
    claimName?.(session.origin, built);
    return onBuild({ ...built, issues: fromHere(session.origin, built.issues) });
  };
  await Promise.all([
    followLog(session, signal, onLog),
    watch({ ...options, pollMs, signal, onBuild: project ? onBuildAmongOthers : onBuild, onError }),
  ]);
  return undefined;
}

/** The open stream also has the daemon keep a process ready for the next generation. */
function followLog(session: DevSession, signal: AbortSignal, onLog: (entry: LogEntry) => void): Promise<void> {
  let isFirst = true;
  return untilStopped(signal, async () => {
    try {
      if (!isFirst) await session.reconnect();
      isFirst = false;
      const query = { origin_path: session.origin, lent: session.lent.join() };
      for await (const { data } of await session.daemon.events("GET /api/extensions/dev/watch", { query, signal })) {
        onLog(data as LogEntry);
      }
    } catch {
      // Whatever is wrong with the daemon or the project, the next save reports it.
    }
  });
}

function toolChanges(before: string[], after: string[]): string {
  const added = after.filter((id) => !before.includes(id)).map((id) => `, +${id}`);
  const removed = before.filter((id) => !after.includes(id)).map((id) => `, -${id}`);
  const changes = [...added, ...removed];
  return changes.length > 4 ? `, ${added.length} added, ${removed.length} removed` : changes.join("");
}
