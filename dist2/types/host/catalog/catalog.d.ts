import type { Package } from "./../../contract/package.js";
import type { HostedTool } from "./../../contract/status.js";
import { type Deployment } from "../core/deployment.js";
import type { Instance } from "../core/instance.js";
import type { ServerSupervisor } from "../core/supervisor.js";
import { type OwnTool } from "./skills.js";
/** A tool and what answers it: one of the deployment's servers, or the host itself. */
export interface CatalogEntry {
    tool: HostedTool;
    instance: Instance;
    deployment: Deployment;
    supervisor?: ServerSupervisor;
    run?: OwnTool["run"];
}
/** The tools of `instances`, by id. No id depends on which servers happen to be up, or on their order of starting. */
export declare function catalogOf(instances: readonly Instance[]): Map<string, CatalogEntry>;
/** The id that a package's tool has in the catalog unless another has taken it. Nothing need be running. */
export declare function expectedId(extension: string, pkg: Package, server: string, tool: string): string;
/** `name` if it fits, else its start and a digest of `identity`. */
export declare function fitName(name: string, limit: number, ...identity: string[]): string;
export declare function withSuffix(name: string, limit: number, ...identity: string[]): string;
