import type { Failure } from "@tenon/contract/error";
import type { WatchResult } from "@tenon/host/compozy/watch";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { type InputFlags, inputFrom } from "../../flags.ts";
import { table, warning } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Outcome } from "../../output/terminal.ts";
import { durationFlag, type RunVerb } from "../../verb.ts";

interface PollFlags extends ScopeFlags, InputFlags {
  stateDigest?: string;
  follow?: boolean;
  interval?: string;
}

export const watchList: RunVerb<ScopeFlags> = async (_, flags) => {
  const { kinds } = await (await openDaemon(flags)).request("GET /api/watch");
  const rows = kinds.map(({ kind, extension }) => [bold(kind), extension]);
  return { data: kinds, human: table(rows) || "No extension here is a watch source." };
};

export const watchPoll: RunVerb<PollFlags> = async ([kind], flags, terminal) => {
  const interval = durationFlag("--interval", flags.interval);
  const spec = { ...(await inputFrom(flags)), kind };
  const body = { spec, expected_state_digest: flags.stateDigest, interval_ms: interval && Math.ceil(interval) };
  const daemon = await openDaemon(flags);
  if (!flags.follow) return outcomeOf(await daemon.request("POST /api/watch/poll", { body }));
  const { signal } = terminal;
  try {
    for await (const { event, data } of await daemon.events("POST /api/watch/follow", { body, signal })) {
      if (event === "ready") await terminal.printItem(outcomeOf(data as WatchResult));
      else terminal.progress(warning((data as Failure).message));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return undefined;
};

function outcomeOf(result: WatchResult): Outcome {
  const { ready, event_key, payload } = result;
  const state = ready ? green("ready") : dim("not ready");
  return { data: result, human: table([[state, event_key, payload === undefined ? "" : JSON.stringify(payload)]]) };
}
