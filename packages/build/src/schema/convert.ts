import { createRequire } from "node:module";
import { type Fields, isFields, type JsonSchema } from "@tenon/contract/json";
import type * as Converters from "../helpers/converters.ts";
import { type Io, noJsonForm, zod4Options } from "./unrepresentable.ts";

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
function converters(): typeof Converters {
  return createRequire(__filename)("./converters.cjs");
}
