import { hasErrors, type Issue, summaryOf } from "@tenon/contract/issue";
import { LOG_BYTES } from "@tenon/contract/limits";
import { COMPONENT_KINDS, componentsOf } from "@tenon/contract/package";
import { shellWord } from "@tenon/contract/shell";
import type { ExtensionStatus, HostedTool } from "@tenon/contract/status";
import { settingValue } from "@tenon/contract/variables";
import { wing } from "@tenon/formats/hosts/index";
import type { HostedExtension } from "./core/extension.ts";
import type { Instance } from "./core/instance.ts";
import { FLOOD_WINDOW_MS } from "./core/launcher.ts";
import { loginCommand, loginsNeeded } from "./core/logins.ts";
import type { Scope } from "./core/source.ts";
import type { HookEngine } from "./hooks/hooks.ts";
import { problemOf } from "./hooks/transports.ts";

/** What `list`, `status` and the routes show. */
export function statusOf(instance: Instance, client: Scope, tools: HostedTool[], hooks: HookEngine): ExtensionStatus {
  const { source, pkg, release, loadFailure, issues } = instance.extension;
  const { diagnostics: found = [], ...fromSource } = source.status();
  const { resources: _, ...grants } = wing.review({ ...pkg }, source.tier === "marketplace");
  const diagnostics = [
    ...found,
    ...issues,
    ...unusedParts(instance.extension),
    ...hookDiagnostics(instance, hooks),
    ...serverDiagnostics(instance),
  ];
  return withoutEmptyLists({
    name: instance.name,
    version: pkg?.version ?? "",
    description: pkg?.description,
    type: pkg?.servers.length === 0 ? "resource" : "subprocess",
    format: pkg?.format ?? "",
    source: source.kind,
    update_available: false,
    digest_matched: release?.hash !== undefined && !loadFailure,
    daemon_running: true,
    network_confirmation_required: false,
    workspace_id: instance.scope.workspace,
    generation_hash: (instance.deployment?.release ?? release)?.hash,
    capabilities: pkg?.compozy?.provides,
    ...grants,
    tools: tools.map(({ id }) => id),
    ...Object.fromEntries(COMPONENT_KINDS.map((kind) => [`${kind}s`, componentsOf(pkg, kind).map(({ name }) => name)])),
    ...settingsOf(instance, client),
    logins_needed: loginsNeeded(instance),
    ...processOf(instance),
    ...troubleOf(instance),
    ...fromSource,
    ...(source.unattended && { plugin_state: overallState(instance, diagnostics) ?? fromSource.plugin_state }),
    diagnostics,
  });
}

function settingsOf({ extension }: Instance, { variables }: Scope): Partial<ExtensionStatus> {
  const sources = extension.sourcesOf({ variables, activation: extension.activation });
  const settings = Object.entries(extension.pkg?.settings ?? {}).map(([name, setting]) => {
    const { description, secret = false, required = false } = setting;
    const origin = settingValue(name, setting, sources)?.origin;
    return { name, description, secret, required, set: origin !== undefined, origin };
  });
  return {
    settings,
    requires_env: settings.map(({ name }) => name),
    missing_env: settings.filter(({ required, set }) => required && !set).map(({ name }) => name),
    bound_env_keys: Object.keys(extension.secrets.values()).sort(),
  };
}

type ProcessStatus = Pick<ExtensionStatus, "enabled" | "state" | "consecutive_failures" | "restart_backoff_ms">;

function processOf(instance: Instance): ProcessStatus & Partial<ExtensionStatus> {
  const main = instance.deployment?.main;
  const running = main?.state === "running";
  return {
    enabled: instance.extension.enabled && !(instance.deployment && !instance.livePkg),
    state: stateOf(instance),
    consecutive_failures: main?.failures ?? 0,
    restart_backoff_ms: main?.backoffMs ?? 0,
    pid: main?.connection?.pid,
    uptime_seconds: running ? Math.floor((Date.now() - main.startedAt) / 1000) : undefined,
    health: main?.health,
    health_message: main?.lastError?.code === "unhealthy" ? main.lastError.message : undefined,
  };
}

function stateOf({ extension: { enabled, loadFailure, setback }, deployment }: Instance): ExtensionStatus["state"] {
  if (!enabled) return "disabled";
  if (!deployment) return loadFailure || setback ? "error" : "enabled";
  const { main } = deployment;
  if (!main || main.state === "running") return "active";
  return main.failures > 0 ? "error" : "registered";
}

/** PicoClaw's word for all of its parts together. Undefined while it is off. */
function overallState({ extension, deployment }: Instance, diagnostics: Issue[]): ExtensionStatus["plugin_state"] {
  if (!deployment) return extension.loadFailure ? "failed" : extension.enabled ? "loading" : undefined;
  if (deployment.starting) return "loading";
  const { supervisors, hooks, pkg } = deployment;
  if (!hasErrors(diagnostics) && supervisors.every(({ state, failures }) => state === "running" && failures === 0))
    return "ready";
  const serves = supervisors.some(({ tools, state }) => state === "running" || tools.length > 0);
  return serves || hooks.some(({ kind }) => kind !== "mcp") || pkg.components.length > 0 ? "degraded" : "failed";
}

/** What keeps it from serving comes before what kept it from being replaced. */
function troubleOf({ deployment, extension: { loadFailure, setback }, log }: Instance): Partial<ExtensionStatus> {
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
  const cause = issue ? summaryOf(issue) : setback.failure.message;
  return { failure, failure_code: setback.code, last_error: log.redactError(`${setback.code}${running}: ${cause}`) };
}

function finding(
  severity: Issue["severity"],
  code: string,
  field: string | undefined,
  message: string,
  fix: string,
): Issue {
  return { path: ".", field, code, severity, message, fix };
}

/** What the state of its main server does not tell. */
function serverDiagnostics({ deployment, extension, name }: Instance): Issue[] {
  const logs = `See \`tenon logs ${shellWord(name)}\``;
  const flood = `It floods stderr: over ${LOG_BYTES / 1024} KiB within ${FLOOD_WINDOW_MS / 1000} s, so its log has lost lines.`;
  const troubles = (deployment?.supervisors ?? []).flatMap(({ server, state, lastError }): Issue[] => {
    if (!lastError) return [];
    const [subject, cause] = [`The server "${server.name}"`, lastError.message];
    if (deployment && state === "locked") {
      const fix = `Run \`${loginCommand(name, deployment.pkg, server)}\`.`;
      return [finding("warning", "login-required", server.name, `${subject} wants a login.`, fix)];
    }
    const token = `Give it a token through mcp_bearer_token_files or mcp_overrides under [plugins.entries.${name}].`;
    const refusal = finding(
      "warning",
      "credentials-refused",
      server.name,
      `${subject} wants other credentials.`,
      token,
    );
    const outage =
      state === "running"
        ? finding("warning", "server-restarted", server.name, `${subject} was restarted: ${cause}`, `${logs}.`)
        : finding(
            "error",
            "server-down",
            server.name,
            `${subject} is down: ${cause}`,
            `${logs}; \`tenon enable ${shellWord(name)}\` starts it afresh.`,
          );
    const isShownAlready = server === deployment?.main?.server && !extension.source.unattended;
    return [...(lastError.code === "auth_failed" ? [refusal] : []), ...(isShownAlready ? [] : [outage])];
  });
  return extension.hasFlooded
    ? [finding("warning", "stderr-flood", undefined, flood, "Turn its logging down."), ...troubles]
    : troubles;
}

function unusedParts({ pkg, name, source }: HostedExtension): Issue[] {
  // Agent Plugins asks a client to pass over what it does not know. `inspect` still names it.
  if (source.unattended && pkg?.format === "agent-plugins") return [];
  const parts = [...new Set((pkg?.unread ?? []).flatMap(({ what }) => (what === "other keys" ? [] : what)))];
  const message = `tenon's host has no place for its ${parts.join(", ")}.`;
  return parts.length > 0
    ? [finding("warning", "not-carried", undefined, message, `See them with \`tenon inspect ${name}\`.`)]
    : [];
}

/** Every hook that does not run, and why. */
function hookDiagnostics({ deployment, extension, name }: Instance, hooks: HookEngine): Issue[] {
  if (!deployment) return [];
  if (deployment.hooks.length < deployment.pkg.hooks.length && extension.entry.allowHooks === undefined) {
    return [
      finding(
        "warning",
        "hooks-off",
        undefined,
        "Its hooks are off.",
        `Set allow_hooks to true or false under [plugins.entries.${name}].`,
      ),
    ];
  }
  return deployment.hooks.flatMap((declared) => {
    const subject = `The hook "${declared.name}"`;
    const inert = hooks.whyInert(declared, deployment.pkg, extension);
    if (inert)
      return finding(
        "warning",
        "hook-not-run",
        declared.name,
        `${subject} does not run here: ${inert}`,
        "Install it in its own host to have it run there.",
      );
    const problem = problemOf({ declared, deployment });
    const fix = `See \`tenon logs ${shellWord(name)}\`, mend the cause, and run \`tenon enable ${shellWord(name)}\`.`;
    return problem ? finding("error", "hook-down", declared.name, `${subject} cannot run. ${problem}`, fix) : [];
  });
}

function withoutEmptyLists(status: ExtensionStatus): ExtensionStatus {
  const entries = Object.entries(status).filter(([, value]) => !(Array.isArray(value) && value.length === 0));
  return Object.fromEntries(entries) as unknown as ExtensionStatus;
}
