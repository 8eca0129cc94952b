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
  anyFailed: () => anyFailed,
  renderAgents: () => renderAgents,
  renderHolders: () => renderHolders,
  renderOffer: () => renderOffer,
  renderStatus: () => renderStatus,
  renderStatusList: () => renderStatusList,
  settingHints: () => settingHints
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_GEWAQ7MX = require("./chunk-GEWAQ7MX.cjs");
var import_chunk_Y22JZESV = require("./chunk-Y22JZESV.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var DRIFT = ["behind", "altered", "missing", "unfinished"];
function anyFailed({ installed_in = [] }) {
  return installed_in.some(({ state }) => state === "failed");
}
function renderAgents({ name, installed_in: agents = [] }) {
  const rows = agents.flatMap(({ title, version = "", generation_hash = "", scopes, state, notes = [] }) => {
    const where = scopes.map((scope) => scope === "user" ? scope : `project ${(0, import_chunk_GEWAQ7MX.shownPath)(scope)}`).join(", ");
    const paint = state === "failed" ? import_chunk_Y22JZESV.red : state === "current" || state === "removed" ? import_chunk_Y22JZESV.green : import_chunk_Y22JZESV.yellow;
    return [[title, version, (0, import_chunk_Y22JZESV.dim)((0, import_chunk_GEWAQ7MX.shortHash)(generation_hash)), (0, import_chunk_Y22JZESV.dim)(where), paint(state), notes.join(" ")]];
  });
  const hasDrift = agents.some(({ state }) => DRIFT.includes(state));
  return (0, import_chunk_GEWAQ7MX.lines)(
    (0, import_chunk_GEWAQ7MX.table)(rows, "  "),
    ...agents.map(({ title, error }) => error && `${title}: ${(0, import_chunk_GEWAQ7MX.renderFailure)(error)}`),
    hasDrift && `  To give each agent the approved files again: ${(0, import_chunk_Y22JZESV.cyan)(`tenon approve ${(0, import_chunk_FJEJGZF7.shellWord)(name)}`)}`
  );
}
function agentSummary({ installed_in = [] }) {
  const word = ({ host, state, generation_hash = "" }) => state === "current" ? host : (0, import_chunk_Y22JZESV.yellow)(`${host} (${state}${state === "behind" ? `: ${(0, import_chunk_GEWAQ7MX.shortHash)(generation_hash)}` : ""})`);
  return installed_in.map(word).join(", ");
}
function renderHolders(name, holders) {
  const command = (0, import_chunk_Y22JZESV.cyan)(`tenon remove ${(0, import_chunk_FJEJGZF7.shellWord)(name)} --from ${holders.join(",")}`);
  const text = (0, import_chunk_Y22JZESV.yellow)(`The copy installed in ${holders.join(", ")} runs there as before, until you take it out:`);
  return holders.length > 0 && `${text} ${command}`;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var ORIGINS = {
  variable: "from this command's environment",
  stored: "stored",
  activation: "from the environment of the command that activated it",
  default: "its default"
};
function renderStatusList(extensions) {
  const hasAgents = extensions.some(({ installed_in }) => installed_in);
  const rows = extensions.map((status) => [
    status.name,
    status.version,
    stateOf(status),
    status.dev ? "dev link" : String(status.provenance?.kind ?? status.source),
    String(status.tools?.length ?? 0),
    (0, import_chunk_GEWAQ7MX.shortHash)(status.generation_hash ?? ""),
    ...hasAgents ? [agentSummary(status)] : []
  ]);
  return (0, import_chunk_GEWAQ7MX.listing)(["NAME", "VERSION", "STATE", "SOURCE", "TOOLS", "GENERATION", ...hasAgents ? ["AGENTS"] : []], rows);
}
function renderStatus(status) {
  const { pid, uptime_seconds, health, settings, consent_areas, failure, last_error, diagnostics } = status;
  const source = String(status.provenance?.source ?? status.origin_path ?? status.source);
  const facts = (0, import_chunk_GEWAQ7MX.factTable)({
    source: status.dev ? `dev link to ${status.origin_path}` : source,
    overrides: status.overrides_published && "the installed extension of that name",
    workspace: status.workspace_id,
    generation: status.generation_hash,
    approval: status.approval,
    process: pid !== void 0 && `${pid}, ${health}, up ${uptime_seconds} s`,
    tools: status.tools?.join(", "),
    skills: status.skills?.join(", "),
    commands: status.commands?.join(", "),
    agents: status.agents?.join(", "),
    rules: status.rules?.join(", "),
    settings: settings?.map(settingState).join(", "),
    consent: (0, import_chunk_GEWAQ7MX.consentText)(consent_areas),
    withheld: status.withheld_permissions?.join(", ")
  });
  const fix = status.failure_code === "gave_up" ? `Mend the cause, then run \`tenon enable ${(0, import_chunk_FJEJGZF7.shellWord)(status.name)}\`.` : failure?.fix;
  return (0, import_chunk_GEWAQ7MX.paragraphs)(
    `${(0, import_chunk_Y22JZESV.bold)(status.name)} ${status.version}  ${stateOf(status)}
${facts}`,
    renderAgents(status),
    last_error && status.failure_code !== "login_required" && `${(0, import_chunk_Y22JZESV.red)("last error:")} ${last_error}${fix && !failure?.issues?.length ? `
  ${(0, import_chunk_Y22JZESV.cyan)("fix:")} ${fix}` : ""}`,
    (0, import_chunk_GEWAQ7MX.renderIssues)([...failure?.issues ?? [], ...diagnostics ?? []])
  );
}
function settingState({ name, origin, required }) {
  return `${name} ${origin ? `(${ORIGINS[origin]})` : (required ? import_chunk_Y22JZESV.red : import_chunk_Y22JZESV.dim)("(not set)")}`;
}
function stateOf(status) {
  const { state, failure_code, consecutive_failures, restart_backoff_ms, plugin_state, approval } = status;
  const failures = (0, import_chunk_GEWAQ7MX.count)(consecutive_failures, "failure");
  const login = status.logins_needed && (0, import_chunk_Y22JZESV.yellow)(`needs a login: ${status.logins_needed.map((it) => it.command).join("; ")}`);
  if (login) return state === "active" ? `${(0, import_chunk_Y22JZESV.green)("active")}, ${login}` : login;
  if (restart_backoff_ms > 0) return (0, import_chunk_Y22JZESV.yellow)(`restarting after ${failures} (waits ${restart_backoff_ms} ms)`);
  if (failure_code === "gave_up") return (0, import_chunk_Y22JZESV.red)(`failed: gave up after ${failures}`);
  if (state === "error") return (0, import_chunk_Y22JZESV.red)(`error: ${failure_code ?? "see status"}`);
  if (approval === "review_needed") return (0, import_chunk_Y22JZESV.yellow)("needs approval");
  if (plugin_state && plugin_state !== "ready") return (0, import_chunk_Y22JZESV.yellow)(plugin_state);
  if (state !== "active") return (0, import_chunk_Y22JZESV.dim)(state === "registered" ? "starting" : state);
  if (approval === "modified") return `${(0, import_chunk_Y22JZESV.green)("active")}, ${(0, import_chunk_Y22JZESV.yellow)("a change needs approval")}`;
  return failure_code ? `${(0, import_chunk_Y22JZESV.green)("active")}, ${(0, import_chunk_Y22JZESV.yellow)(`last good generation (${failure_code})`)}` : (0, import_chunk_Y22JZESV.green)("active");
}
function renderOffer({ tools = [], skills = [], commands = [], rules = [] }) {
  const own = Math.max(tools.length - Number(skills.length > 0), 0);
  const prose = Object.entries({ skill: skills, command: commands, rule: rules }).filter(
    ([, { length }]) => length > 0
  );
  return [(0, import_chunk_GEWAQ7MX.count)(own, "tool"), ...prose.map(([noun, { length }]) => (0, import_chunk_GEWAQ7MX.count)(length, noun))].join(", ");
}
function settingHints({ name, settings = [] }) {
  return settings.flatMap(({ name: setting, required, origin }) => {
    const trouble = origin === "variable" || origin === "activation" ? "comes from the environment, and is not stored. To keep it:" : !origin && required && "is not set:";
    return trouble ? `${(0, import_chunk_Y22JZESV.yellow)(`${setting} ${trouble}`)} tenon secrets set ${(0, import_chunk_FJEJGZF7.shellWord)(name)} --env ${(0, import_chunk_FJEJGZF7.shellWord)(setting)}` : [];
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  anyFailed,
  renderAgents,
  renderHolders,
  renderOffer,
  renderStatus,
  renderStatusList,
  settingHints
});
