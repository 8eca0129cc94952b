import type { ProviderModelListResponse, ProviderModelRefreshResponse, ProviderModelStatusResponse } from "./../../../contract/generated/compozy.js";
import type { Core } from "../../core/core.js";
import type { Params } from "../host-api/params.js";
import { type Asker } from "../providers.js";
/** The merged rows of every model source that a workspace sees. It is held in memory, and filled on first use. */
export declare class ModelCatalog {
    #private;
    constructor(core: Core);
    list(params: Params, asker: Asker): Promise<ProviderModelListResponse>;
    refresh(params: Params, asker: Asker): Promise<ProviderModelRefreshResponse>;
    status(params: Params, asker: Asker): ProviderModelStatusResponse;
}
