import { messageOf } from "@tenon/contract/error";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import type { Field } from "@tenon/formats/documents/field";
import { convertSchema, isStandardSchema } from "../schema/convert.ts";
import { listedSchema } from "../schema/portable.ts";
import type { Io } from "../schema/unrepresentable.ts";

/** Claude Code drops a tool with any other name for an argument. */
const ARGUMENT_NAME = /^[\w.-]{1,64}$/;

/** The schema that a tool lists for one side. What is wrong with it is reported on `tool`. */
export function listSchema(tool: Field, io: Io): JsonSchema {
  const field = tool.get(io);
  const converted = toJsonSchema(field, io);
  if (!converted) return { type: "object" };
  const flags = tool.get("command").get("flags").value;
  const { schema, findings } = listedSchema(converted, {
    io,
    isHandWritten: !isStandardSchema(field.value),
    flagFields: io === "input" && isFields(flags) ? Object.values(flags).map(String) : [],
  });
  const subject = `${io} of the tool "${tool.path.at(-1)}"`;
  for (const { path, message, ...finding } of findings) {
    const start = path.length > 0 ? `The field "${path.join(".")}" in the ${subject}` : `The ${subject}`;
    path.reduce((holder, key) => holder.get(key), field).reportKey({ ...finding, message: `${start} ${message}` });
  }
  const names = io === "input" && isFields(schema.properties) ? Object.keys(schema.properties) : [];
  for (const name of names.filter((name) => !ARGUMENT_NAME.test(name))) {
    const message = `Claude Code drops the tool "${tool.path.at(-1)}", because of the name of its field "${name}".`;
    field.get(name).warn("field-name-not-portable", message, 'Use at most 64 letters, digits, "_", "-" and ".".');
  }
  return schema;
}

function toJsonSchema(field: Field, io: Io): JsonSchema | undefined {
  const { value } = field;
  if (isStandardSchema(value)) {
    try {
      // Through JSON, since converters hang members of their own on what they return.
      return JSON.parse(JSON.stringify(convertSchema(value, io)));
    } catch (error) {
      const message = `"${field.name}" could not be turned into JSON Schema: ${messageOf(error)}`;
      return field.error(
        "schema-not-json",
        message,
        "Use Zod, Valibot, ArkType or plain JSON Schema, with JSON's types.",
      );
    }
  }
  if (isFields(value) && "_def" in value) {
    const message = `"${field.name}" comes from a Zod that is too old: tenon needs 3.24 or later.`;
    return field.error("schema-library-unsupported", message, "Run `npm install zod@3` or `npm install zod@4`.");
  }
  if (!isFields(value) || Object.values(value).some(isStandardSchema)) {
    return field.error("schema-invalid", `"${field.name}" is not a schema.`, "Wrap the fields, as in z.object({ … }).");
  }
  const describesSomething = ["type", "properties", "$ref", "anyOf", "oneOf", "allOf", "enum"].some(
    (key) => key in value,
  );
  if (describesSomething || Object.keys(value).length === 0) return value;
  const fix = 'Put the fields under "properties": { type: "object", properties: { … } }.';
  return field.error(
    "schema-invalid",
    `"${field.name}" has no "type" or "properties", so it would list no field.`,
    fix,
  );
}
