import type { MemoryRecallEntry } from "./../../../contract/generated/compozy.js";
import type { Core } from "../../core/core.js";
import type { Instance } from "../../core/instance.js";
import type { Params } from "../host-api/params.js";
import { type Asker } from "../providers.js";
/** Routes memory to the workspace's backend, or to the host's own file when it has none. */
export declare class Memory {
    #private;
    constructor(core: Core);
    /** A backend that itself calls `memory/*` gets the file: sending it to a backend could loop. */
    backendFor(asker: Asker): Instance | undefined;
    store(params: Params, asker: Asker): Promise<object>;
    /** With no scope, both the global entries and the workspace's are searched. */
    recall(params: Params, asker: Asker): Promise<MemoryRecallEntry[]>;
    forget(params: Params, asker: Asker): Promise<object>;
}
