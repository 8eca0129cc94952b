import type { Provenance } from "@tenon/artifact/sources/fetch";
import { fromFailure, TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import type { Inspection } from "@tenon/contract/review";
import type { Host } from "../host.ts";
import { instanceIn } from "../routes/extensions.ts";
import { type App, bodyOf, invalidRequest, type RouteContext, stringIn } from "../routes/request.ts";
import { inspectInstall } from "./inspect.ts";
import type { Install } from "./install.ts";
import { reviewOf } from "./review.ts";

const START_WAIT_MS = 10_000;

export function installsRoutes(app: App, host: Host): void {
  const { core, installs } = host;

  /** The install is meant even where a link hides it. */
  function installIn(c: RouteContext): Install {
    const install = installs.find(c.req.param("name") ?? "");
    if (install) return install;
    const { name, source, loadFailure } = instanceIn(c, host);
    if (source.kind === "install" && loadFailure) throw fromFailure(loadFailure);
    throw new TenonError(
      "not_installed",
      `${name} is ${source.kind === "dev" ? "a dev link" : "a plugin that was found"}, not an install.`,
      {
        fix: "It follows its own folder. `tenon install <source>` makes an install.",
      },
    );
  }

  async function inspection(c: RouteContext, install: Install): Promise<{ extension: Inspection }> {
    const instance = install.runners.in(c.var.workspace);
    void instance.wake();
    await core.started([instance], START_WAIT_MS);
    return { extension: { ...host.status(instance), ...inspectInstall(install) } };
  }

  app.get("/api/installs", (c) => c.json({ installs: installs.all().map(({ record }) => record) }));

  app.get("/api/installs/:name", (c) => c.json({ installs: [installIn(c).record] }));

  app.post("/api/installs", async (c) => {
    const body = await bodyOf(c);
    if (!isFields(body.provenance) || !isFields(body.provenance.source))
      throw invalidRequest('The body needs "provenance".');
    const offer = installs.read(stringIn(body, "staged"), body.provenance as unknown as Provenance);
    const existing = installs.find(offer.pkg.name);
    if (!body.check) return c.json(await inspection(c, await installs.receive(offer)));
    if (!existing) throw invalidRequest(`${offer.pkg.name} is not installed, so there is nothing to compare it with.`);
    const status = host.status(existing.runners.in(c.var.workspace));
    return c.json({ extension: { ...status, ...inspectInstall(existing, offer.version, offer.pkg) } });
  });

  app.get("/api/extensions/:name/inspect", async (c) => {
    const instance = instanceIn(c, host);
    const install = instance.source.kind === "plugin" ? undefined : installs.find(instance.name);
    if (install) return c.json(await inspection(c, install));
    const review = instance.pkg && reviewOf(instance.pkg, instance.release?.hash ?? "", instance.source.tier);
    return c.json({ extension: { ...host.status(instance), review } });
  });

  app.post("/api/extensions/:name/approve", async (c) => {
    const hash = stringIn(await bodyOf(c), "generation_hash");
    await installs.inTurn(c.req.param("name"), () => {
      const install = installIn(c);
      checkReviewed(install.record.name, hash, install.newest.hash);
      return install.approve(c.var.workspace);
    });
    return c.json(await inspection(c, installIn(c)));
  });

  app.post("/api/extensions/:name/rollback", async (c) => {
    await installs.inTurn(c.req.param("name"), () => installIn(c).rollBack(c.var.workspace));
    return c.json(await inspection(c, installIn(c)));
  });
}

/** An approval names the files that were shown, so it cannot fall on others that came in since. */
function checkReviewed(name: string, reviewed: string, actual: string): void {
  if (reviewed === actual) return;
  throw new TenonError("hash_mismatch", `The files of ${name} have the hash ${actual}, not ${reviewed}.`, {
    fix: `Look at them with \`tenon inspect ${name}\`, then approve those.`,
  });
}
