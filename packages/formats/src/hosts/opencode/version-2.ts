import type { Fields } from "@tenon/contract/json";
import type { AskHook } from "../../hooks/dialect.ts";
import { exitedBadly, type OpencodeCall, OpencodeSessions } from "./sessions.ts";

interface Session {
  sessionID: string;
}

interface Invocation extends OpencodeCall {
  agent: string;
  messageID: string;
  id: string;
}

interface Events {
  "execute.before": Invocation;
  "execute.after": OpencodeCall & {
    result?: { content?: string | object[]; metadata?: Fields };
    error?: { message: string };
  };
  prompt: Session & { prompt: { text: string } };
  compaction: Session;
  "experimental.idle": Session;
  evaluate: { action: string; resources: string[]; effect: string; message?: string };
}

type Hook = <Name extends keyof Events>(name: Name, handler: (event: Events[Name]) => unknown) => Promise<unknown>;

/** What we use of the context that opencode 2 gives a plugin's `setup`. */
export interface SetupContext {
  location: { directory: string };
  tool: { hook: Hook };
  permission: { hook: Hook; assert(request: object): Promise<void> };
  session: {
    hook: Hook;
    get(session: Session): Promise<{ parentID?: string }>;
    context(session: Session): Promise<{ type: string }[]>;
  };
}

/** The permission under which a hook's question is put to the user. */
const QUESTION = "hook";

/**
 * Registers the portable hooks with opencode 2, and gives what to call when the plugin unloads.
 * A handler refuses by throwing, and changes by mutating.
 */
export async function registerHooks(ask: AskHook, ctx: SetupContext): Promise<() => Promise<void>> {
  const sessions = new OpencodeSessions(ask, ctx.location.directory, async (sessionID) => {
    if ((await ctx.session.get({ sessionID })).parentID) return "subagent";
    return (await ctx.session.context({ sessionID })).some(({ type }) => type === "user") ? "resume" : "startup";
  });

  await ctx.tool.hook("execute.before", async (call) => {
    const { ask: question, input } = await sessions.beforeTool(call);
    const { sessionID, agent, messageID, id } = call;
    // Not the tool's own permission, since some tools check none. It throws unless the user agrees.
    const request = { sessionID, agent, action: QUESTION, source: { type: "tool", messageID, id } };
    if (question) await ctx.permission.assert({ ...request, resources: [question] });
    if (input) call.input = input;
  });

  await ctx.permission.hook("evaluate", (request) => {
    if (request.action === QUESTION) Object.assign(request, { effect: "ask", message: request.resources[0] });
  });

  await ctx.tool.hook("execute.after", async ({ result, error, ...call }) => {
    const failed = !result || exitedBadly(result.metadata);
    const context = await sessions.afterTool(call, result?.content ?? error?.message, failed);
    if (!context) return;
    if (error) error.message += `\n\n${context}`;
    else if (typeof result?.content === "string") result.content += `\n\n${context}`;
    else if (result) result.content = [...(result.content ?? []), { type: "text", text: context }];
  });

  await ctx.session.hook("prompt", async ({ sessionID, prompt }) => {
    prompt.text = [prompt.text, ...(await sessions.prompt(sessionID, prompt.text))].join("\n\n");
  });
  await ctx.session.hook("compaction", ({ sessionID }) => sessions.compacting(sessionID));
  await ctx.session.hook("experimental.idle", ({ sessionID }) => sessions.idle(sessionID));
  return () => sessions.close();
}
