import type { BuildOptions, BuildResult } from "@tenon/build/pipeline/builder";
import { watch } from "@tenon/build/watch/watch";
import { codeOf, toFailure } from "@tenon/contract/error";
import type { ExtensionStatus, LogEntry } from "@tenon/contract/status";
import { untilStopped } from "@tenon/host/remote/daemon";
import { clock, renderFailure, shortHash } from "../../output/human.ts";
import { dim, yellow } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { type DevFlags, renderLinked, renderWarnings } from "./dev.ts";
import type { DevSession } from "./dev-session.ts";
import { renderLogEntry } from "./logs.ts";

/** Rebuilds and swaps on every save until the user stops it. No failure ends it. */
export async function watchProject(
  session: DevSession,
  options: BuildOptions,
  flags: DevFlags,
  terminal: Terminal,
): Promise<undefined> {
  const { signal } = terminal;
  let serving: ExtensionStatus | undefined;
  let shownWarnings = "";

  async function onBuild(built: BuildResult): Promise<string[]> {
    const warnings = renderWarnings(built);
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
    await terminal.printItem({ data: status, human: `${dim(clock())} ${renderLinked(verb, status, note)}` });
    return busy;
  }

  async function onError(error: unknown): Promise<void> {
    if (signal.aborted || codeOf(error) === "superseded") return;
    const failure = toFailure(error);
    const isActivation = failure.code === "activation_failed";
    if (!isActivation) await session.reportFailure(error);
    const kept =
      serving && !isActivation ? `Generation ${shortHash(serving.generation_hash ?? "")} keeps serving. ` : "";
    if (terminal.format !== "human") await terminal.printItem({ data: { error: failure }, human: "" });
    else terminal.progress(`${renderFailure(failure)}\n${dim(clock())} ${yellow(`${kept}Waiting for a change.`)}`);
  }

  terminal.progress(dim(`Watching ${session.origin}. Press Ctrl-C to stop; the link stays.`));
  const pollMs = flags.poll ? session.daemon.watchIntervalMs : undefined;
  await Promise.all([followLog(session, terminal), watch({ ...options, pollMs, signal, onBuild, onError })]);
  return undefined;
}

/** The open stream also has the daemon keep a process ready for the next generation. */
function followLog(session: DevSession, terminal: Terminal): Promise<void> {
  const { signal } = terminal;
  const query = { origin_path: session.origin };
  let isFirst = true;
  return untilStopped(signal, async () => {
    try {
      if (!isFirst) await session.reconnect();
      isFirst = false;
      for await (const { data } of await session.daemon.events("GET", "/api/extensions/dev/watch", { query, signal })) {
        terminal.progress(renderLogEntry(data as LogEntry));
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
