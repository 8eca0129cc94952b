import type { Answer, Question } from "@tenon/contract/content";
import type { Elicitation, ElicitResult } from "./connection.ts";

/** A question as a form with one field, `answer`. */
export function questionForm({ question, choices }: Question): Elicitation {
  const answer = { type: "string", title: "Answer", enum: choices };
  return { message: question, requestedSchema: { type: "object", properties: { answer }, required: ["answer"] } };
}

export function answerOf({ choices = [] }: Question, { action, content }: ElicitResult): Answer {
  if (action !== "accept" || typeof content?.answer !== "string") return { choice: null, text: "", fallback: true };
  const choice = choices.indexOf(content.answer);
  return choice < 0 ? { choice: null, text: content.answer, fallback: false } : { choice, text: "", fallback: false };
}
