import { shellWord } from "@tenon/contract/shell";
import type { AgentInstall } from "@tenon/contract/status";
import { lines, renderFailure, shortHash, shownPath, table } from "./human.ts";
import { cyan, dim, green, red, yellow } from "./style.ts";

interface InAgents {
  name: string;
  installed_in?: AgentInstall[];
}

const DRIFT: AgentInstall["state"][] = ["behind", "altered", "missing", "unfinished"];

export function anyFailed({ installed_in = [] }: InAgents): boolean {
  return installed_in.some(({ state }) => state === "failed");
}

/** A row for each agent, then what went wrong. */
export function renderAgents({ name, installed_in: agents = [] }: InAgents): string {
  const rows = agents.flatMap(({ title, version = "", generation_hash = "", scopes, state, notes = [] }) => {
    const where = scopes.map((scope) => (scope === "user" ? scope : `project ${shownPath(scope)}`)).join(", ");
    const paint = state === "failed" ? red : state === "current" || state === "removed" ? green : yellow;
    return [[title, version, dim(shortHash(generation_hash)), dim(where), paint(state), notes.join(" ")]];
  });
  const hasDrift = agents.some(({ state }) => DRIFT.includes(state));
  return lines(
    table(rows, "  "),
    ...agents.map(({ title, error }) => error && `${title}: ${renderFailure(error)}`),
    hasDrift && `  To give each agent the approved files again: ${cyan(`tenon approve ${shellWord(name)}`)}`,
  );
}

/** For one cell of a list. An agent that is current has the row's own hash. */
export function agentSummary({ installed_in = [] }: InAgents): string {
  const word = ({ host, state, generation_hash = "" }: AgentInstall): string =>
    state === "current"
      ? host
      : yellow(`${host} (${state}${state === "behind" ? `: ${shortHash(generation_hash)}` : ""})`);
  return installed_in.map(word).join(", ");
}

/** For a command that acts only on tenon's own host. */
export function renderHolders(name: string, holders: string[]): string | false {
  const command = cyan(`tenon remove ${shellWord(name)} --from ${holders.join(",")}`);
  const text = yellow(`The copy installed in ${holders.join(", ")} runs there as before, until you take it out:`);
  return holders.length > 0 && `${text} ${command}`;
}
