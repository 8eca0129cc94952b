import { type Fields, isFields, type JsonSchema, pointedAt } from "@tenon/contract/json";
import { listIn } from "@tenon/contract/loose";
import { pickedIn, typedIn } from "./draft.ts";

/** Deeper than this a value is typed as JSON, which also ends a schema that requires itself. */
const MAX_DEPTH = 6;

export interface Choice {
  label: string;
  value: unknown;
}

export interface ShapeMember {
  name: string;
  required: boolean;
  shape: Shape;
}

/** Which control a schema gets. What lies inside is read on demand, since a schema may refer to itself. */
export type Shape = { title?: string; description?: string; default?: unknown; nullable?: boolean } & (
  | { kind: "string" | "number" | "integer" | "boolean" | "json" }
  | { kind: "choice"; choices: Choice[] }
  | { kind: "union"; options(): Shape[] }
  | { kind: "list"; item(): Shape }
  | { kind: "object"; members(): ShapeMember[] }
);

export function shapeOf(given: unknown, root: unknown = given, depth = 0): Shape {
  const schema = plain(given, root);
  // Python's optional fields default to null, which leaving the field out gives too.
  const fallback = schema.default ?? undefined;
  const choices = choicesOf(schema);
  const takesNull = schema.nullable === true || listIn(schema.type).includes("null");
  // Where null is one of the choices, it needs no control of its own.
  const nullable = takesNull && !choices.some(({ value }) => value === null);
  const notes = { title: textIn(schema.title), description: textIn(schema.description), default: fallback, nullable };
  if (choices.length > 0) return { ...notes, kind: "choice", choices };

  const types = [schema.type].flat().filter((type) => type !== "null");
  const options = depth < MAX_DEPTH ? optionsOf(schema, types) : [];
  if (options.length > 1)
    return { ...notes, kind: "union", options: () => options.map((option) => shapeOf(option, root, depth + 1)) };

  const type = types.length === 1 && depth < MAX_DEPTH ? types[0] : undefined;
  const { properties, items } = schema;
  if (type === "string" || type === "number" || type === "integer" || type === "boolean")
    return { ...notes, kind: type };
  if (type === "array" && isFields(items))
    return { ...notes, kind: "list", item: () => shapeOf(items, root, depth + 1) };
  if (type !== "object" || !isFields(properties)) return { ...notes, kind: "json" };
  const members = (): ShapeMember[] =>
    Object.entries(properties).map(([name, member]) => ({
      name,
      required: listIn(schema.required).includes(name),
      shape: shapeOf(member, root, depth + 1),
    }));
  return { ...notes, kind: "object", members };
}

/** What a control starts with: its default, else the emptiest value. A number has none, and no choice is made for the user. */
export function initialValue(shape: Shape): unknown {
  if (shape.default !== undefined) return shape.default;
  if (shape.kind === "choice") return shape.choices.length === 1 ? shape.choices[0]?.value : undefined;
  if (shape.kind === "object") {
    const filled = shape.members().filter((member) => member.required || member.shape.default !== undefined);
    return Object.fromEntries(filled.map((member) => [member.name, initialValue(member.shape)]));
  }
  const emptiest: Fields = { string: "", list: [] };
  return emptiest[shape.kind];
}

/** Whether the shape's control can show the value. One that was typed as JSON, or for an older schema, may not fit. */
export function canShow(shape: Shape, value: unknown): boolean {
  if (value === undefined || shape.kind === "json" || (value === null && shape.nullable)) return true;
  const [text, chosen] = [typedIn(value), pickedIn(value)];
  if (text) return text.syntax === "number" && (shape.kind === "number" || shape.kind === "integer");
  if (chosen) return shape.kind === "union" && chosen.option < shape.options().length;
  if (shape.kind === "union") return optionFor(shape.options(), value) >= 0;
  if (shape.kind === "choice") return shape.choices.some((choice) => choice.value === value);
  if (shape.kind === "list") return Array.isArray(value);
  if (shape.kind === "object") return isFields(value);
  return typeof value === (shape.kind === "integer" ? "number" : shape.kind);
}

/** Which of a union's options a value is, or -1. Objects are told apart by the members that they require. */
export function optionFor(options: Shape[], value: unknown): number {
  const holds = ({ name, required, shape }: ShapeMember): boolean =>
    isFields(value) && (Object.hasOwn(value, name) ? canShow(shape, value[name]) : !required);
  const isIt = (option: Shape): boolean =>
    canShow(option, value) && (option.kind !== "object" || option.members().every(holds));
  return value === undefined ? -1 : options.findIndex(isIt);
}

/** Names one of a union's options: by its title, by the constant that marks it, or by what it holds. */
export function labelOf(option: Shape): string {
  if (option.title) return option.title;
  if (option.kind === "choice") return option.choices.map(({ label }) => label).join(", ");
  if (option.kind === "list") return `list of ${option.item().kind}`;
  if (option.kind !== "object") return option.kind;
  const members = option.members();
  const mark = members.find(({ shape }) => shape.kind === "choice" && shape.choices.length === 1);
  if (mark) return `${mark.name}: ${labelOf({ ...mark.shape, title: undefined })}`;
  return `{ ${members.map(({ name }) => name).join(", ")} }`;
}

/** Where a schema has a type or members of its own, its `anyOf` only narrows them. */
function optionsOf({ anyOf, properties, required, items }: JsonSchema, types: unknown[]): unknown[] {
  if (types.length > 1) return types.map((type) => ({ type, properties, required, items }));
  const isBare = types[0] === undefined || (types[0] === "object" && Object.keys(properties ?? {}).length === 0);
  return isBare ? listIn(anyOf) : [];
}

/** Follows a local `$ref`, and reads "this or null" as this, marked `nullable`. */
function plain(schema: unknown, root: unknown, hops = 0): JsonSchema {
  if (!isFields(schema) || hops > MAX_DEPTH) return {};
  const { $ref, anyOf, oneOf, ...rest } = schema;
  if (typeof $ref === "string") return { ...plain(pointedAt($ref, root), root, hops + 1), ...rest };
  const all = listIn(anyOf ?? oneOf);
  const options = all.filter((option) => !isFields(option) || option.type !== "null");
  if (options.length < all.length) rest.nullable = true;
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
