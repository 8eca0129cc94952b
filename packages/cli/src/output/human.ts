import type { Failure } from "@tenon/contract/error";
import { type Issue, placeOf } from "@tenon/contract/issue";
import { bold, cyan, dim, red, widthOf, yellow } from "./style.ts";

const EXCERPT_WIDTH = 120;

/** Rows as aligned columns. */
export function table(rows: string[][], indent: string = ""): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => (indent + row.map(pad).join("  ")).trimEnd()).join("\n");
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}

export function renderIssues(issues: readonly Issue[]): string {
  return issues.map(renderIssue).join("\n\n");
}

function renderIssue(issue: Issue): string {
  const severity = (issue.severity === "error" ? red : yellow)(issue.severity);
  const heading = `${bold(placeOf(issue))} ${severity} ${dim(issue.code)}: ${issue.message}`;
  return [heading, ...excerpt(issue), `  ${cyan("fix:")} ${issue.fix}`].join("\n");
}

/** The offending line with a caret under the column, cut to the part around it when it is long. */
function excerpt({ source_line: text, line, column }: Issue): string[] {
  if (text === undefined || line === undefined) return [];
  const at = (column ?? 1) - 1;
  const start = at < EXCERPT_WIDTH ? 0 : at - EXCERPT_WIDTH / 2;
  const shown = `  ${dim(`${line} |`)} ${text.slice(start, start + EXCERPT_WIDTH)}`;
  if (column === undefined) return [shown];
  const lead = text.slice(start, at).replace(/[^\t]/gu, " ");
  return [shown, `  ${" ".repeat(String(line).length)} ${dim("|")} ${lead}${red("^")}`];
}

export function renderFailure({ message, fix, issues }: Failure): string {
  const summary = `${red("error:")} ${message}${fix ? `\n  ${cyan("fix:")} ${fix}` : ""}`;
  return issues?.length ? `${renderIssues(issues)}\n\n${summary}` : summary;
}

/** The local time of day. */
export function clock(time: Date = new Date()): string {
  return time.toTimeString().slice(0, 8);
}
