import type { Provenance } from "@tenon/artifact/sources/source";
import { fromFailure, TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import type { Inspection } from "@tenon/contract/review";
import type { Instance } from "../core/instance.ts";
import type { Host } from "../host.ts";
import { inspectInstall } from "../sources/install/inspect.ts";
import type { Install } from "../sources/install/install.ts";
import { reviewOf } from "../sources/install/review.ts";
import { instanceIn } from "./extensions.ts";
import { type App, bodyOf, invalidRequest, type RouteContext, stringIn } from "./request.ts";

const START_WAIT_MS = 10_000;

export function installsRoutes(app: App, host: Host): void {
  const { installs, plugins } = host;
  const answer = async (c: RouteContext, install: Install): Promise<Response> =>
    c.json({ extension: await inspectionOf(host, install, c.var.workspace) });

  app.get("/api/installs", (c) => c.json({ installs: installs.all().map(({ record }) => record) }));

  app.get("/api/installs/:name", (c) => c.json({ installs: [installIn(c, host).record] }));

  app.post("/api/installs", async (c) => {
    const body = await bodyOf(c);
    const { provenance } = body;
    if (!isFields(provenance) || !isFields(provenance.source)) throw invalidRequest('The body needs "provenance".');
    const offer = installs.read(stringIn(body, "staged"), provenance as unknown as Provenance);
    if (!body.check) return answer(c, await installs.receive(offer));
    const existing = installs.find(offer.pkg.name);
    if (!existing) throw invalidRequest(`${offer.pkg.name} is not installed, so there is nothing to compare it with.`);
    const status = host.status(existing.runners.in(c.var.workspace));
    return c.json({ extension: { ...status, ...inspectInstall(existing, offer.version, offer.pkg) } });
  });

  app.get("/api/extensions/:name/inspect", (c) => {
    const instance = instanceIn(c, host);
    const install = plugins.of(instance) ? undefined : installs.find(instance.name);
    return install ? answer(c, install) : c.json({ extension: inspectInPlace(host, instance) });
  });

  app.post("/api/extensions/:name/approve", async (c) => {
    const hash = stringIn(await bodyOf(c), "generation_hash");
    const instance = instanceIn(c, host);
    if (plugins.of(instance)) {
      checkReviewed(instance.name, hash, plugins.candidate(instance).hash);
      await plugins.approve(instance, hash);
      // Approving a plugin replaces its instance.
      const approved = instanceIn(c, host);
      await started(host, approved);
      return c.json({ extension: inspectInPlace(host, approved) });
    }
    await installs.inTurn(instance.name, () => {
      const install = installIn(c, host);
      checkReviewed(instance.name, hash, install.newest.hash);
      return install.approve(c.var.workspace);
    });
    return answer(c, installIn(c, host));
  });

  app.post("/api/extensions/:name/rollback", async (c) => {
    await installs.inTurn(c.req.param("name"), () => installIn(c, host).rollBack(c.var.workspace));
    return answer(c, installIn(c, host));
  });
}

/** The install is meant even where a link hides it. */
function installIn(c: RouteContext, host: Host): Install {
  const install = host.installs.find(c.req.param("name") ?? "");
  if (install) return install;
  const { name, source, loadFailure } = instanceIn(c, host);
  if (source.kind === "install" && loadFailure) throw fromFailure(loadFailure);
  const what = source.kind === "dev" ? "a dev link" : "a discovered plugin";
  throw new TenonError("not_installed", `${name} is ${what}, not an install.`, {
    fix: "It follows its own folder. `tenon install <source>` makes an install.",
  });
}

async function inspectionOf(host: Host, install: Install, workspace: string | undefined): Promise<Inspection> {
  const instance = install.runners.in(workspace);
  await started(host, instance);
  return { ...host.status(instance), ...inspectInstall(install) };
}

/** A link or a plugin, which runs from its own folder. */
function inspectInPlace(host: Host, instance: Instance): Inspection {
  const { name, release, source } = instance;
  // This comes before the status, which it brings up to date.
  const { pkg, hash = "" } = host.plugins.of(instance)
    ? host.plugins.candidate(instance)
    : { pkg: instance.pkg, hash: release?.hash };
  return { ...host.status(instance), review: pkg && reviewOf({ ...pkg, name }, hash, source.tier) };
}

function started({ core }: Host, instance: Instance): Promise<void> {
  void instance.wake();
  return core.started([instance], START_WAIT_MS);
}

/** An approval names the files that were shown, so it cannot fall on others that came in since. */
function checkReviewed(name: string, reviewed: string, actual: string): void {
  if (reviewed === actual) return;
  throw new TenonError("hash_mismatch", `The files of ${name} have the hash ${actual}, not ${reviewed}.`, {
    fix: `Look at them with \`tenon inspect ${name}\`, then approve those.`,
  });
}
