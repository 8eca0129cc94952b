import type { StandardSchema } from "./../runtime/values/schema.js";
/** What a schema accepts: the arguments that a caller sends, or the value that `run` may return. */
export type InputOf<S> = S extends StandardSchema<infer Input, unknown> ? Input : FromJsonSchema<S>;
/** What a schema gives back, with its defaults and transforms applied. */
export type OutputOf<S> = S extends StandardSchema<unknown, infer Output> ? Output : FromJsonSchema<S>;
/** The type of a plain JSON Schema that is written in place or `as const`. What it cannot follow is `unknown`. */
type FromJsonSchema<S> = S extends {
    const: infer Value;
} ? Value : S extends {
    enum: readonly (infer Value)[];
} ? Value : S extends {
    type: infer Name;
} ? OfType<Name extends readonly (infer Each)[] ? Each : Name, S> : S extends {
    anyOf: readonly (infer Branch)[];
} | {
    oneOf: readonly (infer Branch)[];
} ? FromJsonSchema<Branch> : unknown;
type OfType<Name, S> = Name extends keyof Scalars ? Scalars[Name] : Name extends "array" ? (S extends {
    items: infer Item;
} ? FromJsonSchema<Item> : unknown)[] : S extends {
    properties: infer Properties;
} ? ObjectOf<Properties, S extends {
    required: readonly (infer Key)[];
} ? Key : never> : Record<string, unknown>;
interface Scalars {
    string: string;
    number: number;
    integer: number;
    boolean: boolean;
    null: null;
}
type ObjectOf<Properties, Required> = Flat<{
    -readonly [Key in keyof Properties as Key extends Required ? Key : never]: FromJsonSchema<Properties[Key]>;
} & {
    -readonly [Key in keyof Properties as Key extends Required ? never : Key]?: FromJsonSchema<Properties[Key]>;
}>;
/** Shows as one object in a hover. */
export type Flat<T> = {
    [Key in keyof T]: T[Key];
} & {};
export {};
