import type { ResourceRecord } from "./../../../contract/generated/compozy.js";
import type { Package } from "./../../../contract/package.js";
import type { Core } from "../../core/core.js";
import type { Instance } from "../../core/instance.js";
import type { HostApiOptions } from "../host-api/options.js";
import type { Params } from "../host-api/params.js";
import { type ResourceGrant } from "./snapshot.js";
/** The `resources/*` methods for one launch of a program. It sees only its own instance's records. */
export interface Publisher {
    grant: ResourceGrant;
    snapshot(params: Params): object;
    list(params: Params): ResourceRecord[];
    get(params: Params): ResourceRecord;
}
/** The records that running programs have published. They are held in memory, for as long as their instance is live. */
export declare class Published {
    #private;
    constructor(core: Core, options: HostApiOptions);
    /** The instance's records that a workspace sees. */
    of(instance: Instance, workspace: string | undefined): ResourceRecord[];
    open(instance: Instance, pkg: Package): Publisher;
}
