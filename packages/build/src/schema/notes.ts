import type { JsonSchema } from "@tenon/contract/json";

/** Codex removes these keywords before the model sees them. */
const LIMITS: Record<string, string> = {
  format: "format #",
  pattern: "matches #",
  minimum: "at least #",
  exclusiveMinimum: "above #",
  maximum: "at most #",
  exclusiveMaximum: "below #",
  multipleOf: "a multiple of #",
  minLength: "at least # characters",
  maxLength: "at most # characters",
  minItems: "at least # items",
  maxItems: "at most # items",
};

export function withNote(schema: JsonSchema, note: string): JsonSchema {
  return { ...schema, description: schema.description ? `${schema.description} ${note}` : note };
}

/** Repeats the schema's limits in its description, where every host passes them on. */
export function withLimitsNoted(schema: JsonSchema): JsonSchema {
  const isObvious = (keyword: string) => /^min(?:Length|Items)$/.test(keyword) && Number(schema[keyword]) <= 1;
  const limits = Object.entries(LIMITS)
    .filter(([keyword]) => schema[keyword] !== undefined && !isObvious(keyword))
    .map(([keyword, words]) => words.replace("#", () => String(schema[keyword])));
  return limits.length > 0 ? withNote(schema, `(${limits.join(", ")})`) : schema;
}
