// jsonc-parser's own `modify` reformats an entry's neighbours and drops the comments beside it.
import { findNodeAtLocation, type Node, parseTree, stripComments } from "jsonc-parser";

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
  const code = stripComments(text, " ");
  const before = code.slice(0, property.offset).trimEnd().length;
  const gap = /^\s*,/.exec(code.slice(endOf(property)))?.[0];
  // Its own comma follows it, unless it is the last member.
  const comma = gap ? endOf(property) + gap.length - 1 : code[before - 1] === "," ? before - 1 : undefined;
  const start = text.slice(before, property.offset).trim() === "" ? before : property.offset;
  if (comma === undefined) return splice(text, start, endOf(property), "");
  return comma < start
    ? splice(splice(text, start, endOf(property), ""), comma, comma + 1, "")
    : splice(splice(text, comma, comma + 1, ""), start, endOf(property), "");
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}
