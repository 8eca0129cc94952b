import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  count
} from "./chunk-GEWAQ7MX.js";
import {
  dim,
  green,
  red,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/output/changes.ts
init_always_loaded();
var FILES_NAMED = 5;
var marks = { added: green("+"), removed: red("-"), changed: yellow("~") };
function changeLines(changes, { model_text, undeclared_servers: unseen = [] }) {
  const files = changes.filter(({ kind }) => kind === "file");
  const others = changes.filter(({ kind }) => kind !== "file");
  return [
    ...others.flatMap(linesOf),
    ...files.length > FILES_NAMED ? [`${marks.changed} ${count(files.length, "file")}`] : files.flatMap(linesOf),
    ...model_text === void 0 ? [] : [modelTextLine(changes, model_text, unseen.length > 0)],
    ...unseen.map(
      (name) => yellow(`Not compared: the server ${name} does not declare its tools, prompts and resources, and was not run.`)
    ),
    verdict(changes, unseen.length > 0)
  ].map(oneLine);
}
function linesOf({ change, kind, name, breaking, differences = [] }) {
  const label = kind === "mcp_resource" ? "MCP resource" : kind;
  return [
    `${marks[change]} ${label} ${name}${breaking ? `  ${red("breaking")}` : ""}`,
    ...differences.map((each) => each.breaking ? `  ${red("!")} ${each.detail}` : `    ${dim(each.detail)}`)
  ];
}
function modelTextLine(changes, total, isPartial) {
  const delta = changes.reduce((sum, { model_text_delta = 0 }) => sum + model_text_delta, 0);
  const step = delta === 0 ? "as before" : `${Math.abs(delta)} ${delta > 0 ? "more" : "fewer"} than before`;
  return `The model is given ${count(total, "character")}${isPartial ? " of declared text" : ""}, ${step}.`;
}
function verdict(changes, isPartial) {
  const breaks = changes.filter(({ breaking }) => breaking).length;
  if (breaks > 0) return red(`${count(breaks, "change")} can break its users.`);
  if (changes.length === 0) return "The files are the same.";
  return isPartial ? "Nothing that was compared breaks its users." : green("Nothing that it declares breaks its users.");
}
function oneLine(text) {
  return text.replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
}

export {
  changeLines,
  oneLine
};
