import type { HookOutcome } from "@tenon/contract/hooks";
import type { Fields } from "@tenon/contract/json";
import type { AskHook } from "../../hooks/dialect.ts";

interface Call {
  tool: string;
  sessionID: string;
  args?: Fields;
}

interface Part {
  type: string;
  text?: string;
}

interface SessionEvent {
  type: string;
  properties: { sessionID?: string; info?: { id: string } };
}

/** opencode's plugin handlers in terms of the portable hooks. A handler refuses by throwing, and changes by mutating. */
export function opencodeHandlers(ask: AskHook, cwd: string): object {
  /** A new session has no message yet, so its context waits for the first prompt. */
  const starts = new Map<string | undefined, Promise<HookOutcome>>();
  const about = (call: Call, args = call.args) => ({
    cwd,
    session_id: call.sessionID,
    tool_name: call.tool,
    tool_input: args,
  });

  return {
    async "tool.execute.before"(call: Call, { args }: { args: Fields }) {
      const { deny, input } = await ask("beforeTool", about(call, args));
      if (deny) throw new Error(deny);
      if (!input) return;
      for (const key of Object.keys(args)) delete args[key];
      Object.assign(args, input);
    },

    /** An MCP tool's result is in `content`, a built-in's in `output`. */
    async "tool.execute.after"(call: Call, result: { content?: Part[]; output?: string }) {
      const { context } = await ask("afterTool", { ...about(call), tool_response: result.content ?? result.output });
      if (context && result.content) result.content.push({ type: "text", text: context });
      else if (context) result.output = `${result.output ?? ""}\n\n${context}`;
    },

    async "chat.message"({ sessionID }: Call, { parts }: { parts: Part[] }) {
      const texts = parts.filter((part) => part.type === "text");
      const prompt = texts.map(({ text }) => text).join("\n");
      const start = await starts.get(sessionID);
      const submit = await ask("promptSubmit", { cwd, session_id: sessionID, prompt });
      if (submit.deny) throw new Error(submit.deny);
      starts.delete(sessionID);
      const last = texts.at(-1);
      if (last) last.text = [last.text, start?.context, submit.context].filter(Boolean).join("\n\n");
    },

    async event({ event: { type, properties } }: { event: SessionEvent }) {
      const payload = () => ({ cwd, session_id: properties.sessionID ?? properties.info?.id });
      if (type === "session.created") starts.set(payload().session_id, ask("sessionStart", payload()));
      if (type === "session.idle") await ask("stop", payload());
    },
  };
}
