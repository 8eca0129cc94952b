import type { Progress } from "@tenon/contract/content";
import { type Failure, fromFailure, TenonError } from "@tenon/contract/error";
import type { Fields, JsonSchema } from "@tenon/contract/json";
import type { Invocation } from "@tenon/contract/status";
import { EventSourceParserStream } from "eventsource-parser/stream";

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
  const { body } = await post(`api/tools/${encodeURIComponent(id)}/invoke`, { input, client: "ui" }, signal);
  const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (;;) {
    const { event, data } = (await events?.read().catch(lost))?.value ?? lost();
    yield { event, data: JSON.parse(data) } as CallEvent;
    if (event === "result" || event === "error") return;
  }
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

function lost(): never {
  throw new TenonError("daemon_lost", "The daemon did not answer.", { fix: "Run `tenon ui` for a new link." });
}
