import { type Description } from "./../contract/description.js";
import type { JsonSchema } from "./../contract/json.js";
import { type Definition } from "./definition.js";
import type { Schema, SchemaSide } from "./values/schema.js";
export type ToJsonSchema = (schema: Schema, place: {
    tool: string;
    io: SchemaSide;
}) => JsonSchema;
/** What a build lends to `__describe`: it checks a definition, and if that is sound gives the schemas to list. */
export type Inspector = (definition: unknown) => ToJsonSchema;
/** The global under which a program finds it. */
export declare const INSPECTOR: symbol;
/** What a definition offers and needs, as plain data. It checks nothing: the build does that. */
export declare function describeDefinition(definition: Definition, toJsonSchema: ToJsonSchema): Description;
