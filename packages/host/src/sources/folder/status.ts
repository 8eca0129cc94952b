import { hasErrors, type Issue } from "@tenon/contract/issue";
import type { ExtensionStatus } from "@tenon/contract/status";
import { PLUGIN_MANIFEST } from "@tenon/formats/hosts/agent-plugins/manifest";
import type { Plugin } from "./plugin.ts";

/** What a plugin adds to its instance's status. The host adds the servers that are down. */
export function pluginStatus(plugin: Plugin): Partial<ExtensionStatus> {
  const { found, instance } = plugin;
  const failure = instance.pkg ? undefined : instance.loadFailure;
  const diagnostics = [
    ...(failure && !failure.issues ? [asIssue(failure)] : plugin.issues),
    ...(plugin.hooks?.issues ?? []),
    ...plugin.flood.issues,
    ...notes(plugin),
  ];
  return {
    source: "plugin",
    format: "agent-plugins",
    origin_path: found.root,
    approval: approvalOf(plugin),
    plugin_state: stateOf(plugin, diagnostics),
    diagnostics,
    // It is among the diagnostics.
    failure: undefined,
  };
}

function stateOf(plugin: Plugin, diagnostics: Issue[]): ExtensionStatus["plugin_state"] {
  const { enabled, deployment, pkg, loadFailure } = plugin.instance;
  if (!deployment) {
    if (loadFailure) return "failed";
    return enabled ? "loading" : plugin.closed ? "closed" : "discovered";
  }
  if (deployment.starting || plugin.hooks?.starting) return "loading";
  const { supervisors } = deployment;
  const isTroubled =
    hasErrors(diagnostics) || supervisors.some(({ state, failures }) => state !== "running" || failures > 0);
  if (!isTroubled) return "ready";
  const hasLiveHooks = plugin.hooks !== undefined && pkg?.hooks.some(({ kind }) => kind === "process");
  const offersSomething = supervisors.some(({ tools, state }) => state === "running" || tools.length > 0);
  return offersSomething || hasLiveHooks || pkg?.components.length ? "degraded" : "failed";
}

function approvalOf({ found, isApproved, modified }: Plugin): ExtensionStatus["approval"] {
  if (found.workspace === undefined) return undefined;
  return modified ? "modified" : isApproved ? "trusted_enabled" : "review_needed";
}

/** What is so by design, or has passed, and would otherwise leave the user guessing. */
function notes({ found: { id, entry }, instance: { deployment } }: Plugin): Issue[] {
  const note = (code: string, message: string, fix: string): Issue => ({
    path: PLUGIN_MANIFEST,
    code,
    severity: "warning",
    message,
    fix,
  });
  const troubles = (deployment?.supervisors ?? []).flatMap(({ server: { name }, state, lastError }) => {
    if (lastError?.code === "auth_failed") {
      const fix = `Give it a token through mcp_bearer_token_files or mcp_overrides under [plugins.entries.${id}].`;
      return note("unsupported", `The server "${name}" wants credentials, and OAuth login is not supported.`, fix);
    }
    if (!lastError || state !== "running") return [];
    return note(
      "server-restarted",
      `The server "${name}" was restarted: ${lastError.message}`,
      `See \`tenon logs ${id}\`.`,
    );
  });
  if (!deployment?.pkg.hooks.length || entry.allowHooks !== undefined) return troubles;
  return [
    ...troubles,
    note("hooks-off", "Its hooks are off.", `Set allow_hooks to true or false under [plugins.entries.${id}].`),
  ];
}

function asIssue({ code, message, fix = "" }: { code: string; message: string; fix?: string }): Issue {
  return { path: ".", code: code.replaceAll("_", "-"), severity: "error", message, fix };
}
