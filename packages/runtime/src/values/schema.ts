import type { JsonSchema } from "@tenon/contract/json";
import type { MaybePromise } from "../maybe-promise.ts";

/** What tenon uses of the Standard Schema interface (standardschema.dev), which Zod, Valibot and ArkType implement. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly "~standard": {
    readonly vendor: string;
    readonly validate: Validate<Output>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

/** A schema from Zod, Valibot, ArkType or any other Standard Schema library, or a plain JSON Schema. */
export type Schema = StandardSchema | JsonSchema;

export type Validate<Output = unknown> = (value: unknown) => MaybePromise<Verdict<Output>>;

export type Verdict<Output = unknown> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

export interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type SchemaSide = "input" | "output";

const ISSUES_SHOWN = 10;

export function isStandardSchema(schema: Schema): schema is StandardSchema {
  return "~standard" in schema;
}

/** The JSON Schema that a schema can give without a converter, as Zod 4 and ArkType can. */
export function ownJsonSchema(schema: Schema, side: SchemaSide): JsonSchema | undefined {
  if (!isStandardSchema(schema)) return schema;
  type Converts = { jsonSchema?: Record<SchemaSide, (options: { target: string }) => JsonSchema> };
  const converted = (schema["~standard"] as Converts).jsonSchema?.[side]({ target: "draft-2020-12" });
  return converted && Object.fromEntries(Object.entries(converted).filter(([key]) => key !== "$schema"));
}

export function pathOf(issue: SchemaIssue): PropertyKey[] {
  return Array.from(issue.path ?? [], (step) => (typeof step === "object" ? step.key : step));
}

/** `a.b[0]`. */
export function pathText(path: readonly PropertyKey[]): string {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : `${at ? "." : ""}${String(key)}`)).join("");
}

export function issuesText(issues: readonly SchemaIssue[]): string {
  const shown = Array.from(issues)
    .slice(0, ISSUES_SHOWN)
    .map((issue) => [pathText(pathOf(issue)), issue.message].filter(Boolean).join(": "));
  return shown.join("; ") + (issues.length > ISSUES_SHOWN ? `; and ${issues.length - ISSUES_SHOWN} more` : "");
}
