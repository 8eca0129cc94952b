import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  unmarkGeneration
} from "./chunk-7K63Z3RN.js";
import {
  Syntax,
  callOf,
  isAssignedTo,
  isCall,
  isTested,
  memberOn,
  nameOf,
  parse,
  spanOf,
  stringIn
} from "./chunk-SIXGNFHI.js";
import {
  filesAtFault,
  isTopLevelAwait,
  issueFrom,
  missingIn,
  placeOfMessage
} from "./chunk-3BOLIHHJ.js";
import {
  Staging,
  stripToBulk,
  withSharedParts
} from "./chunk-L66PIA7R.js";
import {
  monorepoOf,
  refuseMonorepo
} from "./chunk-IZ7G6LQE.js";
import {
  recordBuild
} from "./chunk-3Q7USTXQ.js";
import {
  ManifestWriter,
  NOTICES_FILE,
  NpmNotices,
  RUNTIME_NOTICES,
  buildFailure,
  existingFolder,
  identityFrom,
  ignoredIn,
  isNeeded,
  notShipped,
  pluginToolchain,
  projectFiles,
  readShipping,
  renderNotices,
  requireToolchain,
  require_ignore,
  shippedWhole,
  tenonToolchain
} from "./chunk-SYFS2CO2.js";
import {
  copyShipped,
  filesAt,
  foldersOfCode,
  holdsSecrets,
  isLitter,
  isShipped,
  secretLeftOut,
  ship,
  shipsUnasked
} from "./chunk-MBT4HQFC.js";
import {
  Owners,
  dependencyNames,
  findInstalled,
  onDisk,
  packageJsonIn,
  packageNameIn
} from "./chunk-EGMDZSOQ.js";
import {
  distDir,
  packageDir
} from "./chunk-4SBOMS6R.js";
import {
  placeAtOffset,
  readSource,
  relativeTo,
  stampOf
} from "./chunk-MVPOT2YB.js";
import {
  readProject
} from "./chunk-3ND7J5AZ.js";
import {
  launchStaged
} from "./chunk-ZYPHCTSN.js";
import {
  createStaging,
  discard,
  discardGeneration,
  stageGeneration
} from "./chunk-SWDUBROD.js";
import {
  spawnChild
} from "./chunk-CX7K3SGA.js";
import {
  TIMED_OUT,
  within
} from "./chunk-4WONVAIY.js";
import {
  builtFor
} from "./chunk-RL6QTBVG.js";
import {
  scriptHookFiles
} from "./chunk-YJWW2CYC.js";
import {
  ROOT_VARIABLES,
  needsLauncher
} from "./chunk-X2HMPFSE.js";
import {
  entriesUnder,
  isInside
} from "./chunk-E7FZES5X.js";
import {
  byUtf8
} from "./chunk-2EQI27PZ.js";
import {
  rename
} from "./chunk-KZCALBPU.js";
import {
  fieldsIn,
  textIn,
  textsIn
} from "./chunk-PJIKPPCT.js";
import {
  BASIC_VARIABLES,
  DESCRIBE_TIMEOUT_MS,
  GENERATION_FILE,
  GENERATION_FORMAT,
  MANIFEST_BYTES,
  PROGRAM_ENTRY,
  SERVER_LAUNCHER,
  TenonError,
  __toESM,
  codeOf,
  hasErrors,
  init_always_loaded,
  init_error,
  init_generation,
  init_issue,
  init_limits,
  init_variables,
  isTenonError
} from "./chunk-HGA3LSQY.js";

// packages/build/src/pipeline/builder.ts
init_always_loaded();
import { existsSync as existsSync7, readdirSync as readdirSync3, statSync as statSync5, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join8, resolve as resolve6 } from "node:path";
init_error();
init_generation();
init_issue();
init_limits();

// packages/build/src/bundle/bundler.ts
init_always_loaded();
init_issue();
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname as dirname4, join as join4 } from "node:path";

// packages/build/src/bundle/compiler.ts
init_always_loaded();
import { resolve as resolve3 } from "node:path";
import { build } from "esbuild";

// packages/build/src/bundle/async-body.ts
init_always_loaded();
import { isBuiltin as isBuiltin2 } from "node:module";

// packages/build/src/bundle/relocate.ts
init_always_loaded();
import { createRequire, isBuiltin } from "node:module";
import { posix } from "node:path";
var LOCATION_MODULE = "tenon:location";
function relocate(file, scan, layout, isEntry) {
  const edits = resolvedIn(file, scan).map(({ start, end, target, asUrl }) => ({
    start,
    end,
    text: `${locationOf(asJavaScript(layout.pathOf(target)))}.${asUrl ? "url" : "filename"}`
  }));
  edits.push(...scan.edits, ...scan.metas.map((span) => ({ ...span, text: "__tenonMeta" })));
  edits.push(...scan.mainChecks, ...scan.lazySchemas);
  for (const name of scan.fileNames) {
    const isCompiled = scan.namedPaths.some(
      ({ path, use }) => use !== "read" && path.endsWith(posix.basename(name.text))
    );
    const text = asJavaScript(name.text);
    if (isCompiled && text !== name.text) edits.push({ ...name, text: JSON.stringify(text) });
  }
  if (knowsItsLocation(scan)) {
    const globals = scan.pathGlobals.map((name) => `,${name}=__tenonMeta.${name.slice(2)}`).join("");
    const text = `var __tenonMeta=/*@__PURE__*/${locationOf(asJavaScript(layout.pathOf(file)), isEntry)}${globals};`;
    edits.unshift({ start: scan.bodyStart, end: scan.bodyStart, text });
  }
  return edits.length === 0 ? void 0 : applyEdits(scan.text, edits);
}
function knowsItsLocation(scan) {
  return scan.metas.length + scan.pathGlobals.length + scan.mainChecks.length > 0;
}
function resolvedIn(file, scan) {
  return scan.resolutions.flatMap((resolution) => {
    if (isBuiltin(resolution.specifier)) return [];
    try {
      return [{ ...resolution, target: createRequire(file).resolve(resolution.specifier) }];
    } catch {
      return [];
    }
  });
}
function asJavaScript(path) {
  return path.replace(/(?<!\.d)\.([cm]?)tsx?$/, ".$1js");
}
function locationModule(outFile, launchedAs, isEsm) {
  const bundle = isEsm ? "fileURLToPath(import.meta.url)" : "__filename";
  return `import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
const root = join(${bundle}, ${JSON.stringify(posix.relative(outFile, "."))});
function wasLaunched() {
  try { return realpathSync(process.argv[1]) === join(root, ${JSON.stringify(launchedAs)}); } catch { return false; }
}
export function of(path, isEntry) {
  const filename = join(root, path), main = isEntry && wasLaunched();
  if (main) process.argv[1] = filename;
  const resolve = (specifier) => pathToFileURL(createRequire(filename).resolve(specifier)).href;
  return { filename, dirname: dirname(filename), url: pathToFileURL(filename).href, main, resolve };
}`;
}
function locationOf(path, isEntry = false) {
  return `require("${LOCATION_MODULE}").of(${JSON.stringify(path)},${isEntry})`;
}
function applyEdits(text, edits) {
  let result = "";
  let position = 0;
  for (const edit of edits.toSorted((a2, b) => a2.start - b.start)) {
    if (edit.start < position) continue;
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}

// packages/build/src/bundle/async-body.ts
var EXTERNAL_MARK = "tenon-external-import:";
var EXPORTS = "__tenonExports";
function asyncEntry(entry) {
  return `import * as all from ${JSON.stringify(entry)}; ${EXPORTS} = all;`;
}
function asAsyncBody(code) {
  const { staticImports } = parse(code, "bundle.mjs").module;
  let builtins = "";
  const edits = staticImports.map((statement) => {
    const { start, end, moduleRequest } = statement;
    const path = moduleRequest.value.replace(EXTERNAL_MARK, "");
    const text = importing(statement, path, code);
    if (isBuiltin2(path)) builtins += text;
    return { start, end, text: (isBuiltin2(path) ? ";" : text).padEnd(end - start) };
  });
  const body = applyEdits(code, edits).replace(
    /^(?:#!.*\n)?.*/,
    (head) => `${head}module.exports=(async()=>{var ${EXPORTS};${builtins}`
  );
  return `${body}return ${EXPORTS}})();
`;
}
function importing({ entries, moduleRequest, end }, path, code) {
  const attributes = code.slice(moduleRequest.end, end).replace(/^with|;$/g, "");
  const load = `await import(${JSON.stringify(path)}${attributes && `,{with:${attributes}}`})`;
  const namespace = entries.find(({ importName }) => importName.kind === "NamespaceObject")?.localName.value;
  const members = entries.flatMap(
    ({ importName, localName: { value } }) => value === namespace ? [] : `${importName.kind === "Default" ? "default" : code.slice(importName.start ?? 0, importName.end ?? 0)}:${value}`
  );
  return namespace ? `var ${namespace}=${load},{${members}}=${namespace};` : `var{${members}}=${load};`;
}

// packages/build/src/bundle/debug-map.ts
init_always_loaded();
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
function inlineMap(text, projectDir) {
  const map = JSON.parse(text);
  const files = map.sources.map((source) => resolve(projectDir, decodeURIComponent(source)));
  const sources = files.map((file) => pathToFileURL(file).href);
  const json = JSON.stringify({ ...map, sources, sourcesContent: files.map(readSource) });
  return `//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}
`;
}

// packages/build/src/bundle/plugin.ts
init_always_loaded();
import { isBuiltin as isBuiltin3 } from "node:module";
import { dirname, extname, join, posix as posix3 } from "node:path";

// packages/build/src/bundle/scan.ts
init_always_loaded();
import { existsSync, statSync } from "node:fs";

// packages/build/src/bundle/lazy-schemas.ts
init_always_loaded();
var LAZY_KEYS = { input: "$i", output: "$o" };
var ACTS = /parse|code|config|register|apply/i;
function lazySchemasIn(syntax, isZod) {
  const imports = syntax.all("ImportSpecifier", "ImportDefaultSpecifier", "ImportNamespaceSpecifier");
  const from = (test) => imports.filter(({ parent }) => parent?.type === "ImportDeclaration" && test(parent.source.value));
  const zod = new Set(from(isZod).map(({ local }) => local));
  const following = /* @__PURE__ */ new Set();
  function isTimeless(node) {
    switch (node?.type) {
      case "Literal":
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return true;
      case "TemplateLiteral":
        return node.expressions.every(isTimeless);
      case "UnaryExpression":
        return node.operator === "-" && isTimeless(node.argument);
      case "ArrayExpression":
        return node.elements.every(isTimeless);
      case "ObjectExpression":
        return node.properties.every((each) => "key" in each && !each.computed && isTimeless(each.value));
      case "MemberExpression":
        return !node.computed && !ACTS.test(nameOf(node)) && isZods(node.object);
      case "CallExpression":
        return isZods(node.callee) && node.arguments.every(isTimeless);
      case "Identifier":
        return zod.has(syntax.variableOf(node).declared) ? !ACTS.test(node.name) : isFixed(syntax.constantOf(node));
      default:
        return false;
    }
  }
  function isZods(node) {
    const value = node.type === "Identifier" ? syntax.constantOf(node) ?? node : node;
    return /^(?:Identifier|MemberExpression|CallExpression)$/.test(value.type) && isTimeless(node);
  }
  function isFixed(value) {
    if (!value || following.has(value) || !/^(?:Literal|CallExpression)$/.test(value.type)) return false;
    const declarator = value.parent;
    if (declarator?.type !== "VariableDeclarator" || declarator.id.type !== "Identifier") return false;
    if (declarator.parent?.type !== "VariableDeclaration" || declarator.parent.kind !== "const") return false;
    following.add(value);
    const verdict = isTimeless(value);
    following.delete(value);
    return verdict;
  }
  return from((specifier) => specifier === "tenon").filter((specifier) => "imported" in specifier && nameOf(specifier.imported) === "tool").flatMap(({ local }) => syntax.variableOf(local).uses).flatMap((use) => {
    const options = callOf(use)?.arguments[0];
    const members = options?.type === "ObjectExpression" ? options.properties : [];
    const named = members.flatMap((member) => "key" in member && !member.computed ? member : []);
    const isPlain = new Set(named.map(({ key }) => nameOf(key))).size === members.length;
    return (isPlain ? named : []).flatMap(({ key, value, start }) => {
      const head = syntax.text.slice(start, value.start);
      const lazyKey = /^(?:input|output): *$/.test(head) && LAZY_KEYS[nameOf(key)];
      const isLazy = lazyKey && value.type === "CallExpression" && isTimeless(value);
      return isLazy ? { start, end: value.start, text: `${lazyKey}:()=>`.padEnd(head.length) } : [];
    });
  });
}

// packages/build/src/bundle/named-paths.ts
init_always_loaded();
import { isAbsolute, posix as posix2, sep } from "node:path";
import { unescape as percentDecode } from "node:querystring";
var UNKNOWN = "\0";
var READERS = /^(?:readFile|createReadStream|readdir|readJson|readJSON|sendFile)/;
var STARTERS = /^(?:Worker|fork|spawn|execFile)/;
var CONVERTERS = /^(?:fileURLToPath|pathToFileURL|normalize|realpath(?:Sync)?|String|decodeURI\w*|href|pathname)$/;
var INQUIRIES = /^(?:createRequire|basename|extname|endsWith|startsWith|includes|indexOf|length|protocol|log|error|warn)$/;
var IN_PLAIN_FOLDER = /^(?!node_modules\/)[^./][^/]*\//;
var Paths = class {
  #syntax;
  #file;
  /** Each mention of the module's own file or folder, and then each expression that has been worked out. */
  #values = /* @__PURE__ */ new Map();
  #named = [];
  #followed = /* @__PURE__ */ new Map();
  constructor(syntax, file) {
    this.#syntax = syntax;
    this.#file = file.replaceAll(sep, "/");
    const metas = syntax.all("MetaProperty").filter(({ meta }) => meta.name === "import");
    const locations = [...syntax.globals("__dirname"), ...syntax.globals("__filename")];
    for (const node of [...locations, ...metas.map((meta) => memberOn(meta) ?? meta)]) {
      if (nameOf(node).endsWith("dirname")) this.#values.set(node, posix2.dirname(this.#file));
      else if (!["resolve", "main", "env", "hot"].includes(nameOf(node))) this.#values.set(node, this.#file);
    }
    for (const [node, value] of [...this.#values]) this.#follow(node, value);
    for (const call of syntax.all("CallExpression")) if (READERS.test(nameOf(call))) this.#noteRead(call.arguments[0]);
  }
  named() {
    return this.#named.sort((a2, b) => a2.start - b.start);
  }
  isOwnFile(node) {
    return this.#valueOf(node) === this.#file;
  }
  /** Goes outward from a value to each place where it ends up. */
  #follow(node, value) {
    const outer = this.#outerOf(node);
    if (isTested(node) || INQUIRIES.test(nameOf(outer))) return;
    const holder = this.#syntax.holderOf(node) ?? this.#parameterFor(node);
    const derived = this.#derive(outer, (part) => part === node ? value : this.#valueOf(part))?.replace(
      "file://",
      ""
    );
    if (holder?.declared) {
      const earlier = this.#followed.get(node);
      this.#followed.set(node, earlier ?? value);
      if (earlier === void 0) for (const use of holder.uses) this.#follow(use, value);
      else if (earlier !== value)
        this.#named.push({ path: posix2.dirname(this.#file), start: node.start, use: "other" });
    } else if (outer.type === "ConditionalExpression" || outer.type === "LogicalExpression") this.#follow(outer, value);
    else if (derived !== void 0 && isAbsolute(derived)) this.#follow(outer, derived);
    else {
      const user = nameOf(outer.type === "ArrayExpression" ? outer.parent : outer);
      const use = READERS.test(user) ? "read" : STARTERS.test(user) ? "run" : "other";
      this.#named.push({ path: knownPart(value), start: node.start, use });
    }
  }
  /** The parameter that takes this argument, if the function is the module's own. */
  #parameterFor(node) {
    if (!isCall(node.parent)) return void 0;
    const parameter = this.#syntax.functionOf(node.parent.callee)?.params[node.parent.arguments.indexOf(node)];
    return parameter && this.#syntax.variableOf(parameter);
  }
  /** The expression around the node, or the call when a method of the node is called. */
  #outerOf(node) {
    const member = memberOn(node);
    return (member && callOf(member)) ?? node.parent ?? node;
  }
  #noteRead(argument) {
    const value = argument ? this.#valueOf(argument) : UNKNOWN;
    if (!argument || isAbsolute(value) || value.startsWith(UNKNOWN)) return;
    const path = knownPart(value);
    const isWritten = stringIn(argument) !== void 0;
    if (isWritten || IN_PLAIN_FOLDER.test(path)) this.#named.push({ path, start: argument.start, use: "read" });
  }
  #valueOf(node) {
    const known = this.#values.get(node) ?? stringIn(node);
    if (known !== void 0) return known;
    this.#values.set(node, UNKNOWN);
    const constant = this.#syntax.constantOf(node);
    const value = constant ? this.#valueOf(constant) : this.#derive(node, (part) => this.#valueOf(part)) ?? UNKNOWN;
    this.#values.set(node, value);
    return value;
  }
  /** Undefined when the node is no operation on paths. */
  #derive(node, of) {
    if (node.type === "BinaryExpression") return node.operator === "+" ? of(node.left) + of(node.right) : void 0;
    if (node.type === "TemplateLiteral") {
      const parts2 = node.expressions.map(of);
      return node.quasis.map(({ value }, index) => `${value.cooked}${parts2[index] ?? ""}`).join("");
    }
    const name = nameOf(node).replace(/\d+$/, "");
    if (node.type === "MemberExpression") return CONVERTERS.test(name) ? of(node.object) : void 0;
    if (!isCall(node)) return void 0;
    if (name === "toString" && node.callee.type === "MemberExpression") return of(node.callee.object);
    if (name === "cwd") return ".";
    if (/^(?:require|import\.meta)\.resolve$/.test(this.#syntax.text.slice(node.callee.start, node.callee.end)))
      return void 0;
    if (!/^(?:join|resolve|dirname|URL)$/.test(name) && !CONVERTERS.test(name)) return void 0;
    const parts = node.arguments.map(of);
    const [first = UNKNOWN, base] = parts;
    if (name === "join") return posix2.join(...parts);
    if (name === "resolve") return posix2.join(...parts.slice(Math.max(0, parts.findLastIndex(isAbsolute))));
    if (name === "dirname") return first.includes(UNKNOWN) ? first : posix2.dirname(first);
    return name === "URL" && base ? posix2.join(base.replace(/[^/\0]*$/, ""), percentDecode(first)) : first;
  }
};
function knownPart(value) {
  return posix2.normalize(value.replace(/[^/\0]*\0.*/s, ""));
}

// packages/build/src/bundle/requires.ts
init_always_loaded();
var RELATIVE = /^\.\.?\//;
var RELATIVE_WITH_EXTENSION = /^\.\.?\/.*\.(?:[cm]?js|json)$/;
function findRequires(syntax, isOwnFile) {
  const found = { edits: [], resolutions: [], computed: [], mainChecks: [] };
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
function noteRequire(use, found) {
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
function noteMade({ declared, uses }, found) {
  const rename2 = (node, name) => {
    const isShorthand = node.parent?.type === "Property" && node.parent.shorthand;
    const isExported = node.parent?.type === "ExportSpecifier" && node.parent.exported.start === node.start;
    const text = isShorthand ? `require:${name}` : isExported ? `${name} as require` : name;
    found.edits.push({ start: node.start, end: node === declared ? node.start + "require".length : node.end, text });
  };
  const hidesReal = nameOf(declared) === "require";
  if (declared && hidesReal) rename2(declared, "__tenonRequire");
  for (const use of uses) {
    if (noteRequire(use, found)) rename2(use, "require");
    else if (hidesReal) rename2(use, "__tenonRequire");
  }
}
function noteResolve(member, asUrl, found) {
  const call = callOf(member);
  const specifier = call?.arguments.length === 1 ? stringIn(call.arguments[0]) : void 0;
  if (call && specifier !== void 0) found.resolutions.push({ ...spanOf(call), specifier, asUrl });
  else found.computed.push(spanOf(call ?? member));
}
function isFollowed(name, pattern) {
  if (name?.type !== "ConditionalExpression") return stringIn(name) !== void 0 || pattern.test(patternOf(name));
  return isFollowed(name.consequent, pattern) && isFollowed(name.alternate, pattern);
}
function patternOf(node) {
  if (node?.type === "BinaryExpression") return patternOf(node.left) + patternOf(node.right);
  return node?.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.raw).join("*") : stringIn(node) ?? "*";
}
function isMainCheck(node) {
  return node?.type === "BinaryExpression" && [node.left, node.right].map(nameOf).includes("module");
}
function hidesLoad(call, { text }) {
  return /^(?:eval|Function)$/.test(nameOf(call)) && /quire\b|\bimport\(/.test(text.slice(call.start, call.end));
}
function umdIn(calls, syntax) {
  const hasNames = (nodes) => nodes.slice(0, 2).map(nameOf).join() === "require,exports";
  const wrapper = calls.find((call) => nameOf(call) === "factory" && hasNames(call.arguments));
  const parameter = wrapper && syntax.all("FunctionExpression").find(({ params }) => hasNames(params))?.params[0];
  return parameter ? { wrapper, parameter } : {};
}

// packages/build/src/bundle/scan.ts
var EVERY_MEMBER = "*";
var ZOD_SPECIFIER = /^zod(?:\/(?:mini|v3|v4|v4-mini|v4\/mini|v4\/core))?$/;
var PAGE_METHODS = "evaluate evaluateHandle evaluateOnNewDocument addInitScript waitForFunction $eval $$eval".split(
  " "
);
var WORTH_PARSING = [
  /__dirname|__filename|import\.meta|createRequire|\bmodule\.(?:parent|require|path|filename|constructor)|["']zod["'/]/,
  /\b(?:require|import)\s*\((?!\s*(?:"[^"]*"|'[^']*')\s*\))|\brequire\s*(?:[,;)}:?|]|\.[a-z]|as\b)|=\s*require$|\beval\(/m
];
var WORTH_PARSING_IF_OWN = /readFile|readdir|ReadStream|\benv\b|[\s(]@\w+[\s(]|eval|argv|runIn|InitScript|waitForFunction/;
var FILE_NAME = /^[^\s:*?<>|\0]+\.[a-z][a-z0-9]*$/i;
var HAND_WRITTEN_LENGTH = 3e4;
var NOTHING = scanOf(new Syntax("", "empty.js"), "empty.js", false);
var Scans = class {
  #known = /* @__PURE__ */ new Map();
  of(path, isOwn) {
    const earlier = this.#known.get(path);
    const stamp = stampOf(path, existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : void 0);
    if (earlier?.stamp === stamp) return earlier.scan;
    const text = readSource(path);
    const scan = earlier?.scan.text === text ? earlier.scan : scanModule(text, path, isOwn);
    this.#known.set(path, { stamp, scan });
    return scan;
  }
  keepOnly(isUsed) {
    for (const path of this.#known.keys()) if (!isUsed(path)) this.#known.delete(path);
  }
};
function scanModule(text, path, isOwn) {
  const isWorth = WORTH_PARSING.some((sign) => sign.test(text)) || isOwn && WORTH_PARSING_IF_OWN.test(text);
  return isWorth ? scanOf(new Syntax(text, path), path, isOwn) : { ...NOTHING, text };
}
function scanOf(syntax, path, isOwn) {
  const paths = new Paths(syntax, path);
  const namedPaths = paths.named();
  return {
    text: syntax.text,
    ...findRequires(syntax, (node) => paths.isOwnFile(node)),
    pathGlobals: ["__dirname", "__filename"].filter((name) => syntax.globals(name).length > 0),
    metas: syntax.all("MetaProperty").flatMap((node) => node.meta.name === "import" ? spanOf(node) : []),
    namedPaths,
    fileNames: namedPaths.length > 0 ? fileNamesIn(syntax) : [],
    zodMembers: zodMembersIn(syntax),
    lazySchemas: lazySchemasIn(syntax, (specifier) => ZOD_SPECIFIER.test(specifier)),
    variables: isOwn ? variablesIn(syntax) : [],
    sendsFunctionAt: isOwn ? sentFunctionIn(syntax)?.start : void 0,
    findsBundleAt: bundlePathIn(syntax, isOwn)?.start,
    decoratorAt: syntax.all("Decorator")[0]?.start,
    bodyStart: syntax.program.body.find((node) => !("directive" in node && node.directive))?.start ?? 0
  };
}
function fileNamesIn(syntax) {
  return syntax.all("Literal", "TemplateLiteral").flatMap((node) => {
    const text = stringIn(node) ?? "";
    const isImported = "source" in (node.parent ?? {}) || nameOf(node.parent) === "require";
    return FILE_NAME.test(text) && !isImported ? { ...spanOf(node), text } : [];
  });
}
function zodMembersIn(syntax) {
  const members = /* @__PURE__ */ new Map();
  const imports = syntax.all("ImportSpecifier", "ImportDefaultSpecifier", "ImportNamespaceSpecifier");
  for (const literal of syntax.all("Literal")) {
    const { parent, value } = literal;
    if (typeof value !== "string" || !ZOD_SPECIFIER.test(value)) continue;
    const used = imports.flatMap((specifier) => {
      if (specifier.parent !== parent) return [];
      const name = "imported" in specifier ? nameOf(specifier.imported) : "z";
      if (name !== "z" && name !== "default") return name;
      const read = syntax.variableOf(specifier.local).uses.map((use) => nameOf(memberOn(use)));
      return read.map((member) => /^(?:|z|default)$/.test(member) ? EVERY_MEMBER : member);
    });
    const more = parent?.type === "ImportDeclaration" ? used : [EVERY_MEMBER];
    members.set(value, [.../* @__PURE__ */ new Set([...members.get(value) ?? [], ...more])]);
  }
  return members;
}
function variablesIn(syntax) {
  const isProcess = (node) => /^(?:node:)?process$/.test(nameOf(node));
  const imported = syntax.all("ImportDeclaration").flatMap(({ source, specifiers }) => isProcess(source) ? specifiers : []).filter((specifier) => "imported" in specifier && nameOf(specifier.imported) === "env");
  const environments = [
    ...syntax.all("MemberExpression").filter((node) => nameOf(node) === "env" && isProcess(node.object)),
    ...imported.flatMap(({ local }) => syntax.variableOf(local).uses)
  ];
  const uses = environments.flatMap((node) => syntax.holderOf(node)?.uses ?? [node]);
  return uses.flatMap((node) => {
    const { parent } = node;
    const member = memberOn(node);
    if (member && nameOf(member)) return isAssignedTo(member) ? [] : nameOf(member);
    if (parent?.type === "VariableDeclarator" && parent.id.type === "ObjectPattern") {
      return parent.id.properties.flatMap((property) => "key" in property ? nameOf(property.key) : []);
    }
    if (!(member || isCall(parent)) || syntax.text.length > HAND_WRITTEN_LENGTH) return [];
    const names = syntax.all("Property", "Literal").map((named) => nameOf("key" in named ? named.key : named));
    return names.filter((name) => /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/.test(name));
  });
}
function bundlePathIn(syntax, isOwn) {
  const members = syntax.globals("module").map(memberOn);
  const folders = isOwn ? syntax.all("CallExpression").filter((call) => nameOf(call) === "dirname") : [];
  return members.find((member) => member && /^(?:path|filename)$/.test(nameOf(member)) && !isTested(member)) ?? folders.find(({ start, end }) => syntax.text.slice(start, end).includes("argv[1]"));
}
function sentFunctionIn(syntax) {
  const sent = syntax.all("MemberExpression", "TemplateLiteral").flatMap((node) => {
    if (node.type === "TemplateLiteral")
      return node.parent?.type === "TaggedTemplateExpression" ? [] : node.expressions;
    if (nameOf(node) === "toString") return [node.object];
    return PAGE_METHODS.includes(nameOf(node)) ? callOf(node)?.arguments ?? [] : [];
  }).flatMap((value) => syntax.functionOf(value) ?? []);
  if (sent.length === 0) return void 0;
  const named = syntax.all("FunctionDeclaration", "ClassDeclaration", "FunctionExpression", "ArrowFunctionExpression").filter((node) => node.id || node.parent?.type === "VariableDeclarator");
  return sent.find(({ start, end }) => named.some((inner) => inner.start > start && inner.end <= end));
}

// packages/build/src/bundle/plugin.ts
var CODE_FILE = /\.(?:[cm]?[jt]s|[jt]sx)$/;
var ASYNC_ENTRY = "tenon:entry";
var SCANNED_FILE = new RegExp(`${CODE_FILE.source}|[\\\\/][^.\\\\/]+$`);
var SDK_FILE = join(distDir, "index.js");
var ON_FIRST_USE = "#lazy";
var SKIP = /* @__PURE__ */ Symbol("resolved by esbuild");
function zodChunkOf(outFile) {
  return outFile.replace(/\.[cm]?js$/, ".zod.cjs");
}
function isScanned(path) {
  return SCANNED_FILE.test(path) && path !== SDK_FILE;
}
function handleModule(path, unit, seen, { scans, pauses }) {
  const scan = scans.of(path, !unit.layout.owners.of(path));
  seen.scans.set(path, scan);
  let contents = relocate(path, scan, unit.layout, path === unit.entry);
  if (pauses && path === unit.entry) contents = (contents ?? scan.text).replace(/^(?:#!.*\n)?/, "$&debugger;");
  if (contents !== void 0 || scan.zodMembers.size > 0) seen.handled.add(path);
  return contents;
}
function tenonPlugin(unit, seen, options) {
  const exact = options.only?.map((path) => path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const zodsFound = /* @__PURE__ */ new Map();
  return {
    name: "tenon",
    setup(build3) {
      build3.onStart(() => {
        zodsFound.clear();
        Object.assign(seen, { scans: /* @__PURE__ */ new Map(), handled: /* @__PURE__ */ new Set(), zod: /* @__PURE__ */ new Map(), addons: /* @__PURE__ */ new Map() });
      });
      build3.onResolve({ filter: /^tenon$/ }, () => ({ path: SDK_FILE, sideEffects: false }));
      build3.onResolve(
        { filter: /^tenon:/ },
        ({ path }) => path === LOCATION_MODULE || path === ASYNC_ENTRY ? { path, namespace: "tenon" } : { path: path.slice("tenon:".length), external: true }
      );
      if (unit.layout.whole.length > 0) {
        build3.onResolve({ filter: /^[^./]/ }, (args) => resolveExternal(args, unit));
      }
      build3.onResolve({ filter: ZOD_SPECIFIER }, (args) => resolveZod(build3, args, seen, zodsFound));
      build3.onResolve({ filter: /\.node$/ }, (args) => resolveAddon(build3, args, unit, seen));
      if (unit.missing) build3.onResolve({ filter: /./ }, (args) => resolveMissing(build3, args, unit));
      build3.onLoad({ filter: /./, namespace: "tenon" }, ({ path }) => ({
        contents: path === ASYNC_ENTRY ? asyncEntry(unit.entry) : locationModule(unit.outFile, unit.launchedAs, unit.format === "esm"),
        resolveDir: unit.layout.projectDir
      }));
      build3.onLoad({ filter: /./, namespace: "missing" }, ({ path, suffix }) => {
        const error = JSON.stringify({ message: `Cannot find module '${path}'`, code: suffix.slice(1) });
        return { contents: `module.exports={};throw Object.assign(new Error,${error})` };
      });
      build3.onLoad({ filter: /./, namespace: "zod" }, ({ path, suffix }) => {
        const chunk = `tenon:./${posix3.basename(zodChunkOf(unit.outFile))}`;
        const zod = `require(${JSON.stringify(chunk)})[${JSON.stringify(path)}]`;
        const lazy = `Object.create(new Proxy({},{get:(_,name)=>(zod??=${zod})[name]}),{__esModule:{value:false}})`;
        return { contents: suffix === ON_FIRST_USE ? `let zod;module.exports=${lazy}` : `module.exports=${zod}` };
      });
      build3.onLoad({ filter: /\.node$/, namespace: "file" }, ({ path }) => {
        seen.addons.set(path, path);
        return { contents: "" };
      });
      build3.onLoad(
        { filter: exact ? new RegExp(`^(?:${exact.join("|")})$`) : SCANNED_FILE, namespace: "file" },
        ({ path }) => {
          const contents = isScanned(path) ? handleModule(path, unit, seen, options) : void 0;
          return contents === void 0 ? void 0 : { contents, loader: loaderOf(path) };
        }
      );
    }
  };
}
async function resolveZod(build3, args, seen, found) {
  const { path, resolveDir, importer, pluginData } = args;
  if (pluginData === SKIP) return void 0;
  const finding = found.get(`${path} ${resolveDir}`) ?? findZod(build3, path, resolveDir);
  found.set(`${path} ${resolveDir}`, finding);
  const { key, file } = await finding;
  if (!file) return { errors: [{ text: `Could not resolve "${path}"` }] };
  const use = seen.zod.get(key) ?? { key, file, members: /* @__PURE__ */ new Set() };
  seen.zod.set(key, use);
  const members = seen.scans.get(importer)?.zodMembers.get(path) ?? [EVERY_MEMBER];
  for (const member of members) use.members.add(member);
  return { path: key, namespace: "zod", suffix: members.includes(EVERY_MEMBER) ? void 0 : ON_FIRST_USE };
}
async function findZod(build3, specifier, fromDir) {
  const zod = findInstalled("zod", fromDir) ?? findInstalled("zod", packageDir);
  const { path } = await build3.resolve(specifier, { resolveDir: zod?.dir, kind: "import-statement", pluginData: SKIP });
  return { key: `${specifier}@${zod?.version}`, file: path };
}
function resolveExternal({ path, resolveDir, kind }, { layout, format }) {
  if (isBuiltin3(path) || !layout.isWhole(findInstalled(packageNameIn(path), resolveDir))) return void 0;
  const mark = format === "async" && kind === "import-statement" ? EXTERNAL_MARK : "";
  return { path: mark + path, external: true };
}
async function resolveAddon(build3, { path, importer, resolveDir, kind, pluginData }, unit, seen) {
  if (pluginData === SKIP) return void 0;
  const resolved = await build3.resolve(path, { resolveDir, kind, pluginData: SKIP });
  if (resolved.errors.length > 0 || extname(resolved.path) !== ".node") return void 0;
  seen.addons.set(resolved.path, importer);
  return { path: `./${posix3.relative(dirname(unit.outFile), unit.layout.pathOf(resolved.path))}`, external: true };
}
async function resolveMissing(build3, { path, resolveDir, kind, pluginData }, { missing }) {
  if (pluginData === SKIP || !missing?.includes(path)) return void 0;
  const { errors } = await build3.resolve(path, { resolveDir, kind, pluginData: SKIP });
  const suffix = kind === "require-call" ? "#MODULE_NOT_FOUND" : "#ERR_MODULE_NOT_FOUND";
  return errors.length > 0 ? { path, namespace: "missing", suffix } : void 0;
}
function loaderOf(path) {
  return extname(path).replace(/^\.[cm]?/, "") || "js";
}

// packages/build/src/bundle/session.ts
init_always_loaded();
import { posix as posix4, resolve as resolve2 } from "node:path";
import { context } from "esbuild";
var COMMON_OPTIONS = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  // Node's own, without the "module" that esbuild would add.
  conditions: ["module-sync"],
  // Anything less leaves the paths of modules in the output, and so in the hash.
  minify: true,
  // Code reads `error.constructor.name` and the like.
  keepNames: true,
  // What the SDK does only for `tenon/testing`.
  dropLabels: ["UNBUNDLED"],
  legalComments: "eof",
  write: false,
  logLevel: "silent"
};
var VIRTUAL = /^(?:zod|tenon|missing):/;
var STRICT = '"use strict";';
var ESM_REQUIRE = `import{createRequire as __tenonCreateRequire}from"node:module";const require=__tenonCreateRequire(import.meta.url);`;
var EsbuildSession = class {
  unit;
  seen = { scans: /* @__PURE__ */ new Map(), handled: /* @__PURE__ */ new Set(), zod: /* @__PURE__ */ new Map(), addons: /* @__PURE__ */ new Map() };
  /** Its last run has ended, and with no error. */
  hasSucceeded = false;
  #plugin;
  #context;
  #priming;
  constructor(unit, plugin, debug) {
    this.unit = unit;
    this.#plugin = plugin;
    this.#context = context({
      ...COMMON_OPTIONS,
      // A debugger shows variables by the names that they have in the bundle.
      ...debug && { minify: false, minifyWhitespace: true },
      absWorkingDir: unit.layout.projectDir,
      entryPoints: [unit.format === "async" ? ASYNC_ENTRY : unit.entry],
      // Never written. At the top of the project, so that the map's sources are relative to it.
      outfile: `tenon-${posix4.basename(unit.outFile)}`,
      format: unit.format === "cjs" ? "cjs" : "esm",
      banner: { js: unit.format === "esm" ? ESM_REQUIRE : STRICT },
      sourcemap: "external",
      sourcesContent: false,
      metafile: true,
      plugins: [tenonPlugin(unit, this.seen, plugin)]
    });
  }
  /** The plugin sees only some of the modules. */
  get isNarrow() {
    return this.#plugin.only !== void 0;
  }
  /** Has esbuild parse everything now, while nobody waits. */
  prime() {
    this.#priming = this.#context.then((ready) => ready.rebuild()).catch(() => {
    });
  }
  /** Undefined when it is narrow, and the result might have differed had the plugin seen every module. */
  async run(layout) {
    this.hasSucceeded = false;
    await this.#priming;
    this.unit.layout = layout;
    const result = await (await this.#context).rebuild().catch(asFailure);
    if (!("metafile" in result)) return this.isNarrow ? void 0 : result;
    const modules = Object.keys(result.metafile.inputs).flatMap(
      (path) => VIRTUAL.test(path) ? [] : resolve2(layout.projectDir, path)
    );
    const { scans, handled } = this.seen;
    const named = new Set(modules);
    for (const path of scans.keys()) if (!named.has(path)) handled.add(path);
    const before = handled.size;
    for (const path of modules)
      if (this.isNarrow && isScanned(path) && !scans.has(path)) handleModule(path, this.unit, this.seen, this.#plugin);
    this.hasSucceeded = handled.size === before;
    return this.hasSucceeded ? result : void 0;
  }
  async close() {
    await (await this.#context).dispose();
  }
};
function asFailure(error) {
  if (error instanceof Error && "errors" in error) return error;
  throw error;
}

// packages/build/src/bundle/compiler.ts
var CHUNKS_KEPT = 8;
var Compiler = class {
  #sessions = /* @__PURE__ */ new Map();
  #used = /* @__PURE__ */ new Set();
  #plugin;
  #zodChunks = new ZodChunks();
  #debug;
  #monorepoRoot;
  constructor(monorepoRoot, debug) {
    this.#monorepoRoot = monorepoRoot;
    this.#debug = debug;
    this.#plugin = { scans: new Scans(), pauses: debug === "pause" };
  }
  async compile(unit) {
    const { result, seen } = await this.#run(unit);
    const dir = unit.layout.projectDir;
    const { errors, warnings } = result;
    if (!("metafile" in result))
      return { ...seen, errors, warnings, files: /* @__PURE__ */ new Map(), imports: /* @__PURE__ */ new Map(), kept: /* @__PURE__ */ new Set(), needed: /* @__PURE__ */ new Set() };
    const textOf = (isMap) => result.outputFiles.find(({ path }) => path.endsWith(".map") === isMap)?.text ?? "";
    const code = withModeOfSources(textOf(false), result.metafile);
    const comment = this.#debug ? inlineMap(textOf(true), dir) : "";
    const files = /* @__PURE__ */ new Map([
      [unit.outFile, (unit.format === "async" ? asAsyncBody(code) : code) + comment],
      [`${unit.outFile}.map`, portableMap(textOf(true), unit, this.#monorepoRoot)]
    ]);
    if (seen.zod.size > 0) files.set(zodChunkOf(unit.outFile), await this.#zodChunks.get([...seen.zod.values()]));
    return { ...seen, errors, warnings, files, ...graphOf(result.metafile, dir), needed: neededIn(result.metafile) };
  }
  /** Has the next run leave to esbuild each module that needed nothing of the plugin in the last. */
  warm() {
    for (const [key, session] of this.#sessions) {
      if (session.isNarrow || !session.hasSucceeded) continue;
      const narrow = new EsbuildSession(
        session.unit,
        { ...this.#plugin, only: [...session.seen.handled] },
        this.#debug
      );
      narrow.prime();
      this.#sessions.set(key, narrow);
      void session.close();
    }
  }
  /** Frees what no run has used since the last call. */
  trim() {
    for (const [key, session] of this.#sessions) {
      if (this.#used.has(key)) continue;
      this.#sessions.delete(key);
      void session.close();
    }
    this.#used.clear();
    const sessions = [...this.#sessions.values()];
    this.#plugin.scans.keepOnly((path) => sessions.some(({ seen }) => seen.scans.has(path)));
  }
  async close() {
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
    this.#sessions.clear();
  }
  async #run(unit) {
    const { entry, outFile, format, missing, layout } = unit;
    const key = JSON.stringify([entry, outFile, format, missing, layout.whole.map(({ dir }) => dir)]);
    this.#used.add(key);
    const session = this.#sessions.get(key) ?? new EsbuildSession(unit, this.#plugin, this.#debug);
    this.#sessions.set(key, session);
    const result = await session.run(layout);
    if (result) return { result, seen: session.seen };
    this.#sessions.delete(key);
    void session.close();
    return this.#run(unit);
  }
};
function withModeOfSources(code, { inputs }) {
  const hasCommonJs = Object.entries(inputs).some(([path, { format }]) => format === "cjs" && !VIRTUAL.test(path));
  if (!hasCommonJs) return code;
  return code.replace(
    /^(?:#!.*\n)?"use strict";\n(?:"use strict";)?/,
    (head) => head.replaceAll(STRICT, " ".repeat(STRICT.length))
  );
}
function portableMap(text, { layout }, monorepoRoot) {
  const map = JSON.parse(text);
  const label = (source) => {
    if (VIRTUAL.test(source)) return `tenon/${source.split(":", 1)[0]}`;
    const file = resolve3(layout.projectDir, decodeURIComponent(source));
    return layout.owners.sharedPath(onDisk(file), monorepoRoot) ?? layout.owners.label(file);
  };
  return JSON.stringify({ ...map, sources: map.sources.map(label) });
}
function neededIn({ inputs, outputs }) {
  const loaded = new Set(Object.values(outputs).flatMap(({ entryPoint }) => entryPoint ?? []));
  for (const module of loaded) {
    for (const { path, kind } of inputs[module]?.imports ?? []) if (kind === "import-statement") loaded.add(path);
  }
  return new Set([...loaded].flatMap((path) => /^missing:(.*)#/.exec(path)?.[1] ?? []));
}
function graphOf({ inputs, outputs }, dir) {
  const imports = Object.entries(inputs).filter(([path]) => !VIRTUAL.test(path)).map(([path, input]) => [
    resolve3(dir, path),
    input.imports.filter(({ external }) => !external).map((imported) => resolve3(dir, imported.path))
  ]);
  const kept = Object.values(outputs).flatMap((output) => Object.entries(output.inputs)).flatMap(([path, { bytesInOutput }]) => bytesInOutput > 0 ? [resolve3(dir, path)] : []);
  return { imports: new Map(imports), kept: new Set(kept) };
}
var ZodChunks = class {
  #chunks = /* @__PURE__ */ new Map();
  async get(uses) {
    const contents = chunkSource(uses.toSorted((a2, b) => a2.key < b.key ? -1 : 1));
    const chunk = this.#chunks.get(contents) ?? await compileZod(contents, uses);
    this.#chunks.delete(contents);
    this.#chunks.set(contents, chunk);
    if (this.#chunks.size > CHUNKS_KEPT) this.#chunks.delete(this.#chunks.keys().next().value ?? "");
    return chunk;
  }
};
function chunkSource(uses) {
  const parts = uses.map(({ key, members }, index) => {
    const listed = [...members].sort().map((member) => `${member}:z${index}.${member}`);
    const value = members.has(EVERY_MEMBER) ? `z${index}` : `withSelf({${listed}})`;
    return `import * as z${index} from ${JSON.stringify(key)};
exports[${JSON.stringify(key)}]=${value};`;
  });
  return `"use strict";const withSelf=(z)=>Object.assign(z,{z});
${parts.join("\n")}`;
}
async function compileZod(contents, uses) {
  const entries = {
    name: "zod",
    setup(plugin) {
      plugin.onResolve({ filter: /^zod.*@/ }, ({ path }) => ({ path: uses.find(({ key }) => key === path)?.file }));
    }
  };
  const { outputFiles } = await build({
    ...COMMON_OPTIONS,
    stdin: { contents },
    format: "cjs",
    // Zod names its own classes, and its functions' names cost time at every start.
    keepNames: false,
    tsconfigRaw: {},
    plugins: [entries]
  });
  return outputFiles[0]?.contents ?? new Uint8Array();
}

// packages/build/src/bundle/layout.ts
init_always_loaded();
import { posix as posix5 } from "node:path";
var CARRIED_FOLDER = "files";
var Layout = class {
  projectDir;
  owners;
  /** The packages that are shipped unbundled, and all that they depend on. */
  placed;
  /** Those of them that a bundle can import. It does, so that there is one copy of each. */
  whole;
  constructor(projectDir, whole) {
    this.projectDir = projectDir;
    this.owners = new Owners(projectDir);
    this.placed = place(whole);
    this.whole = this.placed.filter(({ home, name }) => home === `${CARRIED_FOLDER}/node_modules/${name}`);
  }
  isWhole(owner) {
    return this.whole.some(({ dir }) => dir === owner?.dir);
  }
  /** The folder that stands for the file's package, or for the project. */
  rootOf(file) {
    const owner = this.owners.of(file);
    if (!owner) return CARRIED_FOLDER;
    const shipped = this.whole.find(({ dir }) => dir === owner.dir);
    return shipped?.home ?? `${CARRIED_FOLDER}/vendor/${owner.name}@${owner.version}`;
  }
  pathOf(file) {
    const inner = relativeTo(this.owners.of(file)?.dir ?? this.projectDir, file);
    return posix5.join(this.rootOf(file), inner.replaceAll("../", "_/"));
  }
};
function place(packages) {
  const placed = /* @__PURE__ */ new Map();
  const add = (installed, below, chain) => {
    const home = `${below}/node_modules/${installed.name}`;
    placed.set(home, { ...installed, home, chain: [...chain, installed.name] });
  };
  for (const installed of packages.toSorted((a2, b) => a2.name < b.name ? -1 : 1)) add(installed, CARRIED_FOLDER, []);
  for (const { dir, manifest, home, chain } of placed.values()) {
    for (const name of dependencyNames(manifest, "dependencies", "optionalDependencies", "peerDependencies")) {
      const needed = findInstalled(name, dir);
      const visible = nearest(placed, home, name);
      if (needed && visible?.version !== needed.version) add(needed, visible ? home : CARRIED_FOLDER, chain);
    }
  }
  return [...placed.values()];
}
function nearest(placed, home, name) {
  for (let dir = home; ; dir = dir.slice(0, dir.lastIndexOf("/node_modules/"))) {
    const found = placed.get(`${dir}/node_modules/${name}`);
    if (found || dir === CARRIED_FOLDER) return found;
  }
}

// packages/build/src/bundle/native.ts
init_always_loaded();
import { existsSync as existsSync3, readFileSync } from "node:fs";
import { basename as basename2, join as join3 } from "node:path";

// packages/build/src/bundle/late-files.ts
init_always_loaded();
import { existsSync as existsSync2, readdirSync, realpathSync, statSync as statSync2 } from "node:fs";
import { isBuiltin as isBuiltin4 } from "node:module";
import { basename, dirname as dirname2, isAbsolute as isAbsolute2, join as join2, posix as posix6, resolve as resolve4 } from "node:path";

// node_modules/get-tsconfig/dist/index.mjs
init_always_loaded();
import v2 from "node:path";
import de from "node:fs";
import Ue from "node:module";

// node_modules/resolve-pkg-maps/dist/index.mjs
init_always_loaded();
var A = (r2) => r2 !== null && typeof r2 == "object";
var a = (r2, t) => Object.assign(new Error(`[${r2}]: ${t}`), { code: r2 });
var _ = "ERR_INVALID_PACKAGE_CONFIG";
var E = "ERR_INVALID_PACKAGE_TARGET";
var I = "ERR_PACKAGE_PATH_NOT_EXPORTED";
var R = /^\d+$/;
var O = /^(\.{1,2}|node_modules)$/i;
var w = /\/|\\/;
var h = ((r2) => (r2.Export = "exports", r2.Import = "imports", r2))(h || {});
var f = (r2, t, e, o, c) => {
  if (t == null) return [];
  if (typeof t == "string") {
    const [n, ...i] = t.split(w);
    if (n === ".." || i.some((l) => O.test(l))) throw a(E, `Invalid "${r2}" target "${t}" defined in the package config`);
    return [c ? t.replace(/\*/g, c) : t];
  }
  if (Array.isArray(t)) return t.flatMap((n) => f(r2, n, e, o, c));
  if (A(t)) {
    for (const n of Object.keys(t)) {
      if (R.test(n)) throw a(_, "Cannot contain numeric property keys");
      if (n === "default" || o.includes(n)) return f(r2, t[n], e, o, c);
    }
    return [];
  }
  throw a(E, `Invalid "${r2}" target "${t}"`);
};
var s = "*";
var m = (r2, t) => {
  const e = r2.indexOf(s), o = t.indexOf(s);
  return e === o ? t.length > r2.length : o > e;
};
function d(r2, t) {
  if (!t.includes(s) && r2.hasOwnProperty(t)) return [t];
  let e, o;
  for (const c of Object.keys(r2)) if (c.includes(s)) {
    const [n, i, l] = c.split(s);
    if (l === void 0 && t.startsWith(n) && t.endsWith(i)) {
      const g = t.slice(n.length, -i.length || void 0);
      g && (!e || m(e, c)) && (e = c, o = g);
    }
  }
  return [e, o];
}
var p = (r2) => Object.keys(r2).reduce((t, e) => {
  const o = e === "" || e[0] !== ".";
  if (t === void 0 || t === o) return o;
  throw a(_, '"exports" cannot contain some keys starting with "." and some not');
}, void 0);
var u = /^\w+:/;
var v = (r2, t, e) => {
  if (!r2) throw new Error('"exports" is required');
  t = t === "" ? "." : `./${t}`, (typeof r2 == "string" || Array.isArray(r2) || A(r2) && p(r2)) && (r2 = { ".": r2 });
  const [o, c] = d(r2, t), n = f(h.Export, r2[o], t, e, c);
  if (n.length === 0) throw a(I, t === "." ? 'No "exports" main defined' : `Package subpath '${t}' is not defined by "exports"`);
  for (const i of n) if (!i.startsWith("./") && !u.test(i)) throw a(E, `Invalid "exports" target "${i}" defined in the package config`);
  return n;
};

// node_modules/get-tsconfig/dist/index.mjs
import Ne from "fs";
import Pe from "os";
import Me from "path";
var Se = Object.defineProperty;
var r = (e, t) => Se(e, "name", { value: t, configurable: true });
function I2(e) {
  return e.startsWith("\\\\?\\") ? e : e.replace(/\\/g, "/");
}
r(I2, "slash");
var Z = r((e) => {
  const t = de[e];
  return (l, ...n) => {
    const s2 = `${e}:${n.join(":")}`;
    let o = l == null ? void 0 : l.get(s2);
    return o === void 0 && (o = Reflect.apply(t, de, n), l == null || l.set(s2, o)), o;
  };
}, "cacheFs");
var B = Z("existsSync");
var Je = Z("readFileSync");
var H = Z("statSync");
var Ve = Z("realpathSync");
var ze = r((...[e, t]) => {
  const l = Ve(e, t);
  if (typeof l != "string") throw new TypeError(`Unexpected resolved path type for ${l} in ${t}`);
  return l;
}, "realpath");
var C = r((e, t, l) => {
  for (; ; ) {
    const n = v2.posix.join(e, t);
    if (B(l, n)) return n;
    const s2 = v2.dirname(e);
    if (s2 === e) return;
    e = s2;
  }
}, "findUp");
var Ge = /^\.{1,2}(\/.*)?$/;
var ke = r((e) => {
  const t = I2(e);
  return Ge.test(t) || v2.isAbsolute(t) ? t : `./${t}`;
}, "normalizeRelativePath");
function Qe(e, t = false) {
  const l = e.length;
  let n = 0, s2 = "", o = 0, i = 16, f2 = 0, u2 = 0, c = 0, g = 0, w2 = 0;
  function _2(a2, F) {
    let L = 0, T = 0;
    for (; L < a2; ) {
      let k = e.charCodeAt(n);
      if (k >= 48 && k <= 57) T = T * 16 + k - 48;
      else if (k >= 65 && k <= 70) T = T * 16 + k - 65 + 10;
      else if (k >= 97 && k <= 102) T = T * 16 + k - 97 + 10;
      else break;
      n++, L++;
    }
    return L < a2 && (T = -1), T;
  }
  r(_2, "scanHexDigits");
  function y(a2) {
    n = a2, s2 = "", o = 0, i = 16, w2 = 0;
  }
  r(y, "setPosition");
  function $() {
    let a2 = n;
    if (e.charCodeAt(n) === 48) n++;
    else for (n++; n < e.length && U(e.charCodeAt(n)); ) n++;
    if (n < e.length && e.charCodeAt(n) === 46) if (n++, n < e.length && U(e.charCodeAt(n))) for (n++; n < e.length && U(e.charCodeAt(n)); ) n++;
    else return w2 = 3, e.substring(a2, n);
    let F = n;
    if (n < e.length && (e.charCodeAt(n) === 69 || e.charCodeAt(n) === 101)) if (n++, (n < e.length && e.charCodeAt(n) === 43 || e.charCodeAt(n) === 45) && n++, n < e.length && U(e.charCodeAt(n))) {
      for (n++; n < e.length && U(e.charCodeAt(n)); ) n++;
      F = n;
    } else w2 = 3;
    return e.substring(a2, F);
  }
  r($, "scanNumber");
  function m2() {
    let a2 = "", F = n;
    for (; ; ) {
      if (n >= l) {
        a2 += e.substring(F, n), w2 = 2;
        break;
      }
      const L = e.charCodeAt(n);
      if (L === 34) {
        a2 += e.substring(F, n), n++;
        break;
      }
      if (L === 92) {
        if (a2 += e.substring(F, n), n++, n >= l) {
          w2 = 2;
          break;
        }
        switch (e.charCodeAt(n++)) {
          case 34:
            a2 += '"';
            break;
          case 92:
            a2 += "\\";
            break;
          case 47:
            a2 += "/";
            break;
          case 98:
            a2 += "\b";
            break;
          case 102:
            a2 += "\f";
            break;
          case 110:
            a2 += `
`;
            break;
          case 114:
            a2 += "\r";
            break;
          case 116:
            a2 += "	";
            break;
          case 117:
            const k = _2(4);
            k >= 0 ? a2 += String.fromCharCode(k) : w2 = 4;
            break;
          default:
            w2 = 5;
        }
        F = n;
        continue;
      }
      if (L >= 0 && L <= 31) if (M(L)) {
        a2 += e.substring(F, n), w2 = 2;
        break;
      } else w2 = 6;
      n++;
    }
    return a2;
  }
  r(m2, "scanString");
  function p2() {
    if (s2 = "", w2 = 0, o = n, u2 = f2, g = c, n >= l) return o = l, i = 17;
    let a2 = e.charCodeAt(n);
    if (ee(a2)) {
      do
        n++, s2 += String.fromCharCode(a2), a2 = e.charCodeAt(n);
      while (ee(a2));
      return i = 15;
    }
    if (M(a2)) return n++, s2 += String.fromCharCode(a2), a2 === 13 && e.charCodeAt(n) === 10 && (n++, s2 += `
`), f2++, c = n, i = 14;
    switch (a2) {
      case 123:
        return n++, i = 1;
      case 125:
        return n++, i = 2;
      case 91:
        return n++, i = 3;
      case 93:
        return n++, i = 4;
      case 58:
        return n++, i = 6;
      case 44:
        return n++, i = 5;
      case 34:
        return n++, s2 = m2(), i = 10;
      case 47:
        const F = n - 1;
        if (e.charCodeAt(n + 1) === 47) {
          for (n += 2; n < l && !M(e.charCodeAt(n)); ) n++;
          return s2 = e.substring(F, n), i = 12;
        }
        if (e.charCodeAt(n + 1) === 42) {
          n += 2;
          const L = l - 1;
          let T = false;
          for (; n < L; ) {
            const k = e.charCodeAt(n);
            if (k === 42 && e.charCodeAt(n + 1) === 47) {
              n += 2, T = true;
              break;
            }
            n++, M(k) && (k === 13 && e.charCodeAt(n) === 10 && n++, f2++, c = n);
          }
          return T || (n++, w2 = 1), s2 = e.substring(F, n), i = 13;
        }
        return s2 += String.fromCharCode(a2), n++, i = 16;
      case 45:
        if (s2 += String.fromCharCode(a2), n++, n === l || !U(e.charCodeAt(n))) return i = 16;
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        return s2 += $(), i = 11;
      default:
        for (; n < l && j(a2); ) n++, a2 = e.charCodeAt(n);
        if (o !== n) {
          switch (s2 = e.substring(o, n), s2) {
            case "true":
              return i = 8;
            case "false":
              return i = 9;
            case "null":
              return i = 7;
          }
          return i = 16;
        }
        return s2 += String.fromCharCode(a2), n++, i = 16;
    }
  }
  r(p2, "scanNext");
  function j(a2) {
    if (ee(a2) || M(a2)) return false;
    switch (a2) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  r(j, "isUnknownContentCharacter");
  function A2() {
    let a2;
    do
      a2 = p2();
    while (a2 >= 12 && a2 <= 15);
    return a2;
  }
  return r(A2, "scanNextNonTrivia"), { setPosition: y, getPosition: r(() => n, "getPosition"), scan: t ? A2 : p2, getToken: r(() => i, "getToken"), getTokenValue: r(() => s2, "getTokenValue"), getTokenOffset: r(() => o, "getTokenOffset"), getTokenLength: r(() => n - o, "getTokenLength"), getTokenStartLine: r(() => u2, "getTokenStartLine"), getTokenStartCharacter: r(() => o - g, "getTokenStartCharacter"), getTokenError: r(() => w2, "getTokenError") };
}
r(Qe, "createScanner");
function ee(e) {
  return e === 32 || e === 9;
}
r(ee, "isWhiteSpace");
function M(e) {
  return e === 10 || e === 13;
}
r(M, "isLineBreak");
function U(e) {
  return e >= 48 && e <= 57;
}
r(U, "isDigit");
var we;
(function(e) {
  e[e.lineFeed = 10] = "lineFeed", e[e.carriageReturn = 13] = "carriageReturn", e[e.space = 32] = "space", e[e._0 = 48] = "_0", e[e._1 = 49] = "_1", e[e._2 = 50] = "_2", e[e._3 = 51] = "_3", e[e._4 = 52] = "_4", e[e._5 = 53] = "_5", e[e._6 = 54] = "_6", e[e._7 = 55] = "_7", e[e._8 = 56] = "_8", e[e._9 = 57] = "_9", e[e.a = 97] = "a", e[e.b = 98] = "b", e[e.c = 99] = "c", e[e.d = 100] = "d", e[e.e = 101] = "e", e[e.f = 102] = "f", e[e.g = 103] = "g", e[e.h = 104] = "h", e[e.i = 105] = "i", e[e.j = 106] = "j", e[e.k = 107] = "k", e[e.l = 108] = "l", e[e.m = 109] = "m", e[e.n = 110] = "n", e[e.o = 111] = "o", e[e.p = 112] = "p", e[e.q = 113] = "q", e[e.r = 114] = "r", e[e.s = 115] = "s", e[e.t = 116] = "t", e[e.u = 117] = "u", e[e.v = 118] = "v", e[e.w = 119] = "w", e[e.x = 120] = "x", e[e.y = 121] = "y", e[e.z = 122] = "z", e[e.A = 65] = "A", e[e.B = 66] = "B", e[e.C = 67] = "C", e[e.D = 68] = "D", e[e.E = 69] = "E", e[e.F = 70] = "F", e[e.G = 71] = "G", e[e.H = 72] = "H", e[e.I = 73] = "I", e[e.J = 74] = "J", e[e.K = 75] = "K", e[e.L = 76] = "L", e[e.M = 77] = "M", e[e.N = 78] = "N", e[e.O = 79] = "O", e[e.P = 80] = "P", e[e.Q = 81] = "Q", e[e.R = 82] = "R", e[e.S = 83] = "S", e[e.T = 84] = "T", e[e.U = 85] = "U", e[e.V = 86] = "V", e[e.W = 87] = "W", e[e.X = 88] = "X", e[e.Y = 89] = "Y", e[e.Z = 90] = "Z", e[e.asterisk = 42] = "asterisk", e[e.backslash = 92] = "backslash", e[e.closeBrace = 125] = "closeBrace", e[e.closeBracket = 93] = "closeBracket", e[e.colon = 58] = "colon", e[e.comma = 44] = "comma", e[e.dot = 46] = "dot", e[e.doubleQuote = 34] = "doubleQuote", e[e.minus = 45] = "minus", e[e.openBrace = 123] = "openBrace", e[e.openBracket = 91] = "openBracket", e[e.plus = 43] = "plus", e[e.slash = 47] = "slash", e[e.formFeed = 12] = "formFeed", e[e.tab = 9] = "tab";
})(we || (we = {})), new Array(20).fill(0).map((e, t) => " ".repeat(t));
var W = 200;
new Array(W).fill(0).map((e, t) => `
` + " ".repeat(t)), new Array(W).fill(0).map((e, t) => "\r" + " ".repeat(t)), new Array(W).fill(0).map((e, t) => `\r
` + " ".repeat(t)), new Array(W).fill(0).map((e, t) => `
` + "	".repeat(t)), new Array(W).fill(0).map((e, t) => "\r" + "	".repeat(t)), new Array(W).fill(0).map((e, t) => `\r
` + "	".repeat(t));
var X;
(function(e) {
  e.DEFAULT = { allowTrailingComma: false };
})(X || (X = {}));
function Ze(e, t = [], l = X.DEFAULT) {
  let n = null, s2 = [];
  const o = [];
  function i(u2) {
    Array.isArray(s2) ? s2.push(u2) : n !== null && (s2[n] = u2);
  }
  return r(i, "onValue"), He(e, { onObjectBegin: r(() => {
    const u2 = {};
    i(u2), o.push(s2), s2 = u2, n = null;
  }, "onObjectBegin"), onObjectProperty: r((u2) => {
    n = u2;
  }, "onObjectProperty"), onObjectEnd: r(() => {
    s2 = o.pop();
  }, "onObjectEnd"), onArrayBegin: r(() => {
    const u2 = [];
    i(u2), o.push(s2), s2 = u2, n = null;
  }, "onArrayBegin"), onArrayEnd: r(() => {
    s2 = o.pop();
  }, "onArrayEnd"), onLiteralValue: i, onError: r((u2, c, g) => {
    t.push({ error: u2, offset: c, length: g });
  }, "onError") }, l), s2[0];
}
r(Ze, "parse$1");
function He(e, t, l = X.DEFAULT) {
  const n = Qe(e, false), s2 = [];
  let o = 0;
  function i(b) {
    return b ? () => o === 0 && b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter()) : () => true;
  }
  r(i, "toNoArgVisit");
  function f2(b) {
    return b ? (h2) => o === 0 && b(h2, n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter()) : () => true;
  }
  r(f2, "toOneArgVisit");
  function u2(b) {
    return b ? (h2) => o === 0 && b(h2, n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter(), () => s2.slice()) : () => true;
  }
  r(u2, "toOneArgVisitWithPath");
  function c(b) {
    return b ? () => {
      o > 0 ? o++ : b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter(), () => s2.slice()) === false && (o = 1);
    } : () => true;
  }
  r(c, "toBeginVisit");
  function g(b) {
    return b ? () => {
      o > 0 && o--, o === 0 && b(n.getTokenOffset(), n.getTokenLength(), n.getTokenStartLine(), n.getTokenStartCharacter());
    } : () => true;
  }
  r(g, "toEndVisit");
  const w2 = c(t.onObjectBegin), _2 = u2(t.onObjectProperty), y = g(t.onObjectEnd), $ = c(t.onArrayBegin), m2 = g(t.onArrayEnd), p2 = u2(t.onLiteralValue), j = f2(t.onSeparator), A2 = i(t.onComment), a2 = f2(t.onError), F = l && l.disallowComments, L = l && l.allowTrailingComma;
  function T() {
    for (; ; ) {
      const b = n.scan();
      switch (n.getTokenError()) {
        case 4:
          k(14);
          break;
        case 5:
          k(15);
          break;
        case 3:
          k(13);
          break;
        case 1:
          F || k(11);
          break;
        case 2:
          k(12);
          break;
        case 6:
          k(16);
          break;
      }
      switch (b) {
        case 12:
        case 13:
          F ? k(10) : A2();
          break;
        case 16:
          k(1);
          break;
        case 15:
        case 14:
          break;
        default:
          return b;
      }
    }
  }
  r(T, "scanNext");
  function k(b, h2 = [], P = []) {
    if (a2(b), h2.length + P.length > 0) {
      let R2 = n.getToken();
      for (; R2 !== 17; ) {
        if (h2.indexOf(R2) !== -1) {
          T();
          break;
        } else if (P.indexOf(R2) !== -1) break;
        R2 = T();
      }
    }
  }
  r(k, "handleError");
  function N(b) {
    const h2 = n.getTokenValue();
    return b ? p2(h2) : (_2(h2), s2.push(h2)), T(), true;
  }
  r(N, "parseString");
  function V() {
    switch (n.getToken()) {
      case 11:
        const b = n.getTokenValue();
        let h2 = Number(b);
        isNaN(h2) && (k(2), h2 = 0), p2(h2);
        break;
      case 7:
        p2(null);
        break;
      case 8:
        p2(true);
        break;
      case 9:
        p2(false);
        break;
      default:
        return false;
    }
    return T(), true;
  }
  r(V, "parseLiteral");
  function z() {
    return n.getToken() !== 10 ? (k(3, [], [2, 5]), false) : (N(false), n.getToken() === 6 ? (j(":"), T(), S() || k(4, [], [2, 5])) : k(5, [], [2, 5]), s2.pop(), true);
  }
  r(z, "parseProperty");
  function G() {
    w2(), T();
    let b = false;
    for (; n.getToken() !== 2 && n.getToken() !== 17; ) {
      if (n.getToken() === 5) {
        if (b || k(4, [], []), j(","), T(), n.getToken() === 2 && L) break;
      } else b && k(6, [], []);
      z() || k(4, [], [2, 5]), b = true;
    }
    return y(), n.getToken() !== 2 ? k(7, [2], []) : T(), true;
  }
  r(G, "parseObject");
  function Q() {
    $(), T();
    let b = true, h2 = false;
    for (; n.getToken() !== 4 && n.getToken() !== 17; ) {
      if (n.getToken() === 5) {
        if (h2 || k(4, [], []), j(","), T(), n.getToken() === 4 && L) break;
      } else h2 && k(6, [], []);
      b ? (s2.push(0), b = false) : s2[s2.length - 1]++, S() || k(4, [], [4, 5]), h2 = true;
    }
    return m2(), b || s2.pop(), n.getToken() !== 4 ? k(8, [4], []) : T(), true;
  }
  r(Q, "parseArray");
  function S() {
    switch (n.getToken()) {
      case 3:
        return Q();
      case 1:
        return G();
      case 10:
        return N(true);
      default:
        return V();
    }
  }
  return r(S, "parseValue"), T(), n.getToken() === 17 ? l.allowEmptyContent ? true : (k(4, [], []), false) : S() ? (n.getToken() !== 17 && k(9, [], []), true) : (k(4, [], []), false);
}
r(He, "visit");
var me;
(function(e) {
  e[e.None = 0] = "None", e[e.UnexpectedEndOfComment = 1] = "UnexpectedEndOfComment", e[e.UnexpectedEndOfString = 2] = "UnexpectedEndOfString", e[e.UnexpectedEndOfNumber = 3] = "UnexpectedEndOfNumber", e[e.InvalidUnicode = 4] = "InvalidUnicode", e[e.InvalidEscapeCharacter = 5] = "InvalidEscapeCharacter", e[e.InvalidCharacter = 6] = "InvalidCharacter";
})(me || (me = {}));
var ve;
(function(e) {
  e[e.OpenBraceToken = 1] = "OpenBraceToken", e[e.CloseBraceToken = 2] = "CloseBraceToken", e[e.OpenBracketToken = 3] = "OpenBracketToken", e[e.CloseBracketToken = 4] = "CloseBracketToken", e[e.CommaToken = 5] = "CommaToken", e[e.ColonToken = 6] = "ColonToken", e[e.NullKeyword = 7] = "NullKeyword", e[e.TrueKeyword = 8] = "TrueKeyword", e[e.FalseKeyword = 9] = "FalseKeyword", e[e.StringLiteral = 10] = "StringLiteral", e[e.NumericLiteral = 11] = "NumericLiteral", e[e.LineCommentTrivia = 12] = "LineCommentTrivia", e[e.BlockCommentTrivia = 13] = "BlockCommentTrivia", e[e.LineBreakTrivia = 14] = "LineBreakTrivia", e[e.Trivia = 15] = "Trivia", e[e.Unknown = 16] = "Unknown", e[e.EOF = 17] = "EOF";
})(ve || (ve = {}));
var Xe = Ze;
var be;
(function(e) {
  e[e.InvalidSymbol = 1] = "InvalidSymbol", e[e.InvalidNumberFormat = 2] = "InvalidNumberFormat", e[e.PropertyNameExpected = 3] = "PropertyNameExpected", e[e.ValueExpected = 4] = "ValueExpected", e[e.ColonExpected = 5] = "ColonExpected", e[e.CommaExpected = 6] = "CommaExpected", e[e.CloseBraceExpected = 7] = "CloseBraceExpected", e[e.CloseBracketExpected = 8] = "CloseBracketExpected", e[e.EndOfFileExpected = 9] = "EndOfFileExpected", e[e.InvalidCommentToken = 10] = "InvalidCommentToken", e[e.UnexpectedEndOfComment = 11] = "UnexpectedEndOfComment", e[e.UnexpectedEndOfString = 12] = "UnexpectedEndOfString", e[e.UnexpectedEndOfNumber = 13] = "UnexpectedEndOfNumber", e[e.InvalidUnicode = 14] = "InvalidUnicode", e[e.InvalidEscapeCharacter = 15] = "InvalidEscapeCharacter", e[e.InvalidCharacter = 16] = "InvalidCharacter";
})(be || (be = {}));
var pe = r((e, t) => {
  const l = Je(t, e, "utf8");
  try {
    return JSON.parse(l);
  } catch {
    return Xe(l);
  }
}, "readJsonc");
var ne = /* @__PURE__ */ Symbol("implicitBaseUrl");
var D = "${configDir}";
var Ye = r(() => {
  const { findPnpApi: e } = Ue;
  return e && e(process.cwd());
}, "getPnpApi");
var te = r((e, t, l, n) => {
  const s2 = `resolveFromPackageJsonPath:${e}:${t}:${l}`;
  if (n != null && n.has(s2)) return n.get(s2);
  const o = pe(e, n);
  if (!o) return;
  let i = t || "tsconfig.json";
  if (!l && o.exports) try {
    const [f2] = v(o.exports, t, ["require", "types"]);
    i = f2;
  } catch {
    return false;
  }
  else !t && o.tsconfig && (i = o.tsconfig);
  return i = v2.join(e, "..", i), n == null || n.set(s2, i), i;
}, "resolveFromPackageJsonPath");
var se = "package.json";
var le = "tsconfig.json";
var qe = r((e, t, l) => {
  var n;
  let s2 = e;
  if (e === ".." && (s2 = v2.join(s2, le)), e[0] === "." && (s2 = v2.resolve(t, s2)), v2.isAbsolute(s2)) {
    if (B(l, s2)) {
      if (H(l, s2).isFile()) return s2;
    } else if (!s2.endsWith(".json")) {
      const m2 = `${s2}.json`;
      if (B(l, m2)) return m2;
    }
    return;
  }
  const [o, ...i] = e.split("/"), f2 = o[0] === "@" ? `${o}/${i.shift()}` : o, u2 = i.join("/"), c = Ye();
  if (c) {
    const { resolveRequest: m2 } = c;
    try {
      if (f2 === e) {
        const p2 = m2(v2.join(f2, se), t);
        if (p2) {
          const j = te(p2, u2, false, l);
          if (j && B(l, j)) return j;
        }
      } else {
        let p2;
        try {
          p2 = m2(e, t, { extensions: [".json"] });
        } catch {
          p2 = m2(v2.join(e, le), t);
        }
        if (p2) return p2;
      }
    } catch {
    }
  }
  const g = C(v2.resolve(t), v2.join("node_modules", f2), l);
  if (!g || !((n = H(l, g)) != null && n.isDirectory())) return;
  const w2 = ze(l, g), _2 = v2.join(w2, se);
  if (B(l, _2)) {
    const m2 = te(_2, u2, false, l);
    if (m2 === false) return;
    if (m2 && B(l, m2) && H(l, m2).isFile()) return m2;
  }
  const y = v2.join(w2, u2), $ = y.endsWith(".json");
  if (!$) {
    const m2 = `${y}.json`;
    if (B(l, m2)) return m2;
  }
  if (B(l, y)) {
    if (H(l, y).isDirectory()) {
      const m2 = v2.join(y, se);
      if (B(l, m2)) {
        const j = te(m2, "", true, l);
        if (j && B(l, j)) return j;
      }
      const p2 = v2.join(y, le);
      if (B(l, p2)) return p2;
    } else if ($) return y;
  }
}, "resolveExtendsPath");
var oe = r((e, t) => ke(v2.relative(e, t)), "pathRelative");
var ie = r((e, t) => v2.isAbsolute(t) ? oe(e, t) : ke(t), "relativizeToConfig");
var Te = ["files", "include", "exclude"];
var Ae = ["excludeDirectories", "excludeFiles"];
var x = r((e, t, l) => {
  const n = v2.resolve(t, l), s2 = v2.relative(e, n);
  return I2(s2) || "./";
}, "resolveAndRelativize");
var Ke = r((e, t, l) => {
  const n = v2.relative(e, t);
  if (!n || v2.isAbsolute(l)) return l;
  const s2 = l.startsWith("./") ? l.slice(2) : l;
  return I2(`${n}/${s2}`);
}, "prefixPattern");
var Oe = r((e, t, l, n) => {
  const s2 = qe(e, t, n);
  if (!s2) throw new Error(`File '${e}' not found.`);
  if (l.has(s2)) throw new Error(`Circularity detected while resolving configuration: ${s2}`);
  l.add(s2);
  const o = v2.dirname(s2), i = ye(s2, n, l, true);
  delete i.references;
  const { compilerOptions: f2 } = i;
  if (f2) {
    const { baseUrl: u2 } = f2;
    u2 && !u2.startsWith(D) && (f2.baseUrl = x(t, o, u2));
    const { outDir: c } = f2;
    c && !c.startsWith(D) && (f2.outDir = x(t, o, c));
    const { declarationDir: g } = f2;
    g && !g.startsWith(D) && (f2.declarationDir = x(t, o, g));
    const { rootDir: w2 } = f2;
    w2 && !w2.startsWith(D) && (f2.rootDir = x(t, o, w2));
    const { outFile: _2 } = f2;
    _2 && !_2.startsWith(D) && (f2.outFile = x(t, o, _2));
    const { tsBuildInfoFile: y } = f2;
    y && !y.startsWith(D) && (f2.tsBuildInfoFile = x(t, o, y));
    const { rootDirs: $ } = f2;
    $ && (f2.rootDirs = $.map((p2) => p2.startsWith(D) ? p2 : x(t, o, p2)));
    const { typeRoots: m2 } = f2;
    m2 && (f2.typeRoots = m2.map((p2) => p2.startsWith(D) ? p2 : x(t, o, p2)));
  }
  for (const u2 of Te) {
    const c = i[u2];
    c && (i[u2] = c.map((g) => g.startsWith(D) ? g : Ke(t, o, g)));
  }
  return i;
}, "resolveExtends");
var _e = ["outDir", "declarationDir"];
var ye = r((e, t, l = /* @__PURE__ */ new Set(), n = false) => {
  let s2;
  try {
    s2 = pe(e, t) || {};
  } catch {
    throw new Error(`Cannot resolve tsconfig at path: ${e}`);
  }
  if (typeof s2 != "object") throw new SyntaxError(`Failed to parse tsconfig at: ${e}`);
  const o = v2.dirname(e);
  if (s2.compilerOptions) {
    const { compilerOptions: i } = s2;
    i.paths && !i.baseUrl && (i[ne] = o);
  }
  if (s2.extends) {
    const i = Array.isArray(s2.extends) ? s2.extends : [s2.extends];
    delete s2.extends;
    for (const f2 of i.reverse()) {
      const u2 = Oe(f2, o, new Set(l), t), c = { ...u2, ...s2, compilerOptions: { ...u2.compilerOptions, ...s2.compilerOptions } };
      u2.watchOptions && (c.watchOptions = { ...u2.watchOptions, ...s2.watchOptions }), s2 = c;
    }
  }
  if (s2.compilerOptions) {
    const { compilerOptions: i } = s2, f2 = ["baseUrl", "rootDir", "outFile", "tsBuildInfoFile"];
    for (const u2 of f2) {
      const c = i[u2];
      if (c && !c.startsWith(D)) {
        const g = v2.resolve(o, c), w2 = oe(o, g);
        i[u2] = w2;
      }
    }
    for (const u2 of _e) {
      let c = i[u2];
      c && (!n && !Array.isArray(s2.exclude) && (s2.exclude = _e.map((g) => i[g]).filter(Boolean)), c.startsWith(D) || (c = ie(o, c)), i[u2] = c);
    }
  } else s2.compilerOptions = {};
  if (s2.include && (s2.include = s2.include.map(I2)), s2.files && (s2.files = s2.files.map((i) => i.startsWith(D) ? i : ie(o, i))), s2.watchOptions) {
    const { watchOptions: i } = s2;
    for (const f2 of Ae) {
      const u2 = i[f2];
      u2 && (i[f2] = u2.map((c) => c.startsWith(D) ? c : I2(v2.resolve(o, c))));
    }
    i.watchFile && (i.watchFile = i.watchFile.toLowerCase()), i.watchDirectory && (i.watchDirectory = i.watchDirectory.toLowerCase()), i.fallbackPolling && (i.fallbackPolling = i.fallbackPolling.toLowerCase());
  }
  return s2;
}, "_parseTsconfig");
var J = r((e, t) => {
  if (e.startsWith(D)) return I2(v2.resolve(t, `./${e.slice(D.length)}`));
}, "interpolateConfigDir");
var Ce = ["outDir", "declarationDir", "outFile", "rootDir", "baseUrl", "tsBuildInfoFile"];
var en = r((e) => {
  var t, l, n, s2, o, i, f2, u2, c, g, w2, _2, y, $, m2, p2, j, A2, a2, F, L, T, k, N, V, z, G, Q, S, b, h2, P, R2;
  if (e.strict) {
    const d2 = ["noImplicitAny", "noImplicitThis", "strictNullChecks", "strictFunctionTypes", "strictBindCallApply", "strictPropertyInitialization", "strictBuiltinIteratorReturn", "alwaysStrict", "useUnknownInCatchVariables"];
    for (const E2 of d2) e[E2] === void 0 && (e[E2] = true);
  }
  if (e.composite && ((t = e.declaration) != null || (e.declaration = true), (l = e.incremental) != null || (e.incremental = true)), e.target) {
    let d2 = e.target.toLowerCase();
    d2 === "es2015" && (d2 = "es6"), e.target = d2, d2 === "esnext" && ((n = e.module) != null || (e.module = "es6"), (s2 = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true)), (d2 === "es6" || d2 === "es2016" || d2 === "es2017" || d2 === "es2018" || d2 === "es2019" || d2 === "es2020" || d2 === "es2021" || d2 === "es2022" || d2 === "es2023" || d2 === "es2024") && ((o = e.module) != null || (e.module = "es6")), (d2 === "es2022" || d2 === "es2023" || d2 === "es2024") && ((i = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true));
  }
  if (e.module) {
    let d2 = e.module.toLowerCase();
    if (d2 === "es2015" && (d2 = "es6"), e.module = d2, (d2 === "es6" || d2 === "es2020" || d2 === "es2022" || d2 === "esnext" || d2 === "none" || d2 === "system" || d2 === "umd" || d2 === "amd") && ((f2 = e.moduleResolution) != null || (e.moduleResolution = "classic")), d2 === "system" && ((u2 = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), (d2 === "node16" || d2 === "node18" || d2 === "node20" || d2 === "nodenext" || d2 === "preserve") && ((c = e.esModuleInterop) != null || (e.esModuleInterop = true), (g = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), (d2 === "node16" || d2 === "node18" || d2 === "node20" || d2 === "nodenext") && ((w2 = e.moduleDetection) != null || (e.moduleDetection = "force")), d2 === "node16" && ((_2 = e.target) != null || (e.target = "es2022"), (y = e.moduleResolution) != null || (e.moduleResolution = "node16")), d2 === "node18" && (($ = e.target) != null || (e.target = "es2022"), (m2 = e.moduleResolution) != null || (e.moduleResolution = "node16")), d2 === "node20" && ((p2 = e.target) != null || (e.target = "es2023"), (j = e.moduleResolution) != null || (e.moduleResolution = "node16"), (A2 = e.resolveJsonModule) != null || (e.resolveJsonModule = true)), d2 === "nodenext" && ((a2 = e.target) != null || (e.target = "esnext"), (F = e.moduleResolution) != null || (e.moduleResolution = "nodenext"), (L = e.resolveJsonModule) != null || (e.resolveJsonModule = true)), d2 === "node16" || d2 === "node18" || d2 === "node20" || d2 === "nodenext") {
      const E2 = e.target;
      (E2 === "es3" || E2 === "es2022" || E2 === "es2023" || E2 === "es2024" || E2 === "esnext") && ((T = e.useDefineForClassFields) != null || (e.useDefineForClassFields = true));
    }
    d2 === "preserve" && ((k = e.moduleResolution) != null || (e.moduleResolution = "bundler"));
  }
  if (e.moduleResolution) {
    let d2 = e.moduleResolution.toLowerCase();
    d2 === "node" && (d2 = "node10"), e.moduleResolution = d2, (d2 === "node16" || d2 === "nodenext" || d2 === "bundler") && ((N = e.resolvePackageJsonExports) != null || (e.resolvePackageJsonExports = true), (V = e.resolvePackageJsonImports) != null || (e.resolvePackageJsonImports = true)), d2 === "bundler" && ((z = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true), (G = e.resolveJsonModule) != null || (e.resolveJsonModule = true));
  }
  e.jsx && (e.jsx = e.jsx.toLowerCase()), e.moduleDetection && (e.moduleDetection = e.moduleDetection.toLowerCase()), e.importsNotUsedAsValues && (e.importsNotUsedAsValues = e.importsNotUsedAsValues.toLowerCase()), e.newLine && (e.newLine = e.newLine.toLowerCase()), e.esModuleInterop && ((Q = e.allowSyntheticDefaultImports) != null || (e.allowSyntheticDefaultImports = true)), e.verbatimModuleSyntax && ((S = e.isolatedModules) != null || (e.isolatedModules = true), (b = e.preserveConstEnums) != null || (e.preserveConstEnums = true)), e.isolatedModules && ((h2 = e.preserveConstEnums) != null || (e.preserveConstEnums = true)), e.rewriteRelativeImportExtensions && ((P = e.allowImportingTsExtensions) != null || (e.allowImportingTsExtensions = true)), e.lib && (e.lib = e.lib.map((d2) => d2.toLowerCase())), e.checkJs && ((R2 = e.allowJs) != null || (e.allowJs = true));
}, "normalizeCompilerOptions");
var re = r((e, t = /* @__PURE__ */ new Map()) => {
  const l = v2.resolve(e), n = ye(l, t), s2 = v2.dirname(l), { compilerOptions: o } = n;
  if (o) {
    for (const u2 of Ce) {
      const c = o[u2];
      if (c) {
        const g = J(c, s2);
        o[u2] = g ? oe(s2, g) : c;
      }
    }
    for (const u2 of ["rootDirs", "typeRoots"]) {
      const c = o[u2];
      c && (o[u2] = c.map((g) => {
        var w2;
        return ie(s2, (w2 = J(g, s2)) != null ? w2 : g);
      }));
    }
    const { paths: f2 } = o;
    if (f2) for (const u2 of Object.keys(f2)) f2[u2] = f2[u2].map((c) => {
      var g;
      return (g = J(c, s2)) != null ? g : c;
    });
    en(o);
  }
  for (const f2 of Te) {
    const u2 = n[f2];
    u2 && (n[f2] = u2.map((c) => {
      var g;
      return (g = J(c, s2)) != null ? g : c;
    }));
  }
  const { watchOptions: i } = n;
  if (i) for (const f2 of Ae) {
    const u2 = i[f2];
    u2 && (i[f2] = u2.map((c) => {
      var g;
      return (g = J(c, s2)) != null ? g : c;
    }));
  }
  return n;
}, "parseTsconfig");
var nn = Object.defineProperty;
var Y = r((e, t) => nn(e, "name", { value: t, configurable: true }), "s");
var Fe = Y((e) => {
  let t = "";
  for (let l = 0; l < e.length; l += 1) {
    const n = e[l], s2 = n.toUpperCase();
    t += n === s2 ? n.toLowerCase() : s2;
  }
  return t;
}, "invertCase");
var ue = /* @__PURE__ */ new Map();
var he = Y((e, t) => {
  const l = Me.join(e, `.is-fs-case-sensitive-test-${process.pid}`);
  try {
    return t.writeFileSync(l, ""), !t.existsSync(Fe(l));
  } finally {
    try {
      t.unlinkSync(l);
    } catch {
    }
  }
}, "checkDirectoryCaseWithWrite");
var tn = Y((e, t, l) => {
  try {
    return he(e, l);
  } catch (n) {
    if (t === void 0) return he(Pe.tmpdir(), l);
    throw n;
  }
}, "checkDirectoryCaseWithFallback");
var sn = Y((e, t = Ne, l = true) => {
  const n = e != null ? e : process.cwd();
  if (l && ue.has(n)) return ue.get(n);
  let s2;
  const o = Fe(n);
  return o !== n && t.existsSync(n) ? s2 = !t.existsSync(o) : s2 = tn(n, e, t), l && ue.set(n, s2), s2;
}, "isFsCaseSensitive");
var fe = /^(?:\/\/[^/]*\/?|\\\\[^\\]*\\?|[/\\]|[a-zA-Z]:(?:[/\\]|$)|(file:\/\/(?:localhost)?\/[a-zA-Z](?::|%3[aA])(?:\/|$)|[\s\S]*?:\/\/[^/]*(?:\/|$)))/;
var ln = r((e) => {
  var t, l;
  return (l = (t = fe.exec(e)) == null ? void 0 : t[0].length) != null ? l : 0;
}, "getRootLength");
var je = r((e) => fe.test(e), "pathIsAbsolute");
var on = r((e) => {
  const t = fe.exec(e);
  return t !== null && t[1] === void 0;
}, "isRootedDiskPath");
var Le = r((e) => /^\.\.?(?:$|[/\\])/.test(e), "pathIsRelative");
var ae = r((e) => {
  if (!/\/\/|(?:^|\/)\.\.?(?:$|\/)/.test(e)) return e;
  const t = ln(e), { length: l } = e;
  let n, s2 = t, o = t;
  for (; o < l; ) {
    const i = o;
    for (; e[o] === "/" && o + 1 < l; ) o += 1;
    o > i && (n != null || (n = e.slice(0, i - 1)));
    let f2 = e.indexOf("/", o + 1);
    f2 === -1 && (f2 = l);
    const u2 = f2 - o;
    if (u2 === 1 && e[o] === ".") n != null || (n = e.slice(0, s2));
    else if (u2 === 2 && e.startsWith("..", o)) {
      const c = n != null ? n : e.slice(0, s2), g = c.lastIndexOf("/");
      n = g === -1 ? e.slice(0, t) : c.slice(0, Math.max(t, g));
    } else n === void 0 ? s2 = f2 : n += `${n.length === t ? "" : "/"}${e.slice(o, f2)}`;
    o = f2 + 1;
  }
  return n === void 0 ? l > t && e.endsWith("//") ? e.slice(0, -1) : e : e.endsWith("/") && !n.endsWith("/") ? `${n}/` : n;
}, "normalizeRootedPath");
var q = r((e, t) => {
  const l = t.replaceAll("\\", "/");
  if (je(l)) return ae(l);
  const n = e.replaceAll("\\", "/");
  return ae(l ? `${n.endsWith("/") ? n : `${n}/`}${l}` : n);
}, "resolvePath");
var ce = { ts: [".ts", ".tsx", ".d.ts"], cts: [".cts", ".d.cts"], mts: [".mts", ".d.mts"] };
var rn = r((e) => {
  const t = [...ce.ts], l = [...ce.cts], n = [...ce.mts];
  return e != null && e.allowJs && (t.push(".js", ".jsx"), l.push(".cjs"), n.push(".mjs")), [...t, ...l, ...n];
}, "getSupportedExtensions");
var un = r((e) => {
  const t = [];
  if (!e) return t;
  const { outDir: l, declarationDir: n } = e;
  return l && t.push(l), n && t.push(n), t;
}, "getDefaultExcludeSpec");
var $e = r((e) => e.replaceAll(/[.*+?^${}()|[\]\\]/g, String.raw`\$&`), "escapeForRegexp");
var fn = ["node_modules", "bower_components", "jspm_packages"];
var ge = `(?!(${fn.join("|")})(/|$))`;
var an = /(?:^|\/)[^.*?]+$/;
var De = "**/*";
var cn = /(?<=[^/])\/+$/;
var gn = /(?:^|\/)\*\*$/;
var dn = /[^\u0130\u0131\u00DFa-z0-9\\/:\-_. ]+/g;
var K = "[^/]";
var O2 = "[^./]";
var Ie = process.platform === "win32";
var Be = r(({ config: e, path: t }, l = sn()) => {
  if ("extends" in e) throw new Error("tsconfig#extends must be resolved. Use getTsconfig or parseTsconfig to resolve it.");
  if (!v2.isAbsolute(t)) throw new Error("The tsconfig path must be absolute");
  Ie && (t = I2(t));
  const n = v2.dirname(t), { files: s2, include: o, exclude: i, compilerOptions: f2 } = e, u2 = r((A2) => q(n, A2).replace(cn, ""), "resolvePattern"), c = r((A2) => l ? A2 : A2.replaceAll(dn, (a2) => a2.toLowerCase()), "canonicalizePath"), g = s2 && new Set(s2.map((A2) => c(u2(A2)))), w2 = rn(f2), _2 = l ? "" : "i", $ = (i || un(f2)).map((A2) => {
    const a2 = u2(A2), F = $e(a2).replaceAll(String.raw`\*\*/`, "(.+/)?").replaceAll(String.raw`\*`, `${K}*`).replaceAll(String.raw`\?`, K);
    return new RegExp(`^${F}($|/)`, _2);
  }), m2 = s2 || o ? o : [De], p2 = m2 == null ? void 0 : m2.filter((A2) => !gn.test(u2(A2))), j = p2 ? p2.map((A2) => {
    let a2 = u2(A2);
    an.test(a2) && (a2 = q(a2, De));
    const F = $e(a2).replaceAll(String.raw`/\*\*`, `(/${ge}${O2}${K}*)*?`).replaceAll(/(\/)?\\\*/g, (L, T) => {
      const k = `(${O2}|(\\.(?!min\\.js$))?)*`;
      return T ? `/${ge}${O2}${k}` : k;
    }).replaceAll(/(\/)?\\\?/g, (L, T) => T ? `/${ge}${O2}` : K);
    return new RegExp(`^${F}$`, _2);
  }) : void 0;
  return (A2) => {
    if (!v2.isAbsolute(A2)) throw new Error("filePath must be absolute");
    if (Ie && (A2 = I2(A2)), g != null && g.has(c(A2))) return e;
    if (!(!w2.some((a2) => A2.endsWith(a2)) || $.some((a2) => a2.test(A2))) && j && j.some((a2) => a2.test(A2))) return e;
  };
}, "createFilesMatcher");
var Ee = r((e, t, l) => {
  const n = v2.resolve(e);
  let s2 = I2(e);
  for (; ; ) {
    const o = C(s2, t, l);
    if (!o) return;
    const i = v2.resolve(o), f2 = re(i, l), u2 = { path: I2(i), config: f2 };
    if (Be(u2)(n)) return u2;
    const g = v2.dirname(o), w2 = v2.dirname(g);
    if (w2 === g) return;
    s2 = w2;
  }
}, "findConfigApplicable");
var xe = r((e = process.cwd(), t = "tsconfig.json", l = /* @__PURE__ */ new Map(), n = false) => {
  var s2;
  return n ? (s2 = Ee(e, t, l)) == null ? void 0 : s2.path : C(I2(e), t, l);
}, "findTsconfig");
var kn = r((e = process.cwd(), t = "tsconfig.json", l = /* @__PURE__ */ new Map(), n = false) => {
  var s2;
  if (!n) {
    const o = xe(e, t, l);
    if (!o) return null;
    const i = re(o, l);
    return { path: o, config: i };
  }
  return (s2 = Ee(e, t, l)) != null ? s2 : null;
}, "getTsconfig");
var wn = /\*/g;
var Re = r((e, t) => {
  const l = e.match(wn);
  if (l && l.length > 1) throw new Error(t);
}, "assertStarCount");
var mn = r((e) => {
  if (e.includes("*")) {
    const [t, l] = e.split("*");
    return { prefix: t, suffix: l };
  }
  return e;
}, "parsePattern");
var vn = r(({ prefix: e, suffix: t }, l) => l.length >= e.length + t.length && l.startsWith(e) && l.endsWith(t), "isPatternMatch");
var bn = r((e, t) => Object.entries(e).map(([l, n]) => (Re(l, `Pattern '${l}' can have at most one '*' character.`), { pattern: mn(l), substitutions: n.map((s2) => {
  if (Re(s2, `Substitution '${s2}' in pattern '${l}' can have at most one '*' character.`), t === void 0 && !Le(s2) && !je(s2)) throw new Error("Non-relative paths are not allowed when 'baseUrl' is not set. Did you forget a leading './'?");
  return s2;
}) })), "parsePaths");
var pn = r((e) => {
  const { compilerOptions: t } = e.config;
  if (!t) return null;
  const { baseUrl: l, paths: n } = t;
  if (l === void 0 && !n) return null;
  const s2 = ne in t && t[ne], o = q(v2.resolve(v2.dirname(e.path)), l || s2 || "."), i = n ? bn(n, l) : [], f2 = r((g) => q(o, g), "toCandidate"), u2 = /* @__PURE__ */ new Map(), c = [];
  for (const { pattern: g, substitutions: w2 } of i) typeof g == "string" ? u2.set(g, w2.map(f2)) : c.push({ pattern: g, substitutions: w2 });
  return (g) => {
    if (Le(g)) return [];
    const w2 = u2.get(g);
    if (w2) return w2.slice();
    let _2, y = -1;
    for (const m2 of c) vn(m2.pattern, g) && m2.pattern.prefix.length > y && (y = m2.pattern.prefix.length, _2 = m2);
    if (!_2) return l !== void 0 && !on(g) ? [f2(g)] : [];
    const $ = g.slice(_2.pattern.prefix.length, g.length - _2.pattern.suffix.length);
    return _2.substitutions.map((m2) => f2($ ? m2.replace("*", $) : m2));
  };
}, "createPathsMatcher");

// packages/build/src/bundle/late-files.ts
var GAPS_TOLD = 10;
var GENERATION = /^(?:gen-[0-9a-f]{64}|\.staging-.*)$/;
var NEVER_CARRIED = /* @__PURE__ */ new Set(["dist", "node_modules", ".git", ".tenon"]);
var USE_ASSETS = 'Name the file there, as in new URL("./x.txt", import.meta.url), or ship it in assets/.';
var OTHER_SCRIPT = /\.(?:sh|bash|py|rb|pl|ps1)$/;
var LOADS_DOTENV = /["']@?dotenv[\w/-]*["']|\bloadEnvFile\(/;
function lateLoadsOf(file, scan, layout) {
  const gaps = [];
  const report = (kind, offset, finding, target) => {
    const alike = gaps.filter((gap) => gap.kind === kind);
    if (!target && (alike.length >= GAPS_TOLD || alike.some(({ issue }) => issue.message === finding.message))) return;
    const place2 = placeAtOffset(relativeTo(layout.projectDir, file), scan.text, offset);
    gaps.push({ kind, file: target, issue: { ...place2, severity: "warning", ...finding } });
  };
  const files = [
    ...resolvedFiles(file, scan, layout, report),
    ...scan.namedPaths.flatMap((named) => namedFiles(named, file, scan, layout, report))
  ];
  for (const { start, end } of scan.computed) {
    const named = scan.namedPaths.find((used) => used.start > start && used.start < end)?.path ?? "";
    if (named.endsWith(".json")) continue;
    const fix = 'Write the name out, start it with "./", or list the package under "tenon.ship" in package.json.';
    const message = "The name of this module is computed, so the build cannot bundle it.";
    report(CODE_FILE.test(named) ? "risky" : "unsure", start, { code: "computed-import", message, fix });
  }
  if (scan.findsBundleAt !== void 0) {
    const message = "This gives the bundle's path, and the module's files do not lie beside that.";
    report("unsure", scan.findsBundleAt, {
      code: "not-bundled-alike",
      message,
      fix: "Use __dirname or import.meta.url."
    });
  }
  if (!layout.owners.of(file)) reportOwnForms(file, scan, layout.projectDir, report);
  return { files, gaps: gaps.sort((a2, b) => (a2.issue.line ?? 0) - (b.issue.line ?? 0)) };
}
function resolvedFiles(file, scan, layout, report) {
  const resolved = resolvedIn(file, scan);
  for (const { start, specifier, asUrl } of scan.resolutions) {
    const target = resolved.find((found) => found.start === start)?.target;
    if (target && (CODE_FILE.test(target) || basename(target) === "package.json" && layout.owners.of(target))) {
      report("risky", start, notCarried(`The path of ${specifier} is asked for, in order to load it later.`), target);
    } else if (!target && asUrl && !isBuiltin4(specifier)) {
      const message = `${specifier} is missing, or is exported only to \`import\`, so the build cannot carry it.`;
      report("unsure", start, notCarried(message, "Copy the file into assets/, and read it with ctx.asset()."));
    }
  }
  return resolved.map(({ target }) => lateFile(target, layout.pathOf(target), CODE_FILE.test(target)));
}
function namedFiles({ path, start, use }, file, scan, layout, report) {
  const root = layout.owners.of(file)?.dir ?? layout.projectDir;
  const named = resolve4(root, path);
  const shown = relativeTo(root, named);
  const carry = (source2, isProgram) => {
    const to = posix6.join(layout.rootOf(file), relativeTo(root, source2));
    return statSync2(source2).isDirectory() ? filesBelow(source2, to) : [lateFile(source2, to, isProgram)];
  };
  const source = [named, named.replace(/\.([cm]?)js$/, ".$1ts"), `${named}.js`].find(
    (candidate) => existsSync2(candidate)
  );
  if (!isAbsolute2(path)) {
    const message = `${shown} is looked for in the working directory, which under a host is not this project.`;
    if (source && !isInside(named, root)) report("lasting", start, notCarried(message));
  } else if (named === file ? use === "other" : isInside(named, file)) {
    report("unsure", start, notCarried("This code looks for files beside itself, and the build cannot tell which."));
    const mentioned = scan.fileNames.map(({ text }) => resolve4(named === file ? dirname2(file) : named, text));
    const isData = (other) => isInside(root, other) && !CODE_FILE.test(other) && !holdsSecrets(basename(other));
    return mentioned.filter((other) => isData(other) && existsSync2(other)).flatMap((other) => carry(other, false));
  } else if (holdsSecrets(basename(named))) {
    if (source) report("lasting", start, secretLeftOut(shown));
  } else if (!source || !isInside(root, named) || NEVER_CARRIED.has(shown)) {
    const message = `${shown} ${source ? "is outside what a build may carry" : "does not exist"}, so the generation will not have it.`;
    const fix = "Put it in the project. Files that the extension writes belong in ctx.dataDir.";
    report(
      root === layout.projectDir && !isInside(root, named) ? "lasting" : "unsure",
      start,
      notCarried(message, fix)
    );
  } else {
    const files = carry(source, use !== "read" && CODE_FILE.test(source));
    const mayRun = files.some((late) => late.isProgram || late.source !== source && CODE_FILE.test(late.source));
    if (mayRun) report("risky", start, notCarried(`${shown} holds code that is loaded by its path.`));
    if (use !== "read" && OTHER_SCRIPT.test(source)) {
      const message = `${shown} is carried, but the build cannot tell which files that script needs.`;
      report(
        "unsure",
        start,
        notCarried(message, "If it needs any, put them all in assets/, and find it with ctx.asset().")
      );
    }
    return files;
  }
  return [];
}
function reportOwnForms(file, scan, projectDir, report) {
  const dotenvAt = scan.text.search(LOADS_DOTENV);
  if (dotenvAt >= 0 && existsSync2(join2(projectDir, ".env"))) report("lasting", dotenvAt, secretLeftOut(".env"));
  if (scan.decoratorAt !== void 0 && kn(dirname2(file))?.config.compilerOptions?.emitDecoratorMetadata) {
    report("lasting", scan.decoratorAt, {
      code: "not-bundled-alike",
      message: "tsconfig.json sets emitDecoratorMetadata, which the bundler cannot follow: decorators get no types.",
      fix: "Give each decorator its type, as in @inject(Store), or compile this code with tsc first and import the output."
    });
  }
  if (scan.sendsFunctionAt === void 0) return;
  report("unsure", scan.sendsFunctionAt, {
    code: "not-bundled-alike",
    message: "This function is passed on as text, and once bundled, its inner functions need a helper that stays behind.",
    fix: "Pass the code as a string, or give the function no named function or class inside it."
  });
}
function notCarried(message, fix = USE_ASSETS) {
  return { code: "file-not-carried", message, fix };
}
function lateFile(source, path, isProgram) {
  return { source, path: isProgram ? asJavaScript(path) : path, isProgram };
}
function filesBelow(dir, path, above = []) {
  const real = realpathSync(dir);
  if (above.includes(real) || !isInside(above[0] ?? real, real)) return [];
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (isLitter(name) || holdsSecrets(name) || name === "node_modules" || GENERATION.test(name)) return [];
    const source = join2(dir, name);
    const kind = entry.isSymbolicLink() && existsSync2(source) ? statSync2(source) : entry;
    if (kind.isDirectory()) return filesBelow(source, `${path}/${name}`, [...above, real]);
    return kind.isFile() ? [lateFile(source, `${path}/${name}`, false)] : [];
  });
}

// packages/build/src/bundle/native.ts
function addonIn({ dir }) {
  return ["build", "prebuilds", "lib/binding"].filter((folder) => existsSync3(join3(dir, folder))).flatMap((folder) => filesBelow(join3(dir, folder), folder)).find(({ path }) => path.endsWith(".node"))?.source;
}
function optInFor(addon, modules, layout) {
  const first = [...modules, addon].map((file) => layout.owners.of(file)).find(Boolean);
  return first?.name ?? relativeTo(layout.projectDir, addon);
}
function nativeFinding(addon, optIn, modules, packages, layout) {
  const importer = modules.findLast((file) => !layout.owners.of(file)) ?? join3(layout.projectDir, "package.json");
  const text = readSource(importer);
  const offset = Math.max(0, text.indexOf(optIn.endsWith(".node") ? basename2(optIn) : optIn) - 1);
  const chain = [...modules.map((file) => layout.owners.label(file)), ...packages, layout.owners.label(addon)];
  return {
    ...placeAtOffset(relativeTo(layout.projectDir, importer), text, offset),
    code: "native-addon",
    message: `${optIn} needs a native addon, which runs on one system only: ${[...new Set(chain)].join(" > ")}.`,
    fix: `Use a JavaScript or wasm package, or ship it for this system alone: add "tenon": { "native": ["${optIn}"] } to package.json.`
  };
}
function platformOf(addons) {
  const isNodeApi = (addon) => readFileSync(addon).includes("napi_");
  return {
    os: process.platform,
    cpu: process.arch,
    nodeAbi: addons.every(isNodeApi) ? void 0 : process.versions.modules
  };
}
function platformCheck({ os, cpu, nodeAbi }) {
  const wanted = JSON.stringify(`${os}-${cpu}${nodeAbi ? `, Node ABI ${nodeAbi}` : ""}`);
  const here = `process.platform+"-"+process.arch${nodeAbi ? '+", Node ABI "+process.versions.modules' : ""}`;
  const message = `"This extension has a native addon built for "+${wanted}+", and this is "+${here}+". Build it again on this system."`;
  return `if(${here}!==${wanted})throw new Error(${message});`;
}

// packages/build/src/bundle/plan.ts
init_always_loaded();
import { posix as posix7, resolve as resolve5 } from "node:path";
var WARNINGS_TOLD = 20;
var Plan = class _Plan {
  layout;
  files = /* @__PURE__ */ new Map();
  /** The source of each file that is copied as it is. */
  copies = /* @__PURE__ */ new Map();
  issues = [];
  /** By folder: packages that may load what the build cannot see, with the first sign of it. */
  opaque = /* @__PURE__ */ new Map();
  /** Where the author's own code may. */
  gaps = [];
  /** Each addon, with the modules that lead to it. */
  addons = /* @__PURE__ */ new Map();
  scans = /* @__PURE__ */ new Map();
  reads = /* @__PURE__ */ new Set();
  /** The modules whose code is in some bundle. */
  bundled = /* @__PURE__ */ new Set();
  loadsByName = false;
  /** The program's bundle, and the file that stands for it at the top of the generation. */
  outFile = "";
  launchedAs = "";
  /** The first top-level `await` in the author's code. */
  awaitsAt;
  /** The source of each worker or script, by its path in the generation. */
  #programs = /* @__PURE__ */ new Map();
  #compiler;
  constructor(compiler, layout) {
    this.#compiler = compiler;
    this.layout = layout;
  }
  /** Plain CommonJS starts soonest, so an ES module stands in front only where the code needs one. */
  async addMain(entry, name) {
    const { layout } = this;
    const compile = (format) => {
      this.launchedAs = `${name}.${format === "cjs" ? "cjs" : "mjs"}`;
      this.outFile = format === "cjs" ? this.launchedAs : `${CARRIED_FOLDER}/${name}.cjs`;
      return this.#compile({ entry, outFile: this.outFile, launchedAs: this.launchedAs, format, layout });
    };
    let compilation = await compile(layout.whole.length > 0 ? "async" : "cjs");
    const awaits = compilation.errors.filter(isTopLevelAwait).map((error) => placeOfMessage(error, layout.projectDir));
    this.awaitsAt = awaits.find((place2) => !place2?.path.includes("node_modules/"));
    if (awaits.length > 0) compilation = await compile("async");
    this.#add(entry, compilation);
    const scan = compilation.scans.get(entry);
    const standIn = asJavaScript(layout.pathOf(entry));
    if (scan && knowsItsLocation(scan) && !this.files.has(standIn)) this.files.set(standIn, "");
  }
  /** A worker or a script keeps its name and its kind of module, since its starter relies on both. */
  async addPrograms() {
    const { layout } = this;
    for (const [path, source] of this.#programs) {
      const { type } = packageJsonIn(layout.owners.of(source)?.dir ?? layout.projectDir);
      const format = path.endsWith(".mjs") || type === "module" && !path.endsWith(".cjs") ? "esm" : "cjs";
      this.files.set(posix7.join(layout.rootOf(source), "package.json"), JSON.stringify({ type: type ?? "commonjs" }));
      this.#add(source, await this.#compile({ entry: source, outFile: path, launchedAs: path, format, layout }));
      this.copies.delete(path);
    }
  }
  /** The same project with nothing bundled: `own` are its files, and a launcher makes `entry` Node's main module. */
  withoutBundle(entry, name, layout, own) {
    const plan = new _Plan(this.#compiler, layout);
    plan.outFile = plan.launchedAs = `${name}.cjs`;
    const main = `require("node:path").join(__dirname, ${JSON.stringify(layout.pathOf(entry))})`;
    plan.files.set(plan.outFile, `"use strict";
process.argv[1] = ${main};
require("node:module").runMain();
`);
    for (const { path, source } of own) plan.copies.set(path, source);
    for (const file of this.reads) plan.reads.add(file);
    for (const [file, scan] of this.scans) plan.scans.set(file, scan);
    for (const [addon, modules] of this.addons) if (!layout.owners.of(addon)) plan.addons.set(addon, modules);
    return plan;
  }
  /** An import of something missing is an error only if it is sure to run. */
  async #compile(unit) {
    const first = await this.#compiler.compile(unit);
    const unresolved = first.errors.filter(missingIn);
    if (unresolved.length === 0 || first.errors.some(isTopLevelAwait)) return first;
    const second = await this.#compiler.compile({
      ...unit,
      missing: unresolved.flatMap((error) => missingIn(error) ?? [])
    });
    const isNeeded2 = (error) => second.errors.length > 0 || second.needed.has(missingIn(error) ?? "");
    return {
      ...second,
      errors: [...unresolved.filter(isNeeded2), ...second.errors.filter((error) => !missingIn(error))],
      warnings: [...unresolved.filter((error) => !isNeeded2(error)), ...second.warnings]
    };
  }
  #add(entry, compilation) {
    const { projectDir, owners } = this.layout;
    const entryPath = relativeTo(projectDir, entry);
    const fileOf = ({ location }) => resolve5(projectDir, location?.file ?? entry);
    for (const error of compilation.errors) {
      const file = fileOf(error);
      const issue = issueFrom(error, "error", projectDir, entryPath);
      this.issues.push(issue);
      if (missingIn(error)?.includes("*") ?? (owners.of(file) || isNodes(file, issue)))
        this.#doubt(file, { issue, kind: "risky" });
    }
    const isOwn = (warning) => !owners.of(fileOf(warning)) && warning.id !== "require-resolve-not-external";
    const warnings = compilation.warnings.filter((warning) => missingIn(warning) || isOwn(warning)).slice(0, WARNINGS_TOLD);
    this.issues.push(...warnings.map((warning) => issueFrom(warning, "warning", projectDir, entryPath)));
    for (const path of [...compilation.errors, ...warnings].flatMap((message) => filesAtFault(message, projectDir)))
      this.reads.add(path);
    for (const [path, content] of compilation.files) this.files.set(path, content);
    for (const file of [...compilation.scans.keys(), ...compilation.imports.keys()]) this.reads.add(file);
    for (const [addon, importer] of compilation.addons) this.addons.set(addon, chainTo(importer, entry, compilation));
    for (const file of compilation.kept) this.bundled.add(file);
    for (const { file } of compilation.zod.values()) this.bundled.add(file);
    const checked = /* @__PURE__ */ new Set();
    for (const [file, scan] of [...compilation.scans].sort(([a2], [b]) => byUtf8(a2, b))) {
      const owner = owners.of(file);
      if (owner && !compilation.kept.has(file)) continue;
      const addon = owner && !checked.has(owner.dir) ? addonIn(owner) : void 0;
      if (owner) checked.add(owner.dir);
      if (addon) this.addons.set(addon, chainTo(file, entry, compilation));
      if (!this.scans.has(file)) this.#addLateLoads(file, scan);
    }
  }
  #doubt(file, gap) {
    const installed = this.layout.owners.of(file);
    if (!installed) this.gaps.push(gap);
    else if (gap.kind !== "lasting" && !this.opaque.has(installed.dir))
      this.opaque.set(installed.dir, { installed, reason: gap.issue });
  }
  #addLateLoads(file, scan) {
    const { files, gaps } = lateLoadsOf(file, scan, this.layout);
    this.scans.set(file, scan);
    this.loadsByName ||= scan.computed.length > 0;
    for (const gap of gaps) this.#doubt(gap.file ?? file, gap);
    for (const late of files) {
      if (this.layout.isWhole(this.layout.owners.of(late.source))) continue;
      this.reads.add(late.source);
      if (late.isProgram) this.#programs.set(late.path, late.source);
      else this.copies.set(late.path, late.source);
    }
  }
};
function isNodes(file, { code }) {
  const errors = () => parse(readSource(file), file).errors.filter(({ message }) => !message.includes("'return'"));
  return code !== "export-not-found" && errors().length === 0;
}
function chainTo(file, entry, { imports }) {
  const chains = /* @__PURE__ */ new Map([[entry, [entry]]]);
  for (const [module, chain] of chains) {
    for (const imported of imports.get(module) ?? [])
      if (!chains.has(imported)) chains.set(imported, [...chain, imported]);
  }
  return chains.get(file) ?? [entry, file];
}

// packages/build/src/bundle/whole-packages.ts
init_always_loaded();
import { statSync as statSync3 } from "node:fs";
var UNASKED_FILES = 4500;
var UNASKED_BYTES = 64 * 2 ** 20;
var NOT_RUN = /(?<!\/lib(?:\.[\w.]+)?)\.d\.[cm]?ts$|\.(?:[cm]?[jt]s|css)\.map$|\/\.(?:npmignore|gitignore|package-lock\.json)$/;
function filesOfPackages({ placed }) {
  return placed.flatMap(
    ({ dir, home, chain }) => filesBelow(dir, home).flatMap((file) => NOT_RUN.test(file.path) ? [] : { ...file, chain })
  );
}
function packagesToShip(plan, whole, shipping) {
  const added = /* @__PURE__ */ new Map();
  const refusals = [];
  let { layout } = plan;
  for (const { installed, reason } of [...plan.opaque.values(), ...withAddons(plan), ...onlyNamed(plan, shipping)]) {
    if (layout.isWhole(installed)) continue;
    const { name } = installed;
    const chosen = [...whole, ...added.keys()];
    const larger = new Layout(layout.projectDir, [...chosen, installed]);
    if (chosen.every((other) => other.name !== name) && isWithinCap(filesOfPackages(larger))) {
      layout = larger;
      added.set(installed, shippedWhole(`${name} is shipped whole, with its dependencies`, name, reason));
    } else refusals.push(notShipped(name, name, reason));
  }
  return { added, refusals };
}
function withAddons({ addons, layout }) {
  return [...addons.keys()].flatMap((addon) => layout.owners.of(addon) ?? []).map((installed) => ({ installed }));
}
function onlyNamed(plan, { dependencies }) {
  const { owners, projectDir } = plan.layout;
  const own = [...plan.scans].flatMap(([file, scan]) => owners.of(file) ? [] : scan);
  const paths = own.flatMap(({ namedPaths }) => namedPaths.map(({ path }) => relativeTo(projectDir, path)));
  const direct = dependencies.flatMap((name) => findInstalled(name, projectDir) ?? []);
  const byPath = paths.some((path) => path.includes("node_modules"));
  const reachable = byPath ? new Layout(projectDir, direct).whole : plan.loadsByName ? direct : [];
  return reachable.flatMap((installed) => {
    const { name } = installed;
    const mention = new RegExp(
      `(?<!(?:from|import|require|resolve)\\s*\\(?\\s*)(?:["'\`]|node_modules/)${name.replaceAll(".", "\\.")}["'\`/]`
    );
    return name !== "tenon" && own.some(({ text }) => mention.test(text)) ? { installed } : [];
  });
}
function isWithinCap(files) {
  const bytes = () => files.reduce((sum, { source }) => sum + statSync3(source).size, 0);
  return files.length <= UNASKED_FILES && bytes() <= UNASKED_BYTES;
}

// packages/build/src/bundle/whole-project.ts
init_always_loaded();
import { existsSync as existsSync4 } from "node:fs";
import { dirname as dirname3 } from "node:path";
var import_ignore = __toESM(require_ignore(), 1);
var NEEDS_COMPILING = /\.(?:[cm]?ts|[jt]sx)$/;
function shipProject(plan, entry, name, shipping) {
  const { projectDir, owners } = plan.layout;
  const doubts = plan.gaps.filter(({ kind }) => kind !== "lasting");
  const lasting = plan.gaps.filter(({ kind }) => kind === "lasting");
  const reason = doubts[0]?.issue ?? loadedByPackage(plan, entry);
  if (!reason && !shipping.itself) return void 0;
  const own = filesOfProject(plan);
  const notice = (what) => shipping.itself ? [] : [shippedWhole(what, ".", reason)];
  const onlyData = concernOnlyData(doubts, plan);
  if (runsUnbundled(plan) && (shipping.itself || !onlyData)) {
    const imported = [...plan.reads].flatMap((file) => owners.of(file)?.name ?? []);
    const names = /* @__PURE__ */ new Set([...shipping.dependencies, ...shipping.packages.map(({ name: name2 }) => name2), ...imported]);
    const packages = [...names].flatMap((name2) => findInstalled(name2, projectDir) ?? []);
    const layout = new Layout(projectDir, packages);
    if (shipping.itself || isWithinCap([...own, ...filesOfPackages(layout)])) {
      const whole = plan.withoutBundle(entry, name, layout, own);
      whole.issues.push(
        ...plan.issues.filter(({ code, severity }) => code === "import-not-found" && severity === "warning"),
        ...lasting.map(({ issue }) => issue),
        ...notice("The server is shipped whole, with its dependencies")
      );
      return whole;
    }
    plan.issues.push(notShipped("The server", ".", reason));
  }
  if (shipping.itself || doubts.some(isAboutFiles) && isWithinCap(own)) {
    for (const { path, source } of own) if (!plan.files.get(path)) plan.copies.set(path, source);
    if (onlyData) plan.gaps = lasting;
    plan.issues.push(...notice("The server is bundled, and its own files are shipped whole"));
  }
  return void 0;
}
function runsUnbundled({ scans, layout }) {
  const own = [...scans.keys()].filter((file) => !layout.owners.of(file));
  return own.every((file) => isInside(layout.projectDir, file) && !NEEDS_COMPILING.test(file));
}
function isAboutFiles({ kind, issue }) {
  return kind === "unsure" && issue.code === "file-not-carried";
}
function concernOnlyData(doubts, { loadsByName, scans, layout }) {
  const mayStart = [...scans].some(
    ([file, { text, resolutions }]) => !layout.owners.of(file) && (resolutions.length > 0 || /child_process|worker_threads|execa/.test(text))
  );
  return doubts.length > 0 && doubts.every(isAboutFiles) && !loadsByName && !mayStart;
}
function filesOfProject({ reads, layout }) {
  const dir = layout.projectDir;
  const reached = [...reads].filter((file) => !layout.owners.of(file) && existsSync4(file));
  const topOf = (path) => path.split("/")[0];
  const needed = /* @__PURE__ */ new Set(["package.json", ...reached.map((file) => relativeTo(dir, file))]);
  const tracked = new Set(projectFiles(dir));
  const built = new Set([...needed].filter((path) => !tracked.has(path)).map(topOf));
  const patterns = textsIn(packageJsonIn(dir).files).map((pattern) => pattern.replace(/^(!?)(?:\.?\/)?/, "$1/"));
  const published = (0, import_ignore.default)().add(patterns);
  const hiddenButListed = (0, import_ignore.default)().add(patterns.filter((pattern) => /\/\.[^./]/.test(pattern)));
  return filesBelow(dir, CARRIED_FOLDER).filter(({ source }) => {
    const path = relativeTo(dir, source);
    if (needed.has(path)) return true;
    const isHidden = (built.has(topOf(path)) ? path : `/${path}`).includes("/.");
    if (NOT_RUN.test(`/${path}`) || isHidden && !hiddenButListed.ignores(path)) return false;
    return patterns.length > 0 ? published.ignores(path) : tracked.has(path) || built.has(topOf(path));
  });
}
function loadedByPackage({ opaque, reads }, entry) {
  const unreached = (opaque.size > 0 ? filesBelow(dirname3(entry), ".") : []).filter(({ path, source }) => /^\.\/[^.].*\/[^/.]+\.[cm]?js$/.test(path) && !reads.has(source)).filter(({ path }) => !/\/(?:_*tests?_*|scripts|examples?|dist)\//.test(path)).map(({ source }) => readSource(source));
  const isImported = (name) => unreached.some((text) => text.includes(`"${name}"`) || text.includes(`'${name}'`));
  return [...opaque.values()].find(({ installed }) => isImported(installed.name))?.reason;
}

// packages/build/src/bundle/bundler.ts
var Bundler = class {
  #dir;
  #monorepoRoot;
  #compiler;
  constructor(projectDir, monorepoRoot, debug) {
    this.#compiler = new Compiler(monorepoRoot, debug);
    this.#monorepoRoot = monorepoRoot;
    this.#dir = projectDir;
  }
  /** Adds each file that it read to `reads`, whether or not it fails. */
  async bundle(entry, name, stagingDir, reads, { adopted = false, unbundled = false }) {
    const shipping = readShipping(this.#dir, adopted);
    shipping.itself ||= unbundled;
    const plan = await this.#plan(join4(this.#dir, entry), name, shipping, adopted);
    const shared = /* @__PURE__ */ new Map();
    for (const file of [...plan.reads].map(onDisk)) {
      reads.add(file);
      const path = plan.layout.owners.sharedPath(file, this.#monorepoRoot);
      if (path === void 0) continue;
      shared.set(path, relativeTo(this.#dir, file));
      reads.add(join4(plan.layout.owners.of(file)?.dir ?? "", "package.json"));
    }
    const platform = hasErrors(plan.issues) ? void 0 : addPackagesAndAddons(plan, shipping, adopted);
    if (hasErrors(plan.issues)) throw buildFailure(plan.issues);
    addLauncher(plan, platform);
    write(plan, stagingDir);
    const own = [...plan.scans.keys()].filter((file) => !plan.layout.owners.of(file));
    return {
      file: plan.launchedAs,
      paths: [...plan.files.keys(), ...plan.copies.keys()],
      sources: [.../* @__PURE__ */ new Set([entry, ...own.map((file) => relativeTo(this.#dir, file))])],
      shared,
      packageDirs: packageDirsOf(plan),
      variables: [...new Set([...plan.scans.values()].flatMap(({ variables }) => variables))].sort(),
      mayGoUnbundled: plan.bundled.size > 0 && runsUnbundled(plan),
      awaitsAt: plan.awaitsAt,
      platform,
      issues: plan.issues
    };
  }
  /** Frees what the last build did not use. */
  trim() {
    this.#compiler.trim();
  }
  /** Readies a quicker way to repeat the last build. */
  warm() {
    this.#compiler.warm();
  }
  close() {
    return this.#compiler.close();
  }
  /** Bundles again each time that a package turns out to need shipping whole. */
  async #plan(entry, name, shipping, adopted) {
    const whole = [...shipping.packages];
    const notices = [];
    for (; ; ) {
      const plan = new Plan(this.#compiler, new Layout(this.#dir, whole));
      await plan.addMain(entry, name);
      const unbundled = adopted ? shipProject(plan, entry, name, shipping) : void 0;
      if (unbundled) return unbundled;
      await plan.addPrograms();
      plan.issues.push(...plan.gaps.flatMap(({ kind, issue }) => kind === "risky" ? [] : issue));
      const optIns = [...plan.addons].map(([addon, modules]) => optInFor(addon, modules, plan.layout));
      if (!adopted && optIns.some((optIn) => !shipping.native.includes(optIn))) return plan;
      const { added, refusals } = packagesToShip(plan, whole, shipping);
      whole.push(...added.keys());
      notices.push(...added.values());
      if (added.size > 0) continue;
      plan.issues.push(...refusals, ...notices);
      return plan;
    }
  }
};
function packageDirsOf({ bundled, copies, layout }) {
  const files = [...bundled, ...copies.values()].filter((file) => !isInside(distDir, file));
  const ownerOf = (file) => layout.owners.of(file) ?? layout.owners.of(onDisk(file));
  return [...new Set(files.flatMap((file) => ownerOf(file)?.dir ?? []))].sort();
}
function addPackagesAndAddons(plan, { native }, adopted) {
  const { layout } = plan;
  const shipped = [];
  const findings = /* @__PURE__ */ new Map();
  const admit = (addon, optIn, modules, packages) => {
    shipped.push(addon);
    if (native.includes(optIn) || findings.has(optIn)) return;
    findings.set(optIn, {
      ...nativeFinding(addon, optIn, modules, packages, layout),
      severity: adopted ? "warning" : "error"
    });
  };
  for (const [addon, modules] of plan.addons) {
    admit(addon, optInFor(addon, modules, layout), modules, []);
    plan.copies.set(layout.pathOf(addon), addon);
  }
  for (const { source, path, chain } of filesOfPackages(layout)) {
    plan.copies.set(path, source);
    if (path.endsWith(".node")) admit(source, chain.find((name) => native.includes(name)) ?? chain[0] ?? "", [], chain);
  }
  plan.issues.push(...findings.values());
  return shipped.length > 0 ? platformOf(shipped) : void 0;
}
function addLauncher({ files, outFile, launchedAs }, platform) {
  const check = platform ? platformCheck(platform) : "";
  if (outFile !== launchedAs) {
    files.set(launchedAs, `${check}export default (await (await import("./${outFile}")).default)?.default;
`);
  } else if (check) {
    const checked = String(files.get(outFile)).replace(/^(?:#!.*\n)?.*/, (head) => head + check);
    files.set(outFile, checked);
  }
}
function write({ files, copies }, stagingDir) {
  const folders = new Set([...files.keys(), ...copies.keys()].map(dirname4));
  for (const folder of folders) if (folder !== ".") mkdirSync(join4(stagingDir, folder), { recursive: true });
  for (const [path, content] of files) writeFileSync(join4(stagingDir, path), content);
  for (const [path, source] of copies) copyFileSync(source, join4(stagingDir, path));
}

// packages/build/src/describe/describer.ts
init_always_loaded();
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join as join5 } from "node:path";
init_generation();
init_variables();
var PERSONAL = /^(?:USER|LOGNAME|SHELL|LANG|LC_ALL|TERM|TZ)$/;
var HELPER = join5(distDir, "helpers", "describe.cjs");
var JUNK_KEPT = 4096;
var TRACE_WAIT_MS = 1e3;
var Describer = class {
  #standingBy;
  /** Has a process ready for the next program. `earlier` is a generation that it is likely to resemble. */
  warm(earlier) {
    if (this.#standingBy) return;
    const child = startNode(HELPER, ...earlier ? [earlier] : []);
    this.#standingBy = child;
    void child.closed.then(() => {
      if (this.#standingBy === child) this.#standingBy = void 0;
    });
  }
  /** The runtime must be in `root` already. The author's code is there once `bundling` has resolved. */
  async describe(root, bundling, timeoutMs, signal) {
    const order = { argv: [join5(root, PROGRAM_ENTRY), "--full", "__describe"], mark: randomUUID() };
    const startProgram = () => startNode("--require", HELPER, ...order.argv);
    let child = this.#standingBy ? void 0 : startProgram();
    try {
      await bundling;
      signal.throwIfAborted();
      child ??= this.#standingBy ?? startProgram();
      if (child === this.#standingBy) this.#standingBy = void 0;
      return await outcomeOf(child, order, timeoutMs, signal);
    } finally {
      void child?.kill();
    }
  }
  async close() {
    await this.#standingBy?.kill();
  }
};
function startNode(...args) {
  const names = BASIC_VARIABLES.filter((name) => !PERSONAL.test(name));
  const flags = process.versions.bun ? [] : ["--trace-sigint"];
  return spawnChild(launchStaged({ command: process.execPath, args: [...flags, ...args] }, tmpdir(), names));
}
async function outcomeOf(child, order, timeoutMs, signal) {
  const outcome = { junk: "", stderr: "" };
  const finished = new Promise((resolve7) => {
    readOutput(child, order.mark, outcome, resolve7);
    void child.closed.then((exit) => {
      outcome.exit = exit;
      resolve7();
    });
  });
  child.stdin.end(JSON.stringify(order));
  if (await within(finished, timeoutMs, signal) !== TIMED_OUT) return { ...outcome, stderr: child.stderr() };
  await askWhereItIs(child);
  return { junk: outcome.junk, stderr: child.stderr() };
}
function readOutput({ stdout }, mark, outcome, described) {
  let rest;
  stdout.setEncoding("utf8").on("data", (chunk) => {
    if (rest === void 0) {
      const text = outcome.junk + chunk;
      const start = text.indexOf(mark);
      outcome.junk = (start < 0 ? text : text.slice(0, start)).slice(-JUNK_KEPT);
      if (start < 0) return;
      rest = text.slice(start);
    } else rest += chunk;
    const lines = rest.split("\n");
    rest = lines.pop();
    for (const line of lines) {
      if (outcome.description) return;
      if (line.startsWith(mark)) outcome.report = JSON.parse(line.slice(mark.length));
      else if (line.startsWith('{"')) outcome.description = JSON.parse(line);
      if (outcome.description) described();
    }
  });
}
async function askWhereItIs(child) {
  if (child.pid === void 0 || process.platform === "win32") return;
  process.kill(child.pid, "SIGINT");
  await within(child.closed, TRACE_WAIT_MS);
}

// packages/build/src/pipeline/plugin-parts.ts
init_always_loaded();
function joinPlugin(description, program, project, dir) {
  if (!project.isPlugin) return { declared: description, issues: [] };
  const taken = [...program ? [description.name] : [], ...description.servers.map(({ name }) => name)];
  const isAdopted = program !== void 0 && program.protocol !== "tenon";
  const replaced = project.servers.filter(
    (server) => taken.includes(server.name) || isAdopted && startsProject(server, dir)
  );
  project.servers = project.servers.filter((server) => !replaced.includes(server));
  for (const overlay of Object.values(project.overlays)) {
    overlay.settings = overlay.settings.filter((name) => !Object.hasOwn(description.settings, name));
    for (const { mcpServers } of Object.values(overlay.documents))
      for (const { name } of replaced) delete fieldsIn(mcpServers)?.[name];
  }
  const stated = Object.entries(description).filter(([, value]) => value !== void 0);
  const declared = {
    ...description,
    ...identityFrom(project.identities),
    ...Object.fromEntries(stated),
    servers: [...description.servers, ...project.servers],
    settings: { ...project.settings, ...description.settings },
    scriptHooks: project.hooks.length > 0 ? project.hooks : void 0
  };
  return { declared, issues: replaced.map(({ name }) => replacement(name, project.sources.servers ?? ".")) };
}
function startsProject(server, dir) {
  if (server.transport !== "stdio") return false;
  const name = textIn(packageJsonIn(dir).name);
  return [server.command, ...server.args].some(
    (word) => word.includes("${PLUGIN_ROOT}") || word.replace(/(?<=.)@.*/, "") === name
  );
}
function replacement(server, path) {
  const message = `The project's own program takes the place of the server "${server}", whose arguments are not used.`;
  const fix = "Remove the entry, or give it another name if it is another server.";
  return { path, code: "server-replaced", severity: "warning", message, fix };
}

// packages/build/src/pipeline/recycling.ts
init_always_loaded();
import fs, { existsSync as existsSync5, rmdirSync } from "node:fs";
import { dirname as dirname5, join as join6 } from "node:path";
var GENERATIONS_KNOWN = 8;
var Recycler = class {
  #known = /* @__PURE__ */ new Map();
  #spare;
  /** Notes what this builder put into a new generation. */
  remember(generationDir, bulk) {
    this.#known.set(generationDir, bulk);
    for (const dir of [...this.#known.keys()].slice(0, -GENERATIONS_KNOWN)) this.#known.delete(dir);
  }
  /** Removes a generation, which must still have its hash. */
  retire(generationDir) {
    const bulk = this.#known.get(generationDir);
    this.#known.delete(generationDir);
    if (this.#spare || !bulk?.size || !existsSync5(generationDir)) {
      discardGeneration(generationDir);
      return;
    }
    const dir = createStaging(dirname5(generationDir));
    rmdirSync(dir);
    rename(fs, generationDir, dir);
    this.#spare = { dir, bulk };
    stripToBulk(dir, bulk);
  }
  /** Undefined when there is none, or when some of it has been deleted, as with `dist/`. */
  take() {
    const spare = this.#spare;
    this.#spare = void 0;
    if (!spare) return void 0;
    if ([...spare.bulk.keys()].every((path) => existsSync5(join6(spare.dir, path))))
      return new Staging(spare.dir, spare.bulk);
    discard(spare.dir);
    return void 0;
  }
  close() {
    if (this.#spare) discard(this.#spare.dir);
    this.#spare = void 0;
  }
};

// packages/build/src/pipeline/referred.ts
init_always_loaded();
init_generation();
import { copyFileSync as copyFileSync2, existsSync as existsSync6, mkdirSync as mkdirSync2, readdirSync as readdirSync2, readFileSync as readFileSync2, statSync as statSync4 } from "node:fs";
import { dirname as dirname6, join as join7, posix as posix9 } from "node:path";

// packages/build/src/pipeline/references.ts
init_always_loaded();
init_limits();
import { posix as posix8 } from "node:path";
var CODE = /\.(?:[cm]?[jt]sx?|py|rb|pl|php|sh|bash|zsh|ps1|cmd|bat|go|rs|lua)$|(?:^|\/)(?:bin|hooks|scripts)\/[^.]+$/;
var PROSE = /\.(?:mdc?|txt|json|ya?ml|toml)$/i;
var MARK = "\uE000";
var PATH = /\uE000?[\p{L}\p{N}_@.+/-]*[\p{L}\p{N}_/]/gu;
var BARE_ROOT = /\$(?:CLAUDE_|CURSOR_|COPILOT_)?PLUGIN_ROOT\b|\$\{\w*PLUGIN_ROOT:?[-?](?:[^{}]|\{[^{}]*\})*\}/g;
var MIXED_FOLDERS = ["commands", "agents", "rules", "hosts", "node_modules"];
var NEVER = /(?:^|\/)\.(?:git|hg|svn|tenon)(?:\/|$)/;
var IMPLIED = [".js", ".cjs", ".json", "/index.js"];
function referredFiles(files, mentions, scope) {
  const { isPlugin, sources } = scope;
  const tops = scope.tops.filter((top) => !sources.includes(top));
  const found = /* @__PURE__ */ new Set();
  const followed = /* @__PURE__ */ new Set();
  const queue = [...mentions];
  const add = (path) => {
    const [top = path, next] = path.split("/");
    const bringsFolder = top === "scripts" || isPlugin && ![...MIXED_FOLDERS, ...sources].includes(top);
    const folder = top.startsWith(".") && next ? `${top}/${next}` : top;
    const whole = bringsFolder ? folder : path;
    if (followed.has(whole) || NEVER.test(path)) return;
    followed.add(whole);
    for (const file of files.below(whole).filter((each) => !found.has(each))) {
      found.add(file);
      const mention = mentionIn(files, file);
      if (mention) queue.push(mention);
      if (mention && isPlugin && CODE.test(file)) for (const name of namedBy(mention.text, tops)) add(name);
    }
  };
  for (const mention of queue) for (const path of pathsIn(mention, files, scope)) add(path);
  return found;
}
function mentionIn(files, path) {
  const isRead = (CODE.test(path) || PROSE.test(path)) && !path.includes("node_modules/");
  const text = isRead ? files.text(path, MANIFEST_BYTES) : void 0;
  return text === void 0 ? void 0 : { text, from: posix8.dirname(path), isCode: CODE.test(path) };
}
function runsFolder({ text }, programs) {
  const entersIt = /(?:\bcd|--(?:project|directory|cwd|prefix))[ =]["']?\uE000\/?["']?(?:\s|$)/.test(withMarks(text));
  return entersIt || programs.some((name) => text.includes(`
${name} `) || text.includes(`\`${name} `));
}
function withMarks(text) {
  return text.replace(BARE_ROOT, MARK).replace(ROOT_VARIABLES, MARK);
}
function pathsIn({ text, from, isExact, isCode }, files, { isPlugin, sources }) {
  const marked = withMarks(text).replace(/\uE000\\?["']?[/\\]+/g, MARK);
  const isThere = (path, kinds) => path !== "." && !path.startsWith("..") && kinds.includes(files.kindOf(path));
  const isUsers = (path) => {
    const [top = ""] = path.split("/");
    const isPrivate = (top.startsWith(".") || sources.includes(top)) && top !== "scripts" && !isExact && !isCode;
    return isLitter(top) || isPrivate && top !== from.split("/", 1)[0];
  };
  const exists = (path, kinds) => !isUsers(path) && isThere(path, kinds);
  return [...new Set(marked.match(PATH))].flatMap((word) => {
    if (word.startsWith(MARK)) {
      const steps = posix8.normalize(word.slice(MARK.length)).split("/").filter(Boolean);
      const starts = steps.map((_2, dropped) => steps.slice(0, steps.length - dropped).join("/"));
      return starts.find((path) => isThere(path, ["file", "folder", "outside"])) ?? [];
    }
    if (!/[./]/.test(word)) return [];
    const implied = isCode && /^\.\.?\//.test(word) ? IMPLIED.map((ending) => posix8.join(from, word + ending)) : [];
    const required = implied.find((path) => exists(path, ["file"]));
    if (required) return required;
    const endings = [...word.matchAll(/\/(?=([^/]+\/.+))/g)].map(([, ending = ""]) => posix8.normalize(ending));
    const byEnding = endings.filter((path) => isPlugin || path.startsWith("scripts/")).find((path) => exists(path, ["file"]));
    const isScriptAtTop = isPlugin && /^\/[^/]+$/.test(word) && CODE.test(word) && exists(word.slice(1), ["file"]);
    if (word.startsWith("/")) return isScriptAtTop ? word.slice(1) : byEnding ?? [];
    const isFromTop = isExact || word.includes("/") && (isPlugin || /^(?:\.\/)?scripts\//.test(word));
    const kinds = isExact || word.startsWith("../") ? ["file", "folder"] : ["file"];
    const near = from !== "." && (isPlugin || word.startsWith("../") || files.kindOf(posix8.join(from, word)) === "file");
    const places = [...near ? [from] : [], ...isFromTop ? ["."] : []];
    return places.map((place2) => posix8.join(place2, word, ".").replace(/\/$/, "")).find((path) => exists(path, kinds)) ?? byEnding ?? [];
  });
}
function namedBy(code, tops) {
  const words = code.matchAll(
    /(?:\b(?:from|import) +(?=\w)|["'`](?:\.{1,2}\/)*|[)}]\/|\.\.\/)([\w.-]+)(?=["'`/\s;,])/g
  );
  const names = new Set(
    [...words].flatMap(([whole, word = ""]) => /^(?:from|import) /.test(whole) ? word.split(".", 1) : word)
  );
  return tops.filter((top) => names.has(top) || CODE.test(top) && names.has(posix8.parse(top).name));
}

// packages/build/src/pipeline/referred.ts
var HOSTS_OWN = /^(?:\.github\/workflows|native|dev\.tenon)\/|^(?:\.[\w-]*plugin|\.github(?:\/plugin)?|\.agents\/plugins)\/(?:plugin|marketplace)\.json$|^(?:\.?mcp|mcp_config|plugin|manifest|marketplace|tenon|gemini-extension|(?:hooks\/)?hooks)\.json$|^(?:CLAUDE|GEMINI)\.md$|^extension\.(?:toml|json)$/;
var ALWAYS = /^(?:readme|licen[cs]e|notice|copying)(?:[.-].*)?$/i;
var PYTHON_NEEDS = ["pyproject.toml", "uv.lock", "requirements.txt"];
var BUILT = /(?:^|\/)(?:dist|build|out|target|bin|lib|vendor|node_modules)\/|\.(?:jar|wasm|node|exe|dll|so|dylib)$/;
var NOT_MISSED = /^(?:(?:CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY)\.md|.*\.lock|.*-lock\.json|(?:mcp|plugin|gemini-extension|(?:hooks\/|com\.github\.copilot\/hooks\/)?hooks)\.json)$/;
var USUAL_HIDDEN = /^\.(?:git|github|hg|svn|tenon|vscode|idea|husky|venv|devcontainer|agents|\w*_?cache|(?:claude-|codex-|cursor-|muse-)?plugin)$/;
function shipReferred(project, shipping) {
  const { dir, staging, reads, targets, isAsItIs, isPlugin } = shipping;
  const stagingDir = staging.dir;
  const files = filesIn(dir);
  const names = readdirSync2(dir);
  const tops = names.filter(
    (name) => !name.startsWith(".") && !/^(?:node_modules|skills|assets)$|^[A-Z_-]+\.md$/.test(name)
  );
  const mentions = mentionsOf(project, files);
  const isOwnCode = (path) => /\.[cm]?[jt]sx?$/.test(path);
  const sources = isAsItIs ? [] : ["src", ...topsOf([...reads].filter(isOwnCode), dir, project)];
  const referred = referredFiles(files, mentions, { tops, isPlugin, sources });
  if (isPlugin) for (const path of names.filter((name) => ALWAYS.test(name)).flatMap(files.below)) referred.add(path);
  if (isAsItIs) {
    const programs = Object.keys(fieldsIn(packageJsonIn(dir).bin) ?? {});
    const isRun = project.servers.some(usesWholeFolder) || mentions.some((each) => runsFolder(each, programs));
    for (const path of isRun ? projectFiles(dir) : []) referred.add(path);
  }
  if (isPlugin && [...referred].some((path) => path.endsWith(".py"))) {
    for (const path of PYTHON_NEEDS) if (files.kindOf(path) === "file") referred.add(path);
  }
  const skills = new Set(project.components.flatMap(({ kind, path }) => kind === "skill" ? path : []));
  const wanted = [...referred].filter(
    (path) => !HOSTS_OWN.test(path) && !skills.has(path) && !shipsUnasked(project, path)
  );
  const kept = keptPrivate(wanted, project, dir);
  const paths = wanted.filter((path) => !kept.has(path));
  const runsNode = isPlugin && [...referred].some(isOwnCode);
  if (runsNode && existsSync6(join7(dir, "package.json")) && !referred.has("package.json")) paths.push("package.json");
  const issues = paths.filter((path) => existsSync6(join7(stagingDir, path))).map(inTheWay);
  issues.push(...ignoredIssues([...kept]), ...copyShipped({ dir }, paths, { staging, reads, isQuiet: isPlugin }));
  const packageDirs = runsNode ? shipPackages([...referred].filter(isOwnCode), shipping) : [];
  const launcher = project.servers.some(needsLauncher) ? [SERVER_LAUNCHER] : [];
  const ours = [...launcher, ...scriptHookFiles({ scriptHooks: project.hooks })].filter(
    (path) => isNeeded(path, targets)
  );
  for (const path of ours) copy(join7(distDir, "program", path), join7(stagingDir, path));
  const notices = ours.length > 0 ? JSON.parse(readSource(join7(distDir, RUNTIME_NOTICES))) : [];
  return {
    paths: [...paths, ...ours],
    notices,
    issues,
    packageDirs,
    unread: isAsItIs ? leftBehind(project, dir, stagingDir) : []
  };
}
function topsOf(files, dir, project) {
  const paths = files.map((file) => relativeTo(dir, file)).filter((path) => !shipsUnasked(project, path));
  return [...new Set(paths.map((path) => path.replace(/\/.*/s, "")))];
}
function keptPrivate(paths, { servers, hooks }, dir) {
  if (paths.length === 0) return /* @__PURE__ */ new Set();
  const isIgnored = ignoredIn(dir);
  const programs = [...servers.filter((server) => server.transport === "stdio"), ...hooks.map(({ run }) => run)];
  const isProgram = (path) => CODE.test(path) || BUILT.test(path) || programs.some(({ command }) => command.includes(`/${path}`));
  return new Set(paths.filter((path) => !holdsSecrets(posix9.basename(path)) && !isProgram(path) && isIgnored(path)));
}
function ignoredIssues([path, ...more]) {
  if (path === void 0) return [];
  const others = more.slice(0, 3).join(", ") + (more.length > 3 ? ` and ${more.length - 3} more` : "");
  const message = `Git ignores this file, so it may be private, and is left out.${others && ` The same goes for ${others}.`}`;
  const fix = "If the plugin needs it, take it out of .gitignore.";
  return [{ path, code: "secret-not-carried", severity: "warning", message, fix }];
}
function mentionsOf({ components, servers, hooks, overlays }, files) {
  const commands = [...servers.filter(({ transport }) => transport === "stdio"), ...hooks.map(({ run }) => run)];
  const kept = Object.values(overlays).flatMap(({ documents }) => Object.values(documents));
  const copied = Object.values(overlays).flatMap(({ copies }) => Object.values(copies).flatMap(files.below));
  return [
    { text: wordsIn([...commands, ...kept]).join("\n"), from: ".", isExact: true },
    ...components.flatMap(({ kind, path, text }) => {
      const from = posix9.dirname(path);
      if (kind !== "skill") return { text, from };
      const own = from === "." ? [path] : files.below(from);
      const folder = from.startsWith("skills/") ? [] : [{ text: `\${PLUGIN_ROOT}/${from}`, from }];
      return [...folder, ...own.flatMap((file) => mentionIn(files, file) ?? [])];
    }),
    ...copied.flatMap((path) => mentionIn(files, path) ?? [])
  ];
}
function wordsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}
function usesWholeFolder(server) {
  if (server.transport !== "stdio") return false;
  const words = [server.command, ...server.args];
  const namesFile = words.some((word) => /\.(?:[cm]?[jt]s|py|sh|rb|jar)$/.test(word));
  return words.some((word) => /\$\{PLUGIN_ROOT\}\/?$/.test(word)) || server.cwd === "${PLUGIN_ROOT}" && !namesFile;
}
function shipPackages(code, { dir, staging, staysInside }) {
  const mayShip = (path) => !staysInside || isInside(dir, path);
  const text = code.flatMap((path) => path.includes("node_modules/") ? [] : readSource(join7(dir, path))).join("\n");
  const named = dependencyNames(packageJsonIn(dir), "dependencies", "optionalDependencies").filter(
    (name) => ['"', "'", "/"].some((end) => text.includes(name + end))
  );
  const layout = new Layout(
    dir,
    named.flatMap((name) => findInstalled(name, dir) ?? [])
  );
  for (const { source, path } of filesOfPackages(layout).filter(({ source: source2 }) => mayShip(source2)))
    copy(source, join7(staging.dir, posix9.relative(CARRIED_FOLDER, path)));
  return layout.placed.map((placed) => placed.dir).filter(mayShip);
}
function leftBehind({ components, overlays, sources, unread }, dir, stagingDir) {
  const copied = Object.values(overlays).flatMap(({ copies }) => Object.values(copies));
  const known = /* @__PURE__ */ new Set([...[...components, ...unread].map(({ path }) => path), ...copied, ...Object.values(sources)]);
  const stepsTo = (path) => path.split("/").map((_2, at, steps) => steps.slice(0, at + 1).join("/"));
  const isAccounted = (path) => NOT_MISSED.test(path) || stepsTo(path).some((step) => known.has(step)) || existsSync6(join7(stagingDir, path));
  const all = projectFiles(dir);
  const left = new Set(all.filter((path) => !isAccounted(path)));
  const inUse = new Set(all.filter((path) => !left.has(path)).flatMap(stepsTo));
  const highest = new Set([...left].flatMap((path) => stepsTo(path).find((step) => !inUse.has(step)) ?? []));
  const hidden = readdirSync2(dir, { withFileTypes: true }).flatMap((entry) => entry.isDirectory() && entry.name.startsWith(".") ? entry.name : []).filter((name) => !USUAL_HIDDEN.test(name) && !existsSync6(join7(stagingDir, name)));
  return [...highest, ...hidden].map((path) => ({ path, what: "files that nothing refers to" }));
}
function writtenOver(paths, written, { components }) {
  const carried = /* @__PURE__ */ new Set(["package.json", ...components.map(({ path }) => path)]);
  const message = "The plugin refers to this file, but a generation has a host's file at the same path.";
  return paths.filter((path) => Object.hasOwn(written, path) && !carried.has(path)).map((path) => ({ ...inTheWay(path), severity: "warning", message }));
}
function inTheWay(path) {
  const message = "The plugin refers to this file, but a generation keeps its program at the same path.";
  return { path, code: "path-taken", severity: "error", message, fix: "Rename it, and what refers to it." };
}
function copy(source, to) {
  mkdirSync2(dirname6(to), { recursive: true });
  copyFileSync2(source, to);
}
function filesIn(dir) {
  const entryAt = entriesUnder(dir);
  return {
    kindOf: (path) => entryAt(path).kind,
    below: (path) => filesAt(dir, path),
    text(path, maxBytes) {
      const { kind, real } = entryAt(path);
      return kind === "file" && statSync4(real).size <= maxBytes ? readFileSync2(real, "utf8") : void 0;
    }
  };
}

// packages/build/src/pipeline/builder.ts
var Builder = class {
  dir;
  outputDir;
  /** The root of the monorepo that lists the project. */
  monorepoRoot;
  /** Of the newest build. */
  toolchain;
  /** The files that the last good build read, and any build since. */
  reads = /* @__PURE__ */ new Set();
  recycler = new Recycler();
  #options;
  #builtFor;
  #bundler;
  #describer = new Describer();
  #manifests;
  #notices = new NpmNotices();
  #views;
  #reading = /* @__PURE__ */ new Set();
  #lastGeneration;
  constructor(options) {
    this.dir = existingFolder(options.dir);
    if (!options.asItIs) refuseMonorepo(options.dir);
    this.monorepoRoot = options.asItIs ? void 0 : monorepoOf(this.dir)?.root;
    this.outputDir = options.outputDir ? resolve6(options.outputDir) : join8(this.dir, "dist");
    this.#options = options;
    this.#builtFor = builtFor(options.targets);
    this.#manifests = new ManifestWriter(options);
    this.#bundler = new Bundler(this.dir, this.monorepoRoot, options.debug);
    if (statSync5(this.outputDir, { throwIfNoEntry: false })?.isDirectory() === false) {
      const fix = "Move that file, or give --output-dir a folder.";
      throw new TenonError("output_dir_invalid", `${this.outputDir} is a file, so generations cannot go there.`, {
        fix
      });
    }
    if (isInside(this.dir, this.outputDir) && isShipped(relativeTo(this.dir, this.outputDir))) {
      const message = `${this.outputDir} is shipped, so each build would hold the one before.`;
      throw new TenonError("output_dir_invalid", message, { fix: "Give --output-dir another folder." });
    }
  }
  async build(signal = new AbortController().signal) {
    const startedAt = Date.now();
    const reads = /* @__PURE__ */ new Set();
    this.#reading = reads;
    let contents;
    try {
      const toolchain = this.#options.asItIs ? pluginToolchain : requireToolchain(this.dir, this.#options.buildCommand);
      this.toolchain = toolchain;
      const recycles = toolchain === tenonToolchain || toolchain === pluginToolchain;
      const staging = recycles && this.recycler.take() || new Staging(createStaging(this.outputDir));
      const started = { dir: staging.dir, isSealed: (path) => staging.untouched.has(path) };
      const fill = async () => {
        const witness = join8(staging.dir, NOTICES_FILE);
        writeFileSync2(witness, "");
        contents = await this.#fill(toolchain, staging, signal, reads).finally(() => {
          if (!existsSync7(witness)) throw this.#outputDeleted();
        });
        signal.throwIfAborted();
      };
      const { hash, dir, created, setAside } = await stageGeneration(this.outputDir, fill, started);
      if (recycles && created) this.recycler.remember(dir, staging.bulk);
      this.reads = reads;
      this.#bundler.trim();
      this.#lastGeneration = dir;
      if (!this.#options.debug) recordBuild(this.dir, { generationDir: dir, startedAt, sources: this.#ownSources() });
      const built = contents;
      if (setAside) {
        const message = `Something had written into ${dir}, so that folder is now ${setAside}.`;
        const fix = "If another host ran it there, its data is in that folder. Give that host a copy of the generation.";
        built.issues.push({ path: ".", code: "generation-set-aside", severity: "warning", message, fix });
      }
      const manifestPath = join8(dir, existsSync7(join8(dir, "extension.toml")) ? "extension.toml" : GENERATION_FILE);
      return { ...built, name: built.manifest.name, generationHash: hash, generationDir: dir, manifestPath, created };
    } catch (error) {
      for (const file of reads) this.reads.add(file);
      if (signal.aborted) throw new TenonError("cancelled", "The build was cancelled.");
      throw contents && codeOf(error) === "ENOENT" ? this.#outputDeleted() : error;
    }
  }
  /** Counts the build in progress too. */
  hasRead(file) {
    return this.reads.has(file) || this.#reading.has(file);
  }
  /** Readies what the next build will need. */
  warm() {
    if (this.toolchain === tenonToolchain) this.#describer.warm(this.#lastGeneration);
    this.#bundler.warm();
  }
  async close() {
    this.recycler.close();
    await Promise.all([this.#bundler.close(), this.#describer.close()]);
  }
  async #fill(toolchain, staging, signal, reads) {
    const stagingDir = staging.dir;
    const isAsItIs = toolchain === pluginToolchain;
    const own = readProject(this.dir, {
      hasProgram: !isAsItIs,
      except: isAsItIs || toolchain === tenonToolchain ? [] : foldersOfCode(this.dir)
    });
    const project = withSharedParts(own, this, reads);
    const packageDirs = [];
    const job = this.#job(project, stagingDir, signal, reads, packageDirs);
    const issues = [...project.issues, ...ship(project, job, staging, reads)];
    const shippedNames = readdirSync3(stagingDir);
    const { description, program, locate, ...compiled } = await toolchain.compile(job).catch((error) => {
      throw isTenonError(error) && error.code === "build_failed" && error.issues ? buildFailure([...error.issues, ...issues]) : error;
    });
    if (description.tools.some(({ view }) => view)) {
      this.#views ??= new (await import("./views-MYFGXV7F.js")).Views(this.dir);
      const views = await this.#views.write(description, stagingDir, reads, locate);
      compiled.issues.push(...views.issues);
      packageDirs.push(...views.packageDirs);
    }
    const programNames = readdirSync3(stagingDir).filter((name) => !shippedNames.includes(name));
    const joined = joinPlugin(description, program, project, this.dir);
    const isPlugin = isAsItIs || project.isPlugin && toolchain === tenonToolchain;
    const referred = shipReferred(project, {
      ...job,
      staging,
      reads,
      isAsItIs,
      isPlugin,
      staysInside: this.#options.asItIs
    });
    const notices = [...program ? packageDirs : [], ...referred.packageDirs].map((dir) => this.#notices.of(dir));
    const text = renderNotices([...notices, ...compiled.notices ?? referred.notices]);
    writeFileSync2(join8(stagingDir, NOTICES_FILE), text, { flag: "r+" });
    issues.unshift(...compiled.issues);
    issues.push(...joined.issues, ...referred.issues);
    if (hasErrors(issues)) throw buildFailure(issues);
    const manifest = { format: GENERATION_FORMAT, ...joined.declared, ...this.#builtFor, program };
    const movable = programNames.filter((name) => !referred.paths.some((path) => path.startsWith(`${name}/`)));
    const written = this.#manifests.write(manifest, project, { dir: this.dir, staging }, reads, movable);
    issues.push(...writtenOver(referred.paths, written.files, project));
    for (const issue of written.issues) {
      issues.push(issue.path === GENERATION_FILE ? { ...issue, ...locate?.(issue.field ?? "") } : issue);
    }
    if (hasErrors(issues)) throw buildFailure(issues);
    const { components } = project;
    return { manifest, issues, components, carried: written.carried, unread: [...project.unread, ...referred.unread] };
  }
  #outputDeleted() {
    const message = `${this.outputDir} was deleted or moved during the build.`;
    return new TenonError("output_dir_deleted", message, { fix: "Build again." });
  }
  #ownSources() {
    const paths = [...this.reads].filter((file) => !isInside(distDir, file)).map((file) => relativeTo(this.dir, file));
    return paths.filter((path) => !path.includes("node_modules/"));
  }
  #job(project, stagingDir, signal, reads, packageDirs) {
    const { buildCommand, timeoutMs = DESCRIBE_TIMEOUT_MS } = this.#options;
    const bundle = async (entry, name, options = {}) => {
      const bundled = await this.#bundler.bundle(
        entry,
        name,
        stagingDir,
        options.generated ? /* @__PURE__ */ new Set() : reads,
        options
      );
      packageDirs.splice(0, Infinity, ...bundled.packageDirs);
      return bundled;
    };
    const [dir, targets, describer] = [this.dir, this.#builtFor.hosts ?? this.#builtFor.targets, this.#describer];
    const { monorepoRoot } = this;
    return { dir, monorepoRoot, project, stagingDir, targets, buildCommand, timeoutMs, signal, describer, bundle };
  }
};
async function build2(options) {
  const builder = new Builder(options);
  try {
    const result = await builder.build(options.signal);
    unmarkGeneration(builder.dir, result.generationHash);
    return result;
  } finally {
    await builder.close();
  }
}

export {
  Builder,
  build2 as build
};
