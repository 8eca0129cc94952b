import { toFailure } from "@tenon/contract/error";
import type { WatchPoll } from "@tenon/runtime/compozy/definition";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Host } from "../host.ts";
import { eventStream } from "../routes/event-stream.ts";
import { bodyOf, invalidRequest, on, type RouteAnswer, type Router } from "../routes/request.ts";
import type { Route } from "../routes/table.ts";
import { commandListOf } from "./commands.ts";
import { causeOf } from "./host-api/errors.ts";
import { Params } from "./host-api/params.ts";
import type { Asker } from "./providers.ts";
import type { ProfileName } from "./resources/bundles.ts";

const POLL_INTERVAL_MS = 2000;

export function compozyRoutes(app: Router, host: Host): void {
  const { core, tools, compozy } = host;
  const { memory, models, watchSources, bundles } = compozy;

  on(app, "GET /api/extensions/commands", async (c) => {
    const { scope } = c.var;
    const name = c.req.query("extension");
    const instances = name ? [host.instanceNamed(name, scope)] : core.registry.visible(scope);
    await core.started(instances);
    return commandListOf(tools, instances, scope);
  });

  on(app, "GET /api/resources", async (c) => {
    await core.started(core.registry.visible(c.var.scope), core.config.plugins.startupWaitMs);
    const kind = c.req.query("kind");
    return { resources: compozy.resources(c.var.scope).filter((it) => (kind ?? it.kind) === it.kind) };
  });

  on(app, "GET /api/bundles", (c) => ({ profiles: bundles.list(c.var.scope) }));
  post(app, "POST /api/bundles/activate", (params, asker) => bundles.activate(profileIn(params), asker));
  post(app, "POST /api/bundles/deactivate", (params, asker) => bundles.deactivate(profileIn(params), asker));

  const backend = (asker: Asker): { backend: string | null } => ({ backend: memory.backendFor(asker)?.name ?? null });
  post(app, "POST /api/memory/store", (params, asker) => memory.store(params, asker).then(() => backend(asker)));
  post(app, "POST /api/memory/forget", (params, asker) => memory.forget(params, asker).then(() => backend(asker)));
  post(app, "POST /api/memory/recall", async (params, asker) => ({ entries: await memory.recall(params, asker) }));

  post(app, "POST /api/models/list", (params, asker) => models.list(params, asker));
  post(app, "POST /api/models/refresh", (params, asker) => models.refresh(params, asker));
  post(app, "POST /api/models/status", (params, asker) => models.status(params, asker));

  on(app, "GET /api/watch", async (c) => ({ kinds: await watchSources.list(c.var.scope) }));
  post(app, "POST /api/watch/poll", (params, asker) => watchSources.poll(pollIn(params), asker));
  post(app, "POST /api/watch/follow", (params, asker) => {
    const request = pollIn(params);
    const intervalMs = Math.min(params.count("interval_ms") || POLL_INTERVAL_MS, 2 ** 31 - 1);
    return eventStream(async (send, signal) => {
      const onError = (error: unknown): void => send("poll_failed", toFailure(error));
      const events = watchSources.follow(request, { ...asker, signal, intervalMs, onError });
      for await (const event of events) send("ready", event);
    });
  });
}

/** A route whose body is read as the Host API reads params, so that both refuse the same things. */
function post<Name extends Route>(
  app: Router,
  route: Name,
  answer: (params: Params, asker: Asker) => RouteAnswer<Name>,
): void {
  on(app, route, async (c) => {
    try {
      return await answer(new Params(await bodyOf(c)), { ...c.var.scope, signal: c.req.raw.signal });
    } catch (error) {
      throw isRpcError(error) ? invalidRequest(`${causeOf(error)}.`, "See the verb's --help.") : error;
    }
  });
}

function profileIn(params: Params): ProfileName {
  return {
    extension: params.requiredText("extension"),
    bundle: params.text("bundle"),
    profile: params.text("profile"),
  };
}

function pollIn(params: Params): WatchPoll {
  const spec = params.object("spec");
  if (!spec) throw params.refuse("spec", "is required");
  const kind = spec.requiredText("kind");
  return { spec: { ...spec.fields, kind }, expected_state_digest: params.text("expected_state_digest") };
}
