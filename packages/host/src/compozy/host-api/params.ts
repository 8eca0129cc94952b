import { type Fields, isFields } from "@tenon/contract/json";
import { badParams } from "@tenon/runtime/compozy/wire";

/** Reads the members of a request. Null counts as absent, as it does for Go, and a wrong type is -32602. */
export class Params {
  readonly fields: Fields;
  readonly #prefix: string;

  /** `path` names a nested object in errors. */
  constructor(value: unknown, path: string = "") {
    if (!isFields(value)) throw badParams(`${path || "params"} must be an object`);
    this.fields = value;
    this.#prefix = path && `${path}.`;
  }

  /** Refuses any other member. */
  only(...keys: string[]): this {
    const unknown = Object.keys(this.fields).find((key) => !keys.includes(key));
    if (unknown === undefined) return this;
    throw this.refuse(unknown, `is not a known field; the fields are ${keys.join(", ")}`);
  }

  text(key: string): string | undefined {
    return this.#read<string>(key, "a string", (value) => typeof value === "string") || undefined;
  }

  requiredText(key: string): string {
    const text = this.text(key);
    if (text?.trim()) return text;
    throw this.refuse(key, "is required");
  }

  texts(key: string): string[] | undefined {
    return this.#read(key, "a list of strings", (value) => {
      return Array.isArray(value) && value.every((item) => typeof item === "string");
    });
  }

  oneOf<const Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    return this.#read(key, `one of ${choices.join(", ")}`, (value) => choices.includes(value as Choice));
  }

  flag(key: string): boolean | undefined {
    return this.#read(key, "true or false", (value) => typeof value === "boolean");
  }

  count(key: string): number | undefined {
    return this.#read(
      key,
      "a whole number, zero or more",
      (value) => Number.isSafeInteger(value) && Number(value) >= 0,
    );
  }

  amount(key: string): number | undefined {
    return this.#read(key, "a number, zero or more", (value) => typeof value === "number" && value >= 0);
  }

  time(key: string): string | undefined {
    return this.#read(key, "an ISO 8601 time", (value) => {
      return typeof value === "string" && /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value));
    });
  }

  object(key: string): Params | undefined {
    const value = this.fields[key] ?? undefined;
    return value === undefined ? undefined : new Params(value, this.#prefix + key);
  }

  objects(key: string): Params[] {
    const items = this.#read<unknown[]>(key, "a list", Array.isArray) ?? [];
    return items.map((item, index) => new Params(item, `${this.#prefix}${key}[${index}]`));
  }

  refuse(key: string, complaint: string): Error {
    return badParams(`${this.#prefix}${key} ${complaint}`);
  }

  #read<Value>(key: string, expected: string, fits: (value: unknown) => boolean): Value | undefined {
    const value = this.fields[key] ?? undefined;
    if (value === undefined || fits(value)) return value as Value | undefined;
    throw this.refuse(key, `must be ${expected}`);
  }
}
