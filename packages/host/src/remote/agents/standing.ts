import { existsSync } from "node:fs";
import { toFailure } from "@tenon/contract/error";
import type { AgentInstall, ExtensionStatus } from "@tenon/contract/status";
import type { AgentHost } from "@tenon/formats/kit/agent-host";
import { agentsFile, type Holding, USER } from "./record.ts";

/**
 * What each agent has of an install, by the files on disk. With `asks`, each agent's own listing counts too, which
 * takes seconds. Undefined where no agent has it.
 */
export async function agentsOf(
  extension: ExtensionStatus,
  { asks }: { asks: boolean },
): Promise<AgentInstall[] | undefined> {
  const holdings = isInstall(extension) ? Object.entries(agentsFile(extension.name).read().hosts) : [];
  if (holdings.length === 0) return undefined;
  // Loaded only now, so that a list with no agents in it does not wait for every host's code.
  const [{ hostNamed, installerFor }, { hashOfCopy }] = await Promise.all([
    import("./installer.ts"),
    import("./copy.ts"),
  ]);

  async function stateOf(host: AgentHost, holding: Holding): Promise<AgentInstall["state"]> {
    if (holding.unfinished) return "unfinished";
    const installer = installerFor(host, extension.name, holding.plugin);
    const [scopes, files] = [liveScopes(holding), hashOfCopy(installer.dir)];
    if (!files || scopes.some((scope) => installer.owner(scope, true) !== "us")) return "missing";
    if (files !== holding.files) return "altered";
    if (holding.hash !== extension.generation_hash) return "behind";
    for (const scope of asks && installer.listed ? scopes : []) {
      const listed = await installer.listed?.(scope);
      if (listed?.version !== holding.version) return listed ? "behind" : "missing";
      if (!listed?.enabled) return "disabled";
    }
    return "current";
  }
  return Promise.all(
    holdings.map(([id, holding]) => {
      const host = hostNamed(id);
      return stateOf(host, holding).then(
        (state) => agentRowOf(host, holding, state),
        (error: unknown) => ({ ...agentRowOf(host, holding, "failed"), error: toFailure(error) }),
      );
    }),
  );
}

/** As opposed to a link or a plugin in a folder, which may have an install's name. */
export function isInstall({ dev, plugin_state }: ExtensionStatus): boolean {
  return !dev && !plugin_state;
}

/** Without the projects that have been deleted. */
export function liveScopes(holding: Holding | undefined): string[] {
  return holding?.scopes.filter((scope) => scope === USER || existsSync(scope)) ?? [];
}

export function agentRowOf(
  { id, title }: AgentHost,
  { scopes, version, hash }: Pick<Holding, "scopes" | "version" | "hash">,
  state: AgentInstall["state"],
): AgentInstall {
  return { host: id, title, scopes, version, generation_hash: hash, state };
}
