import { isAbsolute, posix, sep } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { Node } from "oxc-parser";
import { callOf, isCall, isTested, memberOn, nameOf, type Syntax, stringIn, type Variable } from "../syntax.ts";

/** A path that a module makes from its own location and then uses. Only the disk can tell what is there. */
export interface NamedPath {
  /** Absolute, or relative when it starts from the working directory. Of one that is partly computed, the known folder. */
  path: string;
  /** Where it is used. */
  start: number;
  /** Read as data, even if it holds code; started as a program; or handed to code that could do either. */
  use: "read" | "run" | "other";
}

/** Stands for a part of a path that is known only at run time. */
const UNKNOWN = "\0";
const READERS = /^(?:readFile|createReadStream|readdir|readJson|readJSON|sendFile)/;
const STARTERS = /^(?:Worker|fork|spawn|execFile)/;
const CONVERTERS = /^(?:fileURLToPath|pathToFileURL|normalize|realpath(?:Sync)?|String|decodeURI\w*|href|pathname)$/;
/** What these give cannot lead to a file. */
const INQUIRIES =
  /^(?:createRequire|basename|extname|endsWith|startsWith|includes|indexOf|length|protocol|log|error|warn)$/;
/** A tool has good reason to look in the working directory for package.json or .git/HEAD. */
const IN_PLAIN_FOLDER = /^(?!node_modules\/)[^./][^/]*\//;

/** Works out a module's paths as far as its text allows, through variables and Node's path and URL functions. */
export class Paths {
  readonly #syntax: Syntax;
  readonly #file: string;
  /** Each mention of the module's own file or folder, and then each expression that has been worked out. */
  readonly #values = new Map<Node, string>();
  readonly #named: NamedPath[] = [];
  readonly #followed = new Map<Node, string>();

  constructor(syntax: Syntax, file: string) {
    this.#syntax = syntax;
    this.#file = file.replaceAll(sep, "/");
    const metas = syntax.all("MetaProperty").filter(({ meta }) => meta.name === "import");
    const locations = [...syntax.globals("__dirname"), ...syntax.globals("__filename")];
    for (const node of [...locations, ...metas.map((meta) => memberOn(meta) ?? meta)]) {
      if (nameOf(node).endsWith("dirname")) this.#values.set(node, posix.dirname(this.#file));
      else if (!["resolve", "main", "env", "hot"].includes(nameOf(node))) this.#values.set(node, this.#file);
    }
    for (const [node, value] of [...this.#values]) this.#follow(node, value);
    for (const call of syntax.all("CallExpression")) if (READERS.test(nameOf(call))) this.#noteRead(call.arguments[0]);
  }

  named(): NamedPath[] {
    return this.#named.sort((a, b) => a.start - b.start);
  }

  isOwnFile(node: Node): boolean {
    return this.#valueOf(node) === this.#file;
  }

  /** Goes outward from a value to each place where it ends up. */
  #follow(node: Node, value: string): void {
    const outer = this.#outerOf(node);
    if (isTested(node) || INQUIRIES.test(nameOf(outer))) return;
    const holder = this.#syntax.holderOf(node) ?? this.#parameterFor(node);
    const derived = this.#derive(outer, (part) => (part === node ? value : this.#valueOf(part)))?.replace(
      "file://",
      "",
    );
    if (holder?.declared) {
      const earlier = this.#followed.get(node);
      this.#followed.set(node, earlier ?? value);
      if (earlier === undefined) for (const use of holder.uses) this.#follow(use, value);
      // A loop, as in `dir = dirname(dir)`, may lead anywhere.
      else if (earlier !== value)
        this.#named.push({ path: posix.dirname(this.#file), start: node.start, use: "other" });
    } else if (outer.type === "ConditionalExpression" || outer.type === "LogicalExpression") this.#follow(outer, value);
    else if (derived !== undefined && isAbsolute(derived)) this.#follow(outer, derived);
    else {
      const user = nameOf(outer.type === "ArrayExpression" ? outer.parent : outer);
      const use = READERS.test(user) ? "read" : STARTERS.test(user) ? "run" : "other";
      this.#named.push({ path: knownPart(value), start: node.start, use });
    }
  }

  /** The parameter that takes this argument, if the function is the module's own. */
  #parameterFor(node: Node): Variable | undefined {
    if (!isCall(node.parent)) return undefined;
    const parameter = this.#syntax.functionOf(node.parent.callee)?.params[
      (node.parent.arguments as Node[]).indexOf(node)
    ];
    return parameter && this.#syntax.variableOf(parameter);
  }

  /** The expression around the node, or the call when a method of the node is called. */
  #outerOf(node: Node): Node {
    const member = memberOn(node);
    return (member && callOf(member)) ?? node.parent ?? node;
  }

  #noteRead(argument: Node | undefined): void {
    const value = argument ? this.#valueOf(argument) : UNKNOWN;
    if (!argument || isAbsolute(value) || value.startsWith(UNKNOWN)) return;
    const path = knownPart(value);
    const isWritten = stringIn(argument) !== undefined;
    if (isWritten || IN_PLAIN_FOLDER.test(path)) this.#named.push({ path, start: argument.start, use: "read" });
  }

  #valueOf(node: Node): string {
    const known = this.#values.get(node) ?? stringIn(node);
    if (known !== undefined) return known;
    // For a variable that is defined by way of itself.
    this.#values.set(node, UNKNOWN);
    const constant = this.#syntax.constantOf(node);
    const value = constant ? this.#valueOf(constant) : (this.#derive(node, (part) => this.#valueOf(part)) ?? UNKNOWN);
    this.#values.set(node, value);
    return value;
  }

  /** Undefined when the node is no operation on paths. */
  #derive(node: Node, of: (part: Node) => string): string | undefined {
    if (node.type === "BinaryExpression") return node.operator === "+" ? of(node.left) + of(node.right) : undefined;
    if (node.type === "TemplateLiteral") {
      const parts = node.expressions.map(of);
      return node.quasis.map(({ value }, index) => `${value.cooked}${parts[index] ?? ""}`).join("");
    }
    // Bundlers number the imports that share a name.
    const name = nameOf(node).replace(/\d+$/, "");
    if (node.type === "MemberExpression") return CONVERTERS.test(name) ? of(node.object) : undefined;
    if (!isCall(node)) return undefined;
    if (name === "toString" && node.callee.type === "MemberExpression") return of(node.callee.object);
    if (name === "cwd") return ".";
    if (/^(?:require|import\.meta)\.resolve$/.test(this.#syntax.text.slice(node.callee.start, node.callee.end)))
      return undefined;
    if (!/^(?:join|resolve|dirname|URL)$/.test(name) && !CONVERTERS.test(name)) return undefined;
    const parts = node.arguments.map(of);
    const [first = UNKNOWN, base] = parts;
    if (name === "join") return posix.join(...parts);
    if (name === "resolve") return posix.join(...parts.slice(Math.max(0, parts.findLastIndex(isAbsolute))));
    if (name === "dirname") return first.includes(UNKNOWN) ? first : posix.dirname(first);
    return name === "URL" && base ? posix.join(base.replace(/[^/\0]*$/, ""), percentDecode(first)) : first;
  }
}

function knownPart(value: string): string {
  return posix.normalize(value.replace(/[^/\0]*\0.*/s, ""));
}
