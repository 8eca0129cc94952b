import type { Fields } from "@tenon/contract/json";
import type { HookRun, Interception } from "@tenon/host/hooks/stages";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { type CallerFlags, type InputFlags, inputFrom } from "../../flags.ts";
import { lines, table } from "../../output/human.ts";
import { bold, dim, green, red } from "../../output/style.ts";
import type { RunVerb } from "../../verb.ts";

export const hookList: RunVerb<ScopeFlags & CallerFlags> = async (_, flags) => {
  const query = { agent: flags.agent };
  const { hooks, not_run } = await (await openDaemon(flags)).request("GET /api/hooks", { query });
  const rows = hooks.map(({ name, events, problem }) => [name, events.join(", "), red(problem ?? "")]);
  const inert = not_run.map(({ name, reason }) => dim(`${name} does not run. ${reason}`));
  return { data: hooks, human: [table(rows) || "No hooks are on.", ...inert].join("\n") };
};

export const hookFire: RunVerb<ScopeFlags & CallerFlags & InputFlags> = async ([name = ""], flags) => {
  const body = { input: await inputFrom(flags), agent: flags.agent, session_id: flags.session };
  const outcome = await (await openDaemon(flags)).request("POST /api/hooks/:name/fire", { name, body });
  return {
    data: outcome,
    human: renderFired(name, outcome),
    failed: outcome.hooks.some(({ error }) => error !== undefined),
  };
};

/** An event has only `hooks`. */
type Fired = Partial<Interception<Fields>> & { hooks: HookRun[] };

function renderFired(name: string, { hooks, action, reason, params, result }: Fired): string {
  if (hooks.length === 0) return `No hook runs on ${name}. See \`tenon hook list\`.`;
  const runs = table(hooks.map(({ hook, error }) => [error ? red("failed") : green("ran"), hook, error ?? ""]));
  if (action === undefined) return runs;
  const verdict = bold(name === "approve_tool" && action === "continue" ? "approved" : action);
  const shown = name !== "approve_tool" && (action === "continue" ? params : result);
  return lines(runs, reason ? `${verdict}: ${reason}` : verdict, shown && JSON.stringify(shown, null, 2));
}
