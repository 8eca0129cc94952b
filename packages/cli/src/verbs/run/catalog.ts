import type { Elicitation } from "@tenon/client/connection";
import type { Progress } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { HostedSkill, Invocation } from "@tenon/contract/status";
import { type Daemon, openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { type CallerFlags, type InputFlags, inputFrom } from "../../flags.ts";
import { renderProgress, renderResult, table } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";
import { askOnTerminal } from "../../question.ts";
import type { RunVerb } from "../../verb.ts";

type Flags = ScopeFlags & CallerFlags;

export const toolList: RunVerb<Flags> = async (_, flags) => {
  const query = { agent: flags.agent };
  const { tools } = await (await openDaemon(flags)).request("GET /api/tools", { query });
  const rows = tools.map((tool) => [tool.id, dim(tool.readOnly ? "read-only" : ""), firstLine(tool.description)]);
  return { data: tools, human: table(rows) || noneHere("tools") };
};

export const toolInvoke: RunVerb<Flags & InputFlags> = async ([id = ""], flags, terminal) => {
  const input = await inputFrom(flags);
  return invokeTool(await openDaemon(flags), id, input, flags, terminal);
};

/** Calls a hosted tool, showing its progress and putting its questions to the person at the terminal. */
export async function invokeTool(
  daemon: Daemon,
  id: string,
  input: Fields,
  flags: CallerFlags,
  terminal: Terminal,
): Promise<Outcome> {
  const body = { input, agent: flags.agent, session_id: flags.session, client: "cli", asks: terminal.interactive };
  const open = new Map<string, AbortController>();
  let asking = Promise.resolve();
  const answer = async (question: { id: string; params: Elicitation }, closed: AbortSignal): Promise<void> => {
    const reply = await askOnTerminal(question.params, terminal, closed);
    await daemon.request("POST /api/questions/:id/answer", { id: question.id, body: reply });
  };
  try {
    for await (const { event, data } of await daemon.events("POST /api/tools/:id/invoke", { id, body })) {
      if (event === "result") {
        const { content, structured } = (data as Invocation).result;
        return { data, human: renderResult(content, structured) };
      }
      if (event === "progress") terminal.progress(renderProgress(data as Progress));
      const question = data as { id: string; params: Elicitation };
      if (event === "question_closed") open.get(question.id)?.abort();
      if (event === "question") {
        const closing = new AbortController();
        open.set(question.id, closing);
        // A question that closed meanwhile refuses its answer; the call's own end says why.
        asking = asking.then(() => answer(question, closing.signal)).catch(() => {});
      }
    }
  } finally {
    for (const closing of open.values()) closing.abort();
  }
  throw new TenonError("daemon_lost", "The daemon ended the call without a result.", { fix: "Run the command again." });
}

export const skillList: RunVerb<Flags> = async (_, flags) => {
  const skills = (await skillsFor(flags)).map(({ text: _, ...skill }) => skill);
  const rows = skills.map(({ name, description }) => [name, firstLine(description)]);
  return { data: skills, human: table(rows) || noneHere("skills") };
};

export const skillShow: RunVerb<Flags> = async ([name], flags) => {
  const skills = await skillsFor(flags);
  const skill = skills.find((candidate) => candidate.name === name);
  if (skill) return { data: skill, human: skill.text.trimEnd() };
  const near = skills.find((candidate) => candidate.name.endsWith(`:${name}`));
  throw new TenonError("skill_not_found", `There is no skill ${name}.`, {
    fix: near ? `Did you mean ${near.name}?` : "See the names with `tenon skill list`.",
  });
};

async function skillsFor(flags: Flags): Promise<HostedSkill[]> {
  const query = { agent: flags.agent };
  return (await (await openDaemon(flags)).request("GET /api/skills", { query })).skills;
}

function firstLine(text: string = ""): string {
  return text.split("\n")[0] ?? "";
}

function noneHere(things: string): string {
  return `No ${things} here. See \`tenon list\` for the extensions and their states.`;
}
