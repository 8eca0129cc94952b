export type Json = null | boolean | number | string | Json[] | {
    [key: string]: Json;
};
/** An object whose members have not been checked yet. */
export type Fields = Record<string, unknown>;
export type JsonSchema = Record<string, unknown>;
export declare function isFields(value: unknown): value is Fields;
/**
 * What `JSON.stringify` wrote, fit for any reader. Half of a surrogate pair, as `slice` can leave of an emoji, becomes
 * U+FFFD, since a model's API refuses the whole conversation for one. Some hosts' line readers break on U+2028 and U+2029.
 */
export declare function wellFormedJson(json: string): string;
/** A copy of plain data, as it arrives from {@link wellFormedJson}. */
export declare function wellFormed<Data>(data: Data): Data;
/** Names an integer among `members` that `JSON.parse` rounded as it read `text`. Undefined if there is none. */
export declare function roundedInteger(text: string, members: Fields): string | undefined;
/** What a local `$ref`, such as `#/$defs/Note`, names in `root`. */
export declare function pointedAt(reference: string, root: unknown): unknown;
