// jsonc-parser's own `modify` reformats an entry's neighbours and drops the comments beside it.

import type { Fields } from "@tenon/contract/json";
import { createScanner, findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { type AST, parseTOML } from "toml-eslint-parser";
import { encodeToml, keysOf } from "../documents/toml.ts";

/** Sets the member at `path`, or removes it when `value` is undefined. No other character changes. */
export function editJson(text: string, path: string[], value: unknown): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) return value === undefined ? text : editJson(`${text}{}\n`, path, value);
  const existing = findNodeAtLocation(root, path);
  if (value === undefined) return existing?.parent ? without(text, existing.parent) : text;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const spell = (member: unknown, depth: number) =>
    JSON.stringify(member, null, unit).replaceAll("\n", `\n${unit.repeat(depth)}`);
  if (existing) return splice(text, existing.offset, endOf(existing), spell(value, path.length));

  const depth = path.findIndex((_, index) => !findNodeAtLocation(root, path.slice(0, index + 1)));
  const holder = findNodeAtLocation(root, path.slice(0, depth)) ?? root;
  const nested = path.slice(depth + 1).reduceRight((inner, key) => ({ [key]: inner }), value);
  const member = `\n${unit.repeat(depth + 1)}${JSON.stringify(path[depth])}: ${spell(nested, depth + 1)}`;
  const ending = holder.children?.length ? "," : holder.length === 2 ? `\n${unit.repeat(depth)}` : "";
  return splice(text, holder.offset + 1, holder.offset + 1, member + ending);
}

function without(text: string, property: Node): string {
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const lead = text.slice(0, property.offset).trimEnd();
  // The line break before it must stay if it may be what ends a comment.
  const start = lead.slice(lead.lastIndexOf("\n") + 1).includes("//") ? property.offset : lead.length;
  const own = commaAfter(text, property);
  if (own !== undefined) return splice(splice(text, own, own + 1, ""), start, endOf(property), "");
  const rest = splice(text, start, endOf(property), "");
  const dangling = previous && commaAfter(text, previous);
  return dangling === undefined ? rest : splice(rest, dangling, dangling + 1, "");
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** Sets the table at `path`, at the end of the file, or removes it when `value` is undefined. No other line changes. */
export function editToml(text: string, path: string[], value: unknown): string {
  const isInside = (keys: (string | number)[]) => path.every((key, index) => keys[index] === key);
  const ours = parseTOML(text, { tomlVersion: "1.0" }).body[0].body.flatMap((node): AST.TOMLNode[] => {
    if (node.type === "TOMLKeyValue") return isInside(keysOf(node)) ? [node] : [];
    return isInside(node.resolvedKey)
      ? [node]
      : node.body.filter((pair) => isInside([...node.resolvedKey, ...keysOf(pair)]));
  });
  const rest = ours.reduceRight(
    (left, { range: [start, end] }) => left.slice(0, start).replace(/\n\n$/, "\n") + left.slice(end).replace(/^\n/, ""),
    text,
  );
  if (value === undefined) return rest;
  const table = encodeToml(path.reduceRight((inner, key) => ({ [key]: inner }), value) as Fields);
  return rest === "" ? table : `${rest}${rest.endsWith("\n") ? "" : "\n"}\n${table}`;
}
