import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  consentText,
  count,
  factTable,
  lines,
  listing,
  paragraphs,
  renderFailure,
  renderIssues,
  shortHash,
  shownPath,
  table
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  cyan,
  dim,
  green,
  red,
  yellow
} from "./chunk-Y22JZESV.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/output/agents.ts
init_always_loaded();
var DRIFT = ["behind", "altered", "missing", "unfinished"];
function anyFailed({ installed_in = [] }) {
  return installed_in.some(({ state }) => state === "failed");
}
function renderAgents({ name, installed_in: agents = [] }) {
  const rows = agents.flatMap(({ title, version = "", generation_hash = "", scopes, state, notes = [] }) => {
    const where = scopes.map((scope) => scope === "user" ? scope : `project ${shownPath(scope)}`).join(", ");
    const paint = state === "failed" ? red : state === "current" || state === "removed" ? green : yellow;
    return [[title, version, dim(shortHash(generation_hash)), dim(where), paint(state), notes.join(" ")]];
  });
  const hasDrift = agents.some(({ state }) => DRIFT.includes(state));
  return lines(
    table(rows, "  "),
    ...agents.map(({ title, error }) => error && `${title}: ${renderFailure(error)}`),
    hasDrift && `  To give each agent the approved files again: ${cyan(`tenon approve ${shellWord(name)}`)}`
  );
}
function agentSummary({ installed_in = [] }) {
  const word = ({ host, state, generation_hash = "" }) => state === "current" ? host : yellow(`${host} (${state}${state === "behind" ? `: ${shortHash(generation_hash)}` : ""})`);
  return installed_in.map(word).join(", ");
}
function renderHolders(name, holders) {
  const command = cyan(`tenon remove ${shellWord(name)} --from ${holders.join(",")}`);
  const text = yellow(`The copy installed in ${holders.join(", ")} runs there as before, until you take it out:`);
  return holders.length > 0 && `${text} ${command}`;
}

// packages/cli/src/output/status.ts
init_always_loaded();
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
    shortHash(status.generation_hash ?? ""),
    ...hasAgents ? [agentSummary(status)] : []
  ]);
  return listing(["NAME", "VERSION", "STATE", "SOURCE", "TOOLS", "GENERATION", ...hasAgents ? ["AGENTS"] : []], rows);
}
function renderStatus(status) {
  const { pid, uptime_seconds, health, settings, consent_areas, failure, last_error, diagnostics } = status;
  const source = String(status.provenance?.source ?? status.origin_path ?? status.source);
  const facts = factTable({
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
    consent: consentText(consent_areas),
    withheld: status.withheld_permissions?.join(", ")
  });
  const fix = status.failure_code === "gave_up" ? `Mend the cause, then run \`tenon enable ${shellWord(status.name)}\`.` : failure?.fix;
  return paragraphs(
    `${bold(status.name)} ${status.version}  ${stateOf(status)}
${facts}`,
    renderAgents(status),
    last_error && status.failure_code !== "login_required" && `${red("last error:")} ${last_error}${fix && !failure?.issues?.length ? `
  ${cyan("fix:")} ${fix}` : ""}`,
    renderIssues([...failure?.issues ?? [], ...diagnostics ?? []])
  );
}
function settingState({ name, origin, required }) {
  return `${name} ${origin ? `(${ORIGINS[origin]})` : (required ? red : dim)("(not set)")}`;
}
function stateOf(status) {
  const { state, failure_code, consecutive_failures, restart_backoff_ms, plugin_state, approval } = status;
  const failures = count(consecutive_failures, "failure");
  const login = status.logins_needed && yellow(`needs a login: ${status.logins_needed.map((it) => it.command).join("; ")}`);
  if (login) return state === "active" ? `${green("active")}, ${login}` : login;
  if (restart_backoff_ms > 0) return yellow(`restarting after ${failures} (waits ${restart_backoff_ms} ms)`);
  if (failure_code === "gave_up") return red(`failed: gave up after ${failures}`);
  if (state === "error") return red(`error: ${failure_code ?? "see status"}`);
  if (approval === "review_needed") return yellow("needs approval");
  if (plugin_state && plugin_state !== "ready") return yellow(plugin_state);
  if (state !== "active") return dim(state === "registered" ? "starting" : state);
  if (approval === "modified") return `${green("active")}, ${yellow("a change needs approval")}`;
  return failure_code ? `${green("active")}, ${yellow(`last good generation (${failure_code})`)}` : green("active");
}
function renderOffer({ tools = [], skills = [], commands = [], rules = [] }) {
  const own = Math.max(tools.length - Number(skills.length > 0), 0);
  const prose = Object.entries({ skill: skills, command: commands, rule: rules }).filter(
    ([, { length }]) => length > 0
  );
  return [count(own, "tool"), ...prose.map(([noun, { length }]) => count(length, noun))].join(", ");
}
function settingHints({ name, settings = [] }) {
  return settings.flatMap(({ name: setting, required, origin }) => {
    const trouble = origin === "variable" || origin === "activation" ? "comes from the environment, and is not stored. To keep it:" : !origin && required && "is not set:";
    return trouble ? `${yellow(`${setting} ${trouble}`)} tenon secrets set ${shellWord(name)} --env ${shellWord(setting)}` : [];
  });
}

export {
  anyFailed,
  renderAgents,
  renderHolders,
  renderStatusList,
  renderStatus,
  renderOffer,
  settingHints
};
