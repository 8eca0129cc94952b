import type { Issue } from "@tenon/contract/issue";
import type { Fields } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";

export type SourceFinding = Pick<Issue, "code" | "severity" | "message" | "fix" | "field">;

const FINDINGS_PER_FILE = 200;
const LONGEST_QUOTED_LINE = 2000;

/** The text of one file, which turns findings at an offset into issues with a line and a column. */
export class SourceText {
  readonly path: string;
  readonly text: string;
  readonly issues: Issue[];
  errorCount = 0;
  #warningCount = 0;
  #lineStarts: number[] | undefined;

  /** `path` is the file's name in issues, which are added to `issues`. With no text, they have no position. */
  constructor(path: string, text: string, issues: Issue[] = []) {
    this.path = path;
    this.text = text;
    this.issues = issues;
  }

  error(offset: number, code: string, message: string, fix: string): undefined {
    this.report(offset, { code, severity: "error", message, fix });
  }

  warn(offset: number, code: string, message: string, fix: string): undefined {
    this.report(offset, { code, severity: "warning", message, fix });
  }

  report(offset: number, finding: SourceFinding): undefined {
    const { severity } = finding;
    const count = severity === "error" ? ++this.errorCount : ++this.#warningCount;
    if (count <= FINDINGS_PER_FILE) this.issues.push({ path: this.path, ...this.#position(offset), ...finding });
    if (count !== FINDINGS_PER_FILE + 1) return;
    const message = `Only the first ${FINDINGS_PER_FILE} ${severity}s of this file are shown.`;
    this.issues.push({ path: this.path, code: "too-many-issues", severity, message, fix: "Fix those and run again." });
  }

  #position(offset: number): Pick<Issue, "line" | "column" | "source_line"> {
    if (this.text === "") return {};
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const index = this.#lineStarts.findLastIndex((start) => start <= offset);
    const start = this.#lineStarts[index] ?? 0;
    const text = this.text.slice(start, (this.#lineStarts[index + 1] ?? this.text.length + 1) - 1);
    return {
      line: index + 1,
      column: offset - start + 1,
      ...(text.length <= LONGEST_QUOTED_LINE && { source_line: text }),
    };
  }
}

const MAX_TOKENS = 100_000;

export type Key = string | number;

/** Where a value stands in its file, as offsets. */
export interface ValueSpan {
  start: number;
  end?: number;
  /** Of the key that names it. */
  key?: number;
  children?: Map<Key, ValueSpan>;
  /** A reader has asked for this value. */
  asked?: boolean;
  /** A reader has asked for a member of it, and so did not take it whole. */
  opened?: boolean;
}

/** A parsed value and its place. */
export interface Spanned {
  value: unknown;
  place: ValueSpan;
}

/** Adds a member to an object or a list. A key named `__proto__` is a member like any other. */
export function attach(parent: Spanned, key: Key, child: Spanned): void {
  const members = parent.value as Fields;
  if (key !== "__proto__") members[key] = child.value;
  else
    Object.defineProperty(members, key, { value: child.value, enumerable: true, writable: true, configurable: true });
  parent.place.children ??= new Map();
  parent.place.children.set(key, child.place);
}

/** Thrown to leave a parser once the cause has been reported. */
export class Abandoned extends Error {}

export function refuseNesting(source: SourceText, offset: number): undefined {
  const message = `Values are nested too deeply; the limit is ${NESTING_LEVELS} levels.`;
  source.error(offset, "nesting-too-deep", message, "Flatten this value.");
}

export function checkDepth(source: SourceText, depth: number, offset: number): void {
  if (depth <= NESTING_LEVELS) return;
  refuseNesting(source, offset);
  throw new Abandoned();
}

/**
 * The TOML and YAML libraries spend kilobytes on each token, so this looks the tokens over first. A file of
 * ordinary content stays far below the limit at any size that is allowed.
 */
export function checkBulk(source: SourceText, tokens: Iterable<{ text: string; offset: number }>): void {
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
