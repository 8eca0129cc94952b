import type { Failure } from "@tenon/contract/error";
import type { WatchKind, WatchResult } from "@tenon/host/compozy/watch";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { type InputFlags, inputFrom } from "../../input.ts";
import { table } from "../../output/human.ts";
import { bold, dim, green, yellow } from "../../output/style.ts";
import type { Outcome } from "../../output/terminal.ts";
import { durationFlag, type Verb } from "../../verb.ts";

interface PollFlags extends ScopeFlags, InputFlags {
  stateDigest?: string;
  follow?: boolean;
  interval?: string;
}

const list: Verb<ScopeFlags> = {
  name: "watch list",
  summary: "Show the kinds that can be polled",
  options: scopeOptions,
  examples: ["tenon watch list"],
  async run(_, flags) {
    const { kinds } = await (await daemonFor(flags)).request<{ kinds: WatchKind[] }>("GET", "/api/watch");
    const rows = kinds.map(({ kind, extension }) => [bold(kind), extension]);
    return { data: kinds, human: table(rows) || "No extension here is a watch source." };
  },
};

const poll: Verb<PollFlags> = {
  name: "watch poll",
  summary: "Ask a watch source whether it is ready",
  arguments: { "<kind>": "The kind of the spec" },
  options: {
    "--input <json>": "The rest of the spec, as a JSON object",
    "--input-file <file>": "Read it from a file, or from standard input for -",
    "--state-digest <digest>": "The digest of the previous answer",
    "--follow": "Keep polling, and print each new event",
    "--interval <duration>": "The wait between polls (default: 2s)",
    ...scopeOptions,
  },
  examples: [`tenon watch poll file --input '{"path":"TODO.md"}' --follow`],
  async run([kind], flags, terminal) {
    const interval = durationFlag("--interval", flags.interval);
    const spec = { ...(await inputFrom(flags)), kind };
    const body = { spec, expected_state_digest: flags.stateDigest, interval_ms: interval && Math.ceil(interval) };
    const daemon = await daemonFor(flags);
    if (!flags.follow) return outcomeOf(await daemon.request("POST", "/api/watch/poll", { body }));
    const { signal } = terminal;
    try {
      for await (const { event, data } of await daemon.events("POST", "/api/watch/follow", { body, signal })) {
        if (event === "ready") await terminal.printItem(outcomeOf(data as WatchResult));
        else terminal.progress(`${yellow("warning:")} ${(data as Failure).message}`);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return undefined;
  },
};

export const watchVerbs: Verb[] = [list, poll];

function outcomeOf(result: WatchResult): Outcome {
  const { ready, event_key, payload } = result;
  const state = ready ? green("ready") : dim("not ready");
  return { data: result, human: table([[state, event_key, payload === undefined ? "" : JSON.stringify(payload)]]) };
}
