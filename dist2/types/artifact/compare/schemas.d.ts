import { type JsonSchema } from "./../../contract/json.js";
import type { Difference } from "./../../contract/review.js";
/** An input breaks its callers when it allows less than before, and an output its readers when it allows more. */
export declare function schemaDifferences(io: "input" | "output", before: JsonSchema, after: JsonSchema): Difference[];
