import type { ProviderModelPayload } from "./../../../contract/generated/compozy.js";
import { type Row } from "./rows.js";
/** One model for each provider and id. Each field comes from the freshest row that states it. */
export declare function mergeRows(rows: readonly Row[]): ProviderModelPayload[];
