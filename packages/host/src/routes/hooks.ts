import { type Fields, isFields } from "@tenon/contract/json";
import { INTERCEPT_STAGES } from "@tenon/formats/hosts/picoclaw/read-hooks";
import type { Stage } from "../hooks/stages.ts";
import type { Host } from "../host.ts";
import { type App, bodyOf, invalidRequest, optionalStringIn } from "./request.ts";

/** One entry of `GET /api/hooks`. */
export interface ListedHook {
  name: string;
  kind: "process" | "mcp";
  intercept: Stage[];
  observe: string[];
  problem?: string;
}

/** What each stage cannot do without, and an input that has it. */
const NEEDS: Record<Stage, [isSound: (input: Fields) => boolean, example: Fields]> = {
  before_llm: [({ messages }) => Array.isArray(messages), { messages: [{ role: "user", content: "Hello" }] }],
  after_llm: [({ response }) => isFields(response), { response: { content: "Hello" } }],
  before_tool: [({ tool }) => typeof tool === "string", { tool: "exec", arguments: {} }],
  approve_tool: [({ tool }) => typeof tool === "string", { tool: "exec", arguments: {} }],
  after_tool: [
    ({ tool, result }) => typeof tool === "string" && isFields(result),
    { tool: "exec", result: { for_llm: "done" } },
  ],
};

export function hookRoutes(app: App, { core, hooks }: Host): void {
  app.get("/api/hooks", async (c) => {
    const { workspace } = c.var;
    await hooks.started(core.instances.visible(workspace));
    const listed = hooks.list({ workspace, agent: c.req.query("agent") }).map(({ label, hook }): ListedHook => {
      const { kind, intercept, observe } = hook.declared;
      return { name: label, kind, intercept, observe, problem: hook.problem };
    });
    return c.json({ hooks: listed });
  });

  app.post("/api/hooks/:name/fire", async (c) => {
    const body = await bodyOf(c);
    const input = body.input ?? {};
    if (!isFields(input)) throw invalidRequest('"input" must be a JSON object.');
    const moment = {
      workspace: c.var.workspace,
      agent: optionalStringIn(body, "agent"),
      sessionId: optionalStringIn(body, "session_id"),
      signal: c.req.raw.signal,
    };
    const name = c.req.param("name");
    const stage = INTERCEPT_STAGES.find((known) => known === name);
    if (!stage) return c.json({ hooks: await hooks.emit(name, input, moment) });
    const [isSound, example] = NEEDS[stage];
    if (!isSound(input))
      throw invalidRequest(`The input lacks what ${stage} needs.`, `Write it like ${JSON.stringify(example)}.`);
    return c.json(await hooks.intercept(stage, input, moment));
  });
}
