import { type Fields, isFields, type JsonSchema, pointedAt } from "@tenon/contract/json";
import { listIn } from "@tenon/contract/loose";

/** Deeper than this a value is typed as JSON, which also ends a schema that requires itself. */
const MAX_DEPTH = 6;

export interface Choice {
  label: string;
  value: unknown;
}

export interface Member {
  name: string;
  required: boolean;
  shape: Shape;
}

/** Which control a schema gets. What lies inside is read on demand, since a schema may refer to itself. */
export type Shape = { title?: string; description?: string; default?: unknown } & (
  | { kind: "string" | "number" | "integer" | "boolean" | "json" }
  | { kind: "choice"; choices: Choice[] }
  | { kind: "list"; item(): Shape }
  | { kind: "object"; members(): Member[] }
);

export function shapeOf(given: unknown, root: unknown = given, depth = 0): Shape {
  const schema = plain(given, root);
  // Python's optional fields default to null, which no control can show, and which leaving the field out gives too.
  const fallback = schema.default ?? undefined;
  const notes = { title: textIn(schema.title), description: textIn(schema.description), default: fallback };
  const choices = choicesOf(schema);
  if (choices.length > 0) return { ...notes, kind: "choice", choices };

  const types = [schema.type].flat().filter((type) => type !== "null");
  const type = types.length === 1 && depth < MAX_DEPTH ? types[0] : undefined;
  const { properties, items } = schema;
  if (type === "string" || type === "number" || type === "integer" || type === "boolean")
    return { ...notes, kind: type };
  if (type === "array" && isFields(items))
    return { ...notes, kind: "list", item: () => shapeOf(items, root, depth + 1) };
  if (type !== "object" || !isFields(properties)) return { ...notes, kind: "json" };
  const members = (): Member[] =>
    Object.entries(properties).map(([name, member]) => ({
      name,
      required: listIn(schema.required).includes(name),
      shape: shapeOf(member, root, depth + 1),
    }));
  return { ...notes, kind: "object", members };
}

/** What a control starts with: its default, else the emptiest value. A number has none. */
export function initialValue(shape: Shape): unknown {
  if (shape.default !== undefined) return shape.default;
  if (shape.kind === "choice") return shape.choices[0]?.value;
  if (shape.kind === "object") {
    const filled = shape.members().filter((member) => member.required || member.shape.default !== undefined);
    return Object.fromEntries(filled.map((member) => [member.name, initialValue(member.shape)]));
  }
  const emptiest: Fields = { string: "", boolean: false, list: [] };
  return emptiest[shape.kind];
}

/** Whether the shape's control can show the value. One that was typed as JSON, or for an older schema, may not fit. */
export function fits(shape: Shape, value: unknown): boolean {
  if (value === undefined || shape.kind === "json") return true;
  if (shape.kind === "choice") return shape.choices.some((choice) => choice.value === value);
  if (shape.kind === "list") return Array.isArray(value);
  if (shape.kind === "object") return isFields(value);
  return typeof value === (shape.kind === "integer" ? "number" : shape.kind);
}

/** Follows a local `$ref`, and reads "this or null" as this. */
function plain(schema: unknown, root: unknown, hops = 0): JsonSchema {
  if (!isFields(schema) || hops > MAX_DEPTH) return {};
  const { $ref, anyOf, oneOf, ...rest } = schema;
  if (typeof $ref === "string") return { ...plain(pointedAt($ref, root), root, hops + 1), ...rest };
  const options = listIn(anyOf ?? oneOf).filter((option) => !isFields(option) || option.type !== "null");
  return options.length === 1 ? { ...plain(options[0], root, hops + 1), ...rest } : { ...rest, anyOf: options };
}

function choicesOf(schema: JsonSchema): Choice[] {
  const options = Array.isArray(schema.enum) ? schema.enum.map((value) => ({ const: value })) : listIn(schema.anyOf);
  const constants = "const" in schema ? [{ const: schema.const }] : options;
  if (!constants.every((option): option is Fields => isFields(option) && "const" in option)) return [];
  return constants.map(({ const: value, title }) => ({
    value,
    label: textIn(title ?? value) ?? JSON.stringify(value),
  }));
}

function textIn(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
