import { type JsonSchema } from "./../../contract/json.js";
declare const TYPES: readonly ["string", "number", "boolean", "object", "array", "null"];
/** One kind of value that a schema allows: of one type, and within all of the `rules`. */
export interface Form {
    type: (typeof TYPES)[number];
    rules: JsonSchema[];
    /** The only values that it has, if they are listed. */
    values?: unknown[];
}
/** A value fits the schema if it fits one of these. `oneOf` is read as `anyOf`. Throws a RangeError if they are too many. */
export declare function formsOf(schema: unknown, root: JsonSchema): Form[];
/** What each of the form's rules says under `keyword`. */
export declare function stated({ rules }: Form, keyword: string): unknown[];
/** The value, and all that it refers to. */
export declare function withTargets(value: unknown, root: JsonSchema): unknown[];
export declare function without<Item>(items: readonly Item[], others: readonly unknown[]): Item[];
export {};
