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
  clock: () => clock,
  consentText: () => consentText,
  count: () => count,
  factTable: () => factTable,
  grouped: () => grouped,
  lines: () => lines,
  listing: () => listing,
  paragraphs: () => paragraphs,
  renderFailure: () => renderFailure,
  renderFewWarnings: () => renderFewWarnings,
  renderIssues: () => renderIssues,
  renderProgress: () => renderProgress,
  renderResult: () => renderResult,
  shortHash: () => shortHash,
  shownPath: () => shownPath,
  table: () => table,
  typedFolder: () => typedFolder,
  warning: () => warning
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_issue)();
var EXCERPT_WIDTH = 120;
var ALIKE_SHOWN = 5;
var WARNINGS_SHOWN = 2;
function table(rows, indent = "") {
  const widths = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, (0, import_chunk_Y22JZESV.widthOf)(cell));
  }
  const pad = (cell, column) => cell + " ".repeat((widths[column] ?? 0) - (0, import_chunk_Y22JZESV.widthOf)(cell));
  return rows.map((row) => (indent + row.map(pad).join("  ")).trimEnd()).join("\n");
}
function listing(headings, rows) {
  return rows.length > 0 ? table([headings.map(import_chunk_Y22JZESV.dim), ...rows]) : "";
}
function factTable(facts, show = String) {
  const rows = Object.entries(facts).flatMap(([label, fact]) => {
    const values = [fact || []].flat().filter(Boolean);
    return values.map((value, index) => [index === 0 ? (0, import_chunk_Y22JZESV.dim)(label) : "", show(value)]);
  });
  return table(rows, "  ");
}
function lines(...parts) {
  return parts.filter(Boolean).join("\n");
}
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function warning(text) {
  return `${(0, import_chunk_Y22JZESV.yellow)("warning:")} ${text}`;
}
function consentText(areas = []) {
  return areas.map(({ area, access }) => `${area}:${access}`).join(", ");
}
function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
function shortHash(hash) {
  return hash.slice(0, 12);
}
function renderIssues(issues) {
  const seen = /* @__PURE__ */ new Map();
  const shown = issues.filter(({ code, severity }) => {
    if (severity !== "error") seen.set(code, (seen.get(code) ?? 0) + 1);
    return severity === "error" || (seen.get(code) ?? 0) <= ALIKE_SHOWN;
  });
  const rest = [...seen].flatMap(([code, all]) => all > ALIKE_SHOWN ? `${all - ALIKE_SHOWN} more of ${code}` : []);
  return paragraphs(
    ...shown.map(renderIssue),
    rest.length > 0 && (0, import_chunk_Y22JZESV.dim)(`${rest.join(", ")}. --json lists every warning.`)
  );
}
function renderFewWarnings(issues) {
  if (issues.length <= WARNINGS_SHOWN) return renderIssues(issues);
  return (0, import_chunk_Y22JZESV.dim)(`The build has ${issues.length} warnings. \`tenon build\` shows them.`);
}
function renderIssue(issue) {
  const severity = (issue.severity === "error" ? import_chunk_Y22JZESV.red : import_chunk_Y22JZESV.yellow)(issue.severity);
  const place = (0, import_chunk_HGA3LSQY.hasPlace)(issue) ? `${(0, import_chunk_Y22JZESV.bold)((0, import_chunk_HGA3LSQY.placeOf)(issue))} ` : "";
  const heading = `${place}${severity} ${(0, import_chunk_Y22JZESV.dim)(issue.code)}: ${issue.message}`;
  return [heading, ...excerpt(issue), `  ${(0, import_chunk_Y22JZESV.cyan)("fix:")} ${issue.fix}`].join("\n");
}
function excerpt({ source_line: text, line, column }) {
  if (text === void 0 || line === void 0) return [];
  const at = (column ?? 1) - 1;
  const start = at < EXCERPT_WIDTH ? 0 : at - EXCERPT_WIDTH / 2;
  const shown = `  ${(0, import_chunk_Y22JZESV.dim)(`${line} |`)} ${text.slice(start, start + EXCERPT_WIDTH)}`;
  if (column === void 0) return [shown];
  const lead = text.slice(start, at).replace(/[^\t]/gu, " ");
  return [shown, `  ${" ".repeat(String(line).length)} ${(0, import_chunk_Y22JZESV.dim)("|")} ${lead}${(0, import_chunk_Y22JZESV.red)("^")}`];
}
function renderFailure({ message, fix, issues }) {
  const summary = `${(0, import_chunk_Y22JZESV.red)("error:")} ${message}${fix ? `
  ${(0, import_chunk_Y22JZESV.cyan)("fix:")} ${fix}` : ""}`;
  return issues?.length ? `${renderIssues(issues)}

${summary}` : summary;
}
function clock(time = /* @__PURE__ */ new Date()) {
  return time.toTimeString().slice(0, 8);
}
function shownPath(path) {
  return (0, import_chunk_FJEJGZF7.shellWord)(fromHere(path));
}
function typedFolder(path) {
  return fromHere(path).replace(/^(?![./\\]|[A-Za-z]:)/, `.${import_node_path.sep}`);
}
function fromHere(path) {
  const way = (0, import_node_path.relative)(process.cwd(), path);
  const isBelow = !way.startsWith("..") && !(0, import_node_path.isAbsolute)(way);
  return isBelow ? way.replace(/^-/, "./-") || "." : path;
}
function renderResult(content, structured) {
  const [only] = content;
  const onlyRepeats = content.length === 1 && only?.type === "text" && only.text === JSON.stringify(structured);
  if (structured !== void 0 && (content.length === 0 || onlyRepeats)) return JSON.stringify(structured, null, 2);
  return content.map(renderBlock).join("\n");
}
function renderBlock(block) {
  switch (block.type) {
    case "text":
      return block.text;
    case "resource":
      return "text" in block.resource ? block.resource.text : (0, import_chunk_Y22JZESV.dim)(`[resource ${block.resource.uri}]`);
    case "resource_link":
      return (0, import_chunk_Y22JZESV.dim)(`[link ${block.uri}]`);
    default:
      return (0, import_chunk_Y22JZESV.dim)(
        `[${block.type} ${block.mimeType}, ${Buffer.byteLength(block.data ?? "", "base64")} bytes; --json has the data]`
      );
  }
}
function renderProgress({ progress, total, message }) {
  return (0, import_chunk_Y22JZESV.dim)(
    [total === void 0 ? progress : `${progress}/${total}`, message].filter((part) => part !== void 0).join(" ")
  );
}
function grouped(pairs) {
  const names = /* @__PURE__ */ new Map();
  for (const [label, name] of pairs) names.set(label, names.has(label) ? `${names.get(label)}, ${name}` : name);
  return [...names];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  clock,
  consentText,
  count,
  factTable,
  grouped,
  lines,
  listing,
  paragraphs,
  renderFailure,
  renderFewWarnings,
  renderIssues,
  renderProgress,
  renderResult,
  shortHash,
  shownPath,
  table,
  typedFolder,
  warning
});
