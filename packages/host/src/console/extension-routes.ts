import { TenonError } from "@tenon/contract/error";
import type { Instance } from "../core/instance.ts";
import type { Host } from "../host.ts";
import { bodyOf, nameIn, on, type RouteContext, type Router, requiredStringIn } from "../routes/request.ts";
import { inputIn } from "../routes/tools.ts";
import { secretsMask } from "./calls.ts";
import { hostTableOf } from "./hosts.ts";
import { outcomeOf, triablePartsOf } from "./parts.ts";

/** The request stays open meanwhile, and a browser has few. */
const ATTEMPT_MS = 30_000;

/** What the page shows of one extension beyond its status. */
export function wholeExtensionRoutes(app: Router, host: Host): void {
  async function started(c: RouteContext): Promise<Instance> {
    const instance = host.instanceNamed(nameIn(c), { ...c.var.scope, looksOnly: false });
    void instance.wake();
    await host.core.started([instance], host.core.config.plugins.startupWaitMs);
    return instance;
  }

  on(app, "GET /api/extensions/:name/hosts", (c) => {
    const { pkg, source } = host.core.registry.require(nameIn(c), c.var.scope.workspace);
    return hostTableOf(pkg, source.kind === "dev" ? source.status().origin_path : undefined);
  });

  on(app, "GET /api/extensions/:name/parts", async (c) => {
    const parts = await triablePartsOf(await started(c), host);
    return { parts: parts.map(({ attempt: _, ...part }) => part) };
  });

  on(app, "POST /api/extensions/:name/parts/try", async (c) => {
    const body = await bodyOf(c);
    const [id, input, instance] = [requiredStringIn(body, "id"), inputIn(body), await started(c)];
    const part = (await triablePartsOf(instance, host)).find((each) => each.id === id);
    if (!part) throw new TenonError("part_not_found", "This part no longer exists.", { fix: "Choose another." });
    const signal = AbortSignal.any([c.req.raw.signal, AbortSignal.timeout(ATTEMPT_MS)]);
    const { answers, ...result } = await outcomeOf(part, input, { ...c.var.scope, signal });
    return { result: secretsMask(host, instance.log, { lookalikes: false })(result), answers };
  });
}
