import { messageOf } from "@tenon/contract/error";
import { GENERATION_FILE } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import { toolId, toolIdProblem } from "@tenon/contract/tool-id";
import { Field } from "@tenon/formats/documents/field";
import { SourceText } from "@tenon/formats/documents/source";
import type { ToJsonSchema } from "@tenon/runtime/describe";
import { nameProblem } from "../name.ts";
import { convertSchema, type Io, isStandardSchema } from "../schema/convert.ts";
import { listedSchema } from "../schema/portable.ts";
import { checkDefinition } from "./check.ts";
import type { Conversions } from "./conversions.ts";

/** Checks what a module exports by default, and converts its schemas. Issues have a `field` but no position yet. */
export function inspectDefinition(
  exported: unknown,
  conversions?: Conversions,
): { issues: Issue[]; toJsonSchema: ToJsonSchema } {
  const definition = new Field(new SourceText(GENERATION_FILE, ""), exported);
  const { issues } = definition.source;
  const listed = new Map<string, JsonSchema>();
  const toJsonSchema: ToJsonSchema = (_, { tool, io }) => listed.get(`${io} ${tool}`) ?? {};
  if (!isFields(exported)) {
    const found =
      exported === undefined ? "has no default export" : `exports a ${typeof exported} by default, not an extension`;
    definition.error(
      "default-export-missing",
      `The module ${found}.`,
      "Write `export default defineExtension({ … })`.",
    );
    return { issues, toJsonSchema };
  }
  checkDefinition(definition);
  checkToolIds(definition);
  for (const name of Object.keys(isFields(exported.tools) ? exported.tools : {})) {
    const tool = definition.get("tools").get(name);
    for (const io of ["input", "output"] as const)
      if (tool.get(io).present)
        listed.set(
          `${io} ${name}`,
          listSchema(tool, io, (json) => conversions?.note(name, io, json)),
        );
  }
  return { issues, toJsonSchema };
}

/** What MCP allows in a tool's name. */
const TOOL_NAME = /^[\w.-]+$/;

function checkToolIds(definition: Field): void {
  const extension = definition.get("name").value;
  const tools = definition.get("tools");
  if (typeof extension !== "string" || nameProblem(extension) || !isFields(tools.value)) return;
  const owners = new Map<string, string>();
  for (const [name, tool] of tools.entries()) {
    const given = tool.get("id");
    const id = typeof given.value === "string" ? given.value : toolId(extension, name);
    const problem = toolIdProblem(id, extension);
    const rival = owners.get(id);
    owners.set(id, name);
    if (!TOOL_NAME.test(name)) {
      tool.error("tool-name-invalid", `"${name}" cannot name a tool.`, 'Use letters from a to z, digits and "_".');
    } else if (problem) {
      const fix = given.present
        ? "Correct the id, or leave it out."
        : "Rename the tool, or shorten the extension's name.";
      (given.present ? given : tool).error("tool-id-invalid", `The tool "${name}" has no valid id: ${problem}.`, fix);
    } else if (rival !== undefined) {
      tool.error("tool-id-collision", `The tools "${rival}" and "${name}" both become ${id}.`, "Rename one of them.");
    }
  }
}

/** Claude Code drops a tool with any other name for an argument. */
const ARGUMENT_NAME = /^[\w.-]{1,64}$/;

/** The schema that a tool lists for one side. What is wrong with it is reported on `tool`. */
function listSchema(tool: Field, io: Io, onConverted: (json: string) => void): JsonSchema {
  const field = tool.get(io);
  const converted = jsonSchemaOf(field, io, onConverted);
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

function jsonSchemaOf(field: Field, io: Io, onConverted: (json: string) => void): JsonSchema | undefined {
  const { value } = field;
  if (isStandardSchema(value)) {
    try {
      // Through JSON, since converters hang members of their own on what they return.
      const json = JSON.stringify(convertSchema(value, io));
      onConverted(json);
      return JSON.parse(json);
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
