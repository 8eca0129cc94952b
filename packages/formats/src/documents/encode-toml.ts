import toml from "@iarna/toml";
import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";

/**
 * Writes tables of strings, numbers, booleans and lists, leaving out what is undefined. @iarna/toml's own
 * writer emits invalid text for some strings, so the library's job here is to prove that ours reads back.
 */
export function encodeToml(document: Fields): string {
  const text = `${sections(document, [], "").join("\n\n")}\n`;
  if (fingerprint(toml.parse(text)) === fingerprint(document)) return text;
  throw new TenonError("toml_unwritable", "A value does not read back the same from TOML.", {
    fix: "Use only text, numbers, booleans, lists and objects.",
  });
}

function sections(table: Fields, path: string[], header: string): string[] {
  const members = definedEntries(table);
  const nested = members.flatMap(([key, value]) => {
    const inner = [...path, encodeKey(key)];
    if (isFields(value)) return sections(value, inner, `[${inner.join(".")}]`);
    return isTableList(value) ? value.flatMap((item) => sections(item, inner, `[[${inner.join(".")}]]`)) : [];
  });
  const lines = members.filter(([, value]) => !isFields(value) && !isTableList(value)).map(encodePair);
  const isImplied = lines.length === 0 && (header === "" || (nested.length > 0 && !header.startsWith("[[")));
  return isImplied ? nested : [[header, ...lines].filter(Boolean).join("\n"), ...nested];
}

function isTableList(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.length > 0 && value.every(isFields);
}

function encodePair([key, value]: [string, unknown]): string {
  return `${encodeKey(key)} = ${encodeValue(value)}`;
}

function encodeKey(key: string): string {
  return /^[\w-]+$/.test(key) ? key : encodeValue(key);
}

function encodeValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(encodeValue).join(", ")}]`;
  if (isFields(value)) return `{ ${definedEntries(value).map(encodePair).join(", ")} }`;
  // JSON's escapes are TOML's, which also wants DEL escaped.
  return typeof value === "string" ? JSON.stringify(wellFormed(value)).replaceAll("\x7f", "\\u007f") : String(value);
}

function definedEntries(table: Fields): [string, unknown][] {
  return Object.entries(table).filter(([, value]) => value !== undefined);
}

/** UTF-8 has no spelling for half a surrogate pair. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

function fingerprint(document: unknown): string {
  return JSON.stringify(document, (_, value: unknown) => {
    if (typeof value === "string") return wellFormed(value);
    return isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
}
