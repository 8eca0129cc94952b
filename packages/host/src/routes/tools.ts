import { randomUUID } from "node:crypto";
import type { Elicitation, ElicitResult } from "@tenon/client/connection";
import { textOf } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import type { Invocation } from "@tenon/contract/status";
import { invocationOf } from "@tenon/contract/status";
import type { CallingClient } from "../catalog/dispatch.ts";
import { workspaceAt } from "../core/workspace.ts";
import type { Host } from "../host.ts";
import { eventStream, type SendEvent } from "./event-stream.ts";
import { bodyOf, invalidRequest, on, optionalStringIn, type Router } from "./request.ts";

export function toolRoutes(app: Router, host: Host): void {
  const { core, tools } = host;
  const questions = new Map<string, (answer: ElicitResult) => void>();

  on(app, "GET /api/tools", async (c) => {
    // Which tools there are may depend on a setting.
    const scope = { ...c.var.scope, looksOnly: false };
    host.enter(scope);
    if (c.req.query("wait") !== "false")
      await core.started(core.registry.visible(scope), core.config.plugins.startupWaitMs);
    return { tools: tools.list(scope) };
  });

  on(app, "GET /api/skills", (c) => ({ skills: tools.skills(c.var.scope) }));
  on(app, "GET /api/calls", (c) => ({ calls: tools.recent(c.var.scope.workspace) }));

  // Closing the request cancels the call.
  on(app, "POST /api/tools/:id/invoke", async (c) => {
    const body = await bodyOf(c);
    const input = inputIn(body);
    // The query wins even when it is empty, which is how the browser page pins the global scope.
    const named = c.req.query("workspace") === undefined ? optionalStringIn(body, "workspace_id") : undefined;
    const scope = named ? { ...c.var.scope, workspace: workspaceAt(named) } : c.var.scope;
    host.enter(scope);
    const caller: CallingClient = {
      ...scope,
      agent: optionalStringIn(body, "agent"),
      sessionId: optionalStringIn(body, "session_id"),
      client: optionalStringIn(body, "client") ?? "http",
    };
    const id = c.req.param("id") ?? "";
    if (!c.req.header("accept")?.includes("text/event-stream")) {
      return invoke(id, input, { ...caller, signal: c.req.raw.signal });
    }
    return eventStream(async (send, signal) => {
      const onElicit: CallingClient["onElicit"] = (params, withdrawn) =>
        ask(send, params, AbortSignal.any([withdrawn, signal]));
      send(
        "result",
        await invoke(id, input, {
          ...caller,
          signal,
          onElicit: body.asks === false ? undefined : onElicit,
          onProgress: (step) => send("progress", step),
        }),
      );
    });
  });

  on(app, "POST /api/questions/:id/answer", async (c) => {
    const given = answerIn(await bodyOf(c));
    const answer = questions.get(c.req.param("id") ?? "");
    if (!answer) throw questionClosed();
    answer(given);
    return null;
  });

  async function invoke(id: string, input: Fields, caller: CallingClient): Promise<Invocation> {
    const startedAt = performance.now();
    const result = await tools.call(id, input, caller);
    if (result.isError) throw new TenonError("tool_backend_failed", textOf(result), { details: { tool_id: id } });
    return invocationOf(id, result, performance.now() - startedAt);
  }

  function ask(send: SendEvent, params: Elicitation, withdrawn: AbortSignal): Promise<ElicitResult> {
    const id = randomUUID();
    return new Promise((resolve) => {
      const close = (answer: ElicitResult): void => {
        if (questions.delete(id)) send("question_closed", { id });
        resolve(answer);
      };
      questions.set(id, close);
      send("question", { id, params });
      if (withdrawn.aborted) close({ action: "cancel" });
      else withdrawn.addEventListener("abort", () => close({ action: "cancel" }));
    });
  }
}

export function inputIn(body: Fields): Fields {
  const input = body.input ?? {};
  if (isFields(input)) return input;
  throw invalidRequest('"input" must be a JSON object.');
}

export function answerIn({ action, content }: Fields): ElicitResult {
  if (action !== "accept" && action !== "decline" && action !== "cancel") {
    throw invalidRequest('"action" must be accept, decline or cancel.');
  }
  return { action, content: isFields(content) ? content : undefined };
}

export function questionClosed(): TenonError {
  return new TenonError("question_not_found", "That question is no longer open.", { fix: "Call the tool again." });
}
