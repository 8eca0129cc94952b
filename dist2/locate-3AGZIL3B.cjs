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
  definitionLocator: () => definitionLocator
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SIXGNFHI = require("./chunk-SIXGNFHI.cjs");
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var HOPS = 3;
function definitionLocator(dir, sources) {
  let modules;
  return (field) => {
    modules ??= sources.map((path) => ({ path, syntax: new import_chunk_SIXGNFHI.Syntax((0, import_chunk_MVPOT2YB.readSource)((0, import_node_path.join)(dir, path)), path) }));
    let found = definitionIn(modules);
    for (let step = stepInto(found, field, modules, HOPS); step; step = stepInto(step, step.rest, modules, HOPS)) {
      found = step;
    }
    return (0, import_chunk_MVPOT2YB.placeAtOffset)(found.module.path, found.module.syntax.text, found.node.start);
  };
}
function definitionIn(modules) {
  for (const module22 of modules) {
    const node = module22.syntax.all("CallExpression").find(({ callee }) => (0, import_chunk_SIXGNFHI.nameOf)(callee) === "defineExtension");
    if (node) return { module: module22, node };
  }
  const module2 = modules[0];
  return { module: module2, node: module2.syntax.all("ExportDefaultDeclaration")[0] ?? module2.syntax.program };
}
function stepInto(from, field, modules, hops) {
  if (field === "") return void 0;
  const { module: module2, node: outer } = from;
  const isInside = (node) => (0, import_chunk_SIXGNFHI.enclosing)(node, (parent) => parent === outer);
  const members = module2.syntax.all("Property", "ArrayExpression").filter(isInside);
  const keyed = members.flatMap(
    (member) => member.type === "Property" ? [{ node: member, key: (0, import_chunk_SIXGNFHI.nameOf)(member.key) }] : member.elements.flatMap((node, index) => node ? [{ node, key: `[${index}]` }] : [])
  );
  const [best] = keyed.filter(({ key }) => field.startsWith(key) && /^(?:$|[.[])/.test(field.slice(key.length))).sort((a, b) => depthOf(a.node) - depthOf(b.node));
  if (best) return { module: module2, node: best.node, rest: field.slice(best.key.length).replace(/^\./, "") };
  if (hops === 0) return void 0;
  const used = module2.syntax.all("Identifier").filter((node) => node === outer || isInside(node));
  for (const declaration of declarationsOf(new Set(used.map(import_chunk_SIXGNFHI.nameOf)), modules)) {
    const step = stepInto(declaration, field, modules, hops - 1);
    if (step) return step;
  }
  return void 0;
}
function declarationsOf(names, modules) {
  return modules.flatMap(
    (module2) => module2.syntax.all("VariableDeclarator", "ExportDefaultDeclaration").filter((node) => names.has("id" in node ? (0, import_chunk_SIXGNFHI.nameOf)(node.id) : (0, import_node_path.parse)(module2.path).name)).map((node) => ({ module: module2, node }))
  );
}
function depthOf({ parent }) {
  return parent ? depthOf(parent) + 1 : 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  definitionLocator
});
