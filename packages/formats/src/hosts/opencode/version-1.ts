import type { Fields } from "@tenon/contract/json";
import type { AskHook } from "../../hooks/dialect.ts";
import { exitedBadly, type OpencodeCall, OpencodeSessions, type Origin } from "./sessions.ts";

interface Invocation {
  tool: string;
  sessionID: string;
  callID: string;
  args?: Fields;
}

interface Part {
  type: string;
  text?: string;
  sessionID?: string;
  callID?: string;
  state?: { status: string; error?: string };
}

interface Result {
  /** An MCP tool's result is in `content`, a built-in's in `output`. */
  content?: Part[];
  output?: string;
  metadata?: Fields;
}

interface BusEvent {
  type: string;
  properties: { sessionID?: string; info?: { id: string; parentID?: string }; part?: Part };
}

/** The portable hooks as opencode 1's plugin handlers. A handler refuses by throwing, and changes by mutating. */
export function opencodeHandlers(ask: AskHook, cwd: string): object {
  const origins = new Map<string, Origin>();
  const sessions = new OpencodeSessions(ask, cwd, async (id) => origins.get(id) ?? "resume");
  const running = new Map<string, OpencodeCall>();
  const failures = new Map<string, Promise<string | undefined>>();
  const keyOf = ({ sessionID, callID }: Invocation | Part): string => `${sessionID} ${callID}`;

  /** A call that throws has no after-handler: its failure shows only in its part of the message. */
  function afterFailure(part: Part): Promise<string | undefined> | undefined {
    if (part.state?.status !== "error") return undefined;
    const call = running.get(keyOf(part));
    running.delete(keyOf(part));
    if (call) failures.set(keyOf(part), sessions.afterTool(call, part.state.error, true));
    return failures.get(keyOf(part));
  }

  return {
    async "tool.execute.before"(invocation: Invocation, { args }: { args: Fields }) {
      const call = { ...invocation, input: args };
      const { ask: question, input } = await sessions.beforeTool(call);
      // A plugin has no way to put a question to the user.
      if (question) throw new Error(question);
      running.set(keyOf(invocation), call);
      if (!input) return;
      for (const key of Object.keys(args)) delete args[key];
      Object.assign(args, input);
    },

    async "tool.execute.after"(invocation: Invocation, result: Result | undefined) {
      // A subagent that a command started has no result when it fails.
      if (!result) return;
      running.delete(keyOf(invocation));
      const call = { ...invocation, input: invocation.args };
      const context = await sessions.afterTool(call, result.content ?? result.output, exitedBadly(result.metadata));
      if (context && result.content) result.content.push({ type: "text", text: context });
      else if (context) result.output = `${result.output ?? ""}\n\n${context}`;
    },

    /** Each request is made from a new copy of the stored messages. */
    async "experimental.chat.messages.transform"(_: unknown, { messages }: { messages: { parts: Part[] }[] }) {
      for (const part of messages.flatMap(({ parts }) => parts)) {
        const context = await afterFailure(part);
        if (context && part.state) part.state.error = `${part.state.error}\n\n${context}`;
      }
    },

    async "chat.message"({ sessionID }: Invocation, { parts }: { parts: Part[] }) {
      const texts = parts.filter((part) => part.type === "text");
      const context = await sessions.prompt(sessionID, texts.map(({ text }) => text).join("\n"));
      const last = texts.at(-1);
      if (last) last.text = [last.text, ...context].join("\n\n");
    },

    "experimental.session.compacting": ({ sessionID }: Invocation) => sessions.compacting(sessionID),

    async event({ event: { type, properties } }: { event: BusEvent }) {
      const { info, part, sessionID = info?.id ?? "" } = properties;
      if (type.startsWith("session.") && info?.parentID) origins.set(sessionID, "subagent");
      else if (type === "session.created") origins.set(sessionID, "startup");
      if (type === "session.idle") await sessions.idle(sessionID);
      if (type === "session.deleted") await sessions.end(sessionID);
      if (part) await afterFailure(part);
    },

    dispose: () => sessions.close(),
  };
}
