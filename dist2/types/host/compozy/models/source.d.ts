import type { ModelCatalogSourceStatusPayload } from "./../../../contract/generated/compozy.js";
import type { Core } from "../../core/core.js";
import type { Instance } from "../../core/instance.js";
import { type Row } from "./rows.js";
/** In place of a provider's id: all of them. */
export declare const EVERY_PROVIDER = "";
/** The rows that one instance last gave. A refresh that fails leaves them in place, marked stale. */
export declare class SourcedModels {
    #private;
    readonly id: string;
    readonly instance: Instance;
    constructor(core: Core, instance: Instance);
    rows(provider: string): Row[];
    /** Whether this launch has not been asked yet, or a row has expired since it was. */
    isDue(provider: string): boolean;
    /** Joins a refresh of the same provider that is under way. It never rejects: a failure is in the status. */
    refresh(provider: string, force: boolean): Promise<void>;
    /** One for each provider that it is known to serve. */
    statuses(provider: string): ModelCatalogSourceStatusPayload[];
}
