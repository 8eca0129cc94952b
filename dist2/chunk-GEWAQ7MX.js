import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  bold,
  cyan,
  dim,
  red,
  widthOf,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  hasPlace,
  init_always_loaded,
  init_issue,
  placeOf
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/output/human.ts
init_always_loaded();
init_issue();
import { isAbsolute, relative, sep } from "node:path";
var EXCERPT_WIDTH = 120;
var ALIKE_SHOWN = 5;
var WARNINGS_SHOWN = 2;
function table(rows, indent = "") {
  const widths = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const pad = (cell, column) => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => (indent + row.map(pad).join("  ")).trimEnd()).join("\n");
}
function listing(headings, rows) {
  return rows.length > 0 ? table([headings.map(dim), ...rows]) : "";
}
function factTable(facts, show = String) {
  const rows = Object.entries(facts).flatMap(([label, fact]) => {
    const values = [fact || []].flat().filter(Boolean);
    return values.map((value, index) => [index === 0 ? dim(label) : "", show(value)]);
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
  return `${yellow("warning:")} ${text}`;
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
    rest.length > 0 && dim(`${rest.join(", ")}. --json lists every warning.`)
  );
}
function renderFewWarnings(issues) {
  if (issues.length <= WARNINGS_SHOWN) return renderIssues(issues);
  return dim(`The build has ${issues.length} warnings. \`tenon build\` shows them.`);
}
function renderIssue(issue) {
  const severity = (issue.severity === "error" ? red : yellow)(issue.severity);
  const place = hasPlace(issue) ? `${bold(placeOf(issue))} ` : "";
  const heading = `${place}${severity} ${dim(issue.code)}: ${issue.message}`;
  return [heading, ...excerpt(issue), `  ${cyan("fix:")} ${issue.fix}`].join("\n");
}
function excerpt({ source_line: text, line, column }) {
  if (text === void 0 || line === void 0) return [];
  const at = (column ?? 1) - 1;
  const start = at < EXCERPT_WIDTH ? 0 : at - EXCERPT_WIDTH / 2;
  const shown = `  ${dim(`${line} |`)} ${text.slice(start, start + EXCERPT_WIDTH)}`;
  if (column === void 0) return [shown];
  const lead = text.slice(start, at).replace(/[^\t]/gu, " ");
  return [shown, `  ${" ".repeat(String(line).length)} ${dim("|")} ${lead}${red("^")}`];
}
function renderFailure({ message, fix, issues }) {
  const summary = `${red("error:")} ${message}${fix ? `
  ${cyan("fix:")} ${fix}` : ""}`;
  return issues?.length ? `${renderIssues(issues)}

${summary}` : summary;
}
function clock(time = /* @__PURE__ */ new Date()) {
  return time.toTimeString().slice(0, 8);
}
function shownPath(path) {
  return shellWord(fromHere(path));
}
function typedFolder(path) {
  return fromHere(path).replace(/^(?![./\\]|[A-Za-z]:)/, `.${sep}`);
}
function fromHere(path) {
  const way = relative(process.cwd(), path);
  const isBelow = !way.startsWith("..") && !isAbsolute(way);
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
      return "text" in block.resource ? block.resource.text : dim(`[resource ${block.resource.uri}]`);
    case "resource_link":
      return dim(`[link ${block.uri}]`);
    default:
      return dim(
        `[${block.type} ${block.mimeType}, ${Buffer.byteLength(block.data ?? "", "base64")} bytes; --json has the data]`
      );
  }
}
function renderProgress({ progress, total, message }) {
  return dim(
    [total === void 0 ? progress : `${progress}/${total}`, message].filter((part) => part !== void 0).join(" ")
  );
}
function grouped(pairs) {
  const names = /* @__PURE__ */ new Map();
  for (const [label, name] of pairs) names.set(label, names.has(label) ? `${names.get(label)}, ${name}` : name);
  return [...names];
}

export {
  table,
  listing,
  factTable,
  lines,
  paragraphs,
  warning,
  consentText,
  count,
  shortHash,
  renderIssues,
  renderFewWarnings,
  renderFailure,
  clock,
  shownPath,
  typedFolder,
  renderResult,
  renderProgress,
  grouped
};
