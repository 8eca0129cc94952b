import type { ToolDescription } from "@tenon/contract/description";
import { hasErrors } from "@tenon/contract/issue";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import { toolId, toolIdProblem } from "@tenon/contract/tool-id";
import type { Field } from "../../documents/field.ts";
import { parseJson } from "../../documents/json.ts";
import { SourceText } from "../../documents/source.ts";
import { readToolCommand } from "./command-flags.ts";

const PREVIEW = /^(auto|none|command|path|delegate|query|arg:\S+)$/;
const FRIENDLY_VERB_LENGTH = 80;

/** The tools of `[resources.tools]` that the extension's own program serves. */
export function readTools(tables: [string, Field][], extension: string): ToolDescription[] {
  const owners = new Map<string, string>();
  return tables.flatMap(([key, table]) => {
    if (!table.object()) return [];
    const id = readToolId(table, extension, key, owners);
    const handler = readBackend(table);
    table.get("visibility").oneOf(["internal", "operator", "session", "model"]);
    const flags = { destructive: table.get("destructive").boolean(), openWorld: table.get("open_world").boolean() };
    const tool = readTool(table, extension, { id, name: handler ?? key, ...flags });
    return handler === undefined ? [] : [tool];
  });
}

/** `owners` holds the ids seen so far, each with its tool's name. */
export function readToolId(table: Field, extension: string, name: string, owners: Map<string, string>): string {
  const field = table.get("id");
  const id = field.string()?.trim() || toolId(extension, name);
  const problem = toolIdProblem(id, extension);
  const owner = owners.get(id);
  if (problem) {
    field.error(
      "tool-id-invalid",
      `The tool "${name}" has no legal id: ${problem}.`,
      "Rename the tool or the extension.",
    );
  } else if (owner !== undefined) {
    field.error("tool-id-collision", `"${owner}" and "${name}" both have the id ${id}.`, "Rename one of them.");
  }
  owners.set(id, name);
  return id;
}

/** The handler's name, unless another server backs the tool. */
function readBackend(table: Field): string | undefined {
  const backend = table.get("backend").required('backend = { kind = "extension_host" }').object();
  const kind = backend?.get("kind").required('kind = "extension_host"').oneOf(["extension_host", "mcp"]);
  if (kind === "mcp") for (const key of ["server", "tool"]) backend?.get(key).filled();
  if (!backend || kind !== "extension_host") return undefined;
  const [outer, inner] = [table.get("handler"), backend.get("handler")];
  if (outer.present && inner.present && outer.value !== inner.value) {
    inner.error("value-conflict", `"${inner.name}" differs from "${outer.name}".`, "Keep only one of them.");
  }
  return readHandler(inner.present ? inner : outer);
}

export function readHandler(field: Field): string | undefined {
  const handler = field.filled()?.trim();
  if (handler === undefined || !/[\s\p{Cc}/\\{}]/u.test(handler)) return handler;
  return field.error(
    "tool-handler-invalid",
    `"${handler}" cannot name a handler.`,
    "Remove spaces, slashes and braces.",
  );
}

type Known = Pick<ToolDescription, "id" | "name" | "destructive" | "openWorld">;

/** The fields that a manifest's tool and a described one share. */
export function readTool(table: Field, extension: string, known: Known): ToolDescription {
  const inputSchema = readSchema(table.get("input_schema")) ?? { type: "object" };
  const tool: ToolDescription = {
    ...known,
    id: known.id === toolId(extension, known.name) ? undefined : known.id,
    title: table.get("display_title").string(),
    description: table.get("description").string(),
    inputSchema,
    outputSchema: readSchema(table.get("output_schema")),
    readOnly: table.get("read_only").boolean(),
    requiresInteraction: table.get("requires_interaction").boolean(),
    friendlyVerb: readFriendlyVerb(table.get("friendly_verb")),
    preview: readPreview(table.get("preview")),
    command: readToolCommand(table.get("command"), inputSchema),
  };
  checkRisk(table, tool);
  return tool;
}

function readSchema(field: Field): JsonSchema | undefined {
  if (!field.present) return undefined;
  let schema = field.value;
  if (typeof schema === "string") {
    const text = new SourceText(field.source.path, schema);
    schema = parseJson(text)?.value;
    const [fault] = text.issues.filter((issue) => hasErrors([issue]) || issue.code === "json-not-strict");
    if (fault)
      return field.error(
        "schema-invalid",
        `The schema is not JSON, at its column ${fault.column}. ${fault.message}`,
        fault.fix,
      );
  }
  const problem = schemaProblem(schema);
  if (problem === undefined) return schema as JsonSchema;
  const fix = "Write each part as a JSON Schema object: {} in place of true, and prefixItems for a tuple.";
  return field.error("schema-invalid", `Compozy refuses this schema: ${problem}.`, fix);
}

function readFriendlyVerb(field: Field): string | undefined {
  const verb = field.string();
  if (!verb || (!/[\r\n]/.test(verb) && [...verb].length <= FRIENDLY_VERB_LENGTH)) return verb || undefined;
  const message = `A friendly verb is one line of at most ${FRIENDLY_VERB_LENGTH} characters.`;
  return field.error("value-invalid", message, 'Write a few words, such as "Searching notes".');
}

function readPreview(field: Field): string | undefined {
  const preview = field.string();
  if (!preview || PREVIEW.test(preview)) return preview || undefined;
  const fix = "Write auto, none, command, path, delegate, query or arg:<field>.";
  return field.error("value-unknown", `A preview is a hint, not prose such as "${preview}".`, fix);
}

function checkRisk(table: Field, { readOnly, destructive, openWorld }: ToolDescription): void {
  const field = table.get("risk");
  const risk = field.oneOf(["read", "mutating", "open_world", "destructive"]);
  const flags = { read: readOnly, mutating: true, open_world: openWorld, destructive };
  if (risk && !flags[risk]) {
    const flag = risk === "read" ? "read_only" : risk;
    field.error("tool-risk-conflict", `The risk "${risk}" needs ${flag}.`, `Set ${flag} to true, or change the risk.`);
  }
  if (readOnly && (destructive || openWorld)) {
    const message = "A read-only tool cannot also be destructive or open-world.";
    table.get("read_only").error("tool-risk-conflict", message, "Keep only one of them.");
  }
}

const TYPES: unknown[] = ["array", "boolean", "integer", "null", "number", "object", "string"];

/** Why Compozy refuses a tool's schema, or undefined. It reads only the keywords below. */
export function schemaProblem(schema: unknown, at: string = "the schema"): string | undefined {
  if (!isFields(schema))
    return `${at} must be an object, not ${Array.isArray(schema) ? "a list" : JSON.stringify(schema)}`;
  const name = (keyword: string): string => (at === "the schema" ? keyword : `${at}.${keyword}`);
  const types = [schema.type ?? []].flat();
  if (!types.every((type) => TYPES.includes(type))) return `${name("type")} must be among ${TYPES.join(", ")}`;
  for (const keyword of ["minLength", "minItems"]) {
    const bound = schema[keyword] ?? 0;
    if (!Number.isInteger(bound) || Number(bound) < 0) return `${name(keyword)} must be a whole number, 0 or more`;
  }
  const { properties = {} } = schema;
  if (!isFields(properties)) return `${name("properties")} must be an object`;
  const inner = Object.entries(properties).map(([key, value]): [string, unknown] => [`properties.${key}`, value]);
  for (const keyword of ["items", "not"]) if (keyword in schema) inner.push([keyword, schema[keyword]]);
  for (const keyword of ["allOf", "anyOf", "oneOf"]) {
    const members = schema[keyword] ?? [];
    if (!Array.isArray(members)) return `${name(keyword)} must be a list`;
    for (const [index, member] of members.entries()) inner.push([`${keyword}[${index}]`, member]);
  }
  return inner.map(([path, value]) => schemaProblem(value, name(path))).find(Boolean);
}
