import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseAst } from "vitest/node";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));
const CODE_FORM = /^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/;

/** Every text that the source gives as a `code`: as a member, a variable, or the argument for a parameter of that name. */
export function codesInSource() {
  const files = sourceFiles().map(read);
  const shared = files.flatMap(({ functions }) => functions.filter(({ isShared }) => isShared));
  const given = files.flatMap(({ nodes, functions }) => nodes.flatMap((node) => codesAt(node, functions, shared)));
  return new Set(given.filter((text) => typeof text === "string" && CODE_FORM.test(text)));
}

function sourceFiles() {
  return readdirSync(packages)
    .map((name) => join(packages, name, "src"))
    .filter((src) => existsSync(src))
    .flatMap((src) => readdirSync(src, { recursive: true }).map((path) => join(src, path)))
    .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file) && !/[\\/]generated[\\/]/.test(file));
}

function read(file) {
  const nodes = nodesIn(
    parseAst(readFileSync(file, "utf8"), { lang: file.endsWith("x") ? "tsx" : "ts" }, basename(file)),
  );
  const exported = new Set(nodes.map((node) => node.type === "ExportNamedDeclaration" && node.declaration));
  const functions = nodes.flatMap((node) => {
    if (node.type === "FunctionDeclaration") return { ...node, name: node.id.name, isShared: exported.has(node) };
    if (node.type === "VariableDeclarator" && node.init?.params) return { ...node.init, name: node.id.name };
    if (node.type !== "ClassDeclaration") return [];
    const methods = node.body.body.filter(({ value }) => value?.params);
    return methods.map(({ kind, key, value }) => {
      return { ...value, name: (kind === "constructor" ? node.id : key).name, isShared: key.type === "Identifier" };
    });
  });
  return { nodes, functions };
}

function nodesIn(value, found = []) {
  if (typeof value !== "object" || value === null) return found;
  if (value.type) found.push(value);
  for (const child of Object.values(value)) nodesIn(child, found);
  return found;
}

function codesAt(node, own, shared) {
  if (node.type === "Property" && isCode(node.key)) return valuesOf(node.value);
  if (node.type === "AssignmentPattern" && isCode(node.left)) return valuesOf(node.right);
  if (node.type === "VariableDeclarator" && isCode(node.id)) return valuesOf(node.init);
  if (node.type === "VariableDeclarator" && isCode(node.id.elements?.[0])) {
    const called = own.find(({ name }) => name === node.init?.callee?.name);
    return nodesIn(called?.body ?? node.init).flatMap(({ elements }) => valuesOf(elements?.[0]));
  }
  if (!node.callee) return [];
  // A computed callee, as in `field[severity](…)`, is `error` or `warn`.
  const name = node.callee.computed ? "error" : (node.callee.property ?? node.callee).name;
  // Methods of one name, such as `error`, differ in where they take the code, and so in how many arguments they take.
  const fits = ({ params }) =>
    node.arguments.length <= params.length && node.arguments.length >= params.filter(isRequired).length;
  return [...own, ...shared]
    .filter((candidate) => candidate.name === name && fits(candidate))
    .flatMap(({ params }) => valuesOf(node.arguments[params.findIndex((param) => isCode(param.left ?? param))]));
}

function valuesOf(node) {
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(valuesOf);
  if (node?.type === "LogicalExpression") return [node.left, node.right].flatMap(valuesOf);
  if (node?.type === "TSAsExpression") return valuesOf(node.expression);
  return node?.type === "Literal" ? [node.value] : [];
}

const isCode = (node) => node?.name === "code";
const isRequired = (param) => param.type !== "AssignmentPattern" && !param.optional;
