import { toFailure } from "@tenon/contract/error";
import type { WatchPoll } from "@tenon/runtime/compozy/definition";
import { isRpcError } from "@tenon/runtime/rpc/error";
import type { Host } from "../host.ts";
import { eventStream } from "../routes/event-stream.ts";
import { type App, bodyOf, invalidRequest, type RouteContext } from "../routes/request.ts";
import { commandsOf } from "./commands.ts";
import { causeOf } from "./host-api/errors.ts";
import { Params } from "./host-api/params.ts";
import type { Asker } from "./providers.ts";
import type { ProfileName } from "./resources/bundles.ts";

const POLL_INTERVAL_MS = 2000;

export function compozyRoutes(app: App, { core, compozy }: Host): void {
  const { memory, models, watchSources, bundles } = compozy;

  app.get("/api/extensions/commands", async (c) => {
    const { workspace } = c.var;
    const name = c.req.query("extension");
    const instances = name ? [core.instances.require(name, workspace)] : core.instances.visible(workspace);
    await core.started(instances);
    return c.json(commandsOf(core, instances));
  });

  app.get("/api/resources", async (c) => {
    await core.started(core.instances.visible(c.var.workspace), core.config.timings.startupWaitMs);
    const kind = c.req.query("kind");
    return c.json({ resources: compozy.resources(c.var.workspace).filter((it) => (kind ?? it.kind) === it.kind) });
  });

  app.get("/api/bundles", (c) => c.json({ profiles: bundles.list(c.var.workspace) }));
  post(app, "/api/bundles/activate", (params, { workspace }) => bundles.activate(profileIn(params), workspace));
  post(app, "/api/bundles/deactivate", (params, { workspace }) => bundles.deactivate(profileIn(params), workspace));

  const backend = (asker: Asker): object => ({ backend: memory.backendFor(asker)?.name ?? null });
  post(app, "/api/memory/store", (params, asker) => memory.store(params, asker).then(() => backend(asker)));
  post(app, "/api/memory/forget", (params, asker) => memory.forget(params, asker).then(() => backend(asker)));
  post(app, "/api/memory/recall", async (params, asker) => ({ entries: await memory.recall(params, asker) }));

  post(app, "/api/models/list", (params, asker) => models.list(params, asker));
  post(app, "/api/models/refresh", (params, asker) => models.refresh(params, asker));
  post(app, "/api/models/status", (params, asker) => models.status(params, asker));

  app.get("/api/watch", async (c) => c.json({ kinds: await watchSources.list(c.var.workspace) }));
  post(app, "/api/watch/poll", (params, asker) => watchSources.poll(pollIn(params), asker));
  post(app, "/api/watch/follow", (params, { workspace }) => {
    const request = pollIn(params);
    const intervalMs = Math.min(params.count("interval_ms") || POLL_INTERVAL_MS, 2 ** 31 - 1);
    return eventStream(async (send, signal) => {
      const onError = (error: unknown): void => send("poll_failed", toFailure(error));
      const events = watchSources.follow(request, { workspace, signal, intervalMs, onError });
      for await (const event of events) send("ready", event);
    });
  });
}

/** A route whose body is read as the Host API reads params, so that both refuse the same things. */
function post(app: App, path: string, answer: (params: Params, asker: Asker) => object | Promise<object>): void {
  app.post(path, async (c: RouteContext) => {
    try {
      const result = await answer(new Params(await bodyOf(c)), {
        workspace: c.var.workspace,
        signal: c.req.raw.signal,
      });
      return result instanceof Response ? result : c.json(result);
    } catch (error) {
      throw isRpcError(error)
        ? invalidRequest(`${causeOf(error)}.`, "See the verb's --help, or the routes in docs/provide-surfaces.md.")
        : error;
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
