import type { Node } from "oxc-parser";
import {
  type CallNode,
  callOf,
  isTested,
  memberOn,
  type NodeOf,
  nameOf,
  type Span,
  type Syntax,
  spanOf,
  stringIn,
  type Variable,
} from "../syntax.ts";

export interface Edit extends Span {
  text: string;
}

/** `require.resolve("x")`, or `import.meta.resolve("x")`, which gives a URL. */
export interface Resolution extends Span {
  specifier: string;
  asUrl: boolean;
}

/** The ways in which a module loads others that esbuild does not follow by itself. */
export interface Requires {
  /** These turn a `require` that the module made or was handed into the real one, which esbuild follows. */
  edits: Edit[];
  resolutions: Resolution[];
  /** Where it computes a module's name, or hands a `require` to code that may load anything with it. */
  computed: Span[];
  /** The tests of whether it is the main module, with the text that makes them in a bundle. */
  mainChecks: Edit[];
}

/** esbuild bundles every file that matches such a computed name, but does not add an extension as `require` does. */
const RELATIVE = /^\.\.?\//;
const RELATIVE_WITH_EXTENSION = /^\.\.?\/.*\.(?:[cm]?js|json)$/;

/** `isOwnFile` says whether an expression is the module's own path or URL. */
export function findRequires(syntax: Syntax, isOwnFile: (node: Node) => boolean): Requires {
  const found: Requires = { edits: [], resolutions: [], computed: [], mainChecks: [] };
  const calls = syntax.all("CallExpression", "NewExpression");
  const { wrapper, parameter } = umdIn(calls, syntax);
  for (const use of syntax.globals("require")) if (use.parent !== wrapper) noteRequire(use, found);
  if (parameter) noteMade(syntax.variableOf(parameter), found);

  const renamed = syntax.all("ImportSpecifier").filter(({ imported }) => nameOf(imported) === "createRequire");
  const makers = ["createRequire", ...renamed.map(({ local }) => local.name)];
  for (const call of calls) {
    const [first] = call.arguments;
    const isMade = makers.includes(nameOf(call)) && nameOf(memberOn(call)) !== "cache";
    if (isMade && first && isOwnFile(first)) noteMade(syntax.holderOf(call) ?? { uses: [call] }, found);
    else if (isMade || hidesLoad(call, syntax)) found.computed.push(spanOf(call));
  }

  for (const node of syntax.all("ImportExpression"))
    if (!isFollowed(node.source, RELATIVE)) found.computed.push(spanOf(node));
  for (const member of syntax.all("MetaProperty").map(memberOn)) {
    if (member && nameOf(member) === "resolve" && !isTested(member)) noteResolve(member, true, found);
  }
  for (const member of syntax.globals("module").map(memberOn)) {
    if (!member || !["parent", "require", "paths", "constructor"].includes(nameOf(member))) continue;
    if (!isTested(member)) found.computed.push(spanOf(member));
    else if (nameOf(member) === "parent")
      found.mainChecks.push({ ...spanOf(member), text: "(__tenonMeta.main?null:{})" });
  }
  return found;
}

/** Gives whether esbuild could follow this use of a `require`. */
function noteRequire(use: Node, found: Requires): boolean {
  const member = memberOn(use);
  if (isFollowed(callOf(use)?.arguments[0], RELATIVE_WITH_EXTENSION)) return true;
  if (member && nameOf(member) === "main" && isMainCheck(member.parent)) {
    const text = `(${member.parent.operator.startsWith("!") ? "!" : ""}__tenonMeta.main)`;
    found.mainChecks.push({ ...spanOf(member.parent), text });
  } else if (isTested(member ?? use) || nameOf(member) === "cache") return false;
  else if (member && nameOf(member) === "resolve") noteResolve(member, false, found);
  else found.computed.push(spanOf(callOf(use) ?? use));
  return false;
}

/** A `require` of the module's own making. One of that very name is renamed, since it hides the real one. */
function noteMade({ declared, uses }: Variable, found: Requires): void {
  const rename = (node: Node, name: string) => {
    const isShorthand = node.parent?.type === "Property" && node.parent.shorthand;
    const isExported = node.parent?.type === "ExportSpecifier" && node.parent.exported.start === node.start;
    const text = isShorthand ? `require:${name}` : isExported ? `${name} as require` : name;
    // A declared name spans its type too.
    found.edits.push({ start: node.start, end: node === declared ? node.start + "require".length : node.end, text });
  };
  const hidesReal = nameOf(declared) === "require";
  if (declared && hidesReal) rename(declared, "__tenonRequire");
  for (const use of uses) {
    if (noteRequire(use, found)) rename(use, "require");
    else if (hidesReal) rename(use, "__tenonRequire");
  }
}

function noteResolve(member: Node, asUrl: boolean, found: Requires): void {
  const call = callOf(member);
  const specifier = call?.arguments.length === 1 ? stringIn(call.arguments[0]) : undefined;
  if (call && specifier !== undefined) found.resolutions.push({ ...spanOf(call), specifier, asUrl });
  else found.computed.push(spanOf(call ?? member));
}

function isFollowed(name: Node | undefined, pattern: RegExp): boolean {
  if (name?.type !== "ConditionalExpression") return stringIn(name) !== undefined || pattern.test(patternOf(name));
  return isFollowed(name.consequent, pattern) && isFollowed(name.alternate, pattern);
}

function patternOf(node: Node | undefined): string {
  if (node?.type === "BinaryExpression") return patternOf(node.left) + patternOf(node.right);
  return node?.type === "TemplateLiteral"
    ? node.quasis.map(({ value }) => value.raw).join("*")
    : (stringIn(node) ?? "*");
}

function isMainCheck(node: Node | null | undefined): node is NodeOf<"BinaryExpression"> {
  return node?.type === "BinaryExpression" && [node.left, node.right].map(nameOf).includes("module");
}

/** `eval("require")` and `new Function("name", "return import(name)")` are written to get past bundlers. */
function hidesLoad(call: CallNode, { text }: Syntax): boolean {
  return /^(?:eval|Function)$/.test(nameOf(call)) && /quire\b|\bimport\(/.test(text.slice(call.start, call.end));
}

/** TypeScript's UMD wrapper calls `factory(require, exports)`, and the factory's parameter is then the real one. */
function umdIn(calls: CallNode[], syntax: Syntax): { wrapper?: Node; parameter?: Node } {
  const hasNames = (nodes: Node[]) => nodes.slice(0, 2).map(nameOf).join() === "require,exports";
  const wrapper = calls.find((call) => nameOf(call) === "factory" && hasNames(call.arguments));
  const parameter = wrapper && syntax.all("FunctionExpression").find(({ params }) => hasNames(params))?.params[0];
  return parameter ? { wrapper, parameter } : {};
}
