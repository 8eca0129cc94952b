import { type Fields, isFields } from "@tenon/contract/json";
import type { AskHook } from "../../hooks/dialect.ts";
import { messagesOf, sessionOf, TURN_END } from "./dialect.ts";

const CONTINUE = { action: "continue" };
/** PicoClaw stops reading a process that writes a line of 1 MiB. */
const LINE_BYTES = 2 ** 20 - 1024;
const REMEMBERED_SESSIONS = 1000;

/** PicoClaw's hook methods in terms of the portable hooks. A replacement is always the whole params object. */
export function picoclawMethods(name: string, ask: AskHook): Record<string, (params: Fields) => unknown> {
  const sessions = new Set<unknown>();

  /** A session starts with the first request that has no reply of the model's in it. */
  function isNewSession(params: Fields): boolean {
    const session = sessionOf(params);
    if (sessions.has(session) || messagesOf(params).some(({ role }) => role === "assistant")) return false;
    if (sessions.size === REMEMBERED_SESSIONS) sessions.clear();
    sessions.add(session);
    return true;
  }

  return {
    "hook.hello": () => ({ ok: true, name }),
    async "hook.before_tool"(params) {
      const { deny, input } = await ask("beforeTool", params);
      if (deny) return { action: "deny_tool", reason: deny };
      const tooLarge = {
        action: "deny_tool",
        reason: `A hook of ${name} changed the input to more than PicoClaw can read.`,
      };
      return input ? modify({ call: { ...params, arguments: input } }, tooLarge) : CONTINUE;
    },
    async "hook.after_tool"(params) {
      const { context } = await ask("afterTool", params);
      const result = isFields(params.result) ? params.result : {};
      const longer = { ...result, for_llm: joined(result.for_llm, context) };
      return context ? modify({ result: { ...params, result: longer } }) : CONTINUE;
    },
    async "hook.before_llm"(params) {
      const messages = messagesOf(params);
      const prompt = messages.at(-1);
      // The later requests of a turn end with a tool's result.
      if (prompt?.role !== "user") return CONTINUE;
      const [start, submit] = await Promise.all([
        isNewSession(params) ? ask("sessionStart", params) : undefined,
        ask("promptSubmit", params),
      ]);
      if (submit.deny) return { action: "abort_turn", reason: submit.deny };
      if (!start?.context && !submit.context) return CONTINUE;
      // PicoClaw discards an edit to a system message, so the context joins the prompt.
      const content = joined(prompt.content, start?.context, submit.context);
      return modify({ request: { ...params, messages: messages.with(-1, { ...prompt, content }) } });
    },
    "hook.runtime_event": (event) => event.kind === TURN_END && ask("stop", event),
    "hook.after_llm": () => CONTINUE,
    "hook.approve_tool": () => ({ approved: true }),
  };
}

function modify(replacement: Fields, ifTooLarge: Fields = CONTINUE): Fields {
  if (Buffer.byteLength(JSON.stringify(replacement)) <= LINE_BYTES) return { action: "modify", ...replacement };
  console.error("A hook's change is left out: with it the answer would pass PicoClaw's limit of 1 MiB.");
  return ifTooLarge;
}

function joined(...texts: unknown[]): string {
  return texts.filter(Boolean).join("\n\n");
}
