import { isDeepStrictEqual } from "node:util";
import { isFields, type JsonSchema } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";
import { fieldsIn, jsonIn, listIn, textIn, textsIn } from "@tenon/contract/loose";
import type { Difference } from "@tenon/contract/review";
import { type Form, formsOf, stated, without, withTargets } from "./forms.ts";
import {
  BOTH,
  type Effect,
  finding,
  limitFindings,
  NARROWS,
  NEITHER,
  type SchemaChange,
  shown,
  WIDENS,
} from "./limits.ts";

const PAIRS_AT_MOST = 50_000;
/** Of one field and all that is inside it. A definition that is used everywhere would repeat its own without end. */
const FINDINGS_AT_MOST = 100;
const TYPE_NAMES = {
  ...{ string: "a string", number: "a number", boolean: "a boolean" },
  ...{ object: "an object", array: "an array", null: "null" },
};
/** Whether a change to one of these allows more or less is not worked out, so it counts as both. */
const UNJUDGED = [
  ...["$ref", "$dynamicRef", "not", "if", "then", "else", "contains", "minContains", "maxContains", "propertyNames"],
  ...["patternProperties", "dependencies", "dependentRequired", "dependentSchemas"],
  ...["unevaluatedItems", "unevaluatedProperties"],
];

/** An input breaks its callers when it allows less than before, and an output its readers when it allows more. */
export function schemaDifferences(io: "input" | "output", before: JsonSchema, after: JsonSchema): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  try {
    const found = new Comparison(io, before, after).schemas(before, after);
    if (found.length === 0) return [{ detail: `The ${io}'s schema is written differently.` }];
    return found.map(({ path, text, ...effect }) => ({
      detail: `The ${io}${path && ` ${path.replace(/^\./, "")}`} ${text}.`,
      breaking: breaks(io, effect) || undefined,
    }));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return [{ detail: `The ${io}'s schema changed, and is too involved to compare.`, breaking: true }];
  }
}

function breaks(io: string, { narrows, widens }: Effect): boolean {
  return io === "input" ? narrows : widens;
}

class Comparison {
  readonly #io: string;
  readonly #before: JsonSchema;
  readonly #after: JsonSchema;
  readonly #compared = new Map<string, SchemaChange[]>();
  #depth = 0;
  #pairs = 0;

  constructor(io: string, before: JsonSchema, after: JsonSchema) {
    this.#io = io;
    this.#before = before;
    this.#after = after;
  }

  schemas(before: unknown, after: unknown): SchemaChange[] {
    const key = JSON.stringify([before, after]);
    const known = this.#compared.get(key);
    if (known) return known;
    if (this.#areSame(before, after)) return [];
    if (++this.#depth > NESTING_LEVELS) throw new RangeError("The schemas are too deep.");
    // A schema that holds itself is told of once, at the top.
    this.#compared.set(key, []);
    const found = this.#unions(formsOf(before, this.#before), formsOf(after, this.#after))
      .sort((a, b) => Number(breaks(this.#io, b)) - Number(breaks(this.#io, a)))
      .slice(0, FINDINGS_AT_MOST);
    this.#compared.set(key, found);
    this.#depth--;
    return found;
  }

  #areSame(before: unknown, after: unknown): boolean {
    return (
      isDeepStrictEqual(before, after) &&
      isDeepStrictEqual(withTargets(before, this.#before), withTargets(after, this.#after))
    );
  }

  /** Each old form is held against the new one that loses least of it, and each new form against the old that it adds least to. */
  #unions(before: Form[], after: Form[]): SchemaChange[] {
    const isUnion = [before, after].some((forms) => forms.filter(({ type }) => type === "object").length > 1);
    const oldTags = before.map((form) => (isUnion ? tagsOf(form, this.#before) : new Map()));
    const newTags = after.map((form) => (isUnion ? tagsOf(form, this.#after) : new Map()));
    const table = before.map((old, row) =>
      after.map((now, column) =>
        old.type === now.type && !areApart(oldTags[row], newTags[column]) ? this.#forms(old, now) : undefined,
      ),
    );
    const lost = before.map((form, row) => nearest(table[row] ?? [], "narrows") ?? nameOf(form, oldTags[row]));
    const gained = after.map((form, column) => {
      const candidates = table.map((row) => row[column]);
      return nearest(candidates, "widens") ?? nameOf(form, newTags[column]);
    });
    const [gone, come] = [lost, gained].map((side) => [...new Set(textsIn(side))].join(" or "));
    const types =
      gone && come
        ? [finding(`can no longer be ${gone}, and can now be ${come}`, BOTH)]
        : [gone && finding(`can no longer be ${gone}`, NARROWS), come && finding(`can now be ${come}`, WIDENS)];
    return merged([...types, ...lost.flat(), ...gained.flat()].filter((each) => typeof each === "object"));
  }

  #forms(old: Form, now: Form): SchemaChange[] {
    if (++this.#pairs > PAIRS_AT_MOST) throw new RangeError("The schemas are too large.");
    const unjudged = UNJUDGED.filter((keyword) => !this.#areSame(stated(old, keyword), stated(now, keyword)));
    return [
      ...limitFindings(old, now),
      ...unjudged.map((keyword) => finding(`has another "${keyword}" rule, whose effect was not worked out`, BOTH)),
      ...(old.type === "object" ? [...this.#fields(old, now), ...this.#otherFields(old, now)] : []),
      ...(old.type === "array" ? this.#items(old, now) : []),
    ];
  }

  #fields(old: Form, now: Form): SchemaChange[] {
    const [before, after] = [fieldsOf(old), fieldsOf(now)];
    const [wasRequired, isRequired] = [requiredIn(old), requiredIn(now)];
    const ofRecord = stated(old, "additionalProperties").filter((schema) => isFields(schema) && "type" in schema);
    const compare = (name: string): SchemaChange[] => {
      const [was, is] = [wasRequired.has(name), isRequired.has(name)];
      if (!after.has(name)) return [finding("is gone", BOTH)];
      const conditions = without(requiredWhen(after.get(name)), requiredWhen(before.get(name)));
      const cases = conditions.filter(
        ([tag, value]) => !was && listIn(fieldsIn(before.get(tag))?.enum).includes(value),
      );
      const inCases = cases.map(([tag, value]) => finding(`is now required when ${tag} is ${shown(value)}`, NARROWS));
      if (!before.has(name)) {
        const added = is ? finding(this.#io === "input" ? "is new, and required" : "is new", NARROWS) : undefined;
        const asEntry = ofRecord.length > 0 ? this.schemas(allOf(ofRecord), after.get(name)) : [];
        return [added ?? finding("is new", NEITHER), ...inCases, ...asEntry];
      }
      const presence = is ? finding("is now required", NARROWS) : finding("is now optional", WIDENS);
      return [...(was === is ? [] : [presence]), ...inCases, ...this.schemas(before.get(name), after.get(name))];
    };
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => within(`.${name}`, compare(name)));
  }

  #otherFields(old: Form, now: Form): SchemaChange[] {
    const [before = [], after = []] = [old, now].map((form) => stated(form, "additionalProperties"));
    const [wasClosed, isClosed] = [before.includes(false), after.includes(false)];
    if (!wasClosed && !isClosed) return within(".*", this.schemas(allOf(before), allOf(after)));
    if (wasClosed === isClosed) return [];
    // A reader passes over the fields that it does not know.
    return [isClosed ? finding("allows no other fields now", NARROWS) : finding("allows other fields now", NEITHER)];
  }

  #items(old: Form, now: Form): SchemaChange[] {
    const places = Math.max(...[...old.rules, ...now.rules].map((rule) => tupleIn(rule).length));
    return Array.from({ length: places + 1 }, (_, at) =>
      within(at < places ? `[${at}]` : "[]", this.schemas(itemOf(old, at), itemOf(now, at))),
    ).flat();
  }
}

/** The findings that have least of that effect. The other effect is for the other side to judge. */
function nearest(candidates: (SchemaChange[] | undefined)[], effect: keyof Effect): SchemaChange[] | undefined {
  const weight = (found: SchemaChange[]): number => found.filter((each) => each[effect]).length;
  const [best] = candidates.filter((found) => !!found).sort((a, b) => weight(a) - weight(b) || a.length - b.length);
  return best
    ?.filter((each) => each[effect] || !(each.narrows || each.widens))
    .map((each) => ({ ...each, ...NEITHER, [effect]: each[effect] }));
}

function merged(findings: SchemaChange[]): SchemaChange[] {
  const byText = new Map<string, SchemaChange>();
  for (const each of findings) {
    const key = `${each.path} ${each.text}`;
    const { narrows, widens } = byText.get(key) ?? NEITHER;
    byText.set(key, { ...each, narrows: narrows || each.narrows, widens: widens || each.widens });
  }
  return [...byText.values()];
}

/** The required fields with listed values, by which the branches of a union are told apart. */
type Tags = Map<string, unknown[]>;

function tagsOf(form: Form, root: JsonSchema): Tags {
  const required = requiredIn(form);
  const tags: Tags = new Map();
  for (const [name, schema] of form.type === "object" ? fieldsOf(form) : []) {
    const [only, ...others] = required.has(name) ? formsOf(schema, root) : [];
    if (only?.values && others.length === 0) tags.set(name, only.values);
  }
  return tags;
}

function areApart(these: Tags = new Map(), those: Tags = new Map()): boolean {
  return [...these].some(([name, values]) => without(values, those.get(name) ?? values).length === values.length);
}

function nameOf({ type, values, rules }: Form, tags: Tags = new Map()): string {
  const [name, [tag] = []] = [...tags].find(([, listed]) => listed.length === 1) ?? [];
  if (name) return `an object whose ${name} is ${shown(tag)}`;
  if (values && type !== "boolean") return values.map(shown).join(" or ");
  return rules.some(({ multipleOf }) => multipleOf === 1) ? "a whole number" : TYPE_NAMES[type];
}

function fieldsOf(form: Form): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const [name, schema] of stated(form, "properties").filter(isFields).flatMap(Object.entries)) {
    fields.set(name, fields.has(name) ? allOf([fields.get(name), schema]) : schema);
  }
  for (const name of requiredIn(form)) {
    if (!fields.has(name)) fields.set(name, allOf(stated(form, "additionalProperties")));
  }
  return fields;
}

function requiredIn(form: Form): Set<string> {
  return new Set(stated(form, "required").flatMap(textsIn));
}

/** Hosts refuse a union at the top of a schema, so a build lists it as one object, and says this of a branch's fields. */
function requiredWhen(schema: unknown): [tag: string, value: unknown][] {
  const [, tag = "", values = ""] =
    /Required when (\S+) is (.*)\.$/.exec(textIn(fieldsIn(schema)?.description) ?? "") ?? [];
  return (values.match(/"(?:[^"\\]|\\.)*"|[-\d.]+|true|false/g) ?? []).map((value) => [tag, jsonIn(value)]);
}

function tupleIn({ prefixItems, items }: JsonSchema): unknown[] {
  return listIn(prefixItems ?? items);
}

function itemOf({ rules }: Form, at: number): unknown {
  const schemas = rules.map(
    (rule) => tupleIn(rule)[at] ?? (Array.isArray(rule.items) ? rule.additionalItems : rule.items),
  );
  return allOf(schemas.filter((schema) => schema !== undefined));
}

function allOf(schemas: unknown[]): unknown {
  return schemas.length > 1 ? { allOf: schemas } : (schemas[0] ?? {});
}

function within(step: string, findings: SchemaChange[]): SchemaChange[] {
  return findings.map((each) => ({ ...each, path: step + each.path }));
}
