// For the schema libraries that cannot turn their own schemas into JSON Schema. None of this reaches a generation.
import type { JsonSchema } from "@tenon/contract/json";
import { toJsonSchema as valibotToJsonSchema } from "@valibot/to-json-schema";
import { globalRegistry, toJSONSchema } from "zod/v4/core";
import { ignoreOverride, zodToJsonSchema } from "zod-to-json-schema";
import { type Io, noJsonForm, zod4Options } from "../schema/convert.ts";

const ZOD3_TYPES = /^Zod(Date|BigInt|Symbol|Map|Set|NaN|Function)$/;
const VALIBOT_TYPES = new Set([
  "date",
  "bigint",
  "symbol",
  "map",
  "set",
  "nan",
  "function",
  "file",
  "blob",
  "instance",
]);

/** zod/mini, and Zod 4 before 4.2. */
export function fromZod4(schema: unknown, io: Io): JsonSchema {
  // An older copy keeps descriptions in a registry of its own, which only its schemas can reach.
  const metadata = { get: (part: { meta?(): unknown }) => part.meta?.() ?? globalRegistry.get(part as never) };
  return toJSONSchema(schema as never, { ...zod4Options(io), io, metadata: metadata as never }) as JsonSchema;
}

export function fromZod3(schema: unknown, io: Io): JsonSchema {
  return zodToJsonSchema(schema as never, {
    pipeStrategy: io,
    effectStrategy: io === "input" ? "input" : "any",
    // A plain object accepts unknown keys, and drops them.
    removeAdditionalStrategy: "strict",
    allowedAdditionalProperties: undefined,
    override(definition) {
      const { typeName, coerce, description } = definition as {
        typeName: string;
        coerce?: boolean;
        description?: string;
      };
      const type = ZOD3_TYPES.exec(typeName)?.[1];
      return type ? { ...noJsonForm(type.toLowerCase(), io, coerce), description } : ignoreOverride;
    },
  });
}

export function fromValibot(schema: unknown, io: Io): JsonSchema {
  return valibotToJsonSchema(schema as never, {
    target: "draft-2020-12",
    typeMode: io,
    errorMode: "ignore",
    overrideSchema: ({ valibotSchema: { type } }) => (VALIBOT_TYPES.has(type) ? noJsonForm(type, io) : undefined),
  }) as JsonSchema;
}
