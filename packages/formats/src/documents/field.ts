import { type Fields, isFields } from "@tenon/contract/json";
import validVersion from "semver/functions/valid.js";
import { closest } from "./closest.ts";
import type { Key, SourceFinding, SourceText, ValueSpan } from "./source.ts";

type Severity = SourceFinding["severity"];

/**
 * One value of a parsed file. Reading it as the wrong type reports an issue at its position and gives
 * nothing, so a reader goes on and finds every fault in one pass. An absent value gives nothing, silently.
 */
export class Field {
  readonly source: SourceText;
  readonly value: unknown;
  readonly path: readonly Key[];
  /** An absent value has the place of the nearest one around it. */
  readonly #place: ValueSpan;

  constructor(source: SourceText, value: unknown, place: ValueSpan = { start: 0 }, path: readonly Key[] = []) {
    this.source = source;
    this.value = value;
    this.path = path;
    this.#place = place;
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  /** Such as `resources.hooks[0].event`. */
  get name(): string {
    return this.path.map((key, at) => (typeof key === "number" ? `[${key}]` : at ? `.${key}` : key)).join("");
  }

  /** The value as it was spelled. */
  get text(): string {
    return this.source.text.slice(this.#place.start, this.#place.end);
  }

  /** What was typed from its key to the end of that line. */
  get line(): string {
    return /^.*/.exec(this.source.text.slice(this.#place.key ?? this.#place.start))?.[0] ?? "";
  }

  /** What was typed after the value, on its last line. */
  get trailer(): string {
    return /^.*/.exec(this.source.text.slice(this.#place.end ?? this.#place.start))?.[0] ?? "";
  }

  get(key: Key): Field {
    const member = this.#member(key);
    this.#place.opened = true;
    member.#place.asked = true;
    return member;
  }

  /** Counts all of its members as asked for. */
  takeWhole(): this {
    this.#place.opened = false;
    return this;
  }

  /** The members, at any depth, that no reader has asked for. */
  unasked(): Field[] {
    const members = this.#place.opened ? [...(this.#place.children ?? [])] : [];
    return members.flatMap(([key, { asked }]) => (asked ? this.#member(key).unasked() : this.#member(key)));
  }

  #member(key: Key): Field {
    const holder = typeof key === "number" ? Array.isArray(this.value) : isFields(this.value);
    const value: unknown = holder && Object.hasOwn(this.value as object, key) ? (this.value as Fields)[key] : undefined;
    const place = this.#place.children?.get(key) ?? { start: this.#place.key ?? this.#place.start };
    return new Field(this.source, value, place, [...this.path, key]);
  }

  /** Reports the value if it is absent. `example` is how one would be written. */
  required(example?: string): this {
    const fix = example ? `Add it, as in ${example}.` : `Add "${this.path.at(-1)}".`;
    if (!this.present) this.error("field-missing", `${this.#subject} is required.`, fix);
    return this;
  }

  string(): string | undefined {
    return typeof this.value === "string" ? this.value : this.#mismatch("a string", "Write it as text, in quotes.");
  }

  /** A string that is there and is not blank. */
  filled(example?: string): string | undefined {
    const text = this.required(example).string();
    if (text === undefined || text.trim()) return text;
    return this.error(
      "field-empty",
      `${this.#subject} is empty.`,
      example ? `Fill it in, as in ${example}.` : "Fill it in.",
    );
  }

  /** A version by SemVer, which may start with `v`. */
  version(example: string): string | undefined {
    const version = this.filled(`${this.path.at(-1)} = "${example}"`)?.trim();
    if (version === undefined || validVersion(version)) return version;
    return this.error("version-invalid", `"${version}" is not a three-part version.`, `Write it like "${example}".`);
  }

  boolean(): boolean | undefined {
    return typeof this.value === "boolean" ? this.value : this.#mismatch("true or false", "Write it with no quotes.");
  }

  integer(): number | undefined {
    if (typeof this.value === "number" && Number.isInteger(this.value)) return this.value;
    return this.#mismatch("a whole number", "Write digits with no quotes.");
  }

  oneOf<const Choice extends string>(choices: readonly Choice[]): Choice | undefined {
    const text = this.string();
    const choice = choices.find((candidate) => candidate === text);
    if (text === undefined || choice !== undefined) return choice;
    const near = closest(text, choices);
    const message = `${this.#subject} cannot be "${text}"; the choices are ${choices.join(", ")}.`;
    return this.error("value-unknown", message, near ? `Write "${near}".` : "Use one of those.");
  }

  /** This field, if it is an object. */
  object(): this | undefined {
    return isFields(this.value) ? this : this.#mismatch("an object", "Write it as named values.");
  }

  items(): Field[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
    return this.#mismatch("a list", "Put it in square brackets.") ?? [];
  }

  /** The items of a list, or else the one value. */
  oneOrMany(): Field[] {
    if (Array.isArray(this.value)) return this.items();
    return this.present ? [this] : [];
  }

  entries(): [string, Field][] {
    return this.object() ? Object.keys(this.value as object).map((key) => [key, this.get(key)]) : [];
  }

  /** What `read` makes of each item of a list. An item that gives nothing is left out. */
  readItems<Item>(read: (item: Field) => Item | undefined): Item[] {
    return this.items().flatMap((item) => read(item) ?? []);
  }

  strings(): string[] {
    return this.readItems((item) => item.string());
  }

  /** `check` is shown each member that is a string. */
  stringMap(check?: (member: Field, key: string, value: string) => void): Record<string, string> | undefined {
    if (!this.object()) return undefined;
    const pairs = this.entries().filter(([, item]) => item.string() !== undefined);
    for (const [key, item] of pairs) check?.(item, key, String(item.value));
    return Object.fromEntries(pairs.map(([key, item]) => [key, String(item.value)]));
  }

  /** Reports each key of an object that is not among `known`. `effect` ends the sentence. */
  allowOnly(
    known: readonly string[],
    severity: Severity = "error",
    effect: string = severity === "warning" ? " and is ignored" : "",
  ): this {
    for (const key of isFields(this.value) ? Object.keys(this.value) : []) {
      if (known.includes(key)) continue;
      const near = closest(key, known);
      const member = this.#member(key);
      member.reportKey({
        code: "field-unknown",
        severity,
        message: `"${member.name}" is not a known field${effect}.`,
        fix: near ? `Rename it to "${near}".` : `Remove it. The fields here are ${known.join(", ")}.`,
      });
    }
    return this;
  }

  /** What `read` returns, unless it reported an error in this file. */
  ifSound<Result>(read: (field: this) => Result): Result | undefined {
    const before = this.source.errorCount;
    const result = read(this);
    return this.source.errorCount === before ? result : undefined;
  }

  error(code: string, message: string, fix: string): undefined {
    this.#report(this.#place.start, { code, severity: "error", message, fix });
  }

  warn(code: string, message: string, fix: string): undefined {
    this.#report(this.#place.start, { code, severity: "warning", message, fix });
  }

  /** Points at the key instead of the value. */
  reportKey(finding: SourceFinding): undefined {
    this.#report(this.#place.key ?? this.#place.start, finding);
  }

  #report(offset: number, finding: SourceFinding): void {
    this.source.report(offset, this.path.length ? { field: this.name, ...finding } : finding);
  }

  get #subject(): string {
    return this.path.length ? `"${this.name}"` : "The file's content";
  }

  #mismatch(expected: string, fix: string): undefined {
    if (this.present)
      this.error("type-mismatch", `${this.#subject} must be ${expected}, not ${kindOf(this.value)}.`, fix);
  }
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isFields(value)) return "an object";
  return typeof value === "string" ? "a string" : String(value);
}
