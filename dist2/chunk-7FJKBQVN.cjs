"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  editJson: () => editJson,
  editToml: () => editToml
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function editJson(text, path, value) {
  const root = (0, import_chunk_TZZ3MUVB.parseTree)(text, [], { allowTrailingComma: true });
  if (!root) return value === void 0 ? text : editJson(`${text}{}
`, path, value);
  const existing = (0, import_chunk_TZZ3MUVB.findNodeAtLocation)(root, path);
  if (value === void 0) return existing?.parent ? without(text, existing.parent) : text;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const spell = (member2, depth2) => JSON.stringify(member2, null, unit).replaceAll("\n", `
${unit.repeat(depth2)}`);
  if (existing) return splice(text, existing.offset, endOf(existing), spell(value, path.length));
  const depth = path.findIndex((_, index) => !(0, import_chunk_TZZ3MUVB.findNodeAtLocation)(root, path.slice(0, index + 1)));
  const holder = (0, import_chunk_TZZ3MUVB.findNodeAtLocation)(root, path.slice(0, depth)) ?? root;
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
  const scanner = (0, import_chunk_TZZ3MUVB.createScanner)(text, true);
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
  const ours = (0, import_chunk_RJU7OL2G.parseTOML)(text, { tomlVersion: "1.0" }).body[0].body.flatMap((node) => {
    if (node.type === "TOMLKeyValue") return isInside((0, import_chunk_RJU7OL2G.keysOf)(node)) ? [node] : [];
    return isInside(node.resolvedKey) ? [node] : node.body.filter((pair) => isInside([...node.resolvedKey, ...(0, import_chunk_RJU7OL2G.keysOf)(pair)]));
  });
  const rest = ours.reduceRight(
    (left, { range: [start, end] }) => left.slice(0, start).replace(/\n\n$/, "\n") + left.slice(end).replace(/^\n/, ""),
    text
  );
  if (value === void 0) return rest;
  const table = (0, import_chunk_RJU7OL2G.encodeToml)(path.reduceRight((inner, key) => ({ [key]: inner }), value));
  return rest === "" ? table : `${rest}${rest.endsWith("\n") ? "" : "\n"}
${table}`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  editJson,
  editToml
});
