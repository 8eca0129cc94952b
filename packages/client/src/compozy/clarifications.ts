import { randomUUID } from "node:crypto";
import { NOT_FOUND, UNAVAILABLE } from "@tenon/contract/compozy/wire";
import type { Answer, Question } from "@tenon/contract/content";
import type { Fields } from "@tenon/contract/json";
import { textsIn } from "@tenon/contract/loose";
import { answerOf, questionForm } from "@tenon/runtime/context/channel";
import { invalidParams, RpcError } from "@tenon/runtime/rpc/error";
import type { CallOptions } from "../connection.ts";
import { elicit } from "../mcp/questions.ts";

const CONFLICT = 409;
const MAX_CHOICES = 4;

interface Invocation {
  call: CallOptions;
  /** Set while a question is open. */
  asking?: AbortController;
}

/** Ties each `clarify/ask` to the call that caused it, for as long as that call lasts. */
export class Clarifications {
  readonly #open = new Map<unknown, Invocation>();

  async during<T>(call: CallOptions, work: (invocationId: string) => Promise<T>): Promise<T> {
    const id = randomUUID();
    const invocation: Invocation = { call };
    this.#open.set(id, invocation);
    try {
      return await work(id);
    } finally {
      this.#open.delete(id);
      invocation.asking?.abort();
    }
  }

  async ask(params: Fields, signal: AbortSignal): Promise<Answer> {
    const question = questionIn(params);
    const id = params.invocation_id;
    const invocation = this.#open.get(id);
    if (!invocation) {
      throw new RpcError(NOT_FOUND, "Not found", { resource: "invocation", id, error: "no call has that id" });
    }
    if (invocation.asking) throw new RpcError(CONFLICT, "Conflict", { error: "a question is already open" });
    invocation.asking = new AbortController();
    const withdrawn = AbortSignal.any([signal, invocation.asking.signal]);
    try {
      return answerOf(question, await elicit(invocation.call, questionForm(question), withdrawn));
    } catch (error) {
      throw withdrawn.aborted ? new RpcError(UNAVAILABLE, "Unavailable", { error: "the call has ended" }) : error;
    } finally {
      invocation.asking = undefined;
    }
  }
}

function questionIn({ question, choices }: Fields): Question {
  const refuse = (error: string) => invalidParams("Invalid params", { error });
  if (typeof question !== "string" || question.trim() === "") throw refuse("question must not be blank");
  const given = choices ?? [];
  const usable = [...new Set(textsIn(given).map((choice) => choice.trim()))].filter(Boolean);
  if (!Array.isArray(given) || usable.length !== given.length || usable.length > MAX_CHOICES) {
    throw refuse(`choices must be at most ${MAX_CHOICES} distinct strings, none of them blank`);
  }
  return { question, choices: usable.length > 0 ? usable : undefined };
}
