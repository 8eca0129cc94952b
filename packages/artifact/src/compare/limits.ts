// What differs between two forms of one type, apart from their fields and items.
import { isDeepStrictEqual } from "node:util";
import { type Form, stated, without } from "./forms.ts";

const VALUES_NAMED = 8;

export interface Effect {
  /** A value that was allowed no longer is. */
  narrows: boolean;
  /** A value is allowed that was not. */
  widens: boolean;
}

export const NARROWS: Effect = { narrows: true, widens: false };
export const WIDENS: Effect = { narrows: false, widens: true };
export const BOTH: Effect = { narrows: true, widens: true };
export const NEITHER: Effect = { narrows: false, widens: false };

/** `text` follows the name of the field at `path`. */
export interface SchemaChange extends Effect {
  path: string;
  text: string;
}

export function finding(text: string, effect: Effect): SchemaChange {
  return { path: "", text, ...effect };
}

export function shown(value: unknown): string {
  return JSON.stringify(value) ?? "none";
}

export function limitFindings(old: Form, now: Form): SchemaChange[] {
  const limits = [...valueFindings(old, now), ...boundFindings(old, now), ...ruleFindings(old, now)];
  const differs = (read: (form: Form) => unknown): boolean => !isDeepStrictEqual(read(old), read(now));
  // A build repeats a field's limits at the end of its description.
  const words = (form: Form): unknown[] =>
    stated(form, "description")
      .map((text) =>
        limits.length > 0 ? String(text).replace(/ ?\((at|above|below|matches|format|a) .*\)$/, "") : text,
      )
      .filter(Boolean);
  const [was, is] = [old, now].map((form) => stated(form, "default")[0]);
  const notes = [
    differs(words) && "has another description",
    !isDeepStrictEqual(was, is) && `has the default ${shown(is)}, where it had ${shown(was)}`,
    stated(now, "deprecated").includes(true) && !stated(old, "deprecated").includes(true) && "is now deprecated",
  ];
  return [...limits, ...notes.flatMap((text) => (text ? finding(text, NEITHER) : []))];
}

function valueFindings({ values: before }: Form, { values: after }: Form): SchemaChange[] {
  if (!after) return before ? [finding(`is no longer limited to ${listed(before)}`, WIDENS)] : [];
  if (!before) return [finding(`is now limited to ${listed(after)}`, NARROWS)];
  const [gone, come] = [without(before, after), without(after, before)];
  return [
    ...(gone.length > 0 ? [finding(`can no longer be ${listed(gone)}`, NARROWS)] : []),
    ...(come.length > 0 ? [finding(`can now be ${listed(come)}`, WIDENS)] : []),
  ];
}

function listed(values: unknown[]): string {
  const rest = values.length > VALUES_NAMED ? [`${values.length - VALUES_NAMED} more`] : [];
  return [...values.slice(0, VALUES_NAMED).map(shown), ...rest].join(" or ");
}

const BOUNDS: Record<string, [least: string, most: string, what: string]> = {
  number: ["minimum", "maximum", "value"],
  string: ["minLength", "maxLength", "length"],
  array: ["minItems", "maxItems", "number of items"],
  object: ["minProperties", "maxProperties", "number of fields"],
};

function boundFindings(old: Form, now: Form): SchemaChange[] {
  const [least, most, what] = BOUNDS[old.type] ?? [];
  return [least, most].flatMap((keyword) => {
    if (!keyword) return [];
    const sign = keyword === least ? 1 : -1;
    const [was, is] = [boundOf(old, keyword, sign), boundOf(now, keyword, sign)];
    if (isDeepStrictEqual(was, is)) return [];
    const words = ({ height, isOpen }: Bound): string =>
      Number.isFinite(height) ? `${height * sign}${isOpen ? " (exclusive)" : ""}` : "none";
    const text = `has a ${sign > 0 ? "minimum" : "maximum"} ${what} of ${words(is)}, where it had ${words(was)}`;
    const lifted = `no longer has a ${sign > 0 ? "minimum" : "maximum"} ${what} of ${words(was)}`;
    return finding(Number.isFinite(is.height) ? text : lifted, byTightness(was, is) < 0 ? NARROWS : WIDENS);
  });
}

/** An upper bound is kept negated, so that higher is always tighter. */
interface Bound {
  height: number;
  isOpen: boolean;
}

function boundOf(form: Form, keyword: string, sign: number): Bound {
  const isNumber = form.type === "number";
  const isWhole = isNumber && stated(form, "multipleOf").includes(1);
  const bounds = form.rules.flatMap((rule) => {
    // Draft 4 writes it as a flag beside the bound.
    const exclusive = isNumber ? rule[sign > 0 ? "exclusiveMinimum" : "exclusiveMaximum"] : undefined;
    return [
      { limit: rule[keyword], isOpen: exclusive === true },
      { limit: exclusive, isOpen: true },
    ].flatMap(({ limit, isOpen }): Bound[] => {
      if (typeof limit !== "number" || (!isNumber && sign > 0 && limit === 0)) return [];
      const height = limit * sign;
      // Zod gives every integer these, and JSON carries none beyond them exactly.
      if (isWhole && height === Number.MIN_SAFE_INTEGER) return [];
      // Adding 0 turns -0 into 0.
      if (!isWhole) return [{ height: height + 0, isOpen }];
      return [{ height: (isOpen ? Math.floor(height) + 1 : Math.ceil(height)) + 0, isOpen: false }];
    });
  });
  return bounds.sort(byTightness).at(-1) ?? { height: Number.NEGATIVE_INFINITY, isOpen: false };
}

function byTightness(a: Bound, b: Bound): number {
  return a.height - b.height || Number(a.isOpen) - Number(b.isOpen);
}

/** Each completes "It must …". */
const RULES: Record<string, Record<string, (value: unknown) => string>> = {
  string: { pattern: (value) => `match /${value}/`, format: (value) => `have the format ${value}` },
  number: { multipleOf: (value) => (value === 1 ? "be a whole number" : `be a multiple of ${value}`) },
  array: { uniqueItems: () => "have no item twice" },
};

function ruleFindings(old: Form, now: Form): SchemaChange[] {
  return Object.entries(RULES[old.type] ?? {}).flatMap(([keyword, words]) => {
    const implies = (one: unknown, other: unknown): boolean =>
      one === other || (keyword === "multipleOf" && Number.isInteger(Number(one) / Number(other)));
    const onlyIn = (form: Form, other: Form): unknown[] =>
      stated(form, keyword).filter((rule) => rule && !stated(other, keyword).some((each) => implies(each, rule)));
    return [
      ...onlyIn(now, old).map((rule) => finding(`must now ${words(rule)}`, NARROWS)),
      ...onlyIn(old, now).map((rule) => finding(`need no longer ${words(rule)}`, WIDENS)),
    ];
  });
}
