import type { Json } from "./../../contract/json.js";
/**
 * A value as plain JSON, where `JSON.stringify` would throw or lose data in silence: a bigint becomes its digits, a Set
 * an array, a Map an object. What has no JSON form is an error that names its place under `name`.
 */
export declare function toJson(value: unknown, name: string): Json;
