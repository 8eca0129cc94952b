import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { benchDir } from "./install.mjs";
import { isMissed } from "./rows.mjs";

const { dependencies: versions } = JSON.parse(readFileSync(join(benchDir, "package.json"), "utf8"));

const columns = {
  floor: "Floor",
  tenon: "tenon",
  sdk1: `SDK ${versions["@modelcontextprotocol/sdk"]}`,
  sdk2: `SDK ${versions["@modelcontextprotocol/server"]}`,
  tmcp: `tmcp ${versions.tmcp}`,
  xmcp: `xmcp ${versions.xmcp}`,
};

export function machine() {
  return `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
}

/** Markdown. `aligned` pads the cells, for a terminal. */
export function renderReport({ machine, rows }, { aligned = true } = {}) {
  const compared = rows.filter((row) => "tenon" in row.values);
  const alone = rows.filter((row) => !compared.includes(row));
  const subjectCells = (row) => Object.keys(columns).map((subject) => subjectCell(row.values, subject));
  const baselineCells = ({ values }) => [figure(values.measured), "baseline" in values ? figure(values.baseline) : ""];
  const tables = [
    table(Object.values(columns), compared, subjectCells, aligned),
    table(["tenon", "Baseline"], alone, baselineCells, aligned),
  ];
  return [`${machine}.`, ...tables.filter(Boolean)].join("\n\n");
}

export function writeDocs(report) {
  const page = join(benchDir, "../docs/performance.md");
  const figures = /(?<=<!-- figures -->\n).*(?=<!-- \/figures -->)/s;
  const text = readFileSync(page, "utf8");
  if (!figures.test(text)) throw new Error(`${page} has lost its <!-- figures --> markers.`);
  writeFileSync(page, text.replace(figures, `${renderReport(report, { aligned: false })}\n`));
}

function table(headings, rows, cellsOf, aligned) {
  if (rows.length === 0) return undefined;
  const head = ["Measure", ...headings, "Ratio", "Target"];
  const body = rows.map((row) => [row.measure, ...cellsOf(row), ratioCell(row), targetCell(row)]);
  const widths = head.map((_, column) =>
    aligned ? Math.max(...[head, ...body].map((cells) => cells[column].length)) : 0,
  );
  const rule = widths.map((width) => "---".padEnd(width, "-"));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [head, rule, ...body].map(line).join("\n");
}

/** A peer's tuned form, then in brackets the form that its own guide gives. */
function subjectCell(values, subject) {
  if (!(subject in values)) return "";
  const plain = values[`${subject}-plain`];
  return figure(values[subject]) + (plain === undefined ? "" : ` (${figure(plain)})`);
}

function figure(value) {
  return value.toLocaleString("en-US", { maximumFractionDigits: value < 100 ? 1 : 0 });
}

function ratioCell({ ratio, against }) {
  return ratio === undefined ? "" : `${ratio.toFixed(2)}× ${against}`;
}

function targetCell(row) {
  if (!row.target) return "";
  const { none, limit, atMost, atLeast } = row.target;
  const bound = limit ? `≤ ${limit}` : atMost ? `≤ ${atMost}×` : `≥ ${atLeast}×`;
  return `${none ? "none" : bound}: ${isMissed(row) ? "**missed**" : "met"}`;
}
