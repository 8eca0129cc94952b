import { consentAreas } from "@tenon/contract/compozy/host-api";
import type { Issue } from "@tenon/contract/issue";
import { placeOf } from "@tenon/contract/issue";
import { componentsOf } from "@tenon/contract/package";
import type { ExtensionStatus } from "@tenon/contract/status";
import type { Core } from "./core.ts";
import type { Instance } from "./instance.ts";

/** What `list`, `status` and the routes show. */
export function statusOf(core: Core, instance: Instance): ExtensionStatus {
  const { source, pkg } = instance;
  const fromSource = source.status();
  return withoutEmptyLists({
    name: instance.name,
    version: pkg?.version ?? "",
    description: pkg?.description,
    type: pkg?.servers.length === 0 ? "resource" : "subprocess",
    format: pkg?.format ?? "",
    source: source.kind,
    update_available: false,
    digest_matched: instance.release?.hash !== undefined && !instance.loadFailure,
    daemon_running: true,
    network_confirmation_required: false,
    workspace_id: source.workspace,
    generation_hash: instance.release?.hash,
    capabilities: pkg?.compozy?.provides,
    permissions: pkg?.compozy?.permissions,
    consent_areas: consentAreas(pkg?.compozy?.permissions ?? []),
    tools: core.tools.of(instance).map(({ id }) => id),
    skills: componentsOf(pkg, "skill").map(({ name }) => name),
    ...settingsOf(core, instance),
    ...processOf(instance),
    ...troubleOf(instance),
    ...fromSource,
    diagnostics: [...(fromSource.diagnostics ?? []), ...serverDiagnostics(instance)],
  });
}

function settingsOf(core: Core, instance: Instance): Partial<ExtensionStatus> {
  const values = core.environment.settingsOf(instance, instance.pkg);
  const settings = Object.entries(instance.pkg?.settings ?? {}).map(([name, setting]) => ({
    name,
    description: setting.description,
    secret: Boolean(setting.secret),
    required: Boolean(setting.required),
    set: name in values || setting.default !== undefined,
  }));
  return {
    settings,
    requires_env: settings.map(({ name }) => name),
    missing_env: settings.filter(({ required, set }) => required && !set).map(({ name }) => name),
    bound_env_keys: Object.keys(instance.secrets.values()).sort(),
  };
}

type ProcessStatus = Pick<ExtensionStatus, "enabled" | "state" | "consecutive_failures" | "restart_backoff_ms">;

function processOf(instance: Instance): ProcessStatus & Partial<ExtensionStatus> {
  const main = instance.deployment?.main;
  const running = main?.state === "running";
  return {
    enabled: instance.enabled && !(instance.deployment && !instance.livePkg),
    state: stateOf(instance),
    consecutive_failures: main?.failures ?? 0,
    restart_backoff_ms: main?.backoffMs ?? 0,
    pid: main?.connection?.pid,
    uptime_seconds: running ? Math.floor((Date.now() - main.startedAt) / 1000) : undefined,
    health: main?.health,
    health_message: main?.lastError?.code === "unhealthy" ? main.lastError.message : undefined,
  };
}

function stateOf({ enabled, deployment, loadFailure, setback }: Instance): ExtensionStatus["state"] {
  if (!enabled) return "disabled";
  if (!deployment) return loadFailure || setback ? "error" : "enabled";
  const { main } = deployment;
  if (!main || main.state === "running") return "active";
  return main.failures > 0 ? "error" : "registered";
}

/** What keeps it from serving comes before what kept it from being replaced. */
function troubleOf({ deployment, loadFailure, setback, log }: Instance): Partial<ExtensionStatus> {
  const main = deployment?.main;
  const failure = setback?.failure ?? loadFailure;
  const serving = main?.state === "running";
  const outage = loadFailure ?? (serving && setback ? undefined : main?.lastError);
  if (outage) {
    const code = main?.state === "failed" && outage.code !== "missing_origin" ? "gave_up" : outage.code;
    return { failure, failure_code: serving ? undefined : code, last_error: log.redactError(outage.message) };
  }
  if (!setback) return {};
  const running = deployment?.release.hash ? `; running ${deployment.release.hash}` : "";
  const issue = setback.failure.issues?.find(({ severity }) => severity === "error");
  const cause = issue ? `${placeOf(issue)}: ${issue.message}` : setback.failure.message;
  return { failure, failure_code: setback.code, last_error: log.redactError(`${setback.code}${running}: ${cause}`) };
}

/** A server that is down while the instance as a whole is not. */
function serverDiagnostics({ deployment, name }: Instance): Issue[] {
  return (deployment?.supervisors ?? []).flatMap(({ server, state, lastError }) => {
    const isShownAlready = server === deployment?.main?.server && !deployment.release.lenient;
    if (!lastError || state === "running" || isShownAlready) return [];
    const fix = `See \`tenon logs ${name}\`; \`tenon enable ${name}\` starts it afresh.`;
    const message = `The server "${server.name}" is down: ${lastError.message}`;
    return [{ path: ".", field: server.name, code: "server-down", severity: "error", message, fix }];
  });
}

function withoutEmptyLists(status: ExtensionStatus): ExtensionStatus {
  const entries = Object.entries(status).filter(([, value]) => !(Array.isArray(value) && value.length === 0));
  return Object.fromEntries(entries) as unknown as ExtensionStatus;
}
