import type { Progress } from "@tenon/contract/content";
import { type Failure, fromFailure, TenonError } from "@tenon/contract/error";
import type { Fields, JsonSchema } from "@tenon/contract/json";
import type { Invocation } from "@tenon/contract/status";

export interface OpenQuestion {
  id: string;
  /** Those of MCP's `elicitation/create`. */
  params: { message: string; requestedSchema?: JsonSchema; url?: string };
}

export type CallEvent =
  | { event: "progress"; data: Progress }
  | { event: "question"; data: OpenQuestion }
  | { event: "question_closed"; data: { id: string } }
  | { event: "result"; data: Invocation }
  | { event: "error"; data: { error: Failure } };

/** Calls a tool, and yields what happens up to its result or its error. Aborting `signal` cancels the call. */
export async function* invoke(id: string, input: Fields, signal: AbortSignal): AsyncGenerator<CallEvent> {
  const response = await post(`api/tools/${encodeURIComponent(id)}/invoke`, { input, client: "ui" }, signal);
  let event = "";
  for await (const line of linesOf(response)) {
    if (line.startsWith("event: ")) event = line.slice("event: ".length);
    if (!line.startsWith("data: ")) continue;
    yield { event, data: JSON.parse(line.slice("data: ".length)) } as CallEvent;
    if (event === "result" || event === "error") return;
  }
  lost();
}

export async function answer(id: string, action: "accept" | "decline", content?: Fields): Promise<void> {
  await post(`api/questions/${id}/answer`, { action, content });
}

async function post(path: string, body: Fields, signal?: AbortSignal): Promise<Response> {
  const headers = { accept: "text/event-stream", "content-type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal }).catch(lost);
  if (!response.ok) throw fromFailure((await response.json()).error);
  return response;
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { value } = await reader.read().catch(lost);
    if (value === undefined) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

function lost(): never {
  throw new TenonError("daemon_lost", "The daemon did not answer.", { fix: "Run `tenon ui` for a new link." });
}
