import type { AgentInstall, ExtensionStatus } from "./../../../contract/status.js";
import type { AgentHost } from "./../../../formats/kit/agent-host.js";
import { type Holding } from "./record.js";
/**
 * What each agent has of an install, by the files on disk. With `asks`, each agent's own listing counts too, which
 * takes seconds. Undefined where no agent has it.
 */
export declare function agentsOf(extension: ExtensionStatus, { asks }: {
    asks: boolean;
}): Promise<AgentInstall[] | undefined>;
/** As opposed to a link or a plugin in a folder, which may have an install's name. */
export declare function isInstall({ dev, plugin_state }: ExtensionStatus): boolean;
/** Without the projects that have been deleted. */
export declare function liveScopes(holding: Holding | undefined): string[];
export declare function agentRowOf({ id, title }: AgentHost, { scopes, version, hash }: Pick<Holding, "scopes" | "version" | "hash">, state: AgentInstall["state"]): AgentInstall;
