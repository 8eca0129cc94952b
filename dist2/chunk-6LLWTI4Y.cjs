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
  invokeTool: () => invokeTool,
  skillList: () => skillList,
  skillShow: () => skillShow,
  toolInvoke: () => toolInvoke,
  toolList: () => toolList
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_XLUYZ7YD = require("./chunk-XLUYZ7YD.cjs");
var import_chunk_NBNH5XBX = require("./chunk-NBNH5XBX.cjs");
var import_chunk_DPO3ODEY = require("./chunk-DPO3ODEY.cjs");
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var toolList = async (_, flags) => {
  const query = { agent: flags.agent };
  const { tools } = await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/tools", { query });
  const rows = tools.map((tool) => [tool.id, (0, import_chunk_Y22JZESV.dim)(tool.readOnly ? "read-only" : ""), firstLine(tool.description)]);
  return { data: tools, human: (0, import_chunk_GEWAQ7MX.table)(rows) || noneHere("tools") };
};
var toolInvoke = async ([id = ""], flags, terminal) => {
  const input = await (0, import_chunk_DPO3ODEY.inputFrom)(flags);
  return invokeTool(await (0, import_chunk_NBNH5XBX.openDaemon)(flags), id, input, flags, terminal);
};
async function invokeTool(daemon, id, input, flags, terminal) {
  const body = { input, agent: flags.agent, session_id: flags.session, client: "cli", asks: terminal.interactive };
  const open = /* @__PURE__ */ new Map();
  let asking = Promise.resolve();
  const answer = async (question, closed) => {
    const reply = await (0, import_chunk_XLUYZ7YD.askOnTerminal)(question.params, terminal, closed);
    await daemon.request("POST /api/questions/:id/answer", { id: question.id, body: reply });
  };
  try {
    for await (const { event, data } of await daemon.events("POST /api/tools/:id/invoke", { id, body })) {
      if (event === "result") {
        const { content, structured } = data.result;
        return { data, human: (0, import_chunk_GEWAQ7MX.renderResult)(content, structured) };
      }
      if (event === "progress") terminal.progress((0, import_chunk_GEWAQ7MX.renderProgress)(data));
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
  throw new import_chunk_HGA3LSQY.TenonError("daemon_lost", "The daemon ended the call without a result.", { fix: "Run the command again." });
}
var skillList = async (_, flags) => {
  const skills = (await skillsFor(flags)).map(({ text: _2, ...skill }) => skill);
  const rows = skills.map(({ name, description }) => [name, firstLine(description)]);
  return { data: skills, human: (0, import_chunk_GEWAQ7MX.table)(rows) || noneHere("skills") };
};
var skillShow = async ([name], flags) => {
  const skills = await skillsFor(flags);
  const skill = skills.find((candidate) => candidate.name === name);
  if (skill) return { data: skill, human: skill.text.trimEnd() };
  const near = skills.find((candidate) => candidate.name.endsWith(`:${name}`));
  throw new import_chunk_HGA3LSQY.TenonError("skill_not_found", `There is no skill ${name}.`, {
    fix: near ? `Did you mean ${near.name}?` : "See the names with `tenon skill list`."
  });
};
async function skillsFor(flags) {
  const query = { agent: flags.agent };
  return (await (await (0, import_chunk_NBNH5XBX.openDaemon)(flags)).request("GET /api/skills", { query })).skills;
}
function firstLine(text = "") {
  return text.split("\n")[0] ?? "";
}
function noneHere(things) {
  return `No ${things} here. See \`tenon list\` for the extensions and their states.`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  invokeTool,
  skillList,
  skillShow,
  toolInvoke,
  toolList
});
