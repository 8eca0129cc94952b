import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Syntax,
  enclosing,
  nameOf
} from "./chunk-SIXGNFHI.js";
import {
  placeAtOffset,
  readSource
} from "./chunk-MVPOT2YB.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/build/src/definition/locate.ts
init_always_loaded();
import { join, parse } from "node:path";
var HOPS = 3;
function definitionLocator(dir, sources) {
  let modules;
  return (field) => {
    modules ??= sources.map((path) => ({ path, syntax: new Syntax(readSource(join(dir, path)), path) }));
    let found = definitionIn(modules);
    for (let step = stepInto(found, field, modules, HOPS); step; step = stepInto(step, step.rest, modules, HOPS)) {
      found = step;
    }
    return placeAtOffset(found.module.path, found.module.syntax.text, found.node.start);
  };
}
function definitionIn(modules) {
  for (const module2 of modules) {
    const node = module2.syntax.all("CallExpression").find(({ callee }) => nameOf(callee) === "defineExtension");
    if (node) return { module: module2, node };
  }
  const module = modules[0];
  return { module, node: module.syntax.all("ExportDefaultDeclaration")[0] ?? module.syntax.program };
}
function stepInto(from, field, modules, hops) {
  if (field === "") return void 0;
  const { module, node: outer } = from;
  const isInside = (node) => enclosing(node, (parent) => parent === outer);
  const members = module.syntax.all("Property", "ArrayExpression").filter(isInside);
  const keyed = members.flatMap(
    (member) => member.type === "Property" ? [{ node: member, key: nameOf(member.key) }] : member.elements.flatMap((node, index) => node ? [{ node, key: `[${index}]` }] : [])
  );
  const [best] = keyed.filter(({ key }) => field.startsWith(key) && /^(?:$|[.[])/.test(field.slice(key.length))).sort((a, b) => depthOf(a.node) - depthOf(b.node));
  if (best) return { module, node: best.node, rest: field.slice(best.key.length).replace(/^\./, "") };
  if (hops === 0) return void 0;
  const used = module.syntax.all("Identifier").filter((node) => node === outer || isInside(node));
  for (const declaration of declarationsOf(new Set(used.map(nameOf)), modules)) {
    const step = stepInto(declaration, field, modules, hops - 1);
    if (step) return step;
  }
  return void 0;
}
function declarationsOf(names, modules) {
  return modules.flatMap(
    (module) => module.syntax.all("VariableDeclarator", "ExportDefaultDeclaration").filter((node) => names.has("id" in node ? nameOf(node.id) : parse(module.path).name)).map((node) => ({ module, node }))
  );
}
function depthOf({ parent }) {
  return parent ? depthOf(parent) + 1 : 0;
}
export {
  definitionLocator
};
