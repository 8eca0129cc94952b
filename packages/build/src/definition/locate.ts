import { join, parse } from "node:path";
import type { Node } from "oxc-parser";
import type { Place } from "../place.ts";
import { placeAtOffset, readSource } from "../place.ts";
import { enclosing, nameOf, Syntax } from "../syntax.ts";
import type {} from "../toolchains/toolchain.ts";

type Module = { path: string; syntax: Syntax };
type Found = { module: Module; node: Node };

/** How many names, each defined by the next, are followed to reach a key. */
const HOPS = 3;

/**
 * Finds where a member of the definition, such as `tools.search.input.since`, was written. A definition is a value with
 * no positions, so this follows keys and variable names through the code, and stops at the last one that it can find.
 */
export function definitionLocator(dir: string, sources: string[]): (field: string) => Place {
  let modules: Module[] | undefined;
  return (field) => {
    modules ??= sources.map((path) => ({ path, syntax: new Syntax(readSource(join(dir, path)), path) }));
    let found = definitionIn(modules);
    for (let step = stepInto(found, field, modules, HOPS); step; step = stepInto(step, step.rest, modules, HOPS)) {
      found = step;
    }
    return placeAtOffset(found.module.path, found.module.syntax.text, found.node.start);
  };
}

function definitionIn(modules: Module[]): Found {
  for (const module of modules) {
    const node = module.syntax.all("CallExpression").find(({ callee }) => nameOf(callee) === "defineExtension");
    if (node) return { module, node };
  }
  const module = modules[0] as Module;
  return { module, node: module.syntax.all("ExportDefaultDeclaration")[0] ?? module.syntax.program };
}

/** The member of `node` that `field` starts with: the least nested key, or the numbered item of a list. */
function stepInto(from: Found, field: string, modules: Module[], hops: number): (Found & { rest: string }) | undefined {
  if (field === "") return undefined;
  const { module, node: outer } = from;
  const isInside = (node: Node) => enclosing(node, (parent) => parent === outer);
  const members = module.syntax.all("Property", "ArrayExpression").filter(isInside);
  const keyed = members.flatMap((member) =>
    member.type === "Property"
      ? [{ node: member as Node, key: nameOf(member.key) }]
      : member.elements.flatMap((node, index) => (node ? [{ node, key: `[${index}]` }] : [])),
  );
  const [best] = keyed
    .filter(({ key }) => field.startsWith(key) && /^(?:$|[.[])/.test(field.slice(key.length)))
    .sort((a, b) => depthOf(a.node) - depthOf(b.node));
  if (best) return { module, node: best.node, rest: field.slice(best.key.length).replace(/^\./, "") };
  if (hops === 0) return undefined;

  const used = module.syntax.all("Identifier").filter((node) => node === outer || isInside(node));
  for (const declaration of declarationsOf(new Set(used.map(nameOf)), modules)) {
    const step = stepInto(declaration, field, modules, hops - 1);
    if (step) return step;
  }
  return undefined;
}

/** A default export is taken to be imported under its file's name. */
function declarationsOf(names: Set<string>, modules: Module[]): Found[] {
  return modules.flatMap((module) =>
    module.syntax
      .all("VariableDeclarator", "ExportDefaultDeclaration")
      .filter((node) => names.has("id" in node ? nameOf(node.id) : parse(module.path).name))
      .map((node) => ({ module, node })),
  );
}

function depthOf({ parent }: Node): number {
  return parent ? depthOf(parent) + 1 : 0;
}
