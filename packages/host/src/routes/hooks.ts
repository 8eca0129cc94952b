import { HOOK_NAMES } from "@tenon/contract/hooks";
import { isFields } from "@tenon/contract/json";
import { jsonIn } from "@tenon/contract/loose";
import { eventsOf } from "@tenon/contract/package";
import { findConnection, pluginHost } from "../connections/record.ts";
import { refreshConnection } from "../connections/refresh.ts";
import type { LiveHook } from "../hooks/chain.ts";
import { STAGES, stageAt } from "../hooks/picoclaw.ts";
import { fireRelayed } from "../hooks/relayed.ts";
import type { Stage } from "../hooks/stages.ts";
import { problemOf } from "../hooks/transports.ts";
import type { Host } from "../host.ts";
import { bodyOf, invalidRequest, nameIn, on, optionalStringIn, type Router, requiredStringIn } from "./request.ts";
import type { ListedHook } from "./table.ts";

export function hookRoutes(app: Router, host: Host): void {
  const { core, hooks, turns } = host;
  on(app, "GET /api/hooks", async ({ var: { scope } }) => {
    const instances = core.registry.visible(scope);
    await core.started(
      instances.filter(({ deployment }) => deployment?.hooks.length),
      core.config.plugins.startupWaitMs,
    );
    const inert = instances.flatMap(({ name, extension, deployment }) =>
      (deployment?.pkg.hooks ?? []).flatMap((hook) => {
        const reason = deployment && hooks.whyInert(hook, deployment.pkg, extension);
        return reason ? [{ name: `${name}:${hook.name}`, reason }] : [];
      }),
    );
    const unloaded = instances.flatMap(({ name, extension: { enabled, loadFailure }, deployment }) =>
      enabled && loadFailure && !deployment ? { name: `${name}:*`, reason: loadFailure.message } : [],
    );
    return { hooks: hooks.list(scope).map(listed), not_run: [...inert, ...unloaded] };
  });

  on(app, "POST /api/hooks/:name/relay", async (c) => {
    const { scope } = c.var;
    const [agent, raw] = [
      pluginHost(scope.connected?.host ?? ""),
      jsonIn(requiredStringIn(await bodyOf(c), "payload")),
    ];
    const point = HOOK_NAMES.find((known) => known === nameIn(c));
    if (!agent || !point || !isFields(raw))
      throw invalidRequest("It takes a portable hook, a ?host that can be connected, and a JSON object as text.");
    return { outcome: await fireRelayed(host, agent, point, raw, { ...scope, signal: c.req.raw.signal }) };
  });

  on(app, "POST /api/connections/:name/refresh", (c) => {
    const connection = findConnection(core.home, nameIn(c), c.var.scope.workspace);
    if (connection) return refreshConnection(host, connection);
    throw invalidRequest(`${nameIn(c)} is not connected to this workspace.`, "Run `tenon connect <host>` there.");
  });

  on(app, "POST /api/hooks/:name/fire", async (c) => {
    const body = await bodyOf(c);
    const input = body.input ?? {};
    if (!isFields(input)) throw invalidRequest('"input" must be a JSON object.');
    const [agent, sessionId] = [optionalStringIn(body, "agent"), optionalStringIn(body, "session_id")];
    const moment = { ...c.var.scope, agent, sessionId, signal: c.req.raw.signal };
    const name = nameIn(c);
    const portable = HOOK_NAMES.find((known) => known === name);
    if (portable) return turns.fire(portable, input, moment);
    if (!Object.hasOwn(STAGES, name)) return { hooks: await turns.emit(name, input, moment) };
    const { isWhole, example } = STAGES[name as Stage];
    if (isWhole(input)) return turns.intercept(name as Stage, input, moment);
    throw invalidRequest(`The input lacks what ${name} needs.`, `Write it like ${JSON.stringify(example)}.`);
  });
}

function listed(hook: LiveHook): ListedHook {
  const { label, declared, codec } = hook;
  const intercept = codec.points.flatMap(
    (point) => stageAt(point === "promptSubmit" || point === "sessionStart" ? "beforeModel" : point) ?? [],
  );
  const observe = "observe" in declared ? declared.observe : codec.points.includes("stop") ? ["agent.turn.end"] : [];
  return { name: label, kind: declared.kind, events: eventsOf(declared), intercept, observe, problem: problemOf(hook) };
}
