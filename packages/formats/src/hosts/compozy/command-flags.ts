import type { CommandGroup, ToolCommand, ToolDescription } from "@tenon/contract/description";
import { type Fields, isFields, type JsonSchema, pointedAt } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";
import type { Field } from "../../documents/field.ts";

const SCALARS = ["string", "boolean", "integer", "number"] as const;

/** A flag of an extension command, in the shape that Compozy lists. */
export interface CommandFlag {
  name: string;
  field: string;
  type: (typeof SCALARS)[number];
  repeatable: boolean;
  required: boolean;
  nullable: boolean;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

/** The flags of a tool's command, drawn from its input schema and sorted by name. */
export function commandFlags({ command, inputSchema }: ToolDescription): CommandFlag[] {
  return Object.entries(command?.flags ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, field]) => projectFlag(inputSchema, name, field))
    .filter((flag) => typeof flag !== "string");
}

/** The flag for one top-level input field, or in words why that field cannot be one. */
function projectFlag(schema: JsonSchema, name: string, field: string): CommandFlag | string {
  const { properties, required } = follow(schema, schema);
  if (!isFields(properties) || !Object.hasOwn(properties, field)) return "the input has no such top-level field";
  const property = follow(schema, properties[field]);
  const repeatable = property.type === "array";
  const scalar = repeatable ? follow(schema, property.items) : property;
  if ([property, scalar].some((part) => ["anyOf", "oneOf", "allOf", "not"].some((keyword) => keyword in part))) {
    return "its schema is a union or another composition";
  }
  const types = [scalar.type].flat();
  const nullable = types.includes("null");
  const type = SCALARS.find((candidate) => types.includes(candidate));
  if (!type || types.length !== (nullable ? 2 : 1) || (repeatable && (nullable || "prefixItems" in property))) {
    return "it is not a string, a boolean, a number or a list of one of them";
  }
  return {
    name,
    field,
    type,
    repeatable,
    required: Array.isArray(required) && required.includes(field),
    nullable,
    enum: Array.isArray(scalar.enum) ? scalar.enum : undefined,
    default: property.default,
    minimum: typeof scalar.minimum === "number" ? scalar.minimum : undefined,
    maximum: typeof scalar.maximum === "number" ? scalar.maximum : undefined,
  };
}

/** Follows local `$ref`s. One that leads nowhere, or in a circle, gives an empty schema. */
function follow(root: JsonSchema, schema: unknown, hops = 0): Fields {
  if (!isFields(schema) || hops > NESTING_LEVELS) return {};
  const { $ref: reference, ...own } = schema;
  if (typeof reference !== "string") return schema;
  return { ...follow(root, pointedAt(reference, root), hops + 1), ...own };
}

/** The first `pattern` that Go's regular expressions cannot compile: they lack look-around and back-references. */
export function patternBeyondRe2(schema: unknown): string | undefined {
  if (typeof schema !== "object" || schema === null) return undefined;
  const { pattern } = schema as Fields;
  if (typeof pattern === "string") {
    const tokens = pattern.match(/\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[=!]/gs) ?? [];
    if (tokens.some((token) => /^\(|^\\[1-9k]/.test(token))) return pattern;
  }
  return Object.values(schema).map(patternBeyondRe2).find(Boolean);
}

const RESERVED_FLAGS = "agent approval-token cmd help input json o output session workspace".split(" ");

export function readToolCommand(field: Field, inputSchema: JsonSchema): ToolCommand | undefined {
  if (!field.object()) return undefined;
  const verb = field.get("verb").filled('verb = "list"')?.trim() ?? "";
  if (verb && !/^[^\s/]+(\/[^\s/]+)?$/.test(verb)) {
    const message = `The verb "${verb}" must be one word, or a group and a word joined by "/".`;
    field.get("verb").error("command-verb-invalid", message, 'Write it like "add" or "list/recent".');
  }
  const summary = field.get("summary").filled() ?? "";
  const flags = field.get("flags").stringMap((flag, name, mapped) => checkFlag(flag, name, mapped, inputSchema));
  const pattern = Object.keys(flags ?? {}).length > 0 ? patternBeyondRe2(inputSchema) : undefined;
  if (pattern !== undefined) {
    const message = `Compozy cannot compile the pattern ${pattern} in the input of a command with flags: it has no look-around or back-references.`;
    field
      .get("flags")
      .error("command-pattern-unsupported", message, "Simplify the pattern, or remove the flags and use --input.");
  }
  return { verb, summary, example: field.get("example").string(), flags };
}

function checkFlag(field: Field, name: string, mapped: string, inputSchema: JsonSchema): void {
  if (RESERVED_FLAGS.includes(name)) {
    const fix = `Choose a name other than ${RESERVED_FLAGS.join(", ")}.`;
    field.error("command-flag-invalid", `The flag --${name} is reserved.`, fix);
  } else if (!/^[^-=/\s][^=/\s]*$/.test(name)) {
    const fix = 'Write it without leading hyphens, spaces, "=" or "/".';
    field.error("command-flag-invalid", `"${name}" cannot name a flag.`, fix);
  }
  const flag = projectFlag(inputSchema, name, mapped);
  if (typeof flag !== "string") return;
  const fix = "Map the flag to a simple field, or remove it and pass the field with --input.";
  field.error("command-flag-unsupported", `--${name} cannot set "${mapped}": ${flag}.`, fix);
}

/** Checks the tools' verbs against one another and against the groups, which it returns. */
export function readCommandGroups(groups: Field, tools: Field[]): CommandGroup[] {
  const fields = tools.map((tool) => tool.get("command").get("verb")).filter(({ value }) => typeof value === "string");
  const verbs = fields.map(({ value }) => String(value).trim());
  const used = new Set(verbs.filter((verb) => verb.includes("/")).map((verb) => verb.split("/")[0]));
  const seen = new Set<string>();
  for (const [index, verb] of verbs.entries()) {
    const clash = seen.has(verb) ? "belongs to another tool too" : used.has(verb) && "is also the group of other verbs";
    if (clash) fields[index]?.error("command-verb-collision", `The verb "${verb}" ${clash}.`, "Rename one of them.");
    seen.add(verb);
  }
  return groups.readItems((group) => {
    const path = group.object()?.allowOnly(["path", "summary"]).get("path").filled()?.trim();
    const summary = group.object()?.get("summary").filled();
    if (path === undefined || summary === undefined) return undefined;
    if (used.delete(path)) return { path, summary };
    const message = `The group "${path}" is declared twice, or no command's verb starts with "${path}/".`;
    return group.get("path").error("command-group-unused", message, "Give it a command, or remove it.");
  });
}
