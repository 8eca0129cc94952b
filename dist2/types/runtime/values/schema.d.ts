import type { JsonSchema } from "./../../contract/json.js";
import type { MaybePromise } from "../maybe-promise.js";
/** What tenon uses of the Standard Schema interface (standardschema.dev), which Zod, Valibot and ArkType implement. */
export interface StandardSchema<Input = unknown, Output = Input> {
    readonly "~standard": {
        readonly vendor: string;
        readonly validate: Validate<Output>;
        readonly types?: {
            readonly input: Input;
            readonly output: Output;
        } | undefined;
    };
}
/** A schema from Zod, Valibot, ArkType or any other Standard Schema library, or a plain JSON Schema. */
export type Schema = StandardSchema | JsonSchema;
export type Validate<Output = unknown> = (value: unknown) => MaybePromise<Verdict<Output>>;
export type Verdict<Output = unknown> = {
    readonly value: Output;
    readonly issues?: undefined;
} | {
    readonly issues: readonly SchemaIssue[];
};
export interface SchemaIssue {
    readonly message: string;
    readonly path?: readonly (PropertyKey | {
        readonly key: PropertyKey;
    })[] | undefined;
}
export type SchemaSide = "input" | "output";
export declare function isStandardSchema(schema: Schema): schema is StandardSchema;
/** The JSON Schema that a schema can give without a converter, as Zod 4 and ArkType can. */
export declare function ownJsonSchema(schema: Schema, side: SchemaSide): JsonSchema | undefined;
export declare function pathOf(issue: SchemaIssue): PropertyKey[];
/** `a.b[0]`. */
export declare function pathText(path: readonly PropertyKey[]): string;
export declare function issuesText(issues: readonly SchemaIssue[]): string;
