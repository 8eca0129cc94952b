import type { Fields, JsonSchema } from "@tenon/contract/json";

export type Io = "input" | "output";

/** Marks a converted schema whose values JSON cannot carry. It holds the type's name. */
export const NO_JSON_FORM = "x-tenon-no-json-form";

const ZOD4_TYPES = new Set(["date", "bigint", "symbol", "map", "set", "nan", "function", "file", "custom"]);

/** A date leaves as its ISO text, and can arrive as text when the schema coerces it. So can a bigint arrive. */
export function noJsonForm(type: string, io: Io, coerces = false): JsonSchema {
  if (type === "date" && (coerces || io === "output")) return { type: "string", format: "date-time" };
  if (type === "bigint" && coerces && io === "input") return { type: "string", pattern: "^-?\\d+$" };
  return { [NO_JSON_FORM]: type };
}

interface Zod4Context {
  zodSchema: { _zod: { def: { type: string; coerce?: boolean }; bag?: Fields } };
  jsonSchema: JsonSchema;
}

export function zod4Options(io: Io): Fields {
  const override = ({ zodSchema, jsonSchema }: Zod4Context): void => {
    const { def, bag } = zodSchema._zod;
    // z.custom() may well accept JSON, whereas z.instanceof() cannot.
    const isCheckOnly = def.type === "custom" && !bag?.Class;
    if (ZOD4_TYPES.has(def.type) && !isCheckOnly) Object.assign(jsonSchema, noJsonForm(def.type, io, def.coerce));
  };
  return { unrepresentable: "any", override };
}
