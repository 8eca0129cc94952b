import { existsSync, statSync } from "node:fs";
import type { Node } from "oxc-parser";
import { type FileStamp, readSource, stampOf } from "../place.ts";
import {
  callOf,
  isAssignedTo,
  isCall,
  isTested,
  memberOn,
  nameOf,
  type Span,
  Syntax,
  spanOf,
  stringIn,
} from "../syntax.ts";
import { lazySchemasIn } from "./lazy-schemas.ts";
import { type NamedPath, Paths } from "./named-paths.ts";
import { type Edit, findRequires, type Requires } from "./requires.ts";

/** What a module's code says about the things that a bundle would leave behind. */
export interface Scan extends Requires {
  text: string;
  /** `__dirname` and `__filename`, where the module expects Node to supply them. */
  pathGlobals: string[];
  /** The spans of `import.meta`. */
  metas: Span[];
  namedPaths: NamedPath[];
  /** The strings that look like a file's name, other than those that are imported. */
  fileNames: Edit[];
  /** Which of Zod's exports it uses, by import specifier. A specifier that is absent may use any. */
  zodMembers: Map<string, string[]>;
  lazySchemas: Edit[];
  /** The environment variables that it reads. */
  variables: string[];
  /** The first function that it turns into text, as for a page, and that bundling would make depend on the bundle. */
  sendsFunctionAt?: number;
  /** The first place where it asks for its own path in a way that gives the bundle's. */
  findsBundleAt?: number;
  decoratorAt?: number;
  /** The first place where a statement may be inserted, after any `"use strict"`. */
  bodyStart: number;
}

/** In a list of members: any of them may be used. */
export const EVERY_MEMBER = "*";
export const ZOD_SPECIFIER: RegExp = /^zod(?:\/(?:mini|v3|v4|v4-mini|v4\/mini|v4\/core))?$/;

const PAGE_METHODS = "evaluate evaluateHandle evaluateOnNewDocument addInitScript waitForFunction $eval $$eval".split(
  " ",
);
/** Most modules match none of these, and are never parsed. */
const WORTH_PARSING = [
  /__dirname|__filename|import\.meta|createRequire|\bmodule\.(?:parent|require|path|filename|constructor)|["']zod["'/]/,
  /\b(?:require|import)\s*\((?!\s*(?:"[^"]*"|'[^']*')\s*\))|\brequire\s*(?:[,;)}:?|]|\.[a-z]|as\b)|=\s*require$|\beval\(/m,
];
const WORTH_PARSING_IF_OWN =
  /readFile|readdir|ReadStream|\benv\b|[\s(]@\w+[\s(]|eval|argv|runIn|InitScript|waitForFunction/;
const FILE_NAME = /^[^\s:*?<>|\0]+\.[a-z][a-z0-9]*$/i;
/** Above this a module is likely a bundle, whose constants say nothing about its environment. */
const HAND_WRITTEN_LENGTH = 30_000;
const NOTHING = scanOf(new Syntax("", "empty.js"), "empty.js", false);

/** Each file's latest scan. */
export class Scans {
  readonly #known = new Map<string, { stamp: FileStamp; scan: Scan }>();

  of(path: string, isOwn: boolean): Scan {
    const earlier = this.#known.get(path);
    // Yarn's Plug'n'Play has paths that lead into an archive.
    const stamp = stampOf(path, existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined);
    if (earlier?.stamp === stamp) return earlier.scan;
    const text = readSource(path);
    const scan = earlier?.scan.text === text ? earlier.scan : scanModule(text, path, isOwn);
    this.#known.set(path, { stamp, scan });
    return scan;
  }

  keepOnly(isUsed: (path: string) => boolean): void {
    for (const path of this.#known.keys()) if (!isUsed(path)) this.#known.delete(path);
  }
}

/** `isOwn` is false for a module of some package, of which less is asked. */
export function scanModule(text: string, path: string, isOwn: boolean): Scan {
  const isWorth = WORTH_PARSING.some((sign) => sign.test(text)) || (isOwn && WORTH_PARSING_IF_OWN.test(text));
  return isWorth ? scanOf(new Syntax(text, path), path, isOwn) : { ...NOTHING, text };
}

function scanOf(syntax: Syntax, path: string, isOwn: boolean): Scan {
  const paths = new Paths(syntax, path);
  const namedPaths = paths.named();
  return {
    text: syntax.text,
    ...findRequires(syntax, (node) => paths.isOwnFile(node)),
    pathGlobals: ["__dirname", "__filename"].filter((name) => syntax.globals(name).length > 0),
    metas: syntax.all("MetaProperty").flatMap((node) => (node.meta.name === "import" ? spanOf(node) : [])),
    namedPaths,
    fileNames: namedPaths.length > 0 ? fileNamesIn(syntax) : [],
    zodMembers: zodMembersIn(syntax),
    lazySchemas: lazySchemasIn(syntax, (specifier) => ZOD_SPECIFIER.test(specifier)),
    variables: isOwn ? variablesIn(syntax) : [],
    sendsFunctionAt: isOwn ? sentFunctionIn(syntax)?.start : undefined,
    findsBundleAt: bundlePathIn(syntax, isOwn)?.start,
    decoratorAt: syntax.all("Decorator")[0]?.start,
    bodyStart: syntax.program.body.find((node) => !("directive" in node && node.directive))?.start ?? 0,
  };
}

function fileNamesIn(syntax: Syntax): Edit[] {
  return syntax.all("Literal", "TemplateLiteral").flatMap((node) => {
    const text = stringIn(node) ?? "";
    const isImported = "source" in (node.parent ?? {}) || nameOf(node.parent) === "require";
    return FILE_NAME.test(text) && !isImported ? { ...spanOf(node), text } : [];
  });
}

function zodMembersIn(syntax: Syntax): Map<string, string[]> {
  const members = new Map<string, string[]>();
  const imports = syntax.all("ImportSpecifier", "ImportDefaultSpecifier", "ImportNamespaceSpecifier");
  for (const literal of syntax.all("Literal")) {
    const { parent, value } = literal;
    if (typeof value !== "string" || !ZOD_SPECIFIER.test(value)) continue;
    const used = imports.flatMap((specifier) => {
      if (specifier.parent !== parent) return [];
      const name = "imported" in specifier ? nameOf(specifier.imported) : "z";
      if (name !== "z" && name !== "default") return name;
      const read = syntax.variableOf(specifier.local).uses.map((use) => nameOf(memberOn(use)));
      return read.map((member) => (/^(?:|z|default)$/.test(member) ? EVERY_MEMBER : member));
    });
    const more = parent?.type === "ImportDeclaration" ? used : [EVERY_MEMBER];
    members.set(value, [...new Set([...(members.get(value) ?? []), ...more])]);
  }
  return members;
}

function variablesIn(syntax: Syntax): string[] {
  const isProcess = (node: Node | null) => /^(?:node:)?process$/.test(nameOf(node));
  const imported = syntax
    .all("ImportDeclaration")
    .flatMap(({ source, specifiers }) => (isProcess(source) ? specifiers : []))
    .filter((specifier) => "imported" in specifier && nameOf(specifier.imported) === "env");
  const environments = [
    ...syntax.all("MemberExpression").filter((node) => nameOf(node) === "env" && isProcess(node.object)),
    ...imported.flatMap(({ local }) => syntax.variableOf(local).uses),
  ];
  const uses = environments.flatMap((node) => syntax.holderOf(node)?.uses ?? [node]);
  return uses.flatMap((node) => {
    const { parent } = node;
    const member = memberOn(node);
    if (member && nameOf(member)) return isAssignedTo(member) ? [] : nameOf(member);
    if (parent?.type === "VariableDeclarator" && parent.id.type === "ObjectPattern") {
      return parent.id.properties.flatMap((property) => ("key" in property ? nameOf(property.key) : []));
    }
    // As in `schema.parse(process.env)` or `process.env[name]`: the names are among the module's keys and strings.
    if (!(member || isCall(parent)) || syntax.text.length > HAND_WRITTEN_LENGTH) return [];
    const names = syntax.all("Property", "Literal").map((named) => nameOf("key" in named ? named.key : named));
    return names.filter((name) => /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/.test(name));
  });
}

function bundlePathIn(syntax: Syntax, isOwn: boolean): Node | null | undefined {
  const members = syntax.globals("module").map(memberOn);
  const folders = isOwn ? syntax.all("CallExpression").filter((call) => nameOf(call) === "dirname") : [];
  return (
    members.find((member) => member && /^(?:path|filename)$/.test(nameOf(member)) && !isTested(member)) ??
    folders.find(({ start, end }) => syntax.text.slice(start, end).includes("argv[1]"))
  );
}

/** To keep the name of an inner function, esbuild adds a call of a helper, which the page does not have. */
function sentFunctionIn(syntax: Syntax): Node | undefined {
  const sent = syntax
    .all("MemberExpression", "TemplateLiteral")
    .flatMap((node): Node[] => {
      if (node.type === "TemplateLiteral")
        return node.parent?.type === "TaggedTemplateExpression" ? [] : node.expressions;
      if (nameOf(node) === "toString") return [node.object];
      return PAGE_METHODS.includes(nameOf(node)) ? (callOf(node)?.arguments ?? []) : [];
    })
    .flatMap((value) => syntax.functionOf(value) ?? []);
  if (sent.length === 0) return undefined;
  const named = syntax
    .all("FunctionDeclaration", "ClassDeclaration", "FunctionExpression", "ArrowFunctionExpression")
    .filter((node) => node.id || node.parent?.type === "VariableDeclarator");
  return sent.find(({ start, end }) => named.some((inner) => inner.start > start && inner.end <= end));
}
