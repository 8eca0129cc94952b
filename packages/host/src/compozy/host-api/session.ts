import { grantedPermissions, type HostMethod, isHostMethod } from "@tenon/contract/compozy/host-api";
import type { Package } from "@tenon/contract/package";
import { capabilityDenied, noSuchMethod } from "@tenon/runtime/compozy/wire";
import type { Tools } from "../../catalog/tools.ts";
import type { Core } from "../../core/core.ts";
import type { Instance } from "../../core/instance.ts";
import type { HostApiSession } from "../../core/launcher.ts";
import type { Memory } from "../memory/memory.ts";
import type { ModelCatalog } from "../models/catalog.ts";
import type { Published } from "../resources/published.ts";
import { notFound, unavailable } from "./errors.ts";
import { listLogs, listSkills, observeHealth } from "./observe.ts";
import type { HostApiOptions, HostCaller } from "./options.ts";
import { Params } from "./params.ts";
import { RateLimit } from "./rate-limit.ts";

/** What answers the Host API. */
interface Services {
  core: Core;
  tools: Tools;
  memory: Memory;
  models: ModelCatalog;
  published: Published;
  options: HostApiOptions;
  startedAt: number;
}

type Served = Partial<Record<HostMethod, (params: Params, signal: AbortSignal) => unknown>>;

// By instance, so that a restart does not refill the bucket.
const limits = new WeakMap<Instance, RateLimit>();

/** The Host API for one launch of an instance's program: each call is checked, counted, then served. */
export function openSession(compozy: Services, instance: Instance, pkg: Package): HostApiSession {
  const { core, tools, memory, models, published } = compozy;
  const { tier } = instance.extension.source;
  const { scope } = instance;
  const { workspace } = scope;
  const permissions = grantedPermissions(pkg.compozy?.permissions ?? [], tier);
  const publisher = published.open(instance, pkg);
  const limit = limits.get(instance) ?? new RateLimit();
  limits.set(instance, limit);
  const asker = { ...scope, instance };

  const served: Served = {
    "memory/store": (params, signal) => memory.store(params, { ...asker, signal }),
    "memory/recall": (params, signal) => memory.recall(params, { ...asker, signal }),
    "memory/forget": (params, signal) => memory.forget(params, { ...asker, signal }),
    "models/list": (params) => models.list(params, asker),
    "models/refresh": (params) => models.refresh(params, asker),
    "models/status": (params) => models.status(params, asker),
    "resources/snapshot": (params) => publisher.snapshot(params),
    "resources/list": (params) => publisher.list(params),
    "resources/get": (params) => publisher.get(params),
    "skills/list": () => listSkills(core, scope),
    "logs/list": (params) => listLogs(core, tools, workspace, params),
    "observe/health": () => observeHealth(core, scope, compozy.startedAt),
    // A question that belongs to a running call is answered by its connection, and never gets here.
    "clarify/ask": ({ fields }) => {
      throw notFound("invocation", fields.invocation_id, "no running call has that id; ask with ctx.ask");
    },
  };

  function admit(method: string): asserts method is HostMethod {
    if (!isHostMethod(method)) throw noSuchMethod(method);
    if (!permissions.includes(method)) throw capabilityDenied(method, permissions);
    limit.take(method, performance.now());
  }

  function handle(method: string, params: unknown, signal: AbortSignal): unknown {
    admit(method);
    const supplied = compozy.options.hostApi?.[method] as
      | ((params: unknown, caller: HostCaller) => unknown)
      | undefined;
    if (supplied) return supplied(params, { extension: instance.name, workspace, signal });
    const serve = served[method];
    if (serve) return serve(new Params(params), signal);
    throw unavailable(
      `${method} belongs to an agent runtime, which tenon's host is not. ` +
        "Run the extension in Compozy, or give createHost a hostApi handler for it.",
    );
  }

  const { kinds: resourceKinds, scopes: resourceScopes } = publisher.grant;
  return { grants: { permissions, sourceTier: tier, resourceKinds, resourceScopes }, admit, handle };
}
