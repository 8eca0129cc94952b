import { type Fields } from "./json.js";
export declare function textIn(value: unknown): string | undefined;
export declare function flagIn(value: unknown): boolean | undefined;
export declare function fieldsIn(value: unknown): Fields | undefined;
export declare function listIn(value: unknown): unknown[];
export declare function textsIn(value: unknown): string[];
/** Undefined for text that is not JSON. */
export declare function jsonIn(text: string): unknown;
