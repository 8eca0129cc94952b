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
  AS_PLUGIN: () => AS_PLUGIN,
  COMMAND_TIMEOUT_MS: () => COMMAND_TIMEOUT_MS,
  HOLDING_VARIABLE: () => HOLDING_VARIABLE,
  MUSE_SERVER: () => MUSE_SERVER,
  OBJECTION: () => OBJECTION,
  OVER_MCP: () => OVER_MCP,
  RELEASING_SCRIPT: () => RELEASING_SCRIPT,
  SCRIPT_ENTRY: () => SCRIPT_ENTRY,
  WHOLE_PLUGIN: () => WHOLE_PLUGIN,
  apiSafe: () => apiSafe,
  ask: () => ask,
  claudeDialect: () => claudeDialect,
  codexDialect: () => codexDialect,
  copilotDialect: () => copilotDialect,
  cursorDialect: () => cursorDialect,
  eventsFor: () => eventsFor,
  evidenceOf: () => evidenceOf,
  geminiDialect: () => geminiDialect,
  hookEvent: () => hookEvent,
  hookEvents: () => hookEvents,
  hostTimeoutMs: () => hostTimeoutMs,
  launchScript: () => launchScript,
  museDialect: () => museDialect,
  occasionsFor: () => occasionsFor,
  opencodeDialect: () => opencodeDialect,
  payloadFor: () => payloadFor,
  portableEvent: () => portableEvent,
  resultsHeard: () => resultsHeard,
  scriptEvents: () => scriptEvents,
  scriptHookFiles: () => scriptHookFiles,
  scriptTools: () => scriptTools,
  seesKind: () => seesKind,
  shownName: () => shownName,
  textWithin: () => textWithin,
  toolsOfKind: () => toolsOfKind,
  underscored: () => underscored,
  vscodeDialect: () => vscodeDialect,
  whyNotCarried: () => whyNotCarried,
  withHome: () => withHome
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_util = require("node:util");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_os2 = require("node:os");
var import_node_path3 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var OVER_MCP = { tool: true, prompt: true, resource: true };
var AS_PLUGIN = { tool: true, prompt: true, resource: true, server: true, skill: true };
var WHOLE_PLUGIN = { ...AS_PLUGIN, command: true, agent: true, rule: true };
function evidenceOf({ evidence: { kind, versions } }) {
  const basis = { run: "run on", parser: "parser run on", documents: "documents of" }[kind];
  return versions.length > 0 ? `${basis} ${versions.join(" and ")}` : "documents only";
}
function shownName({ naming }, extension, tool, server) {
  const name = naming.full(extension, tool, server);
  return naming.shorten?.(name) ?? name;
}
function apiSafe(name, substitute = "_") {
  return name.replace(/[^\w-]/g, substitute);
}
function underscored(name) {
  return name.replace(/\W/g, "_");
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function eventsFor({ events: events4, failureEvent }, name) {
  return [events4[name], name === "afterTool" && failureEvent].flatMap((event) => event || []);
}
function portableEvent({ events: events4, failureEvent, aliases = {} }, event) {
  if (event === failureEvent) return "afterTool";
  const known = [...import_chunk_W3Y4HMI6.HOOK_NAMES.map((name) => [events4[name], name]), ...Object.entries(aliases)];
  return known.find(([spelling]) => spelling === event)?.[1];
}
var GRACE_MS = 5e3;
function hostTimeoutMs({ patienceMs }, { name, timeoutMs }) {
  return Math.min(timeoutMs + GRACE_MS, patienceMs?.[name] ?? Number.POSITIVE_INFINITY);
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):\s*(.+)$/s;
var ACTIONS = { "Add File": "write", "Update File": "edit", "Delete File": "delete" };
function changesIn(patch) {
  const changes = [];
  let isUpdate = false;
  for (const line of patch.split(/\r?\n/)) {
    const last = changes.at(-1);
    const isContext = isUpdate && line.startsWith(" ");
    const [, verb, path] = !isContext && HEADER.exec(line.trim()) || [];
    if (verb && path) {
      if (verb === "Move to" && last?.action === "edit") last.action = "delete";
      changes.push({ path, action: ACTIONS[verb] ?? "write" });
      isUpdate = verb === "Update File" || verb === "Move to";
    } else if (last) {
      if (isContext || line.startsWith("+")) last.newText = `${last.newText ?? ""}${line.slice(1)}
`;
      if (isContext || line.startsWith("-")) last.oldText = `${last.oldText ?? ""}${line.slice(1)}
`;
    }
  }
  return changes;
}
function patchOf(changes) {
  const marked = (mark, text = "") => (text ? text.replace(/\n$/, "").split("\n") : []).map((line) => mark + line);
  const sections = changes.flatMap(({ path, action, oldText, newText }) => {
    if (action === "delete") return `*** Delete File: ${path}`;
    if (action === "write") return [`*** Add File: ${path}`, ...marked("+", newText)];
    return [`*** Update File: ${path}`, "@@", ...marked("-", oldText), ...marked("+", newText)];
  });
  return ["*** Begin Patch", ...sections, "*** End Patch", ""].join("\n");
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function toolsOfKind(dialect, kind) {
  const { shellTools, fileTools = {}, webTools = {} } = dialect;
  return { shell: shellTools, files: Object.keys(fileTools), web: Object.keys(webTools), own: [] }[kind];
}
function seesKind(dialect, kind) {
  return kind === "own" || toolsOfKind(dialect, kind).length > 0;
}
function declaredIn(tools = {}, name) {
  return Object.hasOwn(tools, name) ? tools[name] : void 0;
}
var COMMAND_MEMBERS = ["command", "cmd", "CommandLine"];
function shellOf({ shellTools }, tool, input) {
  const holder = (0, import_chunk_HGA3LSQY.isFields)(input.task) ? input.task : input;
  const words = [COMMAND_MEMBERS.map((member) => holder[member]).find(Boolean) ?? [], holder.args ?? []];
  return shellTools.includes(tool) ? { command: words.flat().join(" ") } : void 0;
}
function changesOf({ fileTools, fileNamed: fileNamed2 }, tool, input, cwd = "") {
  const declared = declaredIn(fileTools, tool);
  if (!declared) return [];
  const { action, paths: paths2 = [], patch, oldText, newText } = declared;
  const textAt = (member) => member ? textsAt(input, member).join("\n") : void 0;
  const named = paths2.flatMap((member) => textsAt(input, member)).filter(Boolean).map((path) => ({ path, action, oldText: textAt(oldText), newText: textAt(newText) }));
  return [...named, ...changesIn(textAt(patch) ?? "")].map((change) => ({
    ...change,
    path: (0, import_node_path.resolve)(cwd, withHomeFolder(fileNamed2?.(change.path, cwd) ?? change.path))
  }));
}
function withHomeFolder(path) {
  return path.replace(/^~(?=$|[\\/])/, () => (0, import_node_os.homedir)());
}
function urlsOf({ webTools }, tool, input) {
  const member = declaredIn(webTools, tool);
  if (!member) return [];
  if (member !== "prompt") return textsAt(input, member).flatMap((text) => (0, import_chunk_PJIKPPCT.textIn)(text.trim()) ?? []);
  const words = textsAt(input, member).flatMap((text) => text.split(/\s+/));
  return [...textsAt(input, "url"), ...words.filter((word) => word.includes("://"))];
}
function textsAt(input, member) {
  const step = (holders, key) => holders.flatMap((holder) => (0, import_chunk_HGA3LSQY.isFields)(holder) ? holder[key] : []);
  return member.split(".").reduce(step, [input]).filter((value) => typeof value === "string");
}
function callsAsSeenBy(home, event, asker, call) {
  const [tool, input] = [String(call.tool), (0, import_chunk_PJIKPPCT.fieldsIn)(call.input) ?? {}];
  const { shellTools, webTools = {}, toolPrefix = "", aliases } = home.hooks;
  const asMcp = (name2) => [{ tool: (aliases?.[event] ? "" : toolPrefix) + name2, isMcp: true }];
  if (call.hosted) return asMcp(shownName(home, call.hosted.extension, call.hosted.name, call.hosted.server));
  const shell = shellOf(asker.hooks, tool, input);
  if (shell) {
    const member2 = COMMAND_MEMBERS.find((name2) => input[name2] === shell.command);
    return [renamed(shellTools[0], input, [["command", member2, shell.command]])];
  }
  const fileTool = declaredIn(asker.hooks.fileTools, tool);
  if (fileTool)
    return fileCalls(home.hooks, fileTool, tool, input, changesOf(asker.hooks, tool, input, (0, import_chunk_PJIKPPCT.textIn)(call.cwd)));
  const urls = urlsOf(asker.hooks, tool, input);
  const [fetcher, member] = Object.entries(webTools)[0] ?? [];
  if (fetcher && urls.length > 0) {
    const holder = (url) => Object.keys(input).find((name2) => input[name2] === url);
    return urls.map((url) => renamed(fetcher, input, [[member, holder(url), url]]));
  }
  const { server = "", name } = mcpNameIn(asker.hooks, tool) ?? {};
  const spelling = home.hooks.mcpName?.replace("{server}", () => server).replace("{tool}", () => name ?? "");
  return name && spelling ? asMcp(spelling) : [{ isMcp: name !== void 0 }];
}
var NEAREST = {
  read: ["read"],
  write: ["write", "edit"],
  edit: ["edit", "write"],
  delete: ["delete", "edit", "write"]
};
function fileToolFor({ fileTools = {} }, like) {
  const alike = Object.entries(fileTools).filter(([, it]) => !it.searches === !like.searches && !it.showsImage);
  return NEAREST[like.action].flatMap((action) => alike.filter(([, it]) => it.action === action))[0];
}
function fileCalls(home, asked, tool, input, changes) {
  const patch = (0, import_chunk_PJIKPPCT.textIn)(input[asked.patch ?? ""]);
  const [usual, usualTool] = fileToolFor(home, asked) ?? [];
  if (!usual || !usualTool) return [{ tool }];
  if (usualTool.patch && !usualTool.paths)
    return [renamed(usual, {}, [[usualTool.patch, patch && asked.patch, patch ?? patchOf(changes)]], input)];
  if (changes.length === 0) return [{ tool: usual }];
  return changes.map(({ path, action, oldText = "", newText = "" }) => {
    const [name, seen] = fileToolFor(home, { ...asked, action }) ?? [usual, usualTool];
    const held = (...members2) => changes.length === 1 ? members2.find((member) => member && typeof input[member] === "string") : void 0;
    const members = [
      [seen.paths?.[0], held(...asked.paths ?? []), path],
      [seen.oldText, held(asked.oldText), oldText],
      [seen.newText, held(asked.newText), newText]
    ];
    return renamed(name, patch ? {} : input, members, input);
  });
}
function renamed(tool, kept, members, original = kept) {
  const known = members.filter(([seen]) => seen !== void 0);
  const rest = Object.entries(kept).filter(([name]) => !known.some(([, asked]) => asked === name));
  const input = Object.fromEntries([...rest, ...known.map(([seen, , value]) => [seen, value])]);
  function restore(changed) {
    const restored = { ...original };
    for (const [name, value] of Object.entries(changed)) {
      const member = known.find(([seen]) => seen === name);
      if ((0, import_node_util.isDeepStrictEqual)(value, input[name]) || !member && !(name in original)) continue;
      const asked = member ? member[1] : name;
      if (!asked) return void 0;
      restored[asked] = value;
    }
    return restored;
  }
  return { tool, input, restore };
}
function mcpNameIn({ mcpName, toolPrefix = "" }, tool) {
  const pattern = mcpName?.replace("{server}", "(?<server>.+?)").replace("{tool}", "(?<name>.+)");
  return pattern ? new RegExp(`^${toolPrefix}${pattern}$`).exec(tool)?.groups : void 0;
}
var OBJECTION = 2;
var COMMAND_TIMEOUT_MS = 6e4;
var OWN_DIALECTS = ["tenon", "picoclaw"];
function occasionsFor(hook, asker, occasion) {
  const { home } = hook;
  if (hook.on === "afterTool" && !resultsHeard(hook).includes(occasion.failed ? "failure" : "success")) return [];
  const calls = home && (0, import_chunk_PJIKPPCT.textIn)(occasion.tool) ? callsAsSeenBy(home, hook.event, asker, occasion) : [{}];
  return calls.map((call) => ({ ...occasion, ...call })).filter((seen) => isMatched(hook, seen, occasion.tool));
}
async function ask(hook, on, occasions, run) {
  const outcomes = [];
  for (const { restore, isMcp: _2, ...seen } of occasions) {
    const outcome = outcomeFrom(hook, on, await run(payloadFor(hook, seen)), (0, import_chunk_PJIKPPCT.fieldsIn)(seen.input));
    if (outcome.deny !== void 0) return { deny: outcome.deny };
    const input = outcome.input && (restore ? restore(outcome.input) : outcome.input);
    if (outcome.input && !input)
      return { deny: `The hook ${hook.name} changed this call in a way that this tool cannot take.` };
    outcomes.push({ ...outcome, input });
  }
  return (0, import_chunk_W3Y4HMI6.together)(outcomes);
}
function resultsHeard({ home, event }) {
  const { failureEvent, hidesFailure } = home?.hooks ?? {};
  if (event.toLowerCase() === failureEvent?.toLowerCase()) return ["failure"];
  return failureEvent || hidesFailure ? ["success"] : ["success", "failure"];
}
function isMatched(hook, { tool, source, reason, trigger, isMcp }, askersName) {
  if (isForMcpAlone(hook) && !isMcp) return false;
  const names = typeof tool === "string" ? [...namesOf(hook, tool), askersName] : [];
  const subjects = [...names, source, reason, trigger].flatMap((name) => (0, import_chunk_PJIKPPCT.textIn)(name) ?? []);
  return subjects.length === 0 || fits(hook.matcher, subjects);
}
function isForMcpAlone({ home, event }) {
  return Boolean(home?.hooks.toolPrefix && home.hooks.aliases?.[event]);
}
function namesOf({ home }, tool) {
  const { alsoCalled = {} } = home?.hooks ?? {};
  return [tool, ...Object.hasOwn(alsoCalled, tool) ? alsoCalled[tool] ?? [] : []];
}
function fits(matcher, subjects) {
  if (matcher === void 0 || matcher === "*") return true;
  if (/^[\w|]+$/.test(matcher)) return subjects.some((name) => matcher.split("|").includes(name));
  try {
    return subjects.some((name) => new RegExp(matcher).test(name));
  } catch {
    return subjects.includes(matcher);
  }
}
function payloadFor(hook, occasion) {
  const { hosted: _2, ...facts } = occasion;
  const { sessionId = "", cwd, tool, input, prompt, source, lastMessage, continued, reason, trigger } = facts;
  if (hook.dialect === "tenon") return facts;
  if (hook.dialect === "picoclaw") {
    const messages = [{ role: "user", content: prompt }];
    return { meta: { SessionKey: sessionId }, messages, payload: { FinalContent: lastMessage } };
  }
  const { showResult, shellTools = [] } = hook.home?.hooks ?? {};
  const text = typeof facts.result === "string" ? facts.result : void 0;
  const result = text === void 0 ? text : showResult?.(text, shellTools.includes(String(tool))) ?? text;
  const error = facts.failed ? text : void 0;
  const toolName = typeof tool === "string" ? namesOf(hook, tool).at(-1) : void 0;
  return {
    ...{
      hook_event_name: hook.event,
      session_id: sessionId,
      transcript_path: "",
      cwd,
      prompt,
      source,
      reason,
      trigger
    },
    ...{ tool_name: tool, tool_input: input, tool_response: result, error, error_message: error },
    ...{ last_assistant_message: lastMessage, stop_hook_active: continued, prompt_response: lastMessage },
    ...{
      conversation_id: sessionId,
      workspace_roots: cwd ? [cwd] : [],
      tool_output: result,
      loop_count: Number(!!continued)
    },
    ...{ sessionId, toolName, toolArgs: JSON.stringify(input), tool_result: result, toolResult: result }
  };
}
function outcomeFrom(hook, on, { code, stdout, stderr }, given) {
  const reply = (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.jsonIn)(stdout));
  if (OWN_DIALECTS.includes(hook.dialect)) {
    if (code === 0 && reply && !reply.error) return reply;
    throw new Error((0, import_chunk_PJIKPPCT.textIn)(reply?.error) ?? "It gave no answer.");
  }
  if (code === OBJECTION) return objection(hook, on, stderr.trim() || reasonIn({ ...reply }));
  if (!reply) return on === "promptSubmit" || on === "sessionStart" ? { context: (0, import_chunk_PJIKPPCT.textIn)(stdout.trim()) } : {};
  const said = { ...reply, ...(0, import_chunk_PJIKPPCT.fieldsIn)(reply.hookSpecificOutput) };
  const verdicts = [said.permissionDecision, said.decision, said.permission];
  const objects = ["deny", "block", !(0, import_chunk_W3Y4HMI6.mayAsk)(on, "ask") && "ask"].some((word) => word && verdicts.includes(word));
  if (objects || said.continue === false && on !== "stop") return objection(hook, on, reasonIn(said));
  const merged = (0, import_chunk_PJIKPPCT.fieldsIn)(said.tool_input) && { ...given, ...(0, import_chunk_PJIKPPCT.fieldsIn)(said.tool_input) };
  const input = said.updatedInput ?? said.updated_input ?? said.modifiedArgs ?? merged;
  return {
    ask: verdicts.includes("ask") ? reasonIn(said) : void 0,
    input: (0, import_chunk_W3Y4HMI6.mayAsk)(on, "input") ? (0, import_chunk_PJIKPPCT.fieldsIn)(input) : void 0,
    context: (0, import_chunk_PJIKPPCT.textIn)(said.additionalContext ?? said.additional_context),
    continue: (0, import_chunk_W3Y4HMI6.mayAsk)(on, "continue") ? (0, import_chunk_PJIKPPCT.textIn)(said.followup_message) : void 0
  };
}
function objection({ home }, on, reason) {
  if ((0, import_chunk_W3Y4HMI6.mayAsk)(on, "deny") || on === "afterTool" && home?.hooks.withholdsResult) return { deny: reason };
  return (0, import_chunk_W3Y4HMI6.mayAsk)(on, "continue") ? { continue: reason } : { context: reason };
}
function reasonIn(said) {
  const members = ["permissionDecisionReason", "reason", "agent_message", "user_message", "stopReason"];
  return members.map((member) => (0, import_chunk_PJIKPPCT.textIn)(said[member])).find(Boolean) ?? "It gave no reason.";
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var commonEvents = {
  beforeTool: "PreToolUse",
  afterTool: "PostToolUse",
  promptSubmit: "UserPromptSubmit",
  sessionStart: "SessionStart",
  stop: "Stop",
  sessionEnd: "SessionEnd",
  beforeCompact: "PreCompact"
};
var FAILURE_EVENT = "PostToolUseFailure";
var CLOSING_BY_EXIT = { suffix: "; exit $((2 * !!(0 + $? - $true + 0)))" };
function readCommon(payload) {
  return {
    sessionId: payload.session_id,
    cwd: payload.cwd,
    tool: payload.tool_name,
    input: payload.tool_input,
    result: payload.tool_response ?? payload.error,
    failed: payload.hook_event_name === FAILURE_EVENT,
    prompt: payload.prompt,
    source: payload.source,
    lastMessage: payload.last_assistant_message,
    continued: payload.stop_hook_active,
    reason: payload.reason,
    trigger: payload.trigger
  };
}
function replyCommon(name, outcome, payload = {}) {
  const event = payload.hook_event_name === FAILURE_EVENT ? FAILURE_EVENT : commonEvents[name];
  if (name === "beforeTool" && outcome.deny) {
    return specific(event, { permissionDecision: "deny", permissionDecisionReason: outcome.deny });
  }
  if (outcome.ask) {
    const question = { permissionDecision: "ask", permissionDecisionReason: outcome.ask };
    return specific(event, { ...question, updatedInput: outcome.input });
  }
  const reason = outcome.deny ?? outcome.continue;
  if (reason) return { decision: "block", reason };
  if (outcome.input) return specific(event, { updatedInput: outcome.input });
  return outcome.context ? specific(event, { additionalContext: outcome.context }) : {};
}
function specific(hookEventName, members) {
  return { hookSpecificOutput: { hookEventName, ...members } };
}
var claudeDialect = {
  id: "claude",
  title: "Claude Code",
  target: "claude",
  naming: {
    full: (extension, tool, server = extension) => apiSafe(`mcp__plugin_${extension}_${server}__${tool}`),
    dropsAbove: 128
  },
  hooks: {
    events: commonEvents,
    failureEvent: FAILURE_EVENT,
    closing: { members: { onFailure: "block" } },
    mcpName: "mcp__{server}__{tool}",
    scripts: {
      root: ["CLAUDE_PLUGIN_ROOT"],
      data: ["CLAUDE_PLUGIN_DATA"],
      project: ["CLAUDE_PROJECT_DIR"],
      settingPrefix: "CLAUDE_PLUGIN_OPTION_"
    },
    showResult: (text, isShell) => isShell ? { stdout: text, stderr: "" } : [{ type: "text", text }],
    shellTools: ["Bash", "PowerShell", "Monitor"],
    fileTools: {
      Read: { action: "read", paths: ["file_path"] },
      Write: { action: "write", paths: ["file_path"], newText: "content" },
      Edit: { action: "edit", paths: ["file_path"], oldText: "old_string", newText: "new_string" },
      MultiEdit: { action: "edit", paths: ["file_path"], oldText: "edits.old_string", newText: "edits.new_string" },
      NotebookEdit: { action: "edit", paths: ["notebook_path"], newText: "new_source" },
      Grep: { action: "read", paths: ["path"], searches: true }
    },
    webTools: { WebFetch: "url" },
    takesMatcher: true,
    asks: true,
    limits: { contextChars: 1e4 },
    read: readCommon,
    reply: replyCommon
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var codexDialect = {
  id: "codex",
  title: "Codex",
  target: "codex",
  naming: { full: (extension, tool, server = extension) => underscored(`mcp__${server}__${tool}`) },
  hooks: {
    events: commonEvents,
    closing: { members: { onFailure: "block" } },
    patienceMs: { sessionEnd: 3e3 },
    hidesFailure: true,
    mcpName: "mcp__{server}__{tool}",
    alsoCalled: { apply_patch: ["Write", "Edit"] },
    scripts: { root: ["CLAUDE_PLUGIN_ROOT"], data: ["CLAUDE_PLUGIN_DATA"] },
    showResult: (text, isShell) => isShell ? text : { content: [{ type: "text", text }] },
    shellTools: ["Bash", "shell", "shell_command", "exec_command"],
    fileTools: {
      apply_patch: { action: "edit", patch: "command" },
      view_image: { action: "read", paths: ["path"], showsImage: true }
    },
    takesMatcher: true,
    limits: { contextChars: 1e4 },
    read: readCommon,
    // Codex ignores a changed input that comes without an explicit "allow".
    reply: (name, outcome) => outcome.input ? specific(commonEvents[name], { permissionDecision: "allow", updatedInput: outcome.input }) : replyCommon(name, outcome)
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
function hookEvent(host, name, raw, extension) {
  const reading = host.hooks.read(raw);
  const facts = Object.entries(import_chunk_W3Y4HMI6.HOOK_FACTS[name]).map(([fact, silent]) => {
    const told = reading[fact];
    if (typeof silent === "boolean") return [fact, Boolean(told)];
    return [fact, fact === "result" ? textWithin(told) : (0, import_chunk_PJIKPPCT.textIn)(told) ?? silent];
  });
  const event = { host: host.id, sessionId: (0, import_chunk_PJIKPPCT.textIn)(reading.sessionId), cwd: (0, import_chunk_PJIKPPCT.textIn)(reading.cwd), raw };
  const call = "tool" in import_chunk_W3Y4HMI6.HOOK_FACTS[name] && toolCall(host, reading, extension);
  return { ...event, ...Object.fromEntries(facts), ...call };
}
function hookEvents(...[host, name, raw, extension]) {
  const given = host.hooks.eventsIn?.(raw);
  if (given) return given;
  const event = hookEvent(host, name, raw, extension);
  const urls = "tool" in event ? urlsOf(host.hooks, event.tool, event.input) : [];
  return urls.length > 1 ? urls.map((url) => ({ ...event, url })) : [event];
}
function toolCall(host, reading, extension) {
  const tool = (0, import_chunk_PJIKPPCT.textIn)(reading.tool) ?? "";
  const input = inputOf(reading.input);
  const isShown = host.naming.matches ?? ((shown, expected) => shown === expected);
  const isOwn = ({ name }) => isShown(tool, shownName(host, extension.name, name), extension);
  const ownTool = (0, import_chunk_PJIKPPCT.textIn)(reading.ownTool) ?? extension.tools.find(isOwn)?.name;
  return {
    tool,
    ownTool,
    input,
    shell: shellOf(host.hooks, tool, input),
    files: changesOf(host.hooks, tool, input, (0, import_chunk_PJIKPPCT.textIn)(reading.cwd)).map(({ path, action }) => ({ path, action })),
    url: urlsOf(host.hooks, tool, input)[0]
  };
}
function inputOf(value) {
  if (typeof value !== "string") return (0, import_chunk_HGA3LSQY.isFields)(value) ? value : {};
  return (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.jsonIn)(value)) ?? { input: value };
}
var TEXT_MEMBERS = ["text", "content", "llmContent", "text_result_for_llm", "for_llm", "output"];
function textWithin(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(textWithin).filter(Boolean).join("\n");
  if (!(0, import_chunk_HGA3LSQY.isFields)(value)) return value === void 0 || value === null ? "" : String(value);
  if (typeof value.stdout === "string") return textWithin([value.stdout, value.stderr]);
  if (value.type === "image" || value.type === "audio") return "";
  const member = TEXT_MEMBERS.find((key) => value[key] !== void 0);
  return member ? textWithin(value[member]) : JSON.stringify(value);
}
var BAD_EXIT = /<shellId: \S+ completed with exit code [1-9]\d*>$/;
var copilotDialect = {
  id: "copilot",
  title: "Copilot CLI",
  target: "agent-plugins",
  naming: {
    full: (extension, tool, server = extension) => apiSafe(`${server}-${tool}`, "-"),
    shorten: (name) => name.slice(0, 64)
  },
  hooks: {
    events: commonEvents,
    failureEvent: FAILURE_EVENT,
    failsClosed: true,
    mcpName: "{server}-{tool}",
    alsoCalled: {
      Bash: ["bash"],
      Read: ["view"],
      Write: ["create"],
      Edit: ["edit"],
      Grep: ["grep"],
      WebFetch: ["web_fetch"]
    },
    scripts: {
      root: ["COPILOT_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"],
      data: ["COPILOT_PLUGIN_DATA", "CLAUDE_PLUGIN_DATA"],
      project: ["COPILOT_PROJECT_DIR", "CLAUDE_PROJECT_DIR"],
      startsInRoot: true
    },
    showResult: (text) => ({ text_result_for_llm: text, textResultForLlm: text }),
    aliases: {
      preToolUse: "beforeTool",
      postToolUse: "afterTool",
      postToolUseFailure: "afterTool",
      userPromptSubmitted: "promptSubmit",
      sessionStart: "sessionStart",
      agentStop: "stop",
      sessionEnd: "sessionEnd",
      preCompact: "beforeCompact"
    },
    shellTools: ["Bash", "bash", "powershell"],
    fileTools: {
      Read: { action: "read", paths: ["path"] },
      Write: { action: "write", paths: ["path"], newText: "file_text" },
      // A patch comes under this name too, as plain text.
      Edit: { action: "edit", paths: ["path"], oldText: "old_str", newText: "new_str", patch: "input" },
      Grep: { action: "read", paths: ["paths", "path"], searches: true }
    },
    webTools: { WebFetch: "url" },
    takesMatcher: true,
    asks: true,
    dataDirEnv: "COPILOT_PLUGIN_DATA",
    read: (payload) => ({
      ...readCommon(payload),
      result: payload.tool_result ?? payload.tool_response ?? payload.error,
      failed: payload.hook_event_name === FAILURE_EVENT || BAD_EXIT.test(textWithin(payload.tool_result)),
      source: payload.source === "new" ? "startup" : payload.source
    }),
    reply: (name, outcome) => outcome.context ? { additionalContext: outcome.context } : replyCommon(name, outcome)
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var events = {
  beforeTool: "preToolUse",
  afterTool: "postToolUse",
  promptSubmit: "beforeSubmitPrompt",
  sessionStart: "sessionStart",
  stop: "stop",
  sessionEnd: "sessionEnd",
  beforeCompact: "preCompact"
};
var FAILURE_EVENT2 = "postToolUseFailure";
var cursorDialect = {
  id: "cursor",
  title: "Cursor",
  target: "cursor",
  naming: { full: (_2, tool) => tool, adds: "a prefix", matches: (shown, tool) => shown === `MCP:${tool}` },
  hooks: {
    events,
    failureEvent: FAILURE_EVENT2,
    closing: { members: { failClosed: true } },
    toolPrefix: "MCP:",
    mcpName: "{tool}",
    scripts: {
      root: ["CURSOR_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"],
      project: ["CURSOR_PROJECT_DIR", "CLAUDE_PROJECT_DIR"],
      startsInRoot: true
    },
    aliases: { beforeMCPExecution: "beforeTool", afterMCPExecution: "afterTool" },
    shellTools: ["Shell"],
    fileTools: {
      Read: { action: "read", paths: ["file_path"] },
      // An edit comes as a write of the whole file.
      Write: { action: "write", paths: ["file_path"], newText: "content" },
      Delete: { action: "delete", paths: ["file_path"] },
      Grep: { action: "read", paths: ["file_path"], searches: true }
    },
    webTools: { WebFetch: "url", Fetch: "url" },
    takesMatcher: true,
    limits: { contextChars: 1e4 },
    read: (payload) => ({
      ...readCommon(payload),
      sessionId: payload.conversation_id ?? payload.session_id,
      cwd: Array.isArray(payload.workspace_roots) ? payload.workspace_roots[0] : payload.cwd,
      // A result comes as JSON text.
      result: (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.jsonIn)((0, import_chunk_PJIKPPCT.textIn)(payload.tool_output) ?? "")) ?? payload.tool_output ?? payload.error_message,
      failed: payload.hook_event_name === FAILURE_EVENT2,
      continued: payload.loop_count
    }),
    reply(name, { deny, input, context, continue: followup }) {
      if (name === "promptSubmit") return { continue: !deny, user_message: deny, additional_context: context };
      if (deny) return { permission: "deny", user_message: deny, agent_message: deny };
      return { updated_input: input, additional_context: context, followup_message: followup };
    }
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var HOLDING_VARIABLE = "TENON_HOLD_CONTEXT";
var FOLDER = ".gemini/tmp/tenon";
function holdContext(context) {
  const { [HOLDING_VARIABLE]: name, GEMINI_SESSION_ID: session } = process.env;
  if (!name || !session) return false;
  (0, import_node_fs2.mkdirSync)((0, import_node_path3.join)((0, import_node_os2.homedir)(), FOLDER), { recursive: true, mode: 448 });
  (0, import_node_fs2.appendFileSync)((0, import_node_path3.join)((0, import_node_os2.homedir)(), FOLDER, `${name}-${session}`), `${context}
`);
  return true;
}
var RELEASING_SCRIPT = `const fs = require("node:fs");
const name = process.env.${HOLDING_VARIABLE} + "-" + process.env.GEMINI_SESSION_ID;
const file = require("node:path").join(require("node:os").homedir(), "${FOLDER}", name);
const additionalContext = fs.existsSync(file) && fs.readFileSync(file, "utf8").trimEnd();
fs.rmSync(file, { force: true });
console.log(JSON.stringify(additionalContext ? { hookSpecificOutput: { hookEventName: "BeforeAgent", additionalContext } } : {}));
process.stdin.resume();
`;
var events2 = {
  beforeTool: "BeforeTool",
  afterTool: "AfterTool",
  promptSubmit: "BeforeAgent",
  sessionStart: "SessionStart",
  stop: "AfterAgent",
  sessionEnd: "SessionEnd"
  // Its PreCompress comes before every request, whether or not anything is compacted, so it is no beforeCompact.
};
var SHELL = "run_shell_command";
var geminiDialect = {
  id: "gemini",
  title: "Gemini CLI",
  target: "gemini",
  naming: {
    full: (extension, tool, server = extension) => `mcp_${server}_${tool}`.replace(/[^\w.:-]/g, "_"),
    shorten: (name) => name.length > 63 ? `${name.slice(0, 30)}...${name.slice(-30)}` : name
  },
  hooks: {
    events: events2,
    withholdsResult: true,
    mcpName: "mcp_{server}_{tool}",
    scripts: { root: ["extensionPath"], project: ["GEMINI_PROJECT_DIR", "GEMINI_CWD", "CLAUDE_PROJECT_DIR"] },
    showResult: (text) => ({ llmContent: text, returnDisplay: text }),
    timesInMs: true,
    shellTools: [SHELL],
    fileTools: {
      read_file: { action: "read", paths: ["file_path"] },
      write_file: { action: "write", paths: ["file_path"], newText: "content" },
      replace: { action: "edit", paths: ["file_path"], oldText: "old_string", newText: "new_string" },
      read_many_files: { action: "read", paths: ["include"] },
      grep_search: { action: "read", paths: ["dir_path"], searches: true }
    },
    fileNamed,
    webTools: { web_fetch: "prompt" },
    takesMatcher: true,
    closing: CLOSING_BY_EXIT,
    /** Without the tags in which Gemini CLI wraps a result and the context of a session's start. */
    read(payload) {
      const { wait_for_previous: _2, ...input } = (0, import_chunk_HGA3LSQY.isFields)(payload.tool_input) ? payload.tool_input : {};
      const response = (0, import_chunk_HGA3LSQY.isFields)(payload.tool_response) ? payload.tool_response.llmContent : payload.tool_response;
      const result = textWithin(response).replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/gm, "");
      const exitedBadly = payload.tool_name === SHELL && /\nExit Code: [1-9]\d*(\n[A-Z][\w ]+: .*)*$/.test(result);
      return {
        ...readCommon(payload),
        input,
        result,
        failed: exitedBadly || (0, import_chunk_HGA3LSQY.isFields)(payload.tool_response) && payload.tool_response.error,
        prompt: textWithin(payload.prompt).replace(/^<hook_context>.*?<\/hook_context>\n\n/s, ""),
        lastMessage: payload.prompt_response
      };
    },
    reply(name, outcome, payload) {
      const error = (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.fieldsIn)(payload.tool_response)?.error);
      if (error && outcome.context) return { decision: "block", reason: `${error.message}

${outcome.context}` };
      const reason = outcome.deny ?? outcome.continue;
      if (reason) return { decision: name === "beforeTool" ? "deny" : "block", reason };
      if (outcome.input) return specific(events2[name], { tool_input: outcome.input });
      if (name === "sessionStart" && outcome.context && holdContext(outcome.context)) return {};
      return outcome.context ? specific(events2[name], { additionalContext: outcome.context }) : {};
    }
  }
};
function fileNamed(text, cwd) {
  const given = text.replaceAll("\0", "");
  const isMention = /^@./.test(given) && !(0, import_node_fs.existsSync)((0, import_node_path2.resolve)(cwd, given.replace(/[\\/].*/s, "")));
  const path = isMention ? given.replace(/^@[\\/]*/, "") : given;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var MUSE_SERVER = "main";
var museDialect = {
  id: "muse",
  title: "Muse Code",
  target: "muse",
  naming: {
    full: (extension, tool, server = MUSE_SERVER) => underscored(`mcp__plugin_${extension}_${server}__${tool}`)
  },
  hooks: {
    events: commonEvents,
    failureEvent: FAILURE_EVENT,
    mcpName: "mcp__{server}__{tool}",
    scripts: { root: ["MUSE_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"], data: ["MUSE_PLUGIN_DATA_DIR", "CLAUDE_PLUGIN_DATA"] },
    // Its documents name no built-in tool. These are the names that its users report.
    shellTools: ["bash", "Bash", "shell", "powershell"],
    fileTools: {
      read_file: { action: "read", paths: ["path"] },
      write_file: { action: "write", paths: ["path"], newText: "content" },
      edit_file: { action: "edit", paths: ["path"], oldText: "find", newText: "replace" }
    },
    limits: { outputBytes: 16 * 1024 },
    read: readCommon,
    reply: replyCommon
  }
};
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var SERVER_CHARS = 13;
var NAME_CHARS = 64;
var { sessionEnd: _, ...events3 } = commonEvents;
var vscodeDialect = {
  id: "vscode",
  title: "VS Code",
  target: "vscode",
  naming: {
    full: (_extension, tool) => apiSafe(tool),
    adds: "a prefix",
    matches(shown, full, { name, title = name }) {
      const prefix = title.toLowerCase().replace(/[^\w.-]+/g, "_").replaceAll(".", "_");
      return ["", ..."23456789"].some(
        (count) => shown === `mcp_${prefix.slice(0, SERVER_CHARS - count.length)}${count}_${full}`.slice(0, NAME_CHARS)
      );
    }
  },
  hooks: {
    events: events3,
    shellTools: ["run_in_terminal", "send_to_terminal", "create_and_run_task"],
    fileTools: {
      read_file: { action: "read", paths: ["filePath"] },
      create_file: { action: "write", paths: ["filePath"], newText: "content" },
      replace_string_in_file: { action: "edit", paths: ["filePath"], oldText: "oldString", newText: "newString" },
      multi_replace_string_in_file: {
        action: "edit",
        paths: ["replacements.filePath"],
        oldText: "replacements.oldString",
        newText: "replacements.newString"
      },
      insert_edit_into_file: { action: "edit", paths: ["filePath"], newText: "code" },
      edit_notebook_file: { action: "edit", paths: ["filePath"], newText: "newCode" },
      apply_patch: { action: "edit", patch: "input" },
      view_image: { action: "read", paths: ["filePath"], showsImage: true }
    },
    webTools: { fetch_webpage: "urls", open_browser_page: "url", navigate_page: "url" },
    asks: true,
    closing: CLOSING_BY_EXIT,
    read: (payload) => ({
      ...readCommon(payload),
      source: payload.source === "new" ? "startup" : payload.source
    }),
    reply: (name, outcome, payload) => outcome.continue ? specific(commonEvents.stop, { decision: "block", reason: outcome.continue }) : replyCommon(name, outcome, payload)
  }
};
var SCRIPT_HOMES = [
  claudeDialect,
  codexDialect,
  copilotDialect,
  cursorDialect,
  geminiDialect,
  museDialect,
  vscodeDialect
];
function launchScript(command, home, pkg, { env, dataDir, workspace = pkg.root, settings }) {
  const { root = [], data = [], project = [], settingPrefix = "", startsInRoot } = home?.hooks.scripts ?? {};
  const named = (names, value) => names.map((name) => [name, value]);
  const own = Object.fromEntries([
    ...Object.entries(settings).map(([name, value]) => [
      settingPrefix ? settingPrefix + name.toUpperCase() : name,
      value
    ]),
    ...named(["PLUGIN_ROOT", ...root], pkg.root),
    ...named(["PLUGIN_DATA", ...data], dataDir),
    ...named(project, workspace)
  ]);
  const configured = Object.keys(pkg.settings).map((name) => [`user_config.${name}`, settings[name] ?? ""]);
  const values = (0, import_chunk_NEQZZUQD.placeholders)({ ...own, ...Object.fromEntries(configured), workspacePath: workspace, "/": "/" });
  return (0, import_chunk_NEQZZUQD.launchIn)(pkg, command, { cwd: startsInRoot ? pkg.root : workspace, env: [env, own], values });
}
var SCRIPT_ENTRY = "lib/script.cjs";
function whyNotCarried(hook, host) {
  const asked = withHome(hook);
  const home = asked.home?.title ?? hook.dialect;
  if (hook.dialect === host.id) return void 0;
  if (!host.hooks) return "has no hooks";
  if (!asked.home) return `cannot run a hook that was written for ${home}`;
  if (scriptEvents(asked, host.hooks).length === 0) return `has no event like ${hook.event}`;
  if (hook.condition) return `cannot check the condition ${hook.condition}, which only ${home} understands`;
  return scriptTools(asked, host.hooks)?.length === 0 ? `has no known tool that "${hook.matcher}" stands for` : void 0;
}
function scriptHookFiles({ scriptHooks = [] }) {
  return scriptHooks.some(({ on }) => on) ? [SCRIPT_ENTRY, "lib/opencode.cjs", "lib/picoclaw.cjs"] : [];
}
function withHome(hook) {
  return { ...hook, home: SCRIPT_HOMES.find(({ id }) => id === hook.dialect) };
}
function scriptEvents(hook, host) {
  const events4 = hook.on ? eventsFor(host, hook.on) : [];
  const [result, other] = resultsHeard(hook);
  if (hook.on !== "afterTool" || other) return events4;
  if (result === "success") return events4.slice(0, 1);
  return host.hidesFailure ? [] : events4.slice(-1);
}
var PATCH_ACTIONS = ["write", "edit", "delete"];
function scriptTools(hook, host) {
  const { home, matcher, on } = hook;
  const isAboutTools = on === "beforeTool" || on === "afterTool";
  if (!home || !isAboutTools || !matcher || isForMcpAlone(hook)) return void 0;
  const mayBeMcp = home.hooks.mcpName?.startsWith("{server}") ? /[^\w|^$()]/ : /mcp|\.[*+]|\\w/i;
  if (matcher === "*" || mayBeMcp.test(matcher)) return void 0;
  const { shellTools, fileTools = {}, webTools = {} } = host;
  const counterparts = [
    ...shellTools.map((tool) => [tool, home.hooks.shellTools[0]]),
    ...Object.keys(webTools).map((tool) => [tool, Object.keys(home.hooks.webTools ?? {})[0]]),
    ...Object.entries(fileTools).flatMap(
      ([tool, declared]) => (declared.patch ? PATCH_ACTIONS : [declared.action]).map((action) => [
        tool,
        fileToolFor(home.hooks, { ...declared, action })?.[0]
      ])
    )
  ];
  return counterparts.flatMap(
    ([tool = "", seen]) => fits(matcher, [tool, ...namesOf(hook, seen ?? tool)]) ? tool : []
  );
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var paths = ["filePath", "path"];
var opencodeDialect = {
  id: "opencode",
  title: "opencode",
  target: "opencode",
  naming: { full: (extension, tool, server = extension) => apiSafe(`${server}_${tool}`) },
  // opencode has no hook commands. Our adapter (sessions.ts) writes the payload and reads the outcome as it is.
  hooks: {
    events: {
      beforeTool: "tool.execute.before",
      afterTool: "tool.execute.after",
      promptSubmit: "chat.message",
      sessionStart: "session.created",
      stop: "session.idle",
      sessionEnd: "dispose",
      beforeCompact: "experimental.session.compacting"
    },
    shellTools: ["bash", "shell"],
    // Version 1's names of tools and members come first.
    fileTools: {
      read: { action: "read", paths },
      write: { action: "write", paths, newText: "content" },
      edit: { action: "edit", paths, oldText: "oldString", newText: "newString" },
      apply_patch: { action: "edit", patch: "patchText" },
      patch: { action: "edit", patch: "patchText" },
      grep: { action: "read", paths: ["path"], searches: true }
    },
    webTools: { webfetch: "url" },
    mcpName: "{server}_{tool}",
    // Only version 2 can. The handlers of version 1 refuse the call.
    asks: true,
    ignores: { stop: ["continue"] },
    read: (payload) => ({ ...readCommon(payload), failed: payload.failed }),
    reply: (_2, outcome) => outcome
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  AS_PLUGIN,
  COMMAND_TIMEOUT_MS,
  HOLDING_VARIABLE,
  MUSE_SERVER,
  OBJECTION,
  OVER_MCP,
  RELEASING_SCRIPT,
  SCRIPT_ENTRY,
  WHOLE_PLUGIN,
  apiSafe,
  ask,
  claudeDialect,
  codexDialect,
  copilotDialect,
  cursorDialect,
  eventsFor,
  evidenceOf,
  geminiDialect,
  hookEvent,
  hookEvents,
  hostTimeoutMs,
  launchScript,
  museDialect,
  occasionsFor,
  opencodeDialect,
  payloadFor,
  portableEvent,
  resultsHeard,
  scriptEvents,
  scriptHookFiles,
  scriptTools,
  seesKind,
  shownName,
  textWithin,
  toolsOfKind,
  underscored,
  vscodeDialect,
  whyNotCarried,
  withHome
});
