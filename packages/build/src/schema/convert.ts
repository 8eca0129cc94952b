import { createRequire } from "node:module";
import { type Fields, isFields, type JsonSchema } from "@tenon/contract/json";

interface Standard {
  vendor: string;
  version: number;
  jsonSchema?: Record<Io, (options: { target: string; libraryOptions?: Fields }) => JsonSchema>;
}

/** Whether the value comes from a schema library, and is not JSON Schema written by hand. */
export function isStandardSchema(schema: unknown): schema is { "~standard": Standard } {
  return (isFields(schema) || typeof schema === "function") && "~standard" in schema;
}

/** A library's schema as JSON Schema, with a mark on each part that JSON cannot carry. Throws when it cannot be told. */
export function convertSchema(schema: { "~standard": Standard }, io: Io): JsonSchema {
  const { vendor, jsonSchema } = schema["~standard"];
  if (jsonSchema) return jsonSchema[io]({ target: "draft-2020-12", libraryOptions: libraryOptions(vendor, io) });
  if (vendor === "valibot") return converters().fromValibot(schema, io);
  if (vendor === "zod") return "_zod" in schema ? converters().fromZod4(schema, io) : converters().fromZod3(schema, io);
  throw new Error(`${vendor} does not implement Standard JSON Schema, so its schemas cannot be listed.`);
}

function libraryOptions(vendor: string, io: Io): Fields | undefined {
  if (vendor === "zod") return zod4Options(io);
  if (vendor !== "arktype") return undefined;
  type Fallback = { code: string; base: JsonSchema; domain?: string };
  // Each of these only narrows a type that JSON has.
  const narrowing = ["predicate", "morph", "patternIntersection", "defaultValue", "arrayPostfix"];
  const fallback = ({ code, base, domain }: Fallback) =>
    narrowing.includes(code) ? base : noJsonForm(domain ?? code, io);
  return { fallback };
}

/** A separate bundle beside the describer's, since most projects need none of it. */
function converters(): Record<"fromZod3" | "fromZod4" | "fromValibot", (schema: unknown, io: Io) => JsonSchema> {
  return createRequire(__filename)("./converters.cjs");
}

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
