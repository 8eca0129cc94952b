// A JSON Schema in one shape, whichever of its spellings the author chose.
import { isDeepStrictEqual } from "node:util";
import { isFields, type JsonSchema, pointedAt } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";

const TYPES = ["string", "number", "boolean", "object", "array", "null"] as const;
/** Unions that must all hold multiply their branches. */
const FORMS_AT_MOST = 2000;

/** One kind of value that a schema allows: of one type, and within all of the `rules`. */
export interface Form {
  type: (typeof TYPES)[number];
  rules: JsonSchema[];
  /** The only values that it has, if they are listed. */
  values?: unknown[];
}

/** A value fits the schema if it fits one of these. `oneOf` is read as `anyOf`. Throws a RangeError if they are too many. */
export function formsOf(schema: unknown, root: JsonSchema): Form[] {
  let steps = 0;
  function expand(part: unknown, depth: number): Form[] {
    if (depth > NESTING_LEVELS || ++steps > FORMS_AT_MOST * 10) throw new RangeError("The schema is too deep.");
    if (part === false || (isFields(part) && isDeepStrictEqual(part.not, {}))) return [];
    const { $ref, allOf, anyOf, oneOf, ...own } = isFields(part) ? part : ({} as JsonSchema);
    const target = targetOf($ref, root);
    const inner = (each: unknown): Form[] => expand(each, depth + 1);
    return [
      ...(target === undefined ? [] : [inner(target)]),
      ...(Array.isArray(allOf) ? allOf.map(inner) : []),
      ...[anyOf, oneOf].filter(Array.isArray).map((branches) => branches.flatMap(inner)),
    ].reduce(inBoth, ownForms($ref !== undefined && target === undefined ? { ...own, $ref } : own));
  }
  return withValuesJoined(expand(schema, 0));
}

/** What each of the form's rules says under `keyword`. */
export function stated({ rules }: Form, keyword: string): unknown[] {
  return rules.map((rule) => rule[keyword]).filter((value) => value !== undefined);
}

/** The value, and all that it refers to. */
export function withTargets(value: unknown, root: JsonSchema): unknown[] {
  const reached = new Set([value]);
  for (const each of reached) {
    for (const [, reference = ""] of JSON.stringify(each ?? null).matchAll(/"\$ref":("(?:[^"\\]|\\.)*")/g)) {
      reached.add(targetOf(JSON.parse(reference), root));
    }
  }
  return [...reached];
}

export function without<Item>(items: readonly Item[], others: readonly unknown[]): Item[] {
  const plain = new Set(others);
  return items.filter((item) =>
    typeof item === "object" ? !others.some((other) => isDeepStrictEqual(item, other)) : !plain.has(item),
  );
}

function targetOf(reference: unknown, root: JsonSchema): unknown {
  return typeof reference === "string" ? pointedAt(unescape(reference), root) : undefined;
}

function ownForms({ type, enum: listed, const: only, nullable, ...rule }: JsonSchema): Form[] {
  const named: unknown[] = type === undefined ? [...TYPES] : [type, nullable === true && "null"].flat();
  const all = only === undefined ? listed : [only];
  return TYPES.flatMap((each): Form[] => {
    const isWhole = each === "number" && !named.includes(each) && named.includes("integer");
    if (!named.includes(each) && !isWhole) return [];
    const values = Array.isArray(all) ? all.filter((value) => typeOf(value) === each) : FEW_VALUES[each];
    return values?.length === 0 ? [] : [{ type: each, rules: isWhole ? [rule, { multipleOf: 1 }] : [rule], values }];
  });
}

const FEW_VALUES: Record<string, unknown[]> = { boolean: [true, false], null: [null] };

function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

function inBoth(these: Form[], those: Form[]): Form[] {
  if (these.length * those.length > FORMS_AT_MOST * TYPES.length) throw new RangeError("The schema is too wide.");
  return these.flatMap((a) =>
    those.flatMap((b): Form[] => {
      const values = a.values && b.values ? without(a.values, without(a.values, b.values)) : (a.values ?? b.values);
      return a.type !== b.type || values?.length === 0 ? [] : [{ ...a, rules: [...a.rules, ...b.rules], values }];
    }),
  );
}

/** A union of constants is an enum. */
function withValuesJoined(forms: Form[]): Form[] {
  const joined = new Map<unknown, Form>();
  for (const form of forms) {
    const limits = form.rules.flatMap(({ title: _, description: __, ...rule }) => Object.entries(rule));
    const key = form.values ? JSON.stringify([form.type, limits]) : form;
    const earlier = joined.get(key)?.values ?? [];
    joined.set(key, { ...form, values: form.values && [...earlier, ...without(form.values, earlier)] });
  }
  return [...joined.values()];
}
