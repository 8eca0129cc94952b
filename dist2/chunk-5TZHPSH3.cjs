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
  forEachExtension: () => forEachExtension,
  fromHere: () => fromHere,
  nameGuard: () => nameGuard,
  renderFailureIn: () => renderFailureIn,
  renderIssuesIn: () => renderIssuesIn
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_SYFS2CO2 = require("./chunk-SYFS2CO2.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
async function forEachExtension(dirs, terminal, work) {
  const { signal } = terminal;
  const outcomes = [];
  const waiting = dirs.entries();
  async function takeTurns() {
    for (const [index, project] of waiting) {
      if (signal.aborted) return;
      const outcome = await work(project).catch((error) => {
        const failure = (0, import_chunk_HGA3LSQY.toFailure)(error);
        if (terminal.format === "human" && !signal.aborted) terminal.progress(`${renderFailureIn(project, failure)}
`);
        return { data: { error: failure }, human: `${(0, import_chunk_Y22JZESV.red)("Failed")} ${(0, import_chunk_GEWAQ7MX.shownPath)(project)}`, failed: true };
      });
      outcomes[index] = { ...outcome, data: { project, ...outcome.data } };
    }
  }
  await Promise.all(Array.from({ length: (0, import_node_os.availableParallelism)() }, takeTurns));
  if (signal.aborted) throw new import_chunk_HGA3LSQY.TenonError("cancelled", "Cancelled before every extension was done.");
  const texts = outcomes.map(({ human }) => human);
  return {
    data: outcomes.map(({ data }) => data),
    human: (texts.some((text) => text.includes("\n")) ? import_chunk_GEWAQ7MX.paragraphs : import_chunk_GEWAQ7MX.lines)(...texts),
    failed: outcomes.some(({ failed }) => failed)
  };
}
function nameGuard() {
  const names = /* @__PURE__ */ new Map();
  return (dir, { name }) => {
    names.delete(dir);
    const [other] = [...names].find(([, taken]) => taken === name) ?? [];
    if (other === void 0) return void names.set(dir, name);
    throw new import_chunk_HGA3LSQY.TenonError("name_taken", `${(0, import_chunk_GEWAQ7MX.shownPath)(other)} and ${(0, import_chunk_GEWAQ7MX.shownPath)(dir)} are both named "${name}".`, {
      fix: "Give one of them another name."
    });
  };
}
function renderIssuesIn(dir, issues) {
  return (0, import_chunk_GEWAQ7MX.renderIssues)(fromHere(dir, issues));
}
function renderFailureIn(dir, failure) {
  const issues = fromHere(dir, failure.issues ?? []);
  const { message } = failure.code === "build_failed" && issues.length > 0 ? (0, import_chunk_SYFS2CO2.buildFailure)(issues) : failure;
  return (0, import_chunk_GEWAQ7MX.renderFailure)({ ...failure, message: `${(0, import_chunk_Y22JZESV.bold)((0, import_chunk_GEWAQ7MX.shownPath)(dir))}: ${message}`, issues });
}
function fromHere(dir, issues) {
  return issues.map((issue) => ({ ...issue, path: (0, import_node_path.relative)(process.cwd(), (0, import_node_path.resolve)(dir, issue.path)) }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  forEachExtension,
  fromHere,
  nameGuard,
  renderFailureIn,
  renderIssuesIn
});
