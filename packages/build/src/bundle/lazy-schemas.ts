// Building every tool's schemas is most of what a program's code costs to load, and a call needs only one tool's.
import type { Node } from "oxc-parser";
import { callOf, nameOf, type Syntax } from "../syntax.ts";
import type { Edit } from "./requires.ts";

/**
 * The keys under which the SDK's `tool` takes a function that gives the schema. Short, so that no column moves. In
 * capitals they also say that the function's text alone decides the schema.
 */
const LAZY_KEYS: Record<string, string> = { input: "$i", output: "$o" };
/** These run the author's code, or change what other schemas do. */
const ACTS = /parse|code|config|register|apply/i;
/** A schema's plain lists, which can be changed, and whose methods call a function at once. */
const LISTS = /^(?:options|items|values)$/;

/** Edits that put off a tool's schemas until they are read, where the time of building one can make no difference. */
export function lazySchemasIn(syntax: Syntax, isZod: (specifier: string) => boolean): Edit[] {
  const imports = syntax.all("ImportSpecifier", "ImportDefaultSpecifier", "ImportNamespaceSpecifier");
  const from = (test: (specifier: string) => boolean) =>
    imports.filter(({ parent }) => parent?.type === "ImportDeclaration" && test(parent.source.value));
  const zod = new Set<Node | undefined>(from(isZod).map(({ local }) => local));
  const following = new Set<Node>();

  /** If it is `spelledOut` it has no constant and no function, nor a `meta`, whose id may clash with another's. */
  function isTimeless(node: Node | null, spelledOut = false): boolean {
    const isPart = (part: Node | null) => isTimeless(part, spelledOut);
    const isQuiet = (name: string) => !ACTS.test(name) && !LISTS.test(name) && !(spelledOut && name === "meta");
    switch (node?.type) {
      case "Literal":
        return true;
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return !spelledOut;
      case "TemplateLiteral":
        return node.expressions.every(isPart);
      case "UnaryExpression":
        return node.operator === "-" && isPart(node.argument);
      case "ArrayExpression":
        return node.elements.every(isPart);
      case "ObjectExpression":
        return node.properties.every((each) => "key" in each && !each.computed && isPart(each.value));
      case "MemberExpression":
        return !node.computed && isQuiet(nameOf(node)) && mayBeZods(node.object) && isPart(node.object);
      case "CallExpression":
        return mayBeZods(node.callee) && isPart(node.callee) && node.arguments.every(isPart);
      case "Identifier":
        if (zod.has(syntax.variableOf(node).declared)) return isQuiet(node.name);
        return !spelledOut && isFixed(syntax.constantOf(node));
      default:
        return false;
    }
  }

  /** Zod, or something that it made. A method of a list or a string could call anything. */
  function mayBeZods(node: Node): boolean {
    const value = node.type === "Identifier" ? (syntax.constantOf(node) ?? node) : node;
    return /^(?:Identifier|MemberExpression|CallExpression)$/.test(value.type);
  }

  /** A constant's list or object may still be changed. */
  function isFixed(value: Node | undefined): boolean {
    if (!value || following.has(value) || !/^(?:Literal|CallExpression)$/.test(value.type)) return false;
    const declarator = value.parent;
    if (declarator?.type !== "VariableDeclarator" || declarator.id.type !== "Identifier") return false;
    if (declarator.parent?.type !== "VariableDeclaration" || declarator.parent.kind !== "const") return false;
    following.add(value);
    const verdict = isTimeless(value);
    following.delete(value);
    return verdict;
  }

  return from((specifier) => specifier === "tenon")
    .filter((specifier) => "imported" in specifier && nameOf(specifier.imported) === "tool")
    .flatMap(({ local }) => syntax.variableOf(local).uses)
    .flatMap((use) => {
      const options = callOf(use)?.arguments[0];
      const members = options?.type === "ObjectExpression" ? options.properties : [];
      const named = members.flatMap((member) => ("key" in member && !member.computed ? member : []));
      const isPlain = new Set(named.map(({ key }) => nameOf(key))).size === members.length;
      return (isPlain ? named : []).flatMap(({ key, value, start }) => {
        const head = syntax.text.slice(start, value.start);
        const lazyKey = /^(?:input|output): *$/.test(head) && LAZY_KEYS[nameOf(key)];
        if (!lazyKey || value.type !== "CallExpression") return [];
        const marked = isTimeless(value, true) ? lazyKey.toUpperCase() : isTimeless(value) && lazyKey;
        return marked ? { start, end: value.start, text: `${marked}:()=>`.padEnd(head.length) } : [];
      });
    });
}
