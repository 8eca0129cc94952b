import type { Offers } from "./../../client/connection.js";
import type { Fields } from "./../../contract/json.js";
import type { Catalogue } from "./../../runtime/mcp/service.js";
import type { Deployment } from "../core/deployment.js";
import type { Instance } from "../core/instance.js";
import type { ServerSupervisor } from "../core/supervisor.js";
import { type AddressClaim } from "./addresses.js";
import { type CallingClient } from "./dispatch.js";
/** A running server that has prompts or resources. */
export interface Provider {
    /** As its tools' ids start. */
    id: string;
    /** As its prompts' names start. */
    prefix: string;
    instance: Instance;
    deployment: Deployment;
    supervisor: ServerSupervisor;
    offers: Offers;
}
export declare function providersIn(instances: readonly Instance[], agent: string | undefined): Provider[];
/** A list that fails counts as empty, and its extension's log says so. */
export declare function listedBy({ offers, instance, deployment }: Provider, catalogue: Catalogue): Promise<Fields[]>;
export declare function request({ offers, instance, deployment }: Provider, method: string, params: Fields, caller: CallingClient): Promise<Fields>;
export interface Holdings {
    resources: Fields[];
    resourceTemplates: Fields[];
    claims: AddressClaim[];
}
/** Its resources and templates: as last seen, unless `afresh`. */
export declare function holdingsOf(provider: Provider, afresh?: boolean): Promise<Holdings>;
