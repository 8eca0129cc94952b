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
  Syntax: () => Syntax,
  callOf: () => callOf,
  enclosing: () => enclosing,
  isAssignedTo: () => isAssignedTo,
  isCall: () => isCall,
  isTested: () => isTested,
  memberOn: () => memberOn,
  nameOf: () => nameOf,
  parse: () => parse,
  spanOf: () => spanOf,
  stringIn: () => stringIn
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_oxc_parser = require("oxc-parser");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var TYPE_KEYS = [
  "typeAnnotation",
  "typeArguments",
  "typeParameters",
  "returnType",
  "superTypeArguments",
  "implements"
];
var TYPE_NODES = /* @__PURE__ */ new Set(["TSInterfaceDeclaration", "TSTypeAliasDeclaration", "TSDeclareFunction"]);
var WRAPPERS = /* @__PURE__ */ new Set([
  "ChainExpression",
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion"
]);
var NAME_KEYS = /* @__PURE__ */ new Set(["property", "key", "label", "imported", "exported", "meta"]);
var FUNCTION_SCOPE = /Function|^Program$|^StaticBlock$/;
var BLOCK_SCOPE = /Function|^Program$|Block|^For|^SwitchStatement$/;
var Syntax = class {
  text;
  /** Empty when the text is too broken to parse. */
  program;
  #byType = /* @__PURE__ */ new Map();
  #byName = /* @__PURE__ */ new Map();
  #variables = /* @__PURE__ */ new Map();
  constructor(text, path) {
    this.text = text;
    this.program = parse(text, path).program;
    const pending = [this.program];
    for (let node = pending.pop(); node; node = pending.pop()) {
      add(this.#byType, node.type, node);
      const fields = node;
      for (const key of import_oxc_parser.visitorKeys[node.type] ?? []) {
        const value = fields[key];
        if (!value || TYPE_KEYS.includes(key)) continue;
        const children = (Array.isArray(value) ? value : [value]).map(unwrapped);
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
  all(...types) {
    const lists = types.map((type) => this.#byType.get(type) ?? []);
    return [].concat(...lists).sort(byStart);
  }
  /** The uses of a name that no scope declares, such as Node's `require`. */
  globals(name) {
    return this.#variablesNamed(name).get(void 0)?.uses ?? [];
  }
  variableOf(node) {
    const variables = node.type === "Identifier" ? this.#variablesNamed(node.name) : /* @__PURE__ */ new Map();
    return variables.get(enclosing(node, (scope) => variables.has(scope))) ?? { uses: [] };
  }
  /** The variable that takes this value, if it is private to the module. */
  holderOf(value) {
    const { parent } = value;
    const isAssigned = parent?.type === "AssignmentExpression" && parent.right === value && parent.operator !== "+=";
    const name = parent?.type === "VariableDeclarator" ? parent.id : isAssigned ? parent.left : void 0;
    const { declared, uses } = name ? this.variableOf(name) : { uses: [] };
    if (!declared || declared.parent?.parent?.parent?.type === "ExportNamedDeclaration") return void 0;
    return { declared, uses: uses.filter((use) => !isAssignedTo(use)) };
  }
  /** What a variable is declared with, if nothing assigns to it later. */
  constantOf(node) {
    const { declared, uses } = this.variableOf(node);
    const declarator = declared?.parent;
    const isConstant = declarator?.type === "VariableDeclarator" && !uses.some(isAssignedTo);
    return isConstant ? declarator.init ?? void 0 : void 0;
  }
  /** The function that the node is, or names. */
  functionOf(node) {
    const { declared } = this.variableOf(node);
    const value = this.constantOf(node) ?? (declared?.parent && "id" in declared.parent && declared.parent.id === declared ? declared.parent : node);
    return "params" in value ? value : void 0;
  }
  /** By scope. Few names are ever asked about, so each is resolved on demand. */
  #variablesNamed(name) {
    const known = this.#variables.get(name);
    if (known) return known;
    const variables = /* @__PURE__ */ new Map([[void 0, { uses: [] }]]);
    const uses = (this.#byName.get(name) ?? []).sort(byStart).filter((node) => {
      const scope = scopeDeclaredIn(node);
      if (scope) variables.set(scope, { declared: node, uses: [] });
      return !scope;
    });
    for (const use of uses) variables.get(enclosing(use, (scope) => variables.has(scope)))?.uses.push(use);
    this.#variables.set(name, variables);
    return variables;
  }
};
function parse(text, path) {
  const lang = /\.[cm]?ts$/.test(path) ? "ts" : path.endsWith(".tsx") ? "tsx" : "jsx";
  return (0, import_oxc_parser.parseSync)(path, text, { lang, preserveParens: false });
}
function nameOf(node) {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "MemberExpression") return node.computed ? stringIn(node.property) ?? "" : nameOf(node.property);
  if (node?.type === "SequenceExpression") return nameOf(node.expressions.at(-1));
  return isCall(node) && !isCall(node.callee) ? nameOf(node.callee) : stringIn(node) ?? "";
}
function stringIn(node) {
  if (node?.type === "Literal") return typeof node.value === "string" ? node.value : void 0;
  const isPlain = node?.type === "TemplateLiteral" && node.expressions.length === 0;
  return isPlain ? node.quasis[0]?.value.cooked ?? void 0 : void 0;
}
function isCall(node) {
  return node?.type === "CallExpression" || node?.type === "NewExpression";
}
function memberOn(node) {
  return node.parent?.type === "MemberExpression" && node.parent.object === node ? node.parent : void 0;
}
function callOf(node) {
  return isCall(node.parent) && node.parent.callee === node ? node.parent : void 0;
}
function isTested(node) {
  const { parent } = node;
  if (parent?.type === "LogicalExpression")
    return parent.operator === "&&" && parent.left === node || isTested(parent);
  if (parent?.type === "BinaryExpression") return parent.operator !== "+";
  return parent?.type === "UnaryExpression" || !!parent && "test" in parent && parent.test === node;
}
function spanOf({ start, end }) {
  return { start, end };
}
function enclosing(node, test) {
  let outer = node.parent;
  while (outer && !test(outer)) outer = outer.parent;
  return outer ?? void 0;
}
function scopeDeclaredIn(node) {
  const { parent } = node;
  const nearest = (from, kind) => enclosing(from, ({ type }) => kind.test(type));
  if (!parent) return void 0;
  const isInPattern = /^(?:ObjectPattern|ArrayPattern|RestElement|TSParameterProperty)$/.test(parent.type) || parent.type === "AssignmentPattern" && parent.left === node || parent.type === "Property" && parent.value === node && parent.parent?.type === "ObjectPattern";
  if (isInPattern) return scopeDeclaredIn(parent);
  if (parent.type === "CatchClause" || "params" in parent && parent.params.includes(node)) return parent;
  if (/^Import\w*Specifier$/.test(parent.type)) return nearest(parent, BLOCK_SCOPE);
  if (!("id" in parent) || parent.id !== node) return void 0;
  const isVar = parent.parent?.type === "VariableDeclaration" && parent.parent.kind === "var";
  return parent.type.endsWith("Expression") ? parent : nearest(parent, isVar ? FUNCTION_SCOPE : BLOCK_SCOPE);
}
function isAssignedTo(node) {
  return node.parent?.type === "AssignmentExpression" && node.parent.left === node;
}
function unwrapped(node) {
  return node && WRAPPERS.has(node.type) ? unwrapped(node.expression) : node;
}
function isErased(node) {
  const { declare, importKind, exportKind } = node;
  return declare || importKind === "type" || exportKind === "type" || TYPE_NODES.has(node.type);
}
function add(lists, key, node) {
  if (!lists.get(key)?.push(node)) lists.set(key, [node]);
}
function byStart(a, b) {
  return a.start - b.start;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Syntax,
  callOf,
  enclosing,
  isAssignedTo,
  isCall,
  isTested,
  memberOn,
  nameOf,
  parse,
  spanOf,
  stringIn
});
