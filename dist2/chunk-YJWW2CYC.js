import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  launchIn,
  placeholders
} from "./chunk-NEQZZUQD.js";
import {
  HOOK_FACTS,
  HOOK_NAMES,
  mayAsk,
  together
} from "./chunk-W3Y4HMI6.js";
import {
  fieldsIn,
  jsonIn,
  textIn
} from "./chunk-PJIKPPCT.js";
import {
  init_always_loaded,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/kit/agent-host.ts
init_always_loaded();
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

// packages/formats/src/hooks/dialect.ts
init_always_loaded();
function eventsFor({ events: events4, failureEvent }, name) {
  return [events4[name], name === "afterTool" && failureEvent].flatMap((event) => event || []);
}
function portableEvent({ events: events4, failureEvent, aliases = {} }, event) {
  if (event === failureEvent) return "afterTool";
  const known = [...HOOK_NAMES.map((name) => [events4[name], name]), ...Object.entries(aliases)];
  return known.find(([spelling]) => spelling === event)?.[1];
}
var GRACE_MS = 5e3;
function hostTimeoutMs({ patienceMs }, { name, timeoutMs }) {
  return Math.min(timeoutMs + GRACE_MS, patienceMs?.[name] ?? Number.POSITIVE_INFINITY);
}

// packages/formats/src/hooks/scripts.ts
init_always_loaded();

// packages/formats/src/hooks/asking.ts
init_always_loaded();

// packages/formats/src/hooks/translate.ts
init_always_loaded();
import { isDeepStrictEqual } from "node:util";

// packages/formats/src/hooks/patch.ts
init_always_loaded();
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

// packages/formats/src/hooks/tools.ts
init_always_loaded();
init_json();
import { homedir } from "node:os";
import { resolve } from "node:path";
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
  const holder = isFields(input.task) ? input.task : input;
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
    path: resolve(cwd, withHomeFolder(fileNamed2?.(change.path, cwd) ?? change.path))
  }));
}
function withHomeFolder(path) {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}
function urlsOf({ webTools }, tool, input) {
  const member = declaredIn(webTools, tool);
  if (!member) return [];
  if (member !== "prompt") return textsAt(input, member).flatMap((text) => textIn(text.trim()) ?? []);
  const words = textsAt(input, member).flatMap((text) => text.split(/\s+/));
  return [...textsAt(input, "url"), ...words.filter((word) => word.includes("://"))];
}
function textsAt(input, member) {
  const step = (holders, key) => holders.flatMap((holder) => isFields(holder) ? holder[key] : []);
  return member.split(".").reduce(step, [input]).filter((value) => typeof value === "string");
}

// packages/formats/src/hooks/translate.ts
function callsAsSeenBy(home, event, asker, call) {
  const [tool, input] = [String(call.tool), fieldsIn(call.input) ?? {}];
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
    return fileCalls(home.hooks, fileTool, tool, input, changesOf(asker.hooks, tool, input, textIn(call.cwd)));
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
  const patch = textIn(input[asked.patch ?? ""]);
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
      if (isDeepStrictEqual(value, input[name]) || !member && !(name in original)) continue;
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

// packages/formats/src/hooks/asking.ts
var OBJECTION = 2;
var COMMAND_TIMEOUT_MS = 6e4;
var OWN_DIALECTS = ["tenon", "picoclaw"];
function occasionsFor(hook, asker, occasion) {
  const { home } = hook;
  if (hook.on === "afterTool" && !resultsHeard(hook).includes(occasion.failed ? "failure" : "success")) return [];
  const calls = home && textIn(occasion.tool) ? callsAsSeenBy(home, hook.event, asker, occasion) : [{}];
  return calls.map((call) => ({ ...occasion, ...call })).filter((seen) => isMatched(hook, seen, occasion.tool));
}
async function ask(hook, on, occasions, run) {
  const outcomes = [];
  for (const { restore, isMcp: _2, ...seen } of occasions) {
    const outcome = outcomeFrom(hook, on, await run(payloadFor(hook, seen)), fieldsIn(seen.input));
    if (outcome.deny !== void 0) return { deny: outcome.deny };
    const input = outcome.input && (restore ? restore(outcome.input) : outcome.input);
    if (outcome.input && !input)
      return { deny: `The hook ${hook.name} changed this call in a way that this tool cannot take.` };
    outcomes.push({ ...outcome, input });
  }
  return together(outcomes);
}
function resultsHeard({ home, event }) {
  const { failureEvent, hidesFailure } = home?.hooks ?? {};
  if (event.toLowerCase() === failureEvent?.toLowerCase()) return ["failure"];
  return failureEvent || hidesFailure ? ["success"] : ["success", "failure"];
}
function isMatched(hook, { tool, source, reason, trigger, isMcp }, askersName) {
  if (isForMcpAlone(hook) && !isMcp) return false;
  const names = typeof tool === "string" ? [...namesOf(hook, tool), askersName] : [];
  const subjects = [...names, source, reason, trigger].flatMap((name) => textIn(name) ?? []);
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
  const reply = fieldsIn(jsonIn(stdout));
  if (OWN_DIALECTS.includes(hook.dialect)) {
    if (code === 0 && reply && !reply.error) return reply;
    throw new Error(textIn(reply?.error) ?? "It gave no answer.");
  }
  if (code === OBJECTION) return objection(hook, on, stderr.trim() || reasonIn({ ...reply }));
  if (!reply) return on === "promptSubmit" || on === "sessionStart" ? { context: textIn(stdout.trim()) } : {};
  const said = { ...reply, ...fieldsIn(reply.hookSpecificOutput) };
  const verdicts = [said.permissionDecision, said.decision, said.permission];
  const objects = ["deny", "block", !mayAsk(on, "ask") && "ask"].some((word) => word && verdicts.includes(word));
  if (objects || said.continue === false && on !== "stop") return objection(hook, on, reasonIn(said));
  const merged = fieldsIn(said.tool_input) && { ...given, ...fieldsIn(said.tool_input) };
  const input = said.updatedInput ?? said.updated_input ?? said.modifiedArgs ?? merged;
  return {
    ask: verdicts.includes("ask") ? reasonIn(said) : void 0,
    input: mayAsk(on, "input") ? fieldsIn(input) : void 0,
    context: textIn(said.additionalContext ?? said.additional_context),
    continue: mayAsk(on, "continue") ? textIn(said.followup_message) : void 0
  };
}
function objection({ home }, on, reason) {
  if (mayAsk(on, "deny") || on === "afterTool" && home?.hooks.withholdsResult) return { deny: reason };
  return mayAsk(on, "continue") ? { continue: reason } : { context: reason };
}
function reasonIn(said) {
  const members = ["permissionDecisionReason", "reason", "agent_message", "user_message", "stopReason"];
  return members.map((member) => textIn(said[member])).find(Boolean) ?? "It gave no reason.";
}

// packages/formats/src/hooks/script-homes.ts
init_always_loaded();

// packages/formats/src/hosts/claude/dialect.ts
init_always_loaded();

// packages/formats/src/hooks/common-dialect.ts
init_always_loaded();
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

// packages/formats/src/hosts/claude/dialect.ts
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

// packages/formats/src/hosts/codex/dialect.ts
init_always_loaded();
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

// packages/formats/src/hosts/copilot/dialect.ts
init_always_loaded();

// packages/formats/src/hooks/event.ts
init_always_loaded();
init_json();
function hookEvent(host, name, raw, extension) {
  const reading = host.hooks.read(raw);
  const facts = Object.entries(HOOK_FACTS[name]).map(([fact, silent]) => {
    const told = reading[fact];
    if (typeof silent === "boolean") return [fact, Boolean(told)];
    return [fact, fact === "result" ? textWithin(told) : textIn(told) ?? silent];
  });
  const event = { host: host.id, sessionId: textIn(reading.sessionId), cwd: textIn(reading.cwd), raw };
  const call = "tool" in HOOK_FACTS[name] && toolCall(host, reading, extension);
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
  const tool = textIn(reading.tool) ?? "";
  const input = inputOf(reading.input);
  const isShown = host.naming.matches ?? ((shown, expected) => shown === expected);
  const isOwn = ({ name }) => isShown(tool, shownName(host, extension.name, name), extension);
  const ownTool = textIn(reading.ownTool) ?? extension.tools.find(isOwn)?.name;
  return {
    tool,
    ownTool,
    input,
    shell: shellOf(host.hooks, tool, input),
    files: changesOf(host.hooks, tool, input, textIn(reading.cwd)).map(({ path, action }) => ({ path, action })),
    url: urlsOf(host.hooks, tool, input)[0]
  };
}
function inputOf(value) {
  if (typeof value !== "string") return isFields(value) ? value : {};
  return fieldsIn(jsonIn(value)) ?? { input: value };
}
var TEXT_MEMBERS = ["text", "content", "llmContent", "text_result_for_llm", "for_llm", "output"];
function textWithin(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(textWithin).filter(Boolean).join("\n");
  if (!isFields(value)) return value === void 0 || value === null ? "" : String(value);
  if (typeof value.stdout === "string") return textWithin([value.stdout, value.stderr]);
  if (value.type === "image" || value.type === "audio") return "";
  const member = TEXT_MEMBERS.find((key) => value[key] !== void 0);
  return member ? textWithin(value[member]) : JSON.stringify(value);
}

// packages/formats/src/hosts/copilot/dialect.ts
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

// packages/formats/src/hosts/cursor/dialect.ts
init_always_loaded();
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
      result: fieldsIn(jsonIn(textIn(payload.tool_output) ?? "")) ?? payload.tool_output ?? payload.error_message,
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

// packages/formats/src/hosts/gemini/dialect.ts
init_always_loaded();
init_json();
import { existsSync } from "node:fs";
import { resolve as resolve2 } from "node:path";

// packages/formats/src/hosts/gemini/held-context.ts
init_always_loaded();
import { appendFileSync, mkdirSync } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { join } from "node:path";
var HOLDING_VARIABLE = "TENON_HOLD_CONTEXT";
var FOLDER = ".gemini/tmp/tenon";
function holdContext(context) {
  const { [HOLDING_VARIABLE]: name, GEMINI_SESSION_ID: session } = process.env;
  if (!name || !session) return false;
  mkdirSync(join(homedir2(), FOLDER), { recursive: true, mode: 448 });
  appendFileSync(join(homedir2(), FOLDER, `${name}-${session}`), `${context}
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

// packages/formats/src/hosts/gemini/dialect.ts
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
      const { wait_for_previous: _2, ...input } = isFields(payload.tool_input) ? payload.tool_input : {};
      const response = isFields(payload.tool_response) ? payload.tool_response.llmContent : payload.tool_response;
      const result = textWithin(response).replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/gm, "");
      const exitedBadly = payload.tool_name === SHELL && /\nExit Code: [1-9]\d*(\n[A-Z][\w ]+: .*)*$/.test(result);
      return {
        ...readCommon(payload),
        input,
        result,
        failed: exitedBadly || isFields(payload.tool_response) && payload.tool_response.error,
        prompt: textWithin(payload.prompt).replace(/^<hook_context>.*?<\/hook_context>\n\n/s, ""),
        lastMessage: payload.prompt_response
      };
    },
    reply(name, outcome, payload) {
      const error = fieldsIn(fieldsIn(payload.tool_response)?.error);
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
  const isMention = /^@./.test(given) && !existsSync(resolve2(cwd, given.replace(/[\\/].*/s, "")));
  const path = isMention ? given.replace(/^@[\\/]*/, "") : given;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

// packages/formats/src/hosts/muse/dialect.ts
init_always_loaded();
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

// packages/formats/src/hosts/vscode/dialect.ts
init_always_loaded();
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

// packages/formats/src/hooks/script-homes.ts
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
  const values = placeholders({ ...own, ...Object.fromEntries(configured), workspacePath: workspace, "/": "/" });
  return launchIn(pkg, command, { cwd: startsInRoot ? pkg.root : workspace, env: [env, own], values });
}

// packages/formats/src/hooks/scripts.ts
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

// packages/formats/src/hosts/opencode/dialect.ts
init_always_loaded();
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

export {
  OVER_MCP,
  AS_PLUGIN,
  WHOLE_PLUGIN,
  evidenceOf,
  shownName,
  apiSafe,
  underscored,
  claudeDialect,
  codexDialect,
  toolsOfKind,
  seesKind,
  hookEvent,
  hookEvents,
  textWithin,
  copilotDialect,
  HOLDING_VARIABLE,
  RELEASING_SCRIPT,
  geminiDialect,
  opencodeDialect,
  OBJECTION,
  COMMAND_TIMEOUT_MS,
  occasionsFor,
  ask,
  resultsHeard,
  payloadFor,
  eventsFor,
  portableEvent,
  hostTimeoutMs,
  cursorDialect,
  MUSE_SERVER,
  museDialect,
  vscodeDialect,
  launchScript,
  SCRIPT_ENTRY,
  whyNotCarried,
  scriptHookFiles,
  withHome,
  scriptEvents,
  scriptTools
};
