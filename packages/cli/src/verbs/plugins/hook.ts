import type { Fields } from "@tenon/contract/json";
import type { HookRun, Interception } from "@tenon/host/hooks/stages";
import type { ListedHook } from "@tenon/host/routes/hooks";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { type InputFlags, inputFrom, inputOptions } from "../../input.ts";
import type { CallerFlags } from "../../invoke.ts";
import { table } from "../../output/human.ts";
import { bold, dim, green, red } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";

const agentOption = { "--agent <name>": "Use only the hooks that are open to this agent" };
const HOW_TO_ALLOW = `A plugin's hooks are off until its entry in config.toml has allow_hooks = true.
Those of links and installs are not among them: see \`tenon resource list --kind hook\`.`;

export const hookList: Verb<ScopeFlags & CallerFlags> = {
  name: "hook list",
  summary: "List the plugins' hooks, in the order in which they run",
  options: { ...agentOption, ...scopeOptions },
  examples: ["tenon hook list"],
  async run(_, flags) {
    const query = { agent: flags.agent };
    const { hooks } = await (await daemonFor(flags)).request<{ hooks: ListedHook[] }>("GET", "/api/hooks", { query });
    const rows = hooks.map(({ name, kind, intercept, observe, problem }) => [
      name,
      dim(kind),
      [...intercept, ...observe].join(", "),
      red(problem ?? ""),
    ]);
    return { data: hooks, human: table(rows) || `No hooks are on. ${HOW_TO_ALLOW}` };
  },
};

export const hookFire: Verb<ScopeFlags & CallerFlags & InputFlags> = {
  name: "hook fire",
  summary: "Run the plugins' hooks for a stage or an event, as an agent would",
  arguments: {
    "<name>": "before_llm, after_llm, before_tool, approve_tool, after_tool, or an event such as turn_completed",
  },
  options: {
    ...inputOptions,
    ...agentOption,
    "--session <id>": "The session that the turn belongs to",
    ...scopeOptions,
  },
  examples: [
    `tenon hook fire before_llm --input '{"messages":[{"role":"user","content":"Hello"}]}'`,
    `tenon hook fire turn_completed --input '{"UserMessage":"Hello","FinalContent":"Hi"}'`,
  ],
  async run([name = ""], flags) {
    const body = { input: await inputFrom(flags), agent: flags.agent, session_id: flags.session };
    const route = `/api/hooks/${encodeURIComponent(name)}/fire`;
    const outcome = await (await daemonFor(flags)).request<Fired>("POST", route, { body });
    return {
      data: outcome,
      human: renderFired(name, outcome),
      failed: outcome.hooks.some(({ error }) => error !== undefined),
    };
  },
};

/** An event has only `hooks`. */
type Fired = Partial<Interception<Fields>> & { hooks: HookRun[] };

function renderFired(name: string, { hooks, action, reason, params, result }: Fired): string {
  if (hooks.length === 0) return `No hook runs on ${name}. ${HOW_TO_ALLOW}`;
  const runs = table(hooks.map(({ hook, error }) => [error ? red("failed") : green("ran"), hook, error ?? ""]));
  if (action === undefined) return runs;
  const verdict = bold(name === "approve_tool" && action === "continue" ? "approved" : action);
  const shown = name !== "approve_tool" && (action === "continue" ? params : result);
  return [runs, reason ? `${verdict}: ${reason}` : verdict, shown && JSON.stringify(shown, null, 2)]
    .filter(Boolean)
    .join("\n");
}
