import type { ModelSourceRow } from "./../../../contract/generated/compozy.js";
import type { Params } from "../host-api/params.js";
export declare const SOURCE_PRIORITY = 100;
export type Row = Omit<ModelSourceRow, "priority" | "expires_at"> & {
    expires_at?: string;
};
/** The rows of a `models/list` answer. One invalid row refuses them all. */
export declare function rowsIn(answer: Params, sourceId: string, provider: string | undefined): Row[];
export declare function modelKey(row: Row): string;
