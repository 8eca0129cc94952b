import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  buildFailure
} from "./chunk-SYFS2CO2.js";
import {
  lines,
  paragraphs,
  renderFailure,
  renderIssues,
  shownPath
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  red
} from "./chunk-Y22JZESV.js";
import {
  TenonError,
  init_always_loaded,
  init_error,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/write/each.ts
init_always_loaded();
import { availableParallelism } from "node:os";
import { relative, resolve } from "node:path";
init_error();
async function forEachExtension(dirs, terminal, work) {
  const { signal } = terminal;
  const outcomes = [];
  const waiting = dirs.entries();
  async function takeTurns() {
    for (const [index, project] of waiting) {
      if (signal.aborted) return;
      const outcome = await work(project).catch((error) => {
        const failure = toFailure(error);
        if (terminal.format === "human" && !signal.aborted) terminal.progress(`${renderFailureIn(project, failure)}
`);
        return { data: { error: failure }, human: `${red("Failed")} ${shownPath(project)}`, failed: true };
      });
      outcomes[index] = { ...outcome, data: { project, ...outcome.data } };
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeTurns));
  if (signal.aborted) throw new TenonError("cancelled", "Cancelled before every extension was done.");
  const texts = outcomes.map(({ human }) => human);
  return {
    data: outcomes.map(({ data }) => data),
    human: (texts.some((text) => text.includes("\n")) ? paragraphs : lines)(...texts),
    failed: outcomes.some(({ failed }) => failed)
  };
}
function nameGuard() {
  const names = /* @__PURE__ */ new Map();
  return (dir, { name }) => {
    names.delete(dir);
    const [other] = [...names].find(([, taken]) => taken === name) ?? [];
    if (other === void 0) return void names.set(dir, name);
    throw new TenonError("name_taken", `${shownPath(other)} and ${shownPath(dir)} are both named "${name}".`, {
      fix: "Give one of them another name."
    });
  };
}
function renderIssuesIn(dir, issues) {
  return renderIssues(fromHere(dir, issues));
}
function renderFailureIn(dir, failure) {
  const issues = fromHere(dir, failure.issues ?? []);
  const { message } = failure.code === "build_failed" && issues.length > 0 ? buildFailure(issues) : failure;
  return renderFailure({ ...failure, message: `${bold(shownPath(dir))}: ${message}`, issues });
}
function fromHere(dir, issues) {
  return issues.map((issue) => ({ ...issue, path: relative(process.cwd(), resolve(dir, issue.path)) }));
}

export {
  forEachExtension,
  nameGuard,
  renderIssuesIn,
  renderFailureIn,
  fromHere
};
