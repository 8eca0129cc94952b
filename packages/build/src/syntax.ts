import { type Node, type Program, parseSync, visitorKeys } from "oxc-parser";

export type NodeOf<Type extends Node["type"]> = Node & { type: Type };
export type CallNode = NodeOf<"CallExpression" | "NewExpression">;

export interface Span {
  start: number;
  end: number;
}

export interface Variable {
  /** Absent for a global. */
  declared?: Node;
  uses: Node[];
}

/** What TypeScript erases. */
const TYPE_KEYS = [
  "typeAnnotation",
  "typeArguments",
  "typeParameters",
  "returnType",
  "superTypeArguments",
  "implements",
];
const TYPE_NODES = new Set(["TSInterfaceDeclaration", "TSTypeAliasDeclaration", "TSDeclareFunction"]);
/** These have the value of the expression inside them. */
const WRAPPERS = new Set([
  "ChainExpression",
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion",
]);
/** An identifier under one of these keys is a name and no variable, unless it is computed. */
const NAME_KEYS = new Set(["property", "key", "label", "imported", "exported", "meta"]);
const FUNCTION_SCOPE = /Function|^Program$|^StaticBlock$/;
const BLOCK_SCOPE = /Function|^Program$|Block|^For|^SwitchStatement$/;

/** The tree of a JavaScript or TypeScript module, without its types. Each node knows its `parent`. */
export class Syntax {
  readonly text: string;
  /** Empty when the text is too broken to parse. */
  readonly program: Program;
  readonly #byType = new Map<string, Node[]>();
  readonly #byName = new Map<string, Node[]>();
  readonly #variables = new Map<string, Map<Node | undefined, Variable>>();

  constructor(text: string, path: string) {
    this.text = text;
    this.program = parse(text, path).program;
    const pending: Node[] = [this.program];
    for (let node = pending.pop(); node; node = pending.pop()) {
      add(this.#byType, node.type, node);
      const fields = node as unknown as Record<string, unknown>;
      for (const key of visitorKeys[node.type] ?? []) {
        const value = fields[key];
        if (!value || TYPE_KEYS.includes(key)) continue;
        const children: Node[] = (Array.isArray(value) ? value : [value]).map(unwrapped);
        fields[key] = Array.isArray(value) ? children : children[0];
        for (const child of children) {
          if (!child || isErased(child)) continue;
          child.parent = node;
          pending.push(child);
          const isVariable = child.type === "Identifier" && (!NAME_KEYS.has(key) || fields.computed);
          if (isVariable) add(this.#byName, child.name, child);
        }
      }
    }
  }

  /** In the order of the text. */
  all<Type extends Node["type"]>(...types: Type[]): NodeOf<Type>[] {
    const lists = types.map((type) => (this.#byType.get(type) ?? []) as NodeOf<Type>[]);
    return ([] as NodeOf<Type>[]).concat(...lists).sort(byStart);
  }

  /** The uses of a name that no scope declares, such as Node's `require`. */
  globals(name: string): Node[] {
    return this.#variablesNamed(name).get(undefined)?.uses ?? [];
  }

  variableOf(node: Node): Variable {
    const variables = node.type === "Identifier" ? this.#variablesNamed(node.name) : new Map();
    return variables.get(enclosing(node, (scope) => variables.has(scope))) ?? { uses: [] };
  }

  /** The variable that takes this value, if it is private to the module. */
  holderOf(value: Node): Variable | undefined {
    const { parent } = value;
    const isAssigned = parent?.type === "AssignmentExpression" && parent.right === value && parent.operator !== "+=";
    const name = parent?.type === "VariableDeclarator" ? parent.id : isAssigned ? parent.left : undefined;
    const { declared, uses } = name ? this.variableOf(name) : { uses: [] };
    if (!declared || declared.parent?.parent?.parent?.type === "ExportNamedDeclaration") return undefined;
    return { declared, uses: uses.filter((use) => !isAssignedTo(use)) };
  }

  /** What a variable is declared with, if nothing assigns to it later. */
  constantOf(node: Node): Node | undefined {
    const { declared, uses } = this.variableOf(node);
    const declarator = declared?.parent;
    const isConstant = declarator?.type === "VariableDeclarator" && !uses.some(isAssignedTo);
    return isConstant ? (declarator.init ?? undefined) : undefined;
  }

  /** The function that the node is, or names. */
  functionOf(node: Node): (Node & { params: Node[] }) | undefined {
    const { declared } = this.variableOf(node);
    const value =
      this.constantOf(node) ??
      (declared?.parent && "id" in declared.parent && declared.parent.id === declared ? declared.parent : node);
    return "params" in value ? value : undefined;
  }

  /** By scope. Few names are ever asked about, so each is resolved on demand. */
  #variablesNamed(name: string): Map<Node | undefined, Variable> {
    const known = this.#variables.get(name);
    if (known) return known;
    const variables = new Map<Node | undefined, Variable>([[undefined, { uses: [] }]]);
    const uses = (this.#byName.get(name) ?? []).sort(byStart).filter((node) => {
      const scope = scopeDeclaredIn(node);
      if (scope) variables.set(scope, { declared: node, uses: [] });
      return !scope;
    });
    for (const use of uses) variables.get(enclosing(use, (scope) => variables.has(scope)))?.uses.push(use);
    this.#variables.set(name, variables);
    return variables;
  }
}

export function parse(text: string, path: string): ReturnType<typeof parseSync> {
  const lang = /\.[cm]?ts$/.test(path) ? "ts" : path.endsWith(".tsx") ? "tsx" : "jsx";
  return parseSync(path, text, { lang, preserveParens: false });
}

/** The `a` of `a`, `x.a` or `x["a"]`; of a call, its callee's. Empty for anything else. */
export function nameOf(node: Node | null | undefined): string {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "MemberExpression") return node.computed ? (stringIn(node.property) ?? "") : nameOf(node.property);
  // Compilers call an import as `(0, path_1.join)(…)`.
  if (node?.type === "SequenceExpression") return nameOf(node.expressions.at(-1));
  return isCall(node) && !isCall(node.callee) ? nameOf(node.callee) : (stringIn(node) ?? "");
}

export function stringIn(node: Node | null | undefined): string | undefined {
  if (node?.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  const isPlain = node?.type === "TemplateLiteral" && node.expressions.length === 0;
  return isPlain ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

export function isCall(node: Node | null | undefined): node is CallNode {
  return node?.type === "CallExpression" || node?.type === "NewExpression";
}

/** `node.member`, if that is how the node is used. */
export function memberOn(node: Node): Node | undefined {
  return node.parent?.type === "MemberExpression" && node.parent.object === node ? node.parent : undefined;
}

/** `node(…)`, if that is how the node is used. */
export function callOf(node: Node): CallNode | undefined {
  return isCall(node.parent) && node.parent.callee === node ? node.parent : undefined;
}

/** Whether the value is only tested or compared, and so goes nowhere. */
export function isTested(node: Node): boolean {
  const { parent } = node;
  if (parent?.type === "LogicalExpression")
    return (parent.operator === "&&" && parent.left === node) || isTested(parent);
  if (parent?.type === "BinaryExpression") return parent.operator !== "+";
  return parent?.type === "UnaryExpression" || (!!parent && "test" in parent && parent.test === node);
}

/** What is kept between builds must not keep the tree. */
export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

export function enclosing(node: Node, test: (outer: Node) => boolean): Node | undefined {
  let outer = node.parent;
  while (outer && !test(outer)) outer = outer.parent;
  return outer ?? undefined;
}

/** Undefined unless the identifier declares a variable. */
function scopeDeclaredIn(node: Node): Node | undefined {
  const { parent } = node;
  const nearest = (from: Node, kind: RegExp) => enclosing(from, ({ type }) => kind.test(type));
  if (!parent) return undefined;
  const isInPattern =
    /^(?:ObjectPattern|ArrayPattern|RestElement|TSParameterProperty)$/.test(parent.type) ||
    (parent.type === "AssignmentPattern" && parent.left === node) ||
    (parent.type === "Property" && parent.value === node && parent.parent?.type === "ObjectPattern");
  if (isInPattern) return scopeDeclaredIn(parent);
  if (parent.type === "CatchClause" || ("params" in parent && (parent.params as Node[]).includes(node))) return parent;
  if (/^Import\w*Specifier$/.test(parent.type)) return nearest(parent, BLOCK_SCOPE);
  if (!("id" in parent) || parent.id !== node) return undefined;
  const isVar = parent.parent?.type === "VariableDeclaration" && parent.parent.kind === "var";
  return parent.type.endsWith("Expression") ? parent : nearest(parent, isVar ? FUNCTION_SCOPE : BLOCK_SCOPE);
}

export function isAssignedTo(node: Node): boolean {
  return node.parent?.type === "AssignmentExpression" && node.parent.left === node;
}

function unwrapped(node: Node): Node {
  return node && WRAPPERS.has(node.type) ? unwrapped((node as NodeOf<"ChainExpression">).expression) : node;
}

function isErased(node: Node): boolean {
  const { declare, importKind, exportKind } = node as { declare?: boolean; importKind?: string; exportKind?: string };
  return declare || importKind === "type" || exportKind === "type" || TYPE_NODES.has(node.type);
}

function add(lists: Map<string, Node[]>, key: string, node: Node): void {
  if (!lists.get(key)?.push(node)) lists.set(key, [node]);
}

function byStart(a: Span, b: Span): number {
  return a.start - b.start;
}
