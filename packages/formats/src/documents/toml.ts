// biome-ignore lint/correctness/noUnresolvedImports: a CommonJS module's default is its exports
import strictToml from "@iarna/toml";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { stringify } from "smol-toml";
import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import { lookalikeFix } from "./closest.ts";
import { Field } from "./field.ts";
import { Abandoned, attach, checkBulk, checkDepth, type Key, type SourceText, type Spanned } from "./source.ts";

/** Strings and comments, which hide the punctuation in them, and then that punctuation. */
const TOKEN =
  /"""(?:\\.|[^\\])*?(?:"{3,5}|\\?$)|'''.*?(?:'{3,5}|$)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#[^\n]*|[[\]{}.,=]/gs;

/** TOML 1.0. A date is read as its text. After a syntax error there is no value. */
export function parseToml(source: SourceText): Field | undefined {
  try {
    checkBulk(source, tokensOf(source.text));
    const top: Spanned = { value: {}, place: { start: 0 } };
    for (const node of parseTOML(source.text, { tomlVersion: "1.0" }).body[0].body) {
      if (node.type === "TOMLKeyValue") assign(source, top, node, 1);
      else openTable(source, top, node);
    }
    return new Field(source, top.value, top.place);
  } catch (error) {
    if (error instanceof ParseError) return reportSyntax(source, error);
    if (error instanceof RangeError) return reportLongest(source);
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}

function* tokensOf(text: string): Generator<{ text: string; offset: number }> {
  for (const match of text.matchAll(TOKEN)) yield { text: match[0], offset: match.index };
}

function reportSyntax(source: SourceText, { index, message }: ParseError): undefined {
  const afterBackslash = source.text.slice(Math.max(0, index - 2), index + 1).includes("\\");
  const fix = afterBackslash
    ? "Write a backslash as \\\\, or put the text in single quotes."
    : 'Write each entry once, as key = "value", with text in quotes.';
  source.error(index, "toml-syntax", `${message}.`, lookalikeFix(source.text, index) ?? fix);
}

/** The library passes a value's characters as the arguments of one call, which overflows at some 120,000 of them. */
function reportLongest(source: SourceText): undefined {
  let longest = { length: 0, offset: 0 };
  for (const { 0: text, index } of source.text.matchAll(new RegExp(`${TOKEN.source}|\\w+`, "gs"))) {
    if (text.length > longest.length && !text.startsWith("#")) longest = { length: text.length, offset: index };
  }
  const message = `This value has ${longest.length} characters; the limit in TOML is about 100,000.`;
  source.error(longest.offset, "value-too-long", message, "Shorten it, or move it to a file of its own.");
}

function openTable(source: SourceText, top: Spanned, { resolvedKey, range, body }: AST.TOMLTable): void {
  checkDepth(source, resolvedKey.length + 1, range[0]);
  const table = descend(top, resolvedKey, range[0]);
  for (const pair of body) assign(source, table, pair, resolvedKey.length + 1);
}

function assign(source: SourceText, table: Spanned, pair: AST.TOMLKeyValue, depth: number): void {
  const keys = keysOf(pair);
  checkDepth(source, depth + keys.length - 1, pair.range[0]);
  const child = convert(source, pair.value, depth + keys.length);
  child.place.key = pair.range[0];
  attach(descend(table, keys.slice(0, -1), pair.range[0]), keys.at(-1) ?? "", child);
}

export function keysOf(pair: AST.TOMLKeyValue): string[] {
  return pair.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
}

/** The table at `path`, made on the way if this is its first mention. */
function descend(from: Spanned, path: Key[], start: number): Spanned {
  return path.reduce((parent: Spanned, key, index) => {
    const place = parent.place.children?.get(key);
    if (place) return { value: (parent.value as Record<Key, unknown>)[key], place };
    const child = { value: typeof path[index + 1] === "number" ? [] : {}, place: { start } };
    attach(parent, key, child);
    return child;
  }, from);
}

function convert(source: SourceText, node: AST.TOMLContentNode, depth: number): Spanned {
  const place = { start: node.range[0], end: node.range[1] };
  if (node.type === "TOMLValue") return { value: "datetime" in node ? node.datetime : node.value, place };
  checkDepth(source, depth, place.start);
  const container: Spanned = { value: node.type === "TOMLArray" ? [] : {}, place };
  if (node.type === "TOMLArray") {
    for (const [index, element] of node.elements.entries())
      attach(container, index, convert(source, element, depth + 1));
  } else {
    for (const pair of node.body) assign(source, container, pair, depth);
  }
  return container;
}

/** Leaves out what is undefined. smol-toml writes, and @iarna/toml, which knows only TOML 1.0, checks that it parses. */
export function encodeToml(document: Fields): string {
  try {
    const text = stringify(document);
    strictToml.parse(text);
    return text;
  } catch (cause) {
    const fix = "Use only text, numbers, booleans, lists and objects.";
    throw new TenonError("toml_unwritable", "A value cannot be written as TOML.", { fix, cause });
  }
}
