import type { JsonSchema } from "@tenon/contract/json";

/** Codex removes these keywords before the model sees them. */
const LIMITS: Record<string, string> = {
  format: "format",
  pattern: "matches",
  minimum: "at least",
  exclusiveMinimum: "above",
  maximum: "at most",
  exclusiveMaximum: "below",
  multipleOf: "a multiple of",
  minLength: "length at least",
  maxLength: "length at most",
  minItems: "length at least",
  maxItems: "length at most",
};

export function withNote(schema: JsonSchema, note: string): JsonSchema {
  return { ...schema, description: schema.description ? `${schema.description} ${note}` : note };
}

/** Repeats the schema's limits in its description, where every host passes them on. */
export function withLimitsNoted(schema: JsonSchema): JsonSchema {
  const isObvious = (keyword: string) => keyword === "minLength" && Number(schema.minLength) <= 1;
  const limits = Object.entries(LIMITS)
    .filter(([keyword]) => schema[keyword] !== undefined && !isObvious(keyword))
    .map(([keyword, words]) => `${words} ${schema[keyword]}`);
  return limits.length > 0 ? withNote(schema, `(${limits.join(", ")})`) : schema;
}
