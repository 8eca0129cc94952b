import type { Elicitation } from "@tenon/client/connection";
import type { Progress } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { Invocation } from "@tenon/contract/status";
import type { Daemon } from "@tenon/host/remote/daemon";
import type { Outcome, Terminal } from "./output/terminal.ts";
import { renderProgress, renderResult } from "./output/tool.ts";
import { askOnTerminal } from "./question.ts";

export interface CallerFlags {
  agent?: string;
  session?: string;
}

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
    await daemon.request("POST", `/api/questions/${question.id}/answer`, { body: reply });
  };
  try {
    for await (const { event, data } of await daemon.events("POST", `/api/tools/${encodeURIComponent(id)}/invoke`, {
      body,
    })) {
      if (event === "result")
        return {
          data,
          human: renderResult((data as Invocation).result.content, (data as Invocation).result.structured),
        };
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
