import type { Fields } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";
import type { Source } from "./source.ts";

const MAX_TOKENS = 100_000;

export type Key = string | number;

/** Where a value stands in its file, as offsets. */
export interface Place {
  start: number;
  end?: number;
  /** Of the key that names it. */
  key?: number;
  children?: Map<Key, Place>;
  /** A reader has asked for this value. */
  asked?: boolean;
  /** A reader has asked for a member of it, and so did not take it whole. */
  opened?: boolean;
}

/** A parsed value and its place. */
export interface Placed {
  value: unknown;
  place: Place;
}

/** Adds a member to an object or a list. A key named `__proto__` is a member like any other. */
export function attach(parent: Placed, key: Key, child: Placed): void {
  const members = parent.value as Fields;
  if (key !== "__proto__") members[key] = child.value;
  else
    Object.defineProperty(members, key, { value: child.value, enumerable: true, writable: true, configurable: true });
  parent.place.children ??= new Map();
  parent.place.children.set(key, child.place);
}

/** Thrown to leave a parser once the cause has been reported. */
export class Abandoned extends Error {}

export function refuseNesting(source: Source, offset: number): undefined {
  const message = `Values are nested too deeply; the limit is ${NESTING_LEVELS} levels.`;
  source.error(offset, "nesting-too-deep", message, "Flatten this value.");
}

export function checkDepth(source: Source, depth: number, offset: number): void {
  if (depth <= NESTING_LEVELS) return;
  refuseNesting(source, offset);
  throw new Abandoned();
}

/**
 * The TOML and YAML libraries spend kilobytes on each token, so this looks the tokens over first. A file of
 * ordinary content stays far below the limit at any size that is allowed.
 */
export function checkBulk(source: Source, tokens: Iterable<{ text: string; offset: number }>): void {
  let [depth, count] = [0, 0];
  for (const { text, offset } of tokens) {
    if (text === "[" || text === "{") checkDepth(source, ++depth, offset);
    else if (text === "]" || text === "}") depth--;
    if (++count <= MAX_TOKENS) continue;
    const message = `The file has too many keys and values; the limit is ${MAX_TOKENS} tokens.`;
    source.error(offset, "too-many-values", message, "Move bulk data to a file of its own.");
    throw new Abandoned();
  }
}
