import type { Change, Coverage } from "@tenon/contract/review";
import { count } from "./human.ts";
import { dim, green, red, yellow } from "./style.ts";

const FILES_NAMED = 5;
const marks = { added: green("+"), removed: red("-"), changed: yellow("~") };

/** What changed, how much text the model is given, what was not seen, and the verdict. */
export function changeLines(changes: Change[], { model_text, undeclared_servers: unseen = [] }: Coverage): string[] {
  const files = changes.filter(({ kind }) => kind === "file");
  const others = changes.filter(({ kind }) => kind !== "file");
  return [
    ...others.flatMap(linesOf),
    ...(files.length > FILES_NAMED ? [`${marks.changed} ${count(files.length, "file")}`] : files.flatMap(linesOf)),
    ...(model_text === undefined ? [] : [modelTextLine(changes, model_text, unseen.length > 0)]),
    ...unseen.map((name) =>
      yellow(`Not compared: the server ${name} does not declare its tools, prompts and resources, and was not run.`),
    ),
    verdict(changes, unseen.length > 0),
  ].map(oneLine);
}

function linesOf({ change, kind, name, breaking, differences = [] }: Change): string[] {
  const label = kind === "mcp_resource" ? "MCP resource" : kind;
  return [
    `${marks[change]} ${label} ${name}${breaking ? `  ${red("breaking")}` : ""}`,
    ...differences.map((each) => (each.breaking ? `  ${red("!")} ${each.detail}` : `    ${dim(each.detail)}`)),
  ];
}

function modelTextLine(changes: Change[], total: number, isPartial: boolean): string {
  const delta = changes.reduce((sum, { model_text_delta = 0 }) => sum + model_text_delta, 0);
  const step = delta === 0 ? "as before" : `${Math.abs(delta)} ${delta > 0 ? "more" : "fewer"} than before`;
  return `The model is given ${count(total, "character")}${isPartial ? " of declared text" : ""}, ${step}.`;
}

function verdict(changes: Change[], isPartial: boolean): string {
  const breaks = changes.filter(({ breaking }) => breaking).length;
  if (breaks > 0) return red(`${count(breaks, "change")} can break its users.`);
  if (changes.length === 0) return "The files are the same.";
  return isPartial
    ? "Nothing that was compared breaks its users."
    : green("Nothing that it declares breaks its users.");
}

/** A line break in a package's own text could pass for a row of ours. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, (space) => (space.includes("\n") ? " " : space));
}
