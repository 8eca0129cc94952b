import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  encodeToml,
  keysOf,
  parseTOML
} from "./chunk-RJU7OL2G.js";
import {
  createScanner,
  findNodeAtLocation,
  parseTree
} from "./chunk-TZZ3MUVB.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/connect/edit.ts
init_always_loaded();
function editJson(text, path, value) {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) return value === void 0 ? text : editJson(`${text}{}
`, path, value);
  const existing = findNodeAtLocation(root, path);
  if (value === void 0) return existing?.parent ? without(text, existing.parent) : text;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const spell = (member2, depth2) => JSON.stringify(member2, null, unit).replaceAll("\n", `
${unit.repeat(depth2)}`);
  if (existing) return splice(text, existing.offset, endOf(existing), spell(value, path.length));
  const depth = path.findIndex((_, index) => !findNodeAtLocation(root, path.slice(0, index + 1)));
  const holder = findNodeAtLocation(root, path.slice(0, depth)) ?? root;
  const nested = path.slice(depth + 1).reduceRight((inner, key) => ({ [key]: inner }), value);
  const member = `
${unit.repeat(depth + 1)}${JSON.stringify(path[depth])}: ${spell(nested, depth + 1)}`;
  const ending = holder.children?.length ? "," : holder.length === 2 ? `
${unit.repeat(depth)}` : "";
  return splice(text, holder.offset + 1, holder.offset + 1, member + ending);
}
function without(text, property) {
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const lead = text.slice(0, property.offset).trimEnd();
  const start = lead.slice(lead.lastIndexOf("\n") + 1).includes("//") ? property.offset : lead.length;
  const own = commaAfter(text, property);
  if (own !== void 0) return splice(splice(text, own, own + 1, ""), start, endOf(property), "");
  const rest = splice(text, start, endOf(property), "");
  const dangling = previous && commaAfter(text, previous);
  return dangling === void 0 ? rest : splice(rest, dangling, dangling + 1, "");
}
function commaAfter(text, node) {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : void 0;
}
function endOf(node) {
  return node.offset + node.length;
}
function splice(text, start, end, insert) {
  return text.slice(0, start) + insert + text.slice(end);
}
function editToml(text, path, value) {
  const isInside = (keys) => path.every((key, index) => keys[index] === key);
  const ours = parseTOML(text, { tomlVersion: "1.0" }).body[0].body.flatMap((node) => {
    if (node.type === "TOMLKeyValue") return isInside(keysOf(node)) ? [node] : [];
    return isInside(node.resolvedKey) ? [node] : node.body.filter((pair) => isInside([...node.resolvedKey, ...keysOf(pair)]));
  });
  const rest = ours.reduceRight(
    (left, { range: [start, end] }) => left.slice(0, start).replace(/\n\n$/, "\n") + left.slice(end).replace(/^\n/, ""),
    text
  );
  if (value === void 0) return rest;
  const table = encodeToml(path.reduceRight((inner, key) => ({ [key]: inner }), value));
  return rest === "" ? table : `${rest}${rest.endsWith("\n") ? "" : "\n"}
${table}`;
}

export {
  editJson,
  editToml
};
