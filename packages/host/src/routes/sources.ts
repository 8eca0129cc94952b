// The routes by which files come in: links, installs and the plugins folder.
import type { Provenance } from "@tenon/artifact/sources/source";
import { fromFailure, TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import type { Inspection } from "@tenon/contract/review";
import type { HostedExtension } from "../core/extension.ts";
import type { Instance } from "../core/instance.ts";
import type { Scope } from "../core/source.ts";
import type { Host } from "../host.ts";
import type { Install } from "../sources/install/install.ts";
import { eventStream, untilClosed } from "./event-stream.ts";
import {
  bodyOf,
  invalidRequest,
  nameIn,
  on,
  optionalStringIn,
  type RouteContext,
  type Router,
  requiredStringIn,
} from "./request.ts";
import type { Linked } from "./table.ts";

const START_WAIT_MS = 10_000;

export function linkRoutes(app: Router, host: Host): void {
  const { core, links } = host;
  const linked = (instance: Instance, scope: Scope): Linked => {
    const alive = core.registry.poolOf(instance.extension).all.flatMap((each) => each.alive);
    return {
      extension: host.status(instance, scope),
      busy: alive.flatMap(({ isBusy, release }) => (isBusy && release.hash) || []),
      lent: Object.entries(instance.extension.activation).flatMap(([name, value]) =>
        scope.variables[name] === value ? name : [],
      ),
    };
  };

  on(app, "POST /api/extensions/dev", async (c) => {
    const body = await bodyOf(c);
    const port = body.inspect_port;
    if (port !== undefined && !(typeof port === "number" && Number.isInteger(port) && port >= 0 && port <= 65535))
      throw invalidRequest('"inspect_port" must be a port\'s number, or 0 for any.');
    return linked(
      await links.link(
        inWorkspace(c),
        requiredStringIn(body, "origin_path"),
        requiredStringIn(body, "generation_hash"),
        port,
      ),
      c.var.scope,
    );
  });

  on(app, "POST /api/extensions/:name/reload", async (c) => {
    const hash = requiredStringIn(await bodyOf(c), "generation_hash");
    return linked(await links.reload(inWorkspace(c), nameIn(c), hash), c.var.scope);
  });

  on(app, "POST /api/extensions/dev/failure", async (c) => {
    const { failure, ...body } = await bodyOf(c);
    if (!isFields(failure)) throw invalidRequest('The body needs "failure".');
    const checked = {
      ...failure,
      code: requiredStringIn(failure, "code"),
      message: requiredStringIn(failure, "message"),
    };
    links.reportBuildFailure(inWorkspace(c).workspace, requiredStringIn(body, "origin_path"), checked);
    return null;
  });

  // While this is open the project's links keep a process ready, and their log lines come here.
  on(app, "GET /api/extensions/dev/watch", (c) => {
    const watch = links.watch(
      inWorkspace(c),
      requiredStringIn(c.req.query(), "origin_path"),
      c.req.query("lent")?.split(",") ?? [],
    );
    return eventStream((send, closed) => {
      const stopLog = core.on(
        "log",
        (from, entry) => watch.covers(from) && send("extension_log", entry, entry.sequence),
      );
      return untilClosed(closed, stopLog, watch.stop);
    });
  });
}

export function approvalRoutes(app: Router, host: Host): void {
  const { core, installs, plugins } = host;

  /** An install is meant even where a link hides it, since a link needs no approval. */
  function reviewedIn(c: RouteContext): HostedExtension {
    const seen = core.registry.require(nameIn(c), c.var.scope.workspace);
    return (!seen.source.approve && installs.find(seen.name)?.extension) || seen;
  }

  function installIn(c: RouteContext): Install {
    const install = installs.find(nameIn(c));
    if (install) return install;
    const { name, source, loadFailure } = reviewedIn(c);
    if (source.kind === "install" && loadFailure) throw fromFailure(loadFailure);
    throw new TenonError(
      "not_installed",
      `${name} is ${source.kind === "dev" ? "a dev link" : "a discovered plugin"}, not an install.`,
      {
        fix: "It follows its own folder. `tenon install <source>` makes an install.",
      },
    );
  }

  async function inspected(extension: HostedExtension, scope: Scope): Promise<{ extension: Inspection }> {
    const instance = core.registry.poolOf(extension).instanceFor(scope);
    void instance.wake();
    await core.started([instance], START_WAIT_MS);
    return { extension: host.inspect(instance, scope) };
  }

  on(app, "GET /api/installs", () => ({ installs: installs.all().map(({ record }) => record) }));
  on(app, "GET /api/installs/:name", (c) => ({ installs: [installIn(c).record] }));
  on(app, "GET /api/extensions/:name/inspect", (c) => inspected(reviewedIn(c), c.var.scope));

  on(app, "POST /api/installs", async (c) => {
    const { scope } = c.var;
    const { provenance, check, ...body } = await bodyOf(c);
    if (!isFields(provenance) || !isFields(provenance.source)) throw invalidRequest('The body needs "provenance".');
    const staged = installs.read(requiredStringIn(body, "staged"), provenance as unknown as Provenance);
    if (!check) return inspected((await installs.receive(staged)).extension, scope);
    const existing = installs.find(staged.pkg.name);
    if (!existing) throw invalidRequest(`${staged.pkg.name} is not installed, so there is nothing to compare it with.`);
    const instance = core.registry.poolOf(existing.extension).instanceFor(scope);
    return { extension: host.inspect(instance, scope, existing.candidate(staged.release)) };
  });

  on(app, "POST /api/extensions/:name/approve", async (c) => {
    const hash = requiredStringIn(await bodyOf(c), "generation_hash");
    await (reviewedIn(c).source.approve ?? installIn(c).extension.source.approve)?.(hash, c.var.scope);
    // Looked up again, since approving a plugin reloads it.
    const approved = reviewedIn(c);
    core.registry.poolOf(approved).lend(c.var.scope);
    return inspected(approved, c.var.scope);
  });

  on(app, "POST /api/extensions/:name/rollback", async (c) => {
    const install = installIn(c);
    await install.rollBack(c.var.scope);
    return inspected(install.extension, c.var.scope);
  });

  on(app, "POST /api/plugins/reload", async (c) => {
    const { scope } = c.var;
    const name = optionalStringIn(await bodyOf(c), "name");
    await plugins.reload(
      scope.workspace,
      name === undefined ? undefined : core.registry.require(name, scope.workspace),
    );
    const reloaded = host
      .enter(scope)
      .filter((it) => it.extension.source.kind === "plugin" && it.name === (name ?? it.name));
    await core.started(reloaded, core.config.plugins.startupWaitMs);
    return { extensions: reloaded.map((instance) => host.status(instance, scope)) };
  });
}

function inWorkspace({ var: { scope } }: RouteContext): Scope & { workspace: string } {
  if (scope.workspace !== undefined) return { ...scope, workspace: scope.workspace };
  throw invalidRequest("This needs a workspace.", "Leave out --global, or add ?workspace=<folder> to the route.");
}
