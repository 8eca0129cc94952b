import type { Answer, Question } from "@tenon/contract/content";
import type { Fields, JsonSchema } from "@tenon/contract/json";

/** A question as an MCP form with one field, `answer`. */
export function questionForm({ question, choices }: Question): { message: string; requestedSchema: JsonSchema } {
  const answer = { type: "string", title: "Answer", enum: choices?.length ? choices : undefined };
  return { message: question, requestedSchema: { type: "object", properties: { answer }, required: ["answer"] } };
}

export function answerOf(
  { choices = [] }: Question,
  { action, content }: { action: string; content?: Fields },
): Answer {
  if (action !== "accept" || typeof content?.answer !== "string") return { choice: null, text: "", fallback: true };
  const choice = choices.indexOf(content.answer);
  return choice < 0 ? { choice: null, text: content.answer, fallback: false } : { choice, text: "", fallback: false };
}
