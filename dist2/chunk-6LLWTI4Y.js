import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  askOnTerminal
} from "./chunk-XLUYZ7YD.js";
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import {
  inputFrom
} from "./chunk-DPO3ODEY.js";
import {
  renderProgress,
  renderResult,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  dim
} from "./chunk-Y22JZESV.js";
import {
  TenonError,
  init_always_loaded,
  init_error
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/run/catalog.ts
init_always_loaded();
init_error();
var toolList = async (_, flags) => {
  const query = { agent: flags.agent };
  const { tools } = await (await openDaemon(flags)).request("GET /api/tools", { query });
  const rows = tools.map((tool) => [tool.id, dim(tool.readOnly ? "read-only" : ""), firstLine(tool.description)]);
  return { data: tools, human: table(rows) || noneHere("tools") };
};
var toolInvoke = async ([id = ""], flags, terminal) => {
  const input = await inputFrom(flags);
  return invokeTool(await openDaemon(flags), id, input, flags, terminal);
};
async function invokeTool(daemon, id, input, flags, terminal) {
  const body = { input, agent: flags.agent, session_id: flags.session, client: "cli", asks: terminal.interactive };
  const open = /* @__PURE__ */ new Map();
  let asking = Promise.resolve();
  const answer = async (question, closed) => {
    const reply = await askOnTerminal(question.params, terminal, closed);
    await daemon.request("POST /api/questions/:id/answer", { id: question.id, body: reply });
  };
  try {
    for await (const { event, data } of await daemon.events("POST /api/tools/:id/invoke", { id, body })) {
      if (event === "result") {
        const { content, structured } = data.result;
        return { data, human: renderResult(content, structured) };
      }
      if (event === "progress") terminal.progress(renderProgress(data));
      const question = data;
      if (event === "question_closed") open.get(question.id)?.abort();
      if (event === "question") {
        const closing = new AbortController();
        open.set(question.id, closing);
        asking = asking.then(() => answer(question, closing.signal)).catch(() => {
        });
      }
    }
  } finally {
    for (const closing of open.values()) closing.abort();
  }
  throw new TenonError("daemon_lost", "The daemon ended the call without a result.", { fix: "Run the command again." });
}
var skillList = async (_, flags) => {
  const skills = (await skillsFor(flags)).map(({ text: _2, ...skill }) => skill);
  const rows = skills.map(({ name, description }) => [name, firstLine(description)]);
  return { data: skills, human: table(rows) || noneHere("skills") };
};
var skillShow = async ([name], flags) => {
  const skills = await skillsFor(flags);
  const skill = skills.find((candidate) => candidate.name === name);
  if (skill) return { data: skill, human: skill.text.trimEnd() };
  const near = skills.find((candidate) => candidate.name.endsWith(`:${name}`));
  throw new TenonError("skill_not_found", `There is no skill ${name}.`, {
    fix: near ? `Did you mean ${near.name}?` : "See the names with `tenon skill list`."
  });
};
async function skillsFor(flags) {
  const query = { agent: flags.agent };
  return (await (await openDaemon(flags)).request("GET /api/skills", { query })).skills;
}
function firstLine(text = "") {
  return text.split("\n")[0] ?? "";
}
function noneHere(things) {
  return `No ${things} here. See \`tenon list\` for the extensions and their states.`;
}

export {
  toolList,
  toolInvoke,
  invokeTool,
  skillList,
  skillShow
};
