import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  NESTING_LEVELS,
  init_always_loaded,
  init_limits
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/documents/source.ts
init_always_loaded();
init_limits();
var FINDINGS_PER_FILE = 200;
var LONGEST_QUOTED_LINE = 2e3;
var SourceText = class {
  path;
  text;
  issues;
  errorCount = 0;
  #warningCount = 0;
  #lineStarts;
  /** `path` is the file's name in issues, which are added to `issues`. With no text, they have no position. */
  constructor(path, text, issues = []) {
    this.path = path;
    this.text = text;
    this.issues = issues;
  }
  error(offset, code, message, fix) {
    this.report(offset, { code, severity: "error", message, fix });
  }
  warn(offset, code, message, fix) {
    this.report(offset, { code, severity: "warning", message, fix });
  }
  report(offset, finding) {
    const { severity } = finding;
    const count = severity === "error" ? ++this.errorCount : ++this.#warningCount;
    if (count <= FINDINGS_PER_FILE) this.issues.push({ path: this.path, ...this.#position(offset), ...finding });
    if (count !== FINDINGS_PER_FILE + 1) return;
    const message = `Only the first ${FINDINGS_PER_FILE} ${severity}s of this file are shown.`;
    this.issues.push({ path: this.path, code: "too-many-issues", severity, message, fix: "Fix those and run again." });
  }
  #position(offset) {
    if (this.text === "") return {};
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const index = this.#lineStarts.findLastIndex((start2) => start2 <= offset);
    const start = this.#lineStarts[index] ?? 0;
    const text = this.text.slice(start, (this.#lineStarts[index + 1] ?? this.text.length + 1) - 1);
    return {
      line: index + 1,
      column: offset - start + 1,
      ...text.length <= LONGEST_QUOTED_LINE && { source_line: text }
    };
  }
};
var MAX_TOKENS = 1e5;
function attach(parent, key, child) {
  const members = parent.value;
  if (key !== "__proto__") members[key] = child.value;
  else
    Object.defineProperty(members, key, { value: child.value, enumerable: true, writable: true, configurable: true });
  parent.place.children ??= /* @__PURE__ */ new Map();
  parent.place.children.set(key, child.place);
}
var Abandoned = class extends Error {
};
function refuseNesting(source, offset) {
  const message = `Values are nested too deeply; the limit is ${NESTING_LEVELS} levels.`;
  source.error(offset, "nesting-too-deep", message, "Flatten this value.");
}
function checkDepth(source, depth, offset) {
  if (depth <= NESTING_LEVELS) return;
  refuseNesting(source, offset);
  throw new Abandoned();
}
function checkBulk(source, tokens) {
  let [depth, count] = [0, 0];
  for (const { text, offset } of tokens) {
    if (text === "[" || text === "{") checkDepth(source, ++depth, offset);
    else if (text === "]" || text === "}") depth--;
    if (++count <= MAX_TOKENS) continue;
    const message = `The file has too many keys and values; the limit is ${MAX_TOKENS} tokens.`;
    source.error(offset, "too-many-values", message, "Move bulk data to a file of its own.");
    throw new Abandoned();
  }
}

export {
  SourceText,
  attach,
  Abandoned,
  refuseNesting,
  checkDepth,
  checkBulk
};
