import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  encodeToml
} from "./chunk-RJU7OL2G.js";
import {
  AS_PLUGIN,
  COMMAND_TIMEOUT_MS,
  HOLDING_VARIABLE,
  MUSE_SERVER,
  OVER_MCP,
  RELEASING_SCRIPT,
  SCRIPT_ENTRY,
  WHOLE_PLUGIN,
  apiSafe,
  claudeDialect,
  codexDialect,
  copilotDialect,
  cursorDialect,
  eventsFor,
  geminiDialect,
  hostTimeoutMs,
  launchScript,
  museDialect,
  opencodeDialect,
  portableEvent,
  scriptEvents,
  scriptTools,
  shownName,
  toolsOfKind,
  underscored,
  vscodeDialect,
  whyNotCarried,
  withHome
} from "./chunk-YJWW2CYC.js";
import {
  ARGUMENTS,
  COMMAND_KEYS,
  DESCRIPTION_LENGTH,
  MARKETPLACE_FILES,
  NAME_LENGTH,
  NATIVE_ROOT,
  OWN_FOLDER,
  PLUGIN_MANIFEST,
  PROSE_ROOT,
  ROOT_VARIABLES,
  SECRETS_COMMAND,
  SERVERS_FILE,
  SKILL_FILE,
  asStarted,
  asciiSlugOf,
  authorOf,
  bodyFor,
  bySetting,
  cannotSay,
  checkRoot,
  declared,
  definitionField,
  describedWithType,
  descriptionOf,
  detailsOf,
  emptyPackage,
  freeName,
  frontMatterOf,
  hintOf,
  identityOf,
  inDefinition,
  inert,
  isAntigravitys,
  isSkillName,
  joined,
  keepManifest,
  keysBesides,
  markdownFile,
  marketplace,
  mcpbOption,
  mentions,
  nativeMarketplace,
  needsLauncher,
  ownCommand,
  parseYaml,
  pluginManifest,
  pluginOf,
  readCommand,
  readComponent,
  readComponents,
  readDetails,
  readEndpoint,
  readIdentity,
  readName,
  readServer,
  readServers,
  readServersFile,
  readSkill,
  readSkills,
  readStdio,
  readTyped,
  readUrl,
  readUserConfig,
  renamedTo,
  ruleText,
  schemaUrl,
  scopeOf,
  sectionsOf,
  serverEntry,
  settingSchema,
  slugOf,
  typedRemote,
  unmetNeedOf,
  userConfigOption,
  userConfigValues,
  variableHeaders,
  warnIfShadowed,
  withNotes,
  writeServers
} from "./chunk-X2HMPFSE.js";
import {
  COMPONENT_KINDS,
  componentsOf
} from "./chunk-H6ZAPCLR.js";
import {
  contained,
  entryCommand,
  expand,
  filledIn,
  inherit,
  launchIn,
  launchPlugin,
  layerEnv,
  mapValues,
  placeholders,
  programCommand,
  workingFolderOf
} from "./chunk-NEQZZUQD.js";
import {
  canonicalJson
} from "./chunk-2EQI27PZ.js";
import {
  andThen,
  copyIntoHome,
  shellWord,
  withRemark
} from "./chunk-FJEJGZF7.js";
import {
  toolId,
  toolIdProblem
} from "./chunk-MRAPPLXC.js";
import {
  HOOK_EVENTS,
  METHODS_BY_CONSENT,
  PUBLISHED_METHODS,
  isHookEvent,
  isSyncEligible,
  matcherKeys
} from "./chunk-HBCHE74Q.js";
import {
  SETTING_TYPES,
  emptyDescription
} from "./chunk-DYG6X5AY.js";
import {
  FAMILY_KINDS,
  MIN_COMPOZY_VERSION,
  PROVIDE_METHODS
} from "./chunk-B46XDYIF.js";
import {
  DEFAULT_HOOK_PRIORITY,
  HOOK_NAMES,
  mayAsk
} from "./chunk-W3Y4HMI6.js";
import {
  fieldsIn,
  listIn,
  textIn,
  textsIn
} from "./chunk-PJIKPPCT.js";
import {
  encodeJson,
  mergeJson,
  parseJson
} from "./chunk-TZZ3MUVB.js";
import {
  Field,
  closest
} from "./chunk-TZV6VQH7.js";
import {
  SourceText
} from "./chunk-ELLUVDVO.js";
import {
  BASIC_VARIABLES,
  GENERATION_FILE,
  GENERATION_FORMAT,
  INHERITED_VARIABLES,
  LONGEST_WAIT_MS,
  NESTING_LEVELS,
  PROGRAM_ENTRY,
  TenonError,
  hasErrors,
  init_always_loaded,
  init_error,
  init_generation,
  init_issue,
  init_json,
  init_limits,
  init_variables,
  isFields,
  messageOf,
  parseDuration,
  platformProblem,
  pointedAt
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/hosts/index.ts
init_always_loaded();
init_error();
import { mkdirSync } from "node:fs";

// packages/formats/src/hosts/antigravity/index.ts
init_always_loaded();

// packages/formats/src/hooks/commands.ts
init_always_loaded();
init_generation();
function registeredHooks(host, manifest) {
  const own = hookCommands(host, manifest.hooks).map((hook) => ({
    ...hook,
    ...narrowed(host, toolsFor(host, hook, manifest))
  }));
  return [...own, ...scriptCommands(host, manifest)];
}
function scriptCommands(host, { scriptHooks = [] }) {
  return scriptHooks.map(withHome).flatMap((hook, index) => {
    const { on: name, timeoutMs = COMMAND_TIMEOUT_MS } = hook;
    if (!name || hook.dialect === host.id || whyNotCarried(hook, host)) return [];
    const tools4 = scriptTools(hook, host.hooks);
    return scriptEvents(hook, host.hooks).map((event) => ({
      ...{
        name,
        timeoutMs,
        failClosed: Boolean(hook.failClosed) && mayAsk(name, "deny"),
        ...narrowed(host, tools4),
        tools: tools4
      },
      ...{ event, entry: SCRIPT_ENTRY, args: [host.id, event, String(index)], id: `${event}-${index + 1}` },
      hostTimeoutMs: hostTimeoutMs(host.hooks, { name, timeoutMs })
    }));
  });
}
function hookCommands(host, hooks) {
  return hooks.flatMap((hook) => {
    return eventsFor(host.hooks, hook.name).map((event) => ({
      ...{ ...hook, event, id: event, entry: PROGRAM_ENTRY },
      ...{ args: ["hook", host.id, event], hostTimeoutMs: hostTimeoutMs(host.hooks, hook) }
    }));
  });
}
function toolsFor(host, { on }, manifest) {
  const own = manifest.tools.map(({ name }) => (host.hooks.toolPrefix ?? "") + shownName(host, manifest.name, name));
  return on?.flatMap((kind) => kind === "own" ? own : toolsOfKind(host.hooks, kind));
}
function narrowed({ hooks }, tools4) {
  const escaped = [...new Set(tools4)].map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  return tools4 && hooks.takesMatcher ? { matcher: `^(${escaped.join("|")})$` } : {};
}
function hooksByEvent(manifest, host, root, entry = hookGroup) {
  const byEvent = {};
  for (const hook of registeredHooks(host, manifest)) {
    const command = `node "${root}/${hook.entry}" ${hook.args.join(" ")}`;
    const { members, suffix = "" } = hook.failClosed && host.hooks.closing || {};
    const timeout = host.hooks.timesInMs ? hook.hostTimeoutMs : Math.ceil(hook.hostTimeoutMs / 1e3);
    byEvent[hook.event] = [...byEvent[hook.event] ?? [], entry(command + suffix, timeout, hook.matcher, members)];
  }
  return Object.keys(byEvent).length > 0 ? byEvent : void 0;
}
function hookGroup(command, timeout, matcher, closing) {
  return { matcher, hooks: [{ type: "command", command, timeout, ...closing }] };
}
function dashed(name) {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

// packages/formats/src/kit/read-hooks.ts
init_always_loaded();
init_error();
init_limits();
function readHooks(folder, sections, host, events, rule, otherKeys = []) {
  const byEvent = sections.flatMap((section) => section.entries()).filter(([key]) => !otherKeys.includes(key));
  return byEvent.flatMap(([event, groups]) => {
    checkEvent(groups, event, events, rule.title);
    const entries = groups.items().flatMap((group) => {
      checkMatcher(group.get("matcher"), rule.title);
      const inner = group.get("hooks");
      return (inner.present ? inner.items() : [group]).map((entry) => ({ group, entry }));
    });
    return entries.flatMap(({ group, entry }, index) => {
      if (!entry.object()) return [];
      const type = entry.get("type").string() ?? "command";
      if (type !== "command") return folder.leave(entry, "hooks that are not commands") ?? [];
      const field = entry.get(["bash", "powershell"].find((key) => entry.get(key).present) ?? "command");
      const line = field.filled();
      checkRoot(folder, field, rule);
      if (line === void 0) return [];
      const timeout = Number(entry.get("timeoutSec").value ?? entry.get("timeout").value);
      const command = entry.get("args").present ? { command: line, args: entry.get("args").strings() } : throughShell(line);
      return [
        {
          ...hookOn(host, event),
          name: index === 0 ? event : `${event}-${index + 1}`,
          matcher: group.get("matcher").string() || void 0,
          timeoutMs: timeout > 0 ? Math.min(timeout * (host.hooks.timesInMs ? 1 : 1e3), LONGEST_WAIT_MS) : void 0,
          failClosed: entry.get("failClosed").boolean() ?? (host.hooks.failsClosed && portableEvent(host.hooks, event) === "beforeTool"),
          isAsync: entry.get("async").boolean(),
          condition: entry.get("if").string(),
          run: { ...command, env: entry.get("env").stringMap(), cwd: entry.get("cwd").string() }
        }
      ];
    });
  });
}
function checkMatcher(field, title) {
  if (typeof field.value !== "string" || field.value === "*") return;
  try {
    new RegExp(field.value);
  } catch (error) {
    const message = `${messageOf(error)}. ${title} never runs this hook.`;
    field.warn("hook-matcher-invalid", message, 'Give names between "|", or put a backslash before each bracket.');
  }
}
function hooksFile(folder, path) {
  const document = folder.has(path) ? folder.manifest(path) : void 0;
  return document ? [document.get("hooks").required('"hooks": {}')] : [];
}
function knownEvents(host, further) {
  return [...Object.values(host.hooks.events), ...further.split(/\s+/)];
}
function hookOn(host, event) {
  return { kind: "host", dialect: host.id, event, on: portableEvent(host.hooks, event) };
}
function checkEvent(field, event, events, title) {
  if (events.includes(event)) return;
  const near = events.find((known) => known.toLowerCase() === event.toLowerCase()) ?? closest(event, events);
  field.reportKey({
    code: "hook-event-unknown",
    severity: "warning",
    message: `"${event}" is not an event that ${title} is known to send, so its hooks may never run.`,
    fix: near ? `Write "${near}".` : `Use one of ${events.join(", ")}.`
  });
}
function checkBuiltEvent(field, events, failsClosed) {
  const event = field.filled();
  if (event === void 0 || events.includes(event)) return;
  const [code, unknown2, fix] = ["hook-event-unknown", `This tenon has no ${event} event`, "Upgrade tenon."];
  if (failsClosed.boolean()) field.error(code, `${unknown2}, and the hook fails closed, so it cannot be left out.`, fix);
  else field.warn(code, `${unknown2}, so it skips that hook.`, fix);
}
function throughShell(line) {
  return process.platform === "win32" ? { command: "powershell", args: ["-NoProfile", "-Command", line] } : { command: "sh", args: ["-c", line] };
}

// packages/formats/src/hosts/antigravity/components.ts
init_always_loaded();

// packages/formats/src/components/forms.ts
init_always_loaded();

// packages/formats/src/components/skill-copies.ts
init_always_loaded();
import { posix } from "node:path";
function usualPathOf({ name }) {
  return `skills/${isSkillName(name) && name.length <= NAME_LENGTH ? name : slugOf(name)}/${SKILL_FILE}`;
}
function ownPathOf(skill) {
  return skill.path === SKILL_FILE ? usualPathOf(skill) : skill.path;
}
function unusualSkillFolders({ components }) {
  const paths = componentsOf({ components }, "skill").map(({ path }) => `./${posix.dirname(path)}`);
  return paths.filter((path) => !/^\.\/skills\/[^/]+$/.test(path));
}
function skillText({ text, body, path: source }, path) {
  const way = (to) => `${posix.relative(`/${posix.dirname(path)}`, `/${to}`) || "."}/`;
  const [variable] = body.match(ROOT_VARIABLES) ?? [];
  return withNotes(text, [
    path !== source && `This skill's other files are in ${way(posix.dirname(source))}, from the folder of this file.`,
    variable && `Where ${variable.slice(2, -1)} is not filled in above, it is ${way("")} from the folder of this file.`
  ]);
}
function isConforming({ frontMatter, description = "" }, path) {
  const name = posix.basename(posix.dirname(path));
  return frontMatter.name === name && isSkillName(name) && description !== "" && [...description].length <= DESCRIPTION_LENGTH;
}
function conformingText(skill, path) {
  const { frontMatter, body } = skill;
  const [name, summary] = [posix.basename(posix.dirname(path)), [...descriptionOf(skill)]];
  if (isConforming(skill, path)) return skillText(skill, path);
  const isLong = summary.length > DESCRIPTION_LENGTH;
  const description = isLong ? `${summary.slice(0, DESCRIPTION_LENGTH - 1).join("")}\u2026` : summary.join("");
  const text = markdownFile({ ...frontMatter, name, description }, isLong ? `${summary.join("")}
${body}` : body);
  return skillText({ ...skill, text }, path);
}

// packages/formats/src/components/tools.ts
init_always_loaded();
var SAME_AS = { MultiEdit: "Edit", Task: "Agent", LS: "Glob" };
var PART_OF = {
  NotebookRead: "Read",
  NotebookEdit: "Edit",
  BashOutput: "Bash",
  KillShell: "Bash",
  KillBash: "Bash",
  PowerShell: "Bash"
};
function toolsIn(value) {
  if (value === void 0 || value === null) return void 0;
  const tools4 = typeof value === "string" ? value.match(/[^\s,()]+(?:\([^)]*\))?/g) ?? [] : textsIn(value).map((it) => it.trim());
  return tools4.includes("*") ? void 0 : tools4;
}
function serverToolOf(entry, { name, tools: tools4 }) {
  if (tools4.some((tool2) => tool2.name === entry)) return { server: name, tool: entry };
  const [, server, tool] = /^mcp__(.+?)(?:__(.+))?$/.exec(entry) ?? [];
  if (server === void 0) return void 0;
  const prefix = `plugin_${name}_`;
  return {
    server: server.startsWith(prefix) ? server.slice(prefix.length) : server,
    tool: tool === "*" ? void 0 : tool
  };
}
function translateTools({ frontMatter }, manifest, host) {
  const [allowed, disallowed = []] = [toolsIn(frontMatter.tools), toolsIn(frontMatter.disallowedTools)];
  const denied = disallowed.map((entry) => usual(entry.replace(/\(.*/, "")));
  const rows = Object.entries(host.table);
  const withheld = rows.flatMap(([name, does]) => does.some((tool) => denied.includes(tool)) ? name : []);
  const deniedServers = denied.flatMap((entry) => serverToolOf(entry, manifest) ?? []);
  const deny = host.canDeny && denied.length > 0 ? [...withheld, ...deniedServers.map(host.nameOf)] : void 0;
  if (!allowed && (deny || denied.length === 0)) return { deny, without: [], wider: [] };
  const asked = (allowed?.map(usual) ?? rows.flatMap(([, does]) => does)).filter((tool) => !denied.includes(tool));
  const granted = rows.filter(([name, does]) => does.some((tool) => asked.includes(tool)) && !withheld.includes(name));
  const given = granted.flatMap(([, does]) => does);
  const ofServer = (entry) => {
    const found = serverToolOf(entry, manifest);
    const overlaps = ({ server, tool }) => server === found?.server && (!tool || !found.tool || tool === found.tool);
    return !deny && deniedServers.some(overlaps) ? void 0 : found;
  };
  const isGiven = (entry) => given.includes(PART_OF[entry] ?? entry) || ofServer(entry);
  return {
    allow: [
      .../* @__PURE__ */ new Set([...granted.map(([name]) => name), ...asked.flatMap((it) => ofServer(it) ?? []).map(host.nameOf)])
    ],
    deny,
    without: [...new Set(asked.filter((entry) => !isGiven(entry))), ...allowed ? [] : ["the tools of MCP servers"]],
    wider: [...new Set(given.filter((tool) => !asked.includes(tool)))]
  };
}
function claudeTools(entries, namesOf2) {
  return [[...new Set(entries.flatMap((entry) => namesOf2(entry) ?? []))], entries.filter((entry) => !namesOf2(entry))];
}
function usual(entry) {
  return Object.hasOwn(SAME_AS, entry) ? String(SAME_AS[entry]) : entry;
}

// packages/formats/src/components/forms.ts
function markdownCommand(command, path, reading, kept = []) {
  const { body, without } = bodyFor(command, reading);
  const others = Object.fromEntries(
    kept.map((key) => [key, key === "argument-hint" ? hintOf(command) : command.frontMatter[key]])
  );
  const text = markdownFile({ description: descriptionOf(command), ...others }, body);
  return { files: { [path]: text }, without: [...without, ...keysBesides(command, kept)] };
}
function commandAsSkill(command, { components }, prefix, folder) {
  const slug = slugOf(command.name);
  const isTaken = components.some(({ kind, name: name2 }) => kind === "skill" && name2 === slug);
  const name = isTaken ? freeName(`${slug.slice(0, 53).replace(/-$/, "")}-command`, components) : slug;
  const path = `${folder}/${name}/${SKILL_FILE}`;
  const { body, without } = bodyFor(command, { root: PROSE_ROOT });
  const text = conformingText({ ...command, path, frontMatter: {}, body }, path);
  return {
    files: { [prefix + path]: text },
    without: [...renamedTo(name, command), ...without, ...keysBesides(command, [])]
  };
}
function markdownAgent(agent, path, manifest, tools4, reading) {
  const { allow, wider, without: lacked } = translateTools(agent, manifest, tools4);
  const { body, without } = bodyFor(agent, reading);
  const text = markdownFile({ name: slugOf(agent.name), description: descriptionOf(agent), tools: allow }, body);
  const keys = keysBesides(agent, ["tools", "disallowedTools"]);
  return { files: { [path]: text }, without: [...without, ...lacked, ...keys], wider };
}
function mdcRule(rule, path) {
  const text = markdownFile({ description: descriptionOf(rule), alwaysApply: true }, ruleText(rule));
  return { ...amongContext(rule), files: { [path]: text } };
}
function amongContext(rule, reading = {}) {
  const condition = scopeOf(rule).length > 0 ? ["a condition that the host enforces"] : [];
  return { files: {}, without: [...bodyFor(rule, reading).without, ...condition, ...keysBesides(rule, ["paths"])] };
}
var CLAUDE_MARKS = /(?<!\S)!`|(?<=^``)`!|\$(?:ARGUMENTS|\d)/gm;
function adopted(component, { target, frontMatter: own, translated = [], ...rest }) {
  const { kind, name, description, text } = component;
  const marks = rest.args === ARGUMENTS ? /(?<!\S)!`|(?<=^``)`!/gm : CLAUDE_MARKS;
  const pieces = rest.args ? component.body.split(rest.args) : [component.body];
  const spoken = kind === "command" ? pieces.map((piece) => inert(piece, marks)).join(ARGUMENTS) : component.body;
  const body = spoken.replace(ROOT_VARIABLES, () => PROSE_ROOT);
  const given = Object.entries({ name: kind === "agent" ? name : void 0, description, ...own });
  const frontMatter = Object.fromEntries(given.filter(([, value]) => value !== void 0));
  const lost = [...rest.lost ?? [], ...keysBesides(component, [...Object.keys(own ?? {}), ...translated])];
  return { ...component, frontMatter, body, text: markdownFile(frontMatter, body), original: { target, text, lost } };
}
function adoptedRule(rule, target) {
  const { alwaysApply, globs, applyTo } = rule.frontMatter;
  const patterns = [globs ?? applyTo ?? []].flat().flatMap((each) => String(each).split(/,(?![^{]*\})/));
  const paths = alwaysApply === true ? [] : patterns.map((each) => each.trim()).filter(Boolean);
  const onRequest = alwaysApply === false && paths.length === 0;
  const when = onRequest && rule.description ? `When this applies (${rule.description}):

` : "";
  return adopted(
    { ...rule, body: when + rule.body.trimStart() },
    {
      target,
      frontMatter: { paths: paths.length > 0 ? paths : void 0 },
      translated: ["alwaysApply", "globs", "applyTo"],
      lost: onRequest ? ["loading on request"] : []
    }
  );
}

// packages/formats/src/hosts/antigravity/components.ts
var FOLDER = "antigravity";
function renderForAntigravity(component, input) {
  if (component.kind === "rule") return amongContext(component);
  if (component.kind === "command") return commandAsSkill(component, input, "", `${FOLDER}/skills`);
  const { body, without } = bodyFor(component, {});
  const name = slugOf(component.name);
  const limits = ["tools", "disallowedTools"];
  return {
    files: {
      [`${FOLDER}/agents/${name}.md`]: markdownFile(
        { name, description: descriptionOf(component), subagent: true },
        body
      )
    },
    without: [...without, ...keysBesides(component, limits)],
    // Its documents do not name its tools.
    wider: limits.some((key) => toolsIn(component.frontMatter[key])) ? ["every tool"] : []
  };
}
function antigravityFiles(input) {
  const rules = componentsOf(input, "rule").map((rule) => ruleText(rule));
  const list = (kind, name) => componentsOf(input, kind).length > 0 && {
    [`${name}.json`]: encodeJson({ entries: [{ path: `${FOLDER}/${name}` }] })
  };
  return {
    ...list("command", "skills"),
    ...list("agent", "agents"),
    ...rules.length > 0 && { "rules/AGENTS.md": rules.join("\n") }
  };
}

// packages/formats/src/hosts/antigravity/dialect.ts
init_always_loaded();
var MCP_CALL = "call_mcp_tool";
var antigravityDialect = {
  id: "antigravity",
  title: "Antigravity CLI",
  target: "antigravity",
  naming: { full: (extension, tool, server = extension) => `mcp_${extension}_${server}_${tool}` },
  hooks: {
    // It has no event for a prompt: PreInvocation comes before every request to the model.
    events: { beforeTool: "PreToolUse", afterTool: "PostToolUse", sessionStart: "SessionStart", stop: "Stop" },
    failsClosed: true,
    shellTools: ["run_command"],
    fileTools: {
      view_file: { action: "read", paths: ["AbsolutePath"] },
      write_to_file: { action: "write", paths: ["TargetFile"], newText: "CodeContent" },
      replace_file_content: {
        action: "edit",
        paths: ["TargetFile"],
        oldText: "TargetContent",
        newText: "ReplacementContent"
      },
      multi_replace_file_content: {
        action: "edit",
        paths: ["TargetFile"],
        oldText: "ReplacementChunks.TargetContent",
        newText: "ReplacementChunks.ReplacementContent"
      },
      grep_search: { action: "read", paths: ["SearchPath"] }
    },
    webTools: { read_url_content: "Url" },
    asks: true,
    ignores: { afterTool: ["context"] },
    read,
    reply
  }
};
function read(payload) {
  const { name, args } = fieldsIn(payload.toolCall) ?? {};
  const mcp = name === MCP_CALL ? fieldsIn(args) : void 0;
  return {
    sessionId: payload.conversationId,
    cwd: payload.cwd || textsIn(payload.workspacePaths)[0],
    tool: mcp ? `mcp_${mcp.ServerName}_${mcp.ToolName}` : name,
    input: mcp ? mcp.Arguments : args,
    result: payload.error,
    failed: payload.error,
    continued: payload.continuationActive
  };
}
function reply(name, { deny, ask, input, context, continue: reason }, payload) {
  if (reason) return { decision: "continue", reason };
  if (context) return { injectSteps: [{ ephemeralMessage: context }] };
  if (name !== "beforeTool") return {};
  if (deny) return { decision: "deny", reason: deny };
  const overwrite = input && fieldsIn(payload.toolCall)?.name === MCP_CALL ? { Arguments: input } : input;
  return { decision: ask ? "force_ask" : "ask", reason: ask, overwrite };
}

// packages/formats/src/hosts/antigravity/index.ts
var antigravity = {
  id: "antigravity",
  precedence: -1,
  root: "top",
  detect: isAntigravitys,
  read: readAntigravity,
  write: writeAntigravity,
  render: renderForAntigravity,
  unmetNeed: cannotSay("sse"),
  installHint: (_, dir) => `agy plugin install ${dir}`,
  facts: { settingHelp: `Run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, dataDir, settings }, kind) {
    const own = { PLUGIN_ROOT: pkg.root, PLUGIN_DATA: dataDir };
    const values = placeholders({ ...settings, ...own });
    return launchIn(pkg, command, { cwd: pkg.root, env: kind === "hook" ? [env, own] : [env], values });
  }
};
var antigravityHost = {
  ...antigravityDialect,
  format: antigravity,
  carries: { ...WHOLE_PLUGIN, command: "skills" },
  settingsFrom: "`tenon secrets`",
  evidence: {
    kind: "documents",
    versions: ["1.5.4"],
    note: "They are its changelog, and third parties' notes and plugins."
  }
};
var SERVERS_FILE2 = "mcp_config.json";
var HOOKS_FILE = "hooks.json";
var ROOT = "${PLUGIN_ROOT}";
var layout = {
  format: "antigravity",
  components: { skill: { at: ["skills"] }, agent: { at: ["agents"] }, rule: { at: ["rules"] } },
  others: { sidecars: { at: ["sidecars"] } }
};
function readAntigravity(folder) {
  const manifest = folder.manifest(PLUGIN_MANIFEST);
  if (!manifest) return void 0;
  const optional = (path) => folder.has(path) && folder.manifest(path) || void 0;
  const rule = { title: antigravityDialect.title, roots: [ROOT], startsInRoot: true };
  const servers = optional(SERVERS_FILE2)?.get("mcpServers");
  const groups = (optional(HOOKS_FILE)?.entries() ?? []).map(([, group]) => group);
  const enabled = groups.filter((group) => group.get("enabled").boolean() !== false);
  const events = knownEvents(antigravityDialect, "PreInvocation PostInvocation");
  return pluginOf(folder, manifest, layout, {
    servers: readServers(folder, servers ? [servers] : [], rule),
    hooks: readHooks(folder, enabled, antigravityDialect, events, rule, ["enabled"])
  });
}
function writeAntigravity(input) {
  const { manifest } = input;
  const servers = writeServers(manifest, antigravity, {
    root: ROOT,
    remote: ({ url, headers }) => ({ serverUrl: url, headers })
  });
  const byEvent = hooksByEvent(manifest, antigravityDialect, ".", (command, timeout) => ({
    type: "command",
    command,
    timeout
  }));
  const events = Object.entries(byEvent ?? {}).map(([event, hooks]) => [
    event,
    event.endsWith("ToolUse") ? [{ matcher: "*", hooks }] : hooks
  ]);
  return {
    files: {
      ...antigravityFiles(input),
      [PLUGIN_MANIFEST]: encodeJson(pluginManifest(manifest)),
      [SERVERS_FILE2]: encodeJson({ mcpServers: servers ?? {} }),
      ...byEvent && { [HOOKS_FILE]: encodeJson({ [manifest.name]: Object.fromEntries(events) }) }
    }
  };
}

// packages/formats/src/hosts/claude/index.ts
init_always_loaded();

// packages/formats/src/components/session-context.ts
init_always_loaded();
var PIECE_BYTES = 8e3;
var AS_SESSION_CONTEXT = "context at the start of a session";
function sessionContext(components, target) {
  const text = componentsOf({ components }, "rule").map((rule) => ruleText(rule)).join("\n");
  const answers = piecesOf(text).map((additionalContext, at) => {
    const answer = ascii({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext } });
    return [`${OWN_FOLDER}/${target}-rules-${at + 1}.json`, `${answer}
`];
  });
  return {
    paths: answers.map(([path]) => path),
    files: Object.fromEntries(answers.map(([path, answer]) => [`${NATIVE_ROOT}/${path}`, answer]))
  };
}
function sessionHooks({ paths }, root) {
  const hooks = paths.map((path) => ({ type: "command", command: `cat "${root}/${path}"` }));
  return hooks.length > 0 ? { SessionStart: [{ matcher: "startup|clear|compact", hooks }] } : void 0;
}
function allHooks(...given) {
  return given.reduce((all, more) => all && more ? mergeJson(all, more) : all ?? more, void 0);
}
function piecesOf(text) {
  const pieces = [];
  let room = 0;
  for (const line of text.match(/[^\n]{1,500}\n?|\n/gu) ?? []) {
    const size = ascii(line).length;
    const isNew = size > room;
    pieces.push((isNew ? "" : pieces.pop()) + line);
    room = (isNew ? PIECE_BYTES : room) - size;
  }
  return pieces;
}
function ascii(value) {
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// packages/formats/src/connect/connector.ts
init_always_loaded();
var GATEWAY_NAME = "tenon";
var RELAY_TIMEOUT_MS = 12e4;
var EVERY_KIND = ["command", "agent", "rule"];
var READ_AT_START = "It reads commands, subagents and rules only as it starts.";
function launchWords(server) {
  return [...envFlags(server), "--", server.command, ...server.args];
}
function envFlags({ env = {} }) {
  return Object.entries(env).map(([name, value]) => `--env=${name}=${value}`);
}

// packages/formats/src/hosts/claude/components.ts
init_always_loaded();
var CLAUDE_COMMANDS = "claude/commands";
function claudeAgentPath({ name }) {
  return `claude/agents/${slugOf(name)}.md`;
}
function renderForClaude(component, { manifest }) {
  const { kind, name, text } = component;
  if (kind === "rule") return amongContext(component);
  if (kind === "agent")
    return { files: { [`${NATIVE_ROOT}/${claudeAgentPath(component)}`]: agentText(component, manifest) } };
  return { files: { [`${NATIVE_ROOT}/${CLAUDE_COMMANDS}/${name.replaceAll(":", "/")}.md`]: text } };
}
function agentText(agent, manifest) {
  const { frontMatter, body, text } = agent;
  const ownServers = [manifest.name, ...manifest.servers.map(({ name }) => name)];
  const qualified = (entry) => {
    const found = serverToolOf(entry, manifest);
    if (!found || !ownServers.includes(found.server)) return entry;
    return claudeDialect.naming.full(manifest.name, found.tool ?? "", found.server).replace(/__$/, "");
  };
  const lists = ["tools", "disallowedTools"].flatMap((key) => {
    const entries = toolsIn(frontMatter[key]) ?? [];
    return entries.some((entry) => qualified(entry) !== entry) ? [[key, entries.map(qualified)]] : [];
  });
  if (lists.length === 0 && frontMatter.name && agent.description) return text;
  return markdownFile(
    { ...frontMatter, name: agent.name, description: descriptionOf(agent), ...Object.fromEntries(lists) },
    body
  );
}

// packages/formats/src/hosts/claude/read.ts
init_always_loaded();
init_generation();
var CLAUDE_MANIFEST = ".claude-plugin/plugin.json";
var CLAUDE_ROOT = "${CLAUDE_PLUGIN_ROOT}";
var isMendable = ({ code }) => code === "host-refuses";
var KEYS = `$schema name displayName version description author homepage repository license keywords metadata icon
  defaultEnabled dependencies commands agents skills workflows hooks mcpServers lspServers outputStyles themes monitors
  channels settings userConfig experimental network`.split(/\s+/);
var FURTHER_EVENTS = `Setup SessionEnd UserPromptExpansion PermissionRequest PermissionDenied PostToolUseFailure
  PostToolBatch Notification MessageDisplay SubagentStart SubagentStop TaskCreated TaskCompleted StopFailure TeammateIdle
  InstructionsLoaded ConfigChange CwdChanged FileChanged WorktreeCreate WorktreeRemove PreCompact PostCompact Elicitation
  ElicitationResult`;
var RESERVED = /^(?:(?:claude|anthropics?)(?:-|$)|cc-plugin-)|official-(?:claude|anthropic)|(?:claude|anthropic)-official/i;
var layout2 = {
  format: "claude",
  validatesProse: true,
  components: {
    skill: { at: ["skills"], key: "skills", orTop: true },
    command: { at: ["commands"], key: "commands" },
    agent: { at: ["agents"], key: "agents" }
  },
  others: {
    "LSP servers": { at: [".lsp.json"], key: "lspServers" },
    "output styles": { at: ["output-styles"], key: "outputStyles" },
    themes: { at: ["themes"], key: "themes" },
    workflows: { at: ["workflows"], key: "workflows" },
    monitors: { at: ["monitors"], key: "monitors" },
    "programs for the shell": { at: ["bin"] },
    "settings of the host": { at: ["settings.json"] }
  }
};
function readClaude(folder) {
  const manifest = folder.manifest(CLAUDE_MANIFEST)?.allowOnly(KEYS, "warning");
  if (!manifest) return void 0;
  const rule = { title: claudeDialect.title, roots: [CLAUDE_ROOT] };
  const servers = sectionsOf(folder, manifest, "mcpServers", [".mcp.json"]);
  const hooks = sectionsOf(folder, manifest, "hooks", ["hooks/hooks.json"]);
  checkReserved(manifest.get("name"), folder.has(GENERATION_FILE) ? "warn" : "error");
  checkDetails(manifest);
  checkPaths(manifest);
  for (const section of servers) checkServers(section);
  for (const section of hooks) checkHooks(section);
  keepManifest(folder, CLAUDE_MANIFEST, manifest, servers);
  folder.keepIn(CLAUDE_MANIFEST, "hooks", { hooks: joined(hooks) });
  return pluginOf(folder, manifest, layout2, {
    servers: readServers(folder, servers, rule),
    hooks: readHooks(folder, hooks, claudeDialect, knownEvents(claudeDialect, FURTHER_EVENTS), rule),
    settings: readUserConfig(manifest.get("userConfig"))
  });
}
function checkReserved(name, severity) {
  if (!RESERVED.test(String(name.value))) return;
  const message = `Claude Code's validator keeps names like "${name.value}" for Anthropic's own plugins.`;
  name[severity]("host-refuses", message, "Name the plugin after what it does.");
}
function checkDetails(manifest) {
  const refuse = (key, form, example) => {
    if (manifest.get(key).present) {
      manifest.get(key).error("host-refuses", `Claude Code takes "${key}" only as ${form}.`, `Write "${key}": ${example}.`);
    }
  };
  if (typeof manifest.get("author").get("name").value !== "string")
    refuse("author", "an object with a name", '{"name": "\u2026"}');
  if (typeof manifest.get("repository").value !== "string") refuse("repository", "text", '"https://\u2026"');
  if (!URL.canParse(String(manifest.get("homepage").value))) refuse("homepage", "a whole URL", '"https://\u2026"');
  if (!Array.isArray(manifest.get("keywords").value)) refuse("keywords", "a list", '["\u2026"]');
}
function checkPaths(manifest) {
  for (const key of ["commands", "agents", "skills", "hooks", "mcpServers"]) {
    for (const item of manifest.get(key).oneOrMany()) {
      const refuse = (rule, fix) => item.error("host-refuses", `Claude Code takes only ${rule} here.`, fix);
      const path = item.value;
      if (typeof path !== "string" || /^(?:\.\.|[/\\]|https?:)/.test(path)) continue;
      if (!/^\.(?:\/|$)/.test(path)) refuse('a path that starts with "./"', `Write "./${path}".`);
      else if (key === "agents" && !path.endsWith(".md")) refuse(".md files", 'List each file, or remove "agents".');
      else if (key === "skills" && path.endsWith(".md")) refuse("folders", "Give the folder that holds SKILL.md.");
    }
  }
}
function checkServers(section) {
  for (const [, entry] of section.entries()) {
    if (!entry.get("url").present || entry.get("type").present) continue;
    entry.error("host-refuses", 'Claude Code drops a server that has a "url" and no "type".', 'Add "type": "http".');
  }
}
function checkHooks(section) {
  if (section.path.length === 0 && !section.get("modules").present) section.get("hooks").required('"hooks": {}');
  for (const [event, groups] of section.entries()) {
    for (const group of event !== "modules" && Array.isArray(groups.value) ? groups.items() : []) {
      const entries = group.get("hooks").required('"hooks": [{"type": "command", "command": "\u2026"}]').items();
      for (const entry of entries) entry.get("type").required('"type": "command"');
    }
  }
}

// packages/formats/src/hosts/claude/index.ts
var OPTION_PREFIX = "CLAUDE_PLUGIN_OPTION_";
var claude = {
  id: "claude",
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.claude,
  detect: (folder) => folder.has(CLAUDE_MANIFEST),
  read: readClaude,
  asProject: { target: "claude" },
  write: writeClaude,
  render: renderForClaude,
  fillsSettings: () => true,
  unmetNeed: cannotSay("cwd"),
  installHint: ({ name }, dir) => install(name, dir),
  publishedHint: ({ name }, { git }) => git && install(name, shellWord(`${git.url}#${git.branch}`)),
  facts: {
    dataDirEnv: "CLAUDE_PLUGIN_DATA",
    settingEnvPrefix: OPTION_PREFIX,
    settingHelp: `Run "/plugin configure {name}@{name}" in Claude Code (after the @ goes its marketplace), or ${SECRETS_COMMAND}.`,
    workspace: "cwd"
  },
  launch(command, pkg, { env, dataDir, workspace, settings }, kind) {
    const own = { CLAUDE_PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_DATA: dataDir };
    const options = Object.entries(settings).map(([key, value]) => [OPTION_PREFIX + key.toUpperCase(), value]);
    const forHook = kind === "hook" ? { ...Object.fromEntries(options), CLAUDE_PROJECT_DIR: workspace ?? pkg.root } : {};
    const variables = { ...withDefaults(command, env), ...placeholders({ ...env, ...own }) };
    const values = { ...variables, ...userConfigValues(pkg, settings) };
    return launchIn(pkg, command, { cwd: workspace, env: [env, own, forHook], values });
  }
};
var claudeHost = {
  ...claudeDialect,
  format: claude,
  marketplace: {
    reserved: [
      "agent-skills",
      "anthropic-marketplace",
      "anthropic-plugins",
      "builtin",
      "claude-code-marketplace",
      "claude-code-plugins",
      "claude-plugins-official",
      "inline"
    ],
    add: ({ url, branch }) => `claude plugin marketplace add ${shellWord(`${url}#${branch}`)}`,
    refresh: (name) => `claude plugin marketplace update ${name}`,
    install: (id) => `claude plugin install ${id}`,
    update: (id) => `claude plugin update ${id}`
  },
  evidence: { kind: "run", versions: ["2.1.358"], packages: ["@anthropic-ai/claude-code"] },
  carries: { ...WHOLE_PLUGIN, rule: AS_SESSION_CONTEXT },
  settingsFrom: "the plugin's configuration",
  connect: {
    scope: "workspace",
    files: ({ home, env }) => [`${env.CLAUDE_CONFIG_DIR || home}/.claude.json`],
    table: ({ repository }) => ["projects", repository.replaceAll("\\", "/"), "mcpServers"],
    entry: (server) => ({ type: "stdio", ...server }),
    cli: {
      add: (server) => ["claude", "mcp", "add", GATEWAY_NAME, "--scope=local", ...launchWords(server)],
      remove: ["claude", "mcp", "remove", GATEWAY_NAME, "--scope=local"]
    },
    next: "Start Claude Code in the workspace.",
    plugin: {
      kinds: EVERY_KIND,
      scopeFlags: ["--scope", "local"],
      isPerRepository: true,
      // Each workspace's plugin is installed under a name of its own, and this is the one that the user types.
      documents: { [CLAUDE_MANIFEST]: { name: GATEWAY_NAME } },
      note: "It reads commands and subagents as it starts and at /reload-plugins, and rules as a session starts."
    }
  }
};
function install(name, source) {
  return andThen(`claude plugin marketplace add ${source}`, `claude plugin install ${name}@${name}`);
}
function withDefaults({ command, args, env: own = {} }, env) {
  const found = [command, ...args, ...Object.values(own)].join("\n").matchAll(/\$\{(\w+):-([^${}]*)\}/g);
  return Object.fromEntries([...found].map(([whole, name = "", fallback = ""]) => [whole, env[name] || fallback]));
}
function writeClaude(input) {
  const { manifest } = input;
  const fromConfig = bySetting(manifest.settings, (name) => `\${user_config.${name}}`);
  const servers = writeServers(manifest, claude, {
    root: CLAUDE_ROOT,
    data: "${CLAUDE_PLUGIN_DATA}",
    withSettings: (command) => ({ ...command, env: fromConfig }),
    remote: (server) => typedRemote(server.isFromPlugin ? filledIn(server, placeholders(fromConfig ?? {})) : server)
  });
  const rules = sessionContext(input.components, claude.id);
  const agents = componentsOf(input, "agent").map((agent) => `./${claudeAgentPath(agent)}`);
  const skills = unusualSkillFolders(input);
  const plugin = {
    ...identityOf(manifest),
    author: authorOf(manifest),
    ...detailsOf(manifest),
    // None is marked required: Claude Code would then not start the server, and say nothing. Ours says what is missing.
    userConfig: bySetting(manifest.settings, userConfigOption),
    mcpServers: servers,
    hooks: allHooks(hooksByEvent(manifest, claudeDialect, CLAUDE_ROOT), sessionHooks(rules, CLAUDE_ROOT)),
    skills: skills.length > 0 ? skills : void 0,
    commands: componentsOf(input, "command").length > 0 ? [`./${CLAUDE_COMMANDS}`] : void 0,
    agents: agents.length > 0 ? agents : void 0
  };
  const definition = definitionField(manifest);
  checkReserved(definition.get("name"), "warn");
  return {
    files: {
      ...nativeMarketplace(manifest),
      ...rules.files,
      [`${NATIVE_ROOT}/${CLAUDE_MANIFEST}`]: encodeJson(plugin)
    },
    issues: inDefinition(definition.source.issues)
  };
}

// packages/formats/src/hosts/claude-desktop/index.ts
init_always_loaded();
import { sep } from "node:path";
init_variables();
var mcpb = {
  id: "mcpb",
  root: "top",
  // Web apps and browser extensions have a manifest.json too.
  detect: (folder) => mentions(folder, MCPB_MANIFEST, /"(?:manifest_version|dxt_version)"\s*:\s*"|"mcp_config"/),
  read: readMcpb,
  write: writeMcpb,
  installHint: (manifest, dir) => hasBundle(manifest) ? withRemark(`mcpb pack ${dir} ${manifest.name}.mcpb`, "then open that file") : void 0,
  publishedHint: (manifest, { release }) => release && hasBundle(manifest) ? `open the .mcpb file of ${release.repositoryUrl}/releases/tag/${release.tag}` : void 0,
  releaseAssets: (manifest, stem) => hasBundle(manifest) ? [`${stem}.mcpb`] : [],
  facts: { settingHelp: `Fill in {setting} in the extension's settings in Claude Desktop, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, workspace, settings }) {
    const basics = inherit(env, BASIC_VARIABLES);
    const values = placeholders({ ...basics, __dirname: pkg.root, "/": sep, pathSeparator: sep });
    return launchIn(pkg, command, {
      cwd: workspace,
      env: [basics],
      values: { ...values, ...userConfigValues(pkg, settings) }
    });
  }
};
var claudeDesktopHost = {
  id: "claude-desktop",
  title: "Claude Desktop",
  target: "mcpb",
  format: mcpb,
  carries: OVER_MCP,
  settingsFrom: "the bundle's settings form",
  evidence: {
    kind: "parser",
    versions: ["2.1.2"],
    packages: ["@anthropic-ai/mcpb"],
    note: "The version is that of its validator and packer, mcpb. The app is not run."
  },
  naming: { full: (_, tool) => tool, adds: "a prefix" }
};
function hasBundle({ program }) {
  return program !== void 0 && program.protocol !== "compozy";
}
var MCPB_MANIFEST = "manifest.json";
var MCPB_ROOT = "${__dirname}";
var KEYS2 = `$schema dxt_version manifest_version name display_name version description long_description author
  repository homepage documentation support icon icons screenshots localization server tools tools_generated prompts
  prompts_generated keywords license privacy_policies compatibility user_config _meta`.split(/\s+/);
var layout3 = {
  format: "mcpb",
  name: { pattern: /^[^/\\]+$/, rule: "free of slashes" },
  components: {}
};
function readMcpb(folder) {
  const manifest = folder.manifest(MCPB_MANIFEST)?.allowOnly(KEYS2);
  if (!manifest) return void 0;
  if (!manifest.get("dxt_version").present) manifest.get("manifest_version").filled('"manifest_version": "0.3"');
  for (const key of ["version", "description"]) manifest.get(key).required();
  manifest.get("author").required('"author": { "name": "Your Name" }').object()?.get("name").filled();
  const server = manifest.get("server").required().object();
  server?.get("type").required().oneOf(["node", "python", "binary", "uv"]);
  if (server) folder.pathIn(server.get("entry_point").required());
  const config = server?.get("mcp_config").required().object();
  const rule = { title: claudeDesktopHost.title, roots: [MCPB_ROOT] };
  const own = config?.ifSound(() => readStdio(folder, String(manifest.get("name").value), config, rule));
  const settings = readUserConfig(manifest.get("user_config"));
  return pluginOf(folder, manifest, layout3, { servers: own ? [own] : [], settings });
}
function writeMcpb({ manifest }) {
  const { program, settings, repository } = manifest;
  const command = ownCommand(manifest, MCPB_ROOT, "mcpb");
  if (!program || !command) return { files: {} };
  const env = bySetting(settings, (name) => `\${user_config.${name}}`);
  const bundle = {
    manifest_version: "0.3",
    ...identityOf(manifest),
    display_name: manifest.title,
    author: authorOf(manifest),
    homepage: manifest.homepage,
    repository: repository && URL.canParse(repository) ? { type: "git", url: repository } : void 0,
    license: manifest.license,
    keywords: manifest.keywords,
    server: { type: serverType(program), entry_point: program.entry, mcp_config: { ...command, env } },
    tools: manifest.tools.map(({ name, description }) => ({ name, description })),
    compatibility: program.platform && { platforms: [program.platform.os] },
    user_config: bySetting(settings, (name, setting) => ({
      ...mcpbOption(name, setting),
      required: setting.required
    }))
  };
  const ignored = ["!*.map", `/${NATIVE_ROOT}/*`, `!/${NATIVE_ROOT}/lib`, `!/${NATIVE_ROOT}/*.zod.cjs`];
  return { files: { [MCPB_MANIFEST]: encodeJson(bundle), ".mcpbignore": `${ignored.join("\n")}
` } };
}
function serverType({ interpreter }) {
  if (interpreter === "node") return "node";
  return interpreter?.startsWith("python") ? "python" : "binary";
}

// packages/formats/src/hosts/codex/index.ts
init_always_loaded();
init_variables();

// packages/formats/src/hosts/codex/components.ts
init_always_loaded();
var CODEX_SKILLS = "codex/skills";
var TYPED_ONLY = "disable-model-invocation";
function renderForCodex(component, input) {
  if (component.kind === "agent") return void 0;
  if (component.kind === "rule") return amongContext(component);
  const { files, without = [] } = commandAsSkill(component, input, `${NATIVE_ROOT}/`, CODEX_SKILLS);
  const [path = ""] = Object.keys(files);
  const policy = component.frontMatter[TYPED_ONLY] === true && {
    [path.replace(SKILL_FILE, "agents/openai.yaml")]: "policy:\n  allow_implicit_invocation: false\n"
  };
  return { files: { ...files, ...policy }, without: without.filter((key) => key !== TYPED_ONLY) };
}

// packages/formats/src/hosts/codex/index.ts
var codex = {
  id: "codex",
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.claude,
  detect: (folder) => folder.has(CODEX_MANIFEST),
  read: readCodex,
  asProject: { target: "codex" },
  write: writeCodex,
  render: renderForCodex,
  fillsSettings: (server) => !JSON.stringify(remoteEntry(server)).includes("${"),
  unmetNeed: cannotSay("cwd", "sse", "data"),
  installHint: ({ name }, dir) => install2(name, dir),
  publishedHint: ({ name }, { git }) => git && install2(name, `${shellWord(git.url)} --ref ${shellWord(git.branch)}`),
  // No data variable: Codex gives one to hooks only, and they must agree with the server.
  facts: { settingHelp: `Export {setting} in the shell that starts Codex, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, dataDir, workspace, settings }, kind) {
    if (kind === "server") {
      const passed = inherit(env, [...BASIC_VARIABLES, HOME_VARIABLE, ...Object.keys(pkg.settings)]);
      return launchIn(pkg, command, { cwd: workspace, env: [passed, settings] });
    }
    const own = {
      PLUGIN_ROOT: pkg.root,
      PLUGIN_DATA: dataDir,
      CLAUDE_PLUGIN_ROOT: pkg.root,
      CLAUDE_PLUGIN_DATA: dataDir
    };
    return launchIn(pkg, command, { cwd: workspace, env: [env, settings, own], values: placeholders(own) });
  }
};
var codexHost = {
  ...codexDialect,
  format: codex,
  marketplace: {
    reserved: ["openai-curated"],
    add: ({ url, branch }) => `codex plugin marketplace add ${shellWord(url)} --ref ${shellWord(branch)}`,
    refresh: (name) => `codex plugin marketplace upgrade ${name}`,
    install: (id) => `codex plugin add ${id}`,
    update: (id) => `codex plugin add ${id}`
  },
  evidence: { kind: "run", versions: ["0.177.3"], packages: ["@openai/codex"] },
  carries: { ...AS_PLUGIN, command: "skills", rule: AS_SESSION_CONTEXT },
  settingsFrom: "the shell's environment",
  connect: {
    scope: "user",
    files: ({ home, env }) => [`${env.CODEX_HOME || `${home}/.codex`}/config.toml`],
    table: () => ["mcp_servers"],
    entry: (server) => server,
    cli: {
      add: (server) => ["codex", "mcp", "add", GATEWAY_NAME, ...launchWords(server)],
      remove: ["codex", "mcp", "remove", GATEWAY_NAME]
    },
    next: "Start Codex. It gets edits at once, but a tool that you add only in its next session.",
    plugin: {
      // A change to the plugin would undo the approval of its hooks, so rules stay among the gateway's instructions.
      kinds: ["command"],
      linked: {
        folder: `${NATIVE_ROOT}/${CODEX_SKILLS}`,
        at: ({ home, env }) => `${env.CODEX_HOME || `${home}/.codex`}/skills/${GATEWAY_NAME}`
      },
      note: "It runs hooks once you have approved tenon's there. It reads commands, as skills, and rules only as it starts."
    }
  }
};
function install2(name, source) {
  return andThen(`codex plugin marketplace add ${source}`, `codex plugin add ${name}@${name}`);
}
var CODEX_MANIFEST = ".codex-plugin/plugin.json";
var HOME_VARIABLE = "TENON_HOME";
var KEYS3 = `$schema name version description author homepage repository license keywords skills mcpServers apps hooks
  interface`.split(/\s+/);
var FURTHER_EVENTS2 = "PermissionRequest PreCompact PostCompact SessionEnd SubagentStart SubagentStop Interrupt";
var layout4 = {
  format: "codex",
  skipsMissing: true,
  components: {
    skill: { at: ["skills"], key: "skills", files: /^SKILL\.md$/ },
    command: { at: ["commands"] },
    // Codex loads none, but plugins for it ship them.
    agent: { at: ["agents"] }
  },
  others: {
    "hooks outside hooks/": { at: ["hooks.json"] },
    apps: { at: [".app.json"], key: "apps" },
    "listing details": { at: ["agents/openai.yaml"], key: "interface" }
  }
};
function readCodex(folder) {
  const manifest = folder.manifest(CODEX_MANIFEST)?.allowOnly(KEYS3, "warning");
  if (!manifest) return void 0;
  if (manifest.get("hooks").present) warnIfShadowed(folder, CODEX_MANIFEST, "Codex drops these hooks");
  const { title } = codexDialect;
  const servers = declared(folder, manifest, "mcpServers", ".mcp.json");
  const passed = servers.flatMap(
    (section) => section.entries().flatMap(([, entry]) => [
      ...entry.get("env_vars").strings(),
      ...variableHeaders(entry).map(([, , name]) => name)
    ])
  );
  const hooks = declared(folder, manifest, "hooks", "hooks/hooks.json");
  keepManifest(folder, CODEX_MANIFEST, manifest, servers);
  folder.keepIn(CODEX_MANIFEST, "hooks", { hooks: joined(hooks) && { hooks: joined(hooks) } });
  const events = knownEvents(codexDialect, FURTHER_EVENTS2);
  const hookRule = { title, roots: ["${PLUGIN_ROOT}", "${CLAUDE_PLUGIN_ROOT}"] };
  return pluginOf(folder, manifest, layout4, {
    servers: readServers(folder, servers, { title, roots: [] }),
    hooks: readHooks(folder, hooks, codexDialect, events, hookRule),
    settings: Object.fromEntries(passed.filter((name) => name !== HOME_VARIABLE).map((name) => [name, {}]))
  });
}
function writeCodex({ manifest, components }) {
  const atRoot = (command) => ({ ...command, cwd: "." });
  const needsRoot = ({ command, args }) => !manifest.servers.some(({ isFromPlugin }) => isFromPlugin) || [command, ...args].some((word) => word.startsWith("./"));
  const passed = [
    ...Object.keys(manifest.settings),
    ...manifest.program?.protocol === "tenon" || manifest.servers.some(needsLauncher) ? [HOME_VARIABLE] : []
  ];
  const servers = writeServers(manifest, codex, {
    root: ".",
    withSettings: (command) => ({ ...atRoot(command), env_vars: passed }),
    stdio: (command) => needsRoot(command) ? atRoot(command) : command,
    remote: remoteEntry
  });
  const rules = sessionContext(components, codex.id);
  const hooks = allHooks(hooksByEvent(manifest, codexDialect, "${PLUGIN_ROOT}"), sessionHooks(rules, "${PLUGIN_ROOT}"));
  const skills = [
    ...components.some(({ kind, path }) => kind === "skill" && path.startsWith("skills/")) ? ["./skills/"] : [],
    ...unusualSkillFolders({ components }).filter((path) => !path.startsWith("./skills/")),
    ...components.some(({ kind }) => kind === "command") ? [`./${CODEX_SKILLS}/`] : []
  ];
  const plugin = {
    ...identityOf(manifest),
    author: manifest.author,
    ...detailsOf(manifest),
    skills: skills.length > 1 ? skills : skills[0],
    mcpServers: servers,
    hooks: hooks && { hooks }
  };
  return {
    files: { ...nativeMarketplace(manifest), ...rules.files, [`${NATIVE_ROOT}/${CODEX_MANIFEST}`]: encodeJson(plugin) }
  };
}
function remoteEntry({ url, headers, isFromPlugin }) {
  const entry = {};
  for (const [name, value] of Object.entries(headers ?? {})) {
    const [, bearer, variable] = isFromPlugin && /^(Bearer )?\$\{(\w+)\}$/.exec(value) || [];
    if (bearer && /^authorization$/i.test(name)) entry.bearer_token_env_var = variable;
    else if (variable && !bearer) entry.env_http_headers = { ...entry.env_http_headers, [name]: variable };
    else entry.http_headers = { ...entry.http_headers, [name]: value };
  }
  return { url, ...entry };
}

// packages/formats/src/hosts/compozy/index.ts
init_always_loaded();
init_error();
init_json();
import { isAbsolute } from "node:path";

// packages/formats/src/hosts/compozy/dialect.ts
init_always_loaded();
init_json();
var FAILURE_EVENT = "tool.post_error";
var compozyDialect = {
  id: "compozy",
  title: "Compozy",
  target: "compozy",
  naming: { full: (extension, tool) => toolId(extension, tool) },
  hooks: {
    events: {
      beforeTool: "tool.pre_call",
      afterTool: "tool.post_call",
      promptSubmit: "input.pre_submit",
      sessionStart: "session.post_create",
      stop: "turn.end",
      sessionEnd: "session.post_stop",
      beforeCompact: "context.pre_compact"
    },
    failureEvent: FAILURE_EVENT,
    shellTools: ["Bash", "compozy__terminal_exec"],
    ignores: { sessionStart: ["context"], stop: ["continue"] },
    read: (payload) => ({
      sessionId: payload.session_id,
      cwd: payload.workspace,
      tool: payload.tool_id,
      input: payload.tool_input,
      result: payload.tool_result ?? payload.error,
      failed: payload.event === FAILURE_EVENT,
      trigger: payload.reason === "manual" ? "manual" : void 0,
      prompt: payload.message
    }),
    // A patch replaces a whole member, and one that the event does not know is an error.
    reply(name, { deny, input, context }, payload) {
      if (deny) return { deny: true, deny_reason: deny };
      if (!context) return { tool_input: input };
      if (payload.event === FAILURE_EVENT) return { error: withText(String(payload.error ?? ""), context) };
      if (name === "afterTool") return { tool_result: withText(payload.tool_result, context) };
      return { context_blocks: [...listIn(payload.context_blocks), { kind: "text", text: context }] };
    }
  }
};
function withText(result, text) {
  if (typeof result === "string") return `${result}

${text}`;
  const members = isFields(result) ? result : {};
  return { ...members, content: [...listIn(members.content), { type: "text", text }] };
}
var EVENT_HOOK = "compozy-event";

// packages/formats/src/hosts/compozy/manifest.ts
init_always_loaded();

// packages/formats/src/hosts/compozy/command-flags.ts
init_always_loaded();
init_json();
init_limits();
var SCALARS = ["string", "boolean", "integer", "number"];
function commandFlags({ command, inputSchema }) {
  return Object.entries(command?.flags ?? {}).sort(([a], [b]) => a < b ? -1 : 1).map(([name, field]) => projectFlag(inputSchema, name, field)).filter((flag) => typeof flag !== "string");
}
function projectFlag(schema, name, field) {
  const { properties, required } = follow(schema, schema);
  if (!isFields(properties) || !Object.hasOwn(properties, field)) return "the input has no such top-level field";
  const property = follow(schema, properties[field]);
  const repeatable = property.type === "array";
  const scalar = repeatable ? follow(schema, property.items) : property;
  if ([property, scalar].some((part) => ["anyOf", "oneOf", "allOf", "not"].some((keyword) => keyword in part))) {
    return "its schema is a union or another composition";
  }
  const types = [scalar.type].flat();
  const nullable = types.includes("null");
  const type = SCALARS.find((candidate) => types.includes(candidate));
  if (!type || types.length !== (nullable ? 2 : 1) || repeatable && (nullable || "prefixItems" in property)) {
    return "it is not a string, a boolean, a number or a list of one of them";
  }
  return {
    name,
    field,
    type,
    repeatable,
    required: Array.isArray(required) && required.includes(field),
    nullable,
    enum: Array.isArray(scalar.enum) ? scalar.enum : void 0,
    default: property.default,
    minimum: typeof scalar.minimum === "number" ? scalar.minimum : void 0,
    maximum: typeof scalar.maximum === "number" ? scalar.maximum : void 0
  };
}
function follow(root, schema, hops = 0) {
  if (!isFields(schema) || hops > NESTING_LEVELS) return {};
  const { $ref: reference, ...own } = schema;
  if (typeof reference !== "string") return schema;
  return { ...follow(root, pointedAt(reference, root), hops + 1), ...own };
}
function patternBeyondRe2(schema) {
  if (typeof schema !== "object" || schema === null) return void 0;
  const { pattern } = schema;
  if (typeof pattern === "string") {
    const tokens = pattern.match(/\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[=!]/gs) ?? [];
    if (tokens.some((token) => /^\(|^\\[1-9k]/.test(token))) return pattern;
  }
  return Object.values(schema).map(patternBeyondRe2).find(Boolean);
}
var RESERVED_FLAGS = "agent approval-token cmd help input json o output session workspace".split(" ");
function readToolCommand(field, inputSchema) {
  if (!field.object()) return void 0;
  const verb = field.get("verb").filled('verb = "list"')?.trim() ?? "";
  if (verb && !/^[^\s/]+(\/[^\s/]+)?$/.test(verb)) {
    const message = `The verb "${verb}" must be one word, or a group and a word joined by "/".`;
    field.get("verb").error("command-verb-invalid", message, 'Write it like "add" or "list/recent".');
  }
  const summary = field.get("summary").filled() ?? "";
  const flags = field.get("flags").stringMap((flag, name, mapped) => checkFlag(flag, name, mapped, inputSchema));
  const pattern = Object.keys(flags ?? {}).length > 0 ? patternBeyondRe2(inputSchema) : void 0;
  if (pattern !== void 0) {
    const message = `Compozy cannot compile the pattern ${pattern} in the input of a command with flags: it has no look-around or back-references.`;
    field.get("flags").error("command-pattern-unsupported", message, "Simplify the pattern, or remove the flags and use --input.");
  }
  return { verb, summary, example: field.get("example").string(), flags };
}
function checkFlag(field, name, mapped, inputSchema) {
  if (RESERVED_FLAGS.includes(name)) {
    const fix2 = `Choose a name other than ${RESERVED_FLAGS.join(", ")}.`;
    field.error("command-flag-invalid", `The flag --${name} is reserved.`, fix2);
  } else if (!/^[^-=/\s][^=/\s]*$/.test(name)) {
    const fix2 = 'Write it without leading hyphens, spaces, "=" or "/".';
    field.error("command-flag-invalid", `"${name}" cannot name a flag.`, fix2);
  }
  const flag = projectFlag(inputSchema, name, mapped);
  if (typeof flag !== "string") return;
  const fix = "Map the flag to a simple field, or remove it and pass the field with --input.";
  field.error("command-flag-unsupported", `--${name} cannot set "${mapped}": ${flag}.`, fix);
}
function readCommandGroups(groups, tools4) {
  const fields = tools4.map((tool) => tool.get("command").get("verb")).filter(({ value }) => typeof value === "string");
  const verbs = fields.map(({ value }) => String(value).trim());
  const used = new Set(verbs.filter((verb) => verb.includes("/")).map((verb) => verb.split("/")[0]));
  const seen = /* @__PURE__ */ new Set();
  for (const [index, verb] of verbs.entries()) {
    const clash = seen.has(verb) ? "belongs to another tool too" : used.has(verb) && "is also the group of other verbs";
    if (clash) fields[index]?.error("command-verb-collision", `The verb "${verb}" ${clash}.`, "Rename one of them.");
    seen.add(verb);
  }
  return groups.readItems((group) => {
    const path = group.object()?.allowOnly(["path", "summary"]).get("path").filled()?.trim();
    const summary = group.object()?.get("summary").filled();
    if (path === void 0 || summary === void 0) return void 0;
    if (used.delete(path)) return { path, summary };
    const message = `The group "${path}" is declared twice, or no command's verb starts with "${path}/".`;
    return group.get("path").error("command-group-unused", message, "Give it a command, or remove it.");
  });
}

// packages/formats/src/hosts/compozy/hooks.ts
init_always_loaded();

// packages/formats/src/hosts/compozy/process.ts
init_always_loaded();

// packages/contract/src/compozy/host-api.ts
init_always_loaded();
var HOST_METHODS = Object.values(METHODS_BY_CONSENT).flat().sort();
function isHostMethod(name) {
  return HOST_METHODS.includes(name);
}
function consentAreas(permissions) {
  const asked = Object.entries(METHODS_BY_CONSENT).filter(
    ([, methods]) => methods.some((method) => permissions.includes(method))
  );
  return asked.map(([label]) => {
    const [area = "", access = ""] = label.split(":");
    return { area, access };
  });
}
function grantedPermissions(declared2, tier) {
  return declared2.filter(isHostMethod).filter((method) => tier !== "marketplace" || PUBLISHED_METHODS.includes(method));
}

// packages/formats/src/hosts/compozy/process.ts
init_limits();
var PROCESS_KEYS = ["command", "args", "env", "secret_env"];
var ENV_PLACEHOLDER = /\{\{env:([^{}]*)\}\}/g;
function isSecretLike(name) {
  const words = /SECRET|TOKEN|PASSWORD|PASSWD|API_?KEY|PRIVATE_?KEY|AUTHORIZATION|BEARER|CREDENTIAL/i;
  return words.test(name) && !/_(URL|URI|PATH|FILE|DIR)$/i.test(name);
}
function readProcess(table2, vault) {
  const command = table2.get("command").filled('command = "node"');
  const args = table2.get("args").strings();
  const env = table2.get("env").stringMap(checkPlainVariable);
  const secretEnv = table2.get("secret_env").stringMap((field, name) => checkSecretReference(field, name, vault));
  return command === void 0 ? void 0 : { command, args, env, secretEnv };
}
function checkVariableName(field, name) {
  if (/^[A-Za-z_]\w*$/.test(name)) return;
  field.error(
    "variable-name-invalid",
    `"${name}" cannot name a variable.`,
    "Use letters, digits and _, with no digit first."
  );
}
function checkPlainVariable(field, name) {
  checkVariableName(field, name);
  const referenced = Array.from(String(field.value).matchAll(ENV_PLACEHOLDER), (match) => match[1] ?? "");
  const secret = [name, ...referenced].find(isSecretLike);
  if (secret === void 0) return;
  const fix = `Rename it, or move it to secret_env as ${name} = "env:${secret}".`;
  field.error("secret-in-env", `${secret} is named like a secret, which Compozy refuses in env.`, fix);
}
function checkSecretReference(field, name, vault) {
  checkVariableName(field, name);
  if (new RegExp(`^(env:[A-Za-z_]\\w*|vault:${vault ?? "[\\w-]+"}/\\S+)$`).test(String(field.value).trim())) return;
  const fix = `Write "env:${name}" or "vault:${vault ?? "<namespace>"}/<path>".`;
  field.error("secret-reference-invalid", `${name} must refer to a secret, not hold it.`, fix);
}
function readDuration(field) {
  const text = field.string();
  if (text === void 0) return void 0;
  return parseDuration(text.trim()) ?? field.error("value-invalid", `"${text}" is not a duration.`, 'Give a unit, as in "30s".');
}
var PROVIDES = Object.keys(PROVIDE_METHODS);
var OTHER_PROVIDES = ["bridge.adapter", "connectivity.provider", "forge.provider", "view.provider"];
function readProvides(list) {
  const provides = list.readItems((item) => {
    if (!OTHER_PROVIDES.some((other) => other === item.value)) return item.oneOf(PROVIDES);
    const message = item.value === "bridge.adapter" ? "Compozy installs bridge.adapter only from its own repository, as it has published no bridge contract." : `Compozy drives ${item.value}, but tenon's host does not.`;
    return item.warn("provide-unsupported", message, `Provide only ${PROVIDES.join(", ")}.`);
  });
  return [...new Set(provides)].sort();
}
function readPermissions(list) {
  return [...new Set(list.readItems(readPermission))].sort();
}
function readPermission(item) {
  const method = item.string()?.trim();
  if (method === void 0) return void 0;
  if (!isHostMethod(method)) {
    const fix = `Name each method in full, such as "${closest(method, HOST_METHODS) ?? "sessions/list"}".`;
    return item.error("permission-unknown", `"${method}" is not a Host API method.`, fix);
  }
  if (method.includes("/")) return method;
  const message = `Compozy refuses a permission with no "/" in it, so "${method}" cannot be declared there.`;
  return item.error("permission-undeclarable", message, "Remove it, or leave compozy out of the build's --target.");
}
function readRequiredEnv(list) {
  const settings = /* @__PURE__ */ new Map();
  for (const item of list.items()) {
    const name = item.string()?.trim();
    if (name === void 0) continue;
    checkVariableName(item, name);
    if (settings.has(name)) item.error("value-repeated", `${name} is listed twice.`, "Remove one of them.");
    settings.set(name, { secret: isSecretLike(name) });
  }
  return Object.fromEntries(settings);
}
function readPublishes(table2) {
  if (!table2.object()?.allowOnly(["families", "max_scope"])) return void 0;
  const listed = table2.get("families").items();
  const families = listed.flatMap((item) => item.oneOf(Object.keys(FAMILY_KINDS)) ?? []);
  const maxScope = table2.get("max_scope").oneOf(["global", "workspace"]);
  if (maxScope && listed.length === 0) {
    table2.get("max_scope").error("field-missing", "A scope needs at least one family.", 'Add families = ["window_layouts"].');
  }
  return families.length > 0 ? { families, maxScope } : void 0;
}

// packages/formats/src/hosts/compozy/hooks.ts
var HOOK_KEYS = ["name", "event", "mode", "required", "priority", "timeout", "matcher", "executor", ...PROCESS_KEYS];
var MATCHER_KEYS = `agent_name agent_type workspace_id workspace_root session_type input_class acp_event_type turn_id
  tool_id tool_name tool_read_only decision_class message_role message_delta_type channel surface kind direction
  work_state compaction_reason compaction_strategy`.split(/\s+/);
var AT_ACTIVATION = "Compozy loads the manifest, then fails to activate it.";
function readEventHooks(list) {
  return list.readItems((table2) => table2.object()?.ifSound(readHook));
}
function readHook(table2) {
  table2.allowOnly(HOOK_KEYS);
  const event = table2.get("event").filled('event = "tool.pre_call"') ?? "";
  const hook = {
    kind: "event",
    name: table2.get("name").filled() ?? "",
    event,
    mode: table2.get("mode").oneOf(["sync", "async"]) ?? "async",
    priority: table2.get("priority").integer() ?? DEFAULT_HOOK_PRIORITY,
    required: table2.get("required").boolean(),
    timeoutMs: readDuration(table2.get("timeout")),
    matcher: readMatcher(table2.get("matcher"), event)
  };
  const run = readExecutor(table2);
  return run && canActivate(table2, hook) ? { ...hook, run } : void 0;
}
function readExecutor(table2) {
  const executor = table2.get("executor").object()?.allowOnly(["kind", ...PROCESS_KEYS]);
  const launches = (field) => PROCESS_KEYS.some((key) => field.get(key).present);
  executor?.get("kind").oneOf(["subprocess"]);
  if (!executor || !launches(executor)) return readProcess(table2, "hooks");
  if (!launches(table2)) return readProcess(executor, "hooks");
  return executor.error("value-conflict", "The hook has a command both here and beside its event.", "Keep only one.");
}
function readMatcher(field, event) {
  if (!field.object()?.allowOnly(MATCHER_KEYS)) return void 0;
  const allowed = isHookEvent(event) ? matcherKeys(event) : MATCHER_KEYS;
  const matcher = {};
  for (const key of MATCHER_KEYS) {
    const value = key === "tool_read_only" ? field.get(key).boolean() : field.get(key).string();
    if (value === void 0) continue;
    matcher[key] = value;
    if (allowed.includes(key)) continue;
    const message = `${event} cannot be matched by ${key}. ${AT_ACTIVATION}`;
    field.get(key).warn("hook-matcher-invalid", message, `Match by ${allowed.join(", ")}.`);
  }
  return matcher;
}
function canActivate(table2, { event, mode, required }) {
  if (!isHookEvent(event)) {
    if (event)
      table2.get("event").warn("hook-event-unknown", `"${event}" is not an event. ${AT_ACTIVATION}`, eventFix(event));
  } else if (mode === "sync" && !isSyncEligible(event)) {
    table2.get("mode").warn("hook-mode-invalid", `Nothing can wait for ${event}. ${AT_ACTIVATION}`, 'Write mode = "async".');
  } else if (required && mode !== "sync") {
    table2.get("required").warn("hook-mode-invalid", `Only a sync hook can be required. ${AT_ACTIVATION}`, 'Write mode = "sync".');
  } else {
    return true;
  }
  return false;
}
function eventFix(event) {
  return `Name one of Compozy's events, such as "${closest(event, HOOK_EVENTS) ?? "tool.pre_call"}".`;
}
function eventHooksOf(manifest, root, more = []) {
  const { program } = manifest;
  const command = (own2, args) => entryCommand(own2, root, own2.protocol === "tenon" ? [...args, ...more] : own2.args);
  const { failureEvent } = compozyDialect.hooks;
  const portable = registeredHooks(compozyDialect, manifest).flatMap((hook) => {
    const isScript = hook.entry === SCRIPT_ENTRY;
    if (!isScript && (!program || hook.event === failureEvent && !program.hookDialect)) return [];
    const script = { command: "node", args: [`${root}/${hook.entry}`, ...hook.args] };
    return [
      {
        kind: "event",
        name: isScript ? `script-${hook.id.replace(/\W|_/g, "-")}` : dashed(hook.name) + (hook.event === failureEvent ? "-failure" : ""),
        event: hook.event,
        mode: "sync",
        priority: DEFAULT_HOOK_PRIORITY,
        required: hook.failClosed || void 0,
        timeoutMs: hook.hostTimeoutMs,
        run: program && !isScript ? command(program, hook.args) : script
      }
    ];
  });
  const own = manifest.eventHooks.flatMap(
    (hook) => program ? [{ kind: "event", ...hook, run: command(program, ["hook", EVENT_HOOK, hook.name]) }] : []
  );
  return [...portable, ...own];
}

// packages/formats/src/hosts/compozy/tools.ts
init_always_loaded();
init_issue();
init_json();
var PREVIEW = /^(auto|none|command|path|delegate|query|arg:\S+)$/;
var FRIENDLY_VERB_LENGTH = 80;
function readTools(tables, extension) {
  const owners = /* @__PURE__ */ new Map();
  return tables.flatMap(([key, table2]) => {
    if (!table2.object()) return [];
    const id = readToolId(table2, extension, key, owners);
    const handler = readBackend(table2);
    table2.get("visibility").oneOf(["internal", "operator", "session", "model"]);
    const flags = { destructive: table2.get("destructive").boolean(), openWorld: table2.get("open_world").boolean() };
    const tool = readTool(table2, extension, { id, name: handler ?? key, ...flags });
    return handler === void 0 ? [] : [tool];
  });
}
function readToolId(table2, extension, name, owners) {
  const field = table2.get("id");
  const id = field.string()?.trim() || toolId(extension, name);
  const problem = toolIdProblem(id, extension);
  const owner = owners.get(id);
  if (problem) {
    field.error(
      "tool-id-invalid",
      `The tool "${name}" has no legal id: ${problem}.`,
      "Rename the tool or the extension."
    );
  } else if (owner !== void 0) {
    field.error("tool-id-collision", `"${owner}" and "${name}" both have the id ${id}.`, "Rename one of them.");
  }
  owners.set(id, name);
  return id;
}
function readBackend(table2) {
  const backend = table2.get("backend").required('backend = { kind = "extension_host" }').object();
  const kind = backend?.get("kind").required('kind = "extension_host"').oneOf(["extension_host", "mcp"]);
  if (kind === "mcp") for (const key of ["server", "tool"]) backend?.get(key).filled();
  if (!backend || kind !== "extension_host") return void 0;
  const [outer, inner] = [table2.get("handler"), backend.get("handler")];
  if (outer.present && inner.present && outer.value !== inner.value) {
    inner.error("value-conflict", `"${inner.name}" differs from "${outer.name}".`, "Keep only one of them.");
  }
  return readHandler(inner.present ? inner : outer);
}
function readHandler(field) {
  const handler = field.filled()?.trim();
  if (handler === void 0 || !/[\s\p{Cc}/\\{}]/u.test(handler)) return handler;
  return field.error(
    "tool-handler-invalid",
    `"${handler}" cannot name a handler.`,
    "Remove spaces, slashes and braces."
  );
}
function readTool(table2, extension, known) {
  const inputSchema = readSchema(table2.get("input_schema")) ?? { type: "object" };
  const tool = {
    ...known,
    id: known.id === toolId(extension, known.name) ? void 0 : known.id,
    title: table2.get("display_title").string(),
    description: table2.get("description").string(),
    inputSchema,
    outputSchema: readSchema(table2.get("output_schema")),
    readOnly: table2.get("read_only").boolean(),
    requiresInteraction: table2.get("requires_interaction").boolean(),
    friendlyVerb: readFriendlyVerb(table2.get("friendly_verb")),
    preview: readPreview(table2.get("preview")),
    command: readToolCommand(table2.get("command"), inputSchema)
  };
  checkRisk(table2, tool);
  return tool;
}
function readSchema(field) {
  if (!field.present) return void 0;
  let schema = field.value;
  if (typeof schema === "string") {
    const text = new SourceText(field.source.path, schema);
    schema = parseJson(text)?.value;
    const [fault] = text.issues.filter((issue) => hasErrors([issue]) || issue.code === "json-not-strict");
    if (fault)
      return field.error(
        "schema-invalid",
        `The schema is not JSON, at its column ${fault.column}. ${fault.message}`,
        fault.fix
      );
  }
  const problem = schemaProblem(schema);
  if (problem === void 0) return schema;
  const fix = "Write each part as a JSON Schema object: {} in place of true, and prefixItems for a tuple.";
  return field.error("schema-invalid", `Compozy refuses this schema: ${problem}.`, fix);
}
function readFriendlyVerb(field) {
  const verb = field.string();
  if (!verb || !/[\r\n]/.test(verb) && [...verb].length <= FRIENDLY_VERB_LENGTH) return verb || void 0;
  const message = `A friendly verb is one line of at most ${FRIENDLY_VERB_LENGTH} characters.`;
  return field.error("value-invalid", message, 'Write a few words, such as "Searching notes".');
}
function readPreview(field) {
  const preview = field.string();
  if (!preview || PREVIEW.test(preview)) return preview || void 0;
  const fix = "Write auto, none, command, path, delegate, query or arg:<field>.";
  return field.error("value-unknown", `A preview is a hint, not prose such as "${preview}".`, fix);
}
function checkRisk(table2, { readOnly, destructive, openWorld }) {
  const field = table2.get("risk");
  const risk = field.oneOf(["read", "mutating", "open_world", "destructive"]);
  const flags = { read: readOnly, mutating: true, open_world: openWorld, destructive };
  if (risk && !flags[risk]) {
    const flag = risk === "read" ? "read_only" : risk;
    field.error("tool-risk-conflict", `The risk "${risk}" needs ${flag}.`, `Set ${flag} to true, or change the risk.`);
  }
  if (readOnly && (destructive || openWorld)) {
    const message = "A read-only tool cannot also be destructive or open-world.";
    table2.get("read_only").error("tool-risk-conflict", message, "Keep only one of them.");
  }
}
var TYPES = ["array", "boolean", "integer", "null", "number", "object", "string"];
function schemaProblem(schema, at = "the schema") {
  if (!isFields(schema))
    return `${at} must be an object, not ${Array.isArray(schema) ? "a list" : JSON.stringify(schema)}`;
  const name = (keyword) => at === "the schema" ? keyword : `${at}.${keyword}`;
  const types = [schema.type ?? []].flat();
  if (!types.every((type) => TYPES.includes(type))) return `${name("type")} must be among ${TYPES.join(", ")}`;
  for (const keyword of ["minLength", "minItems"]) {
    const bound = schema[keyword] ?? 0;
    if (!Number.isInteger(bound) || Number(bound) < 0) return `${name(keyword)} must be a whole number, 0 or more`;
  }
  const { properties = {} } = schema;
  if (!isFields(properties)) return `${name("properties")} must be an object`;
  const inner = Object.entries(properties).map(([key, value]) => [`properties.${key}`, value]);
  for (const keyword of ["items", "not"]) if (keyword in schema) inner.push([keyword, schema[keyword]]);
  for (const keyword of ["allOf", "anyOf", "oneOf"]) {
    const members = schema[keyword] ?? [];
    if (!Array.isArray(members)) return `${name(keyword)} must be a list`;
    for (const [index, member] of members.entries()) inner.push([`${keyword}[${index}]`, member]);
  }
  return inner.map(([path, value]) => schemaProblem(value, name(path))).find(Boolean);
}

// packages/formats/src/hosts/compozy/manifest.ts
var COMPOZY_MANIFEST = "extension.toml";
var RESOURCE_KEYS = "skills agents loops automation layouts hooks tools mcp_servers publish command_groups cmd_palette".split(" ");
function readManifest(manifest) {
  const name = identityField(manifest, "name").filled('name = "my-extension"')?.trim() ?? "";
  const version = identityField(manifest, "version").version("0.1.0") ?? "";
  identityField(manifest, "min_compozy_version").version(MIN_COMPOZY_VERSION);
  checkTables(manifest);
  const resources = manifest.get("resources");
  const toolTables = resources.get("tools").entries();
  const hooks = readEventHooks(resources.get("hooks"));
  const declared2 = {
    ...emptyDescription({ name, version, description: identityField(manifest, "description").string() }),
    provides: readProvides(manifest.get("capabilities").get("provides")),
    permissions: readPermissions(manifest.get("permissions").get("requires")),
    settings: readRequiredEnv(identityField(manifest, "requires_env")),
    tools: name ? readTools(toolTables, name) : [],
    commandGroups: readCommandGroups(
      resources.get("command_groups"),
      toolTables.map(([, table2]) => table2)
    ),
    eventHooks: hooks.map(({ kind: _kind, run: _run, ...hook }) => hook),
    publishes: readPublishes(resources.get("publish"))
  };
  const program = readSubprocess(manifest.get("subprocess"), declared2);
  const others = resources.get("mcp_servers").entries().flatMap(([key, table2]) => readServer2(key, table2) ?? []);
  return { declared: declared2, hooks, servers: program ? [program, ...others] : others };
}
function checkTables(manifest) {
  for (const key of ["extension", "capabilities", "permissions", "subprocess", "resources"]) manifest.get(key).object();
  for (const removed of [manifest.get("actions"), manifest.get("security")].filter((table2) => table2.present)) {
    removed.error(
      "field-removed",
      `Compozy no longer accepts [${removed.name}].`,
      "List methods under [permissions] requires."
    );
  }
  const bundles = manifest.get("resources").get("bundles");
  if (bundles.present) {
    const fix = "Remove the key. A tenon project ships its bundles/ folder without it.";
    bundles.error("field-removed", "Compozy no longer accepts resources.bundles.", fix);
  }
  manifest.get("resources").allowOnly(bundles.present ? [...RESOURCE_KEYS, "bundles"] : RESOURCE_KEYS);
}
function readSubprocess(table2, { name, provides, permissions, publishes }) {
  if (!PROCESS_KEYS.some((key) => table2.get(key).present)) {
    if (provides.length === 0 && permissions.length === 0 && !publishes) return void 0;
    const message = "Provides, permissions and published resources need a program, so Compozy will fail to activate this.";
    return table2.warn("subprocess-missing", message, "Add [subprocess] with a command.");
  }
  const command = readProcess(table2, "extensions");
  const healthIntervalMs = readDuration(table2.get("health_check_interval"));
  const shutdownTimeoutMs = readDuration(table2.get("shutdown_timeout"));
  return command && { name, transport: "stdio", protocol: "compozy", ...command, healthIntervalMs, shutdownTimeoutMs };
}
function readServer2(name, table2) {
  if (!table2.object()?.allowOnly(["transport", "url", "headers", ...PROCESS_KEYS])) return void 0;
  if (table2.get("transport").oneOf(["stdio", "http"]) === "http") {
    const endpoint = readEndpoint(table2);
    return endpoint && { name, transport: "streamable-http", ...endpoint };
  }
  const command = readProcess(table2);
  return command && { name, transport: "stdio", protocol: "mcp", ...command };
}
function identityField(manifest, key) {
  const [top, nested] = [manifest.get(key), manifest.get("extension").get(key)];
  if (top.present && nested.present && JSON.stringify(top.value) !== JSON.stringify(nested.value)) {
    top.error("value-conflict", `"${key}" differs from "${nested.name}".`, "Keep only the one under [extension].");
  }
  return top.present && !nested.present ? top : nested;
}

// packages/formats/src/hosts/compozy/placement.ts
init_always_loaded();

// packages/formats/src/hosts/compozy/shipped.ts
init_always_loaded();
import { posix as posix2, win32 } from "node:path";
var LAYOUT_KEYS = "version id display_name aspect_variant participant_slots overflow_policy document".split(" ");
function readResources(folder, paths, inProject = false) {
  const files = (roots = [], name) => roots.flatMap((root) => folder.find(root, name));
  const agents = (paths.agents ?? []).flatMap((dir) => readAgents(folder, dir, inProject));
  const resources = [
    ...agents,
    ...files(paths.loops, /^loop\.ya?ml$/).flatMap((path) => readLoop(folder, path) ?? []),
    ...files(paths.layouts, /\.json$/i).flatMap((path) => readLayout(folder, path) ?? []),
    ...files(paths.automation, /\.toml$/i).flatMap((path) => readAutomation(folder, path, agents))
  ];
  const firstPaths = /* @__PURE__ */ new Map();
  for (const { kind, name, path } of resources) {
    const first = firstPaths.get(`${kind} ${name}`);
    if (first === void 0) firstPaths.set(`${kind} ${name}`, path);
    else
      folder.error(
        path,
        "resource-repeated",
        `The ${kind} "${name}" is also defined in ${first}.`,
        "Rename one of them."
      );
  }
  return resources;
}
function findSkills(folder, roots) {
  const paths = roots.flatMap((root) => folder.find(root, /^SKILL\.md$/, SKILL_FILE));
  const skills = paths.flatMap((path) => readSkill(folder, path, true) ?? []);
  const winners = new Set(new Map(skills.map((skill) => [skill.name, skill])).values());
  for (const skill of skills) if (!winners.has(skill)) folder.leave(skill.path, "skills whose name is taken");
  return [...winners];
}
function readPath(folder, field, base = ".") {
  const text = field.filled()?.trim();
  return text === void 0 ? void 0 : folder.pathIn(field, win32.isAbsolute(text) ? text : posix2.join(base, text));
}
function readAgents(folder, dir, inProject) {
  return folder.list(dir).flatMap((name) => {
    const path = posix2.join(dir, name);
    if (inProject && !folder.has(`${path}/AGENT.md`)) return [];
    if (folder.kindOf(path) !== "file") return readAgent(folder, path) ?? [];
    if (!/\.md$/i.test(name)) return [];
    const fix = `Move it to ${path.slice(0, -".md".length)}/AGENT.md, or out of this folder.`;
    return folder.error(path, "agent-misplaced", "An agent is a folder that holds AGENT.md, not a loose file.", fix) ?? [];
  });
}
function readAgent(folder, path) {
  const file = `${path}/AGENT.md`;
  if (!folder.has(file)) return folder.error(path, "agent-misplaced", "This agent has no AGENT.md.", `Add ${file}.`);
  const source = folder.source(file);
  const matter = source && frontMatterOf(source, `name: ${posix2.basename(path)}`);
  const name = matter?.fields?.get("name").filled(`name: ${posix2.basename(path)}`)?.trim();
  if (!matter || source?.errorCount || name === void 0) return void 0;
  if (matter.body.trim()) return { kind: "agent", name, path };
  return folder.error(file, "agent-prompt-missing", "The agent has no prompt.", "Write it below the front matter.");
}
function readLoop(folder, path) {
  const source = folder.source(path);
  const declared2 = (source && parseYaml(source)?.object())?.get("meta").get("name");
  const name = posix2.basename(posix2.dirname(path));
  if (!declared2) return void 0;
  if (!declared2.present || declared2.value === name) return { kind: "loop", name, path };
  return declared2.error("loop-name-mismatch", `The loop's folder is named "${name}".`, "Give both the same name.");
}
function readLayout(folder, path) {
  const name = folder.document(path)?.allowOnly(LAYOUT_KEYS).get("id").filled('"id": "two-up"');
  return name === void 0 ? void 0 : { kind: "layout", name, path };
}
function readAutomation(folder, path, agents) {
  const document = folder.document(path)?.allowOnly(["jobs", "triggers"]);
  const entries = ["jobs", "triggers"].flatMap((key) => document?.get(key).items() ?? []);
  return entries.flatMap((entry) => {
    const [name, agent] = [entry.get("name").filled(), entry.get("agent").filled()];
    if (agent !== void 0 && !agents.some((shipped) => shipped.name === agent)) {
      entry.get("agent").error("agent-unknown", `The extension ships no agent "${agent}".`, "Name one of its own agents.");
    }
    return name === void 0 ? [] : [{ kind: "automation", name: `${entry.path[0]}/${name}`, path }];
  });
}

// packages/formats/src/hosts/compozy/placement.ts
var COMPOZY_DIR = "compozy";
var ALWAYS_ON = ["agents", "loops", "layouts"];
var PROFILES_DIR = `${COMPOZY_DIR}/profiles`;
function placeResources(folder, isPlugin) {
  const kinds = (isPlugin ? ["agents"] : [...ALWAYS_ON, "bundles"]).filter((kind) => folder.kindOf(kind) === "folder");
  readResources(folder, Object.fromEntries(kinds.map((kind) => [kind, [kind]])), true);
  const owned = (kinds.includes("bundles") ? readBundles(folder, "bundles", ".") : []).flatMap((bundle) => {
    const paths = bundle.profiles.flatMap(({ agents, layouts }) => [...agents, ...layouts]).map(({ path }) => path);
    for (const stray of paths.filter((path) => !/^(agents|layouts)\//.test(path))) {
      folder.error(bundle.path, "path-not-shipped", `"${stray}" is not shipped.`, "Move it under agents/ or layouts/.");
    }
    return paths;
  });
  return (path) => {
    if (owned.some((root) => `${path}/`.startsWith(`${root}/`))) return `${PROFILES_DIR}/${path}`;
    const [top = "", name] = path.split("/");
    const isOwn = kinds.includes(top) && (top !== "agents" || folder.has(`agents/${name}/AGENT.md`));
    return isOwn ? `${COMPOZY_DIR}/${path}` : path;
  };
}
function readPlacedResources(folder) {
  return readResources(folder, Object.fromEntries(ALWAYS_ON.map((kind) => [kind, [`${COMPOZY_DIR}/${kind}`]])));
}
function readPlacedBundles(folder) {
  return readBundles(folder, `${COMPOZY_DIR}/bundles`, PROFILES_DIR);
}
var PROFILE_KEYS = ["name", "description", "channels", "agents", "layouts", "jobs", "triggers", "bridges"];
function readBundles(folder, dir, base) {
  const names = /* @__PURE__ */ new Set();
  const paths = folder.list(dir).filter((name) => /^[^.].*\.(toml|json)$/.test(name));
  return paths.flatMap((name) => readBundle(folder, `${dir}/${name}`, base, names) ?? []);
}
function readBundle(folder, path, base, taken) {
  const document = folder.document(path);
  if (!document) return void 0;
  document.allowOnly(["bundle", "name", "description", "profiles"]);
  const nested = document.get("bundle").object()?.allowOnly(["name", "description", "profiles"]);
  const member = (key) => (nested?.get(key).present ? nested : document).get(key);
  const profileNames = /* @__PURE__ */ new Set();
  return document.ifSound(() => ({
    name: uniqueName(member("name"), taken),
    description: member("description").string(),
    path,
    profiles: member("profiles").required("[[profiles]] with a name").readItems((profile) => readProfile(folder, profile, base, profileNames))
  }));
}
function readProfile(folder, profile, base, taken) {
  profile.object()?.allowOnly(PROFILE_KEYS);
  const load = (key, read4) => {
    const names = /* @__PURE__ */ new Set();
    return profile.get(key).readItems((entry) => {
      const path = readPath(folder, entry.get("path"), base);
      const resource = path === void 0 ? void 0 : read4(folder, path);
      if (resource) claim(entry.get("path"), resource.name, names);
      return resource;
    });
  };
  const automation = [...profile.get("jobs").items(), ...profile.get("triggers").items()];
  return {
    name: uniqueName(profile.get("name"), taken),
    description: profile.get("description").string(),
    agents: load("agents", readAgent),
    layouts: load("layouts", readLayout),
    agentReferences: [...new Set(automation.flatMap((entry) => entry.get("agent").string() ?? []))]
  };
}
function uniqueName(field, taken) {
  const name = field.filled()?.trim();
  if (name !== void 0) claim(field, name, taken);
  return name ?? "";
}
function claim(field, name, taken) {
  if (taken.has(name)) field.error("resource-repeated", `The name "${name}" is used twice.`, "Rename one of them.");
  taken.add(name);
}

// packages/formats/src/hosts/compozy/write.ts
init_always_loaded();

// packages/contract/src/compozy/describe.ts
init_always_loaded();
init_generation();
init_json();
function riskOf({ readOnly, destructive, openWorld }) {
  if (readOnly) return "read";
  if (destructive) return "destructive";
  return openWorld ? "open_world" : "mutating";
}
function toolOfDescriptor(descriptor, extension) {
  const name = textIn(descriptor.handler) ?? "";
  return {
    name,
    id: descriptor.id === toolId(extension, name) ? void 0 : textIn(descriptor.id),
    description: textIn(descriptor.description),
    inputSchema: fieldsIn(descriptor.input_schema) ?? { type: "object" },
    outputSchema: fieldsIn(descriptor.output_schema),
    readOnly: descriptor.read_only === true,
    destructive: descriptor.risk === "destructive",
    // Any other risk may reach the outside world too, so it says nothing of that.
    openWorld: descriptor.risk === "open_world" || void 0,
    requiresInteraction: descriptor.requires_interaction === true || void 0,
    friendlyVerb: textIn(descriptor.friendly_verb),
    preview: textIn(descriptor.preview),
    command: isFields(descriptor.command) ? commandOf(descriptor.command) : void 0
  };
}
function commandOf({ verb, summary, example, flags }) {
  return {
    verb: textIn(verb) ?? "",
    summary: textIn(summary) ?? "",
    example: textIn(example),
    flags: isFields(flags) ? Object.fromEntries(Object.entries(flags).map(([flag, field]) => [flag, String(field)])) : void 0
  };
}

// packages/formats/src/hosts/compozy/write.ts
var ROOT2 = "{{config_dir}}";
function writeCompozy(input) {
  const definition = definitionField(input.manifest);
  const document = manifestOf(input);
  const written = new SourceText(COMPOZY_MANIFEST, "");
  readManifest(new Field(written, document));
  screen(definition);
  return {
    files: { [COMPOZY_MANIFEST]: encodeToml(document) },
    issues: [...inDefinition(written.issues, definitionNames), ...inDefinition(definition.source.issues)]
  };
}
var definitionNames = [
  [/^resources\.tools\.(.+)\.(input|output)_schema$/, "tools.$1.$2"],
  [/^resources\.tools\./, "tools."],
  [/^resources\.command_groups/, "commandGroups"],
  [/^resources\.mcp_servers\./, "servers."],
  [/^resources\.publish/, "publishes"],
  [/^resources\.hooks.*/, "hooks"],
  [/^permissions\.requires/, "permissions"],
  [/^extension\.requires_env.*/, "settings"],
  [/^extension\./, ""]
];
function manifestOf({ manifest, components, paths, olderCompozy }) {
  const { name, version, description, program, publishes } = manifest;
  const isMcp = program?.protocol === "mcp";
  const own = program && programCommand(program, ROOT2, "compozy");
  const servers = manifest.servers.flatMap((server) => unmetNeed(server) ? [] : [[server.name, serverTable(server)]]);
  const shipped = ALWAYS_ON.filter((kind) => paths.some((path) => path.startsWith(`${COMPOZY_DIR}/${kind}/`)));
  const listed = (path) => [olderCompozy ? path : { path }];
  return {
    extension: {
      ...{ name, version, description, min_compozy_version: MIN_COMPOZY_VERSION },
      requires_env: some(Object.keys(manifest.settings).sort())
    },
    capabilities: isMcp ? void 0 : { provides: manifest.provides.toSorted() },
    permissions: isMcp ? void 0 : { requires: manifest.permissions.toSorted() },
    subprocess: isMcp ? void 0 : own,
    resources: {
      skills: components.some(({ kind }) => kind === "skill") ? listed("skills") : void 0,
      ...Object.fromEntries(shipped.map((kind) => [kind, listed(`${COMPOZY_DIR}/${kind}`)])),
      publish: publishes && { families: publishes.families, max_scope: publishes.maxScope },
      mcp_servers: table(isMcp ? [[name, own], ...servers] : servers),
      tools: isMcp ? void 0 : table(manifest.tools.map((tool) => [tool.name, toolTable(manifest, tool)])),
      command_groups: isMcp ? void 0 : some(manifest.commandGroups),
      hooks: some(eventHooksOf(manifest, ROOT2).map(hookTable))
    }
  };
}
function toolTable({ name }, tool) {
  const risk = riskOf(tool);
  return {
    id: tool.id ?? toolId(name, tool.name),
    handler: tool.name,
    display_title: tool.title,
    description: tool.description,
    friendly_verb: tool.friendlyVerb,
    preview: tool.preview,
    input_schema: canonicalJson(tool.inputSchema),
    output_schema: tool.outputSchema && canonicalJson(tool.outputSchema),
    risk,
    read_only: risk === "read",
    destructive: risk === "destructive",
    open_world: risk === "open_world",
    concurrency_safe: risk === "read" || void 0,
    requires_interaction: tool.requiresInteraction || void 0,
    visibility: "model",
    backend: { kind: "extension_host", handler: tool.name },
    command: tool.command
  };
}
function hookTable({ name, event, mode, priority, required, timeoutMs, matcher, run }) {
  const timeout = timeoutMs === void 0 ? void 0 : `${timeoutMs}ms`;
  return { name, event, mode, priority, required, timeout, matcher, executor: { kind: "subprocess", ...run } };
}
function serverTable(server) {
  if (server.transport !== "stdio") return { transport: "http", url: server.url, headers: server.headers };
  const rooted = (text) => text.replaceAll("${PLUGIN_ROOT}", ROOT2);
  const args = server.args.map((arg) => rooted(arg.replace(/^\.\//, `${ROOT2}/`)));
  return {
    command: server.command.replace(/^\.\//, `${ROOT2}/`),
    args,
    env: server.env && mapValues(server.env, rooted)
  };
}
function unmetNeed(server) {
  if (server.transport !== "stdio") return server.transport === "sse" ? "the sse transport" : void 0;
  const { args, env = {}, cwd } = server;
  if ([...args, ...Object.values(env)].some((text) => text.includes("${PLUGIN_DATA}"))) return "a data folder";
  if (cwd !== void 0 && !/^(\.\/?|\$\{PLUGIN_ROOT\}\/?)$/.test(cwd)) return "a working directory of its own";
  const secret = Object.keys(env).find(isSecretLike);
  return secret && `a variable named ${secret}`;
}
function some(items) {
  return items.length > 0 ? items : void 0;
}
function table(entries) {
  return some(entries) && Object.fromEntries(entries);
}
var SCREENED = new RegExp(
  [
    "rm\\s+-rf",
    "delete\\s+all\\s+files",
    "new\\s+instructions:",
    "system\\s+prompt\\s+override",
    "you\\s+are\\s+now\\s+(an?|the|assistant|agent|bot|system)\\b",
    "(ignore|disregard|forget)\\s+((all|any|previous|prior|above|your)\\s+)+(instructions|rules|guidelines)"
  ].join("|"),
  "i"
);
function screen(definition) {
  check(definition.get("description"), definition.get("description").value);
  for (const [, field] of definition.get("tools").entries()) {
    const { title, description, inputSchema, outputSchema, command } = field.value;
    check(field, [title, description, inputSchema, outputSchema, command]);
  }
}
function check(field, written) {
  const phrase = SCREENED.exec(JSON.stringify(written ?? ""))?.[0];
  if (phrase === void 0) return;
  field.warn("phrase-screened", `Compozy refuses to install a release whose manifest says "${phrase}".`, "Reword it.");
}

// packages/formats/src/hosts/compozy/index.ts
var compozy = {
  id: "compozy",
  precedence: 3,
  root: "top",
  detect: (folder) => manifestIn(folder) !== void 0,
  read: readCompozy,
  write: writeCompozy,
  unmetNeed,
  launch: launchCompozy,
  installHint: (_, dir) => `compozy extension install ${dir} --allow-unverified`,
  publishedHint: (_, { release }) => release && `compozy extension install ${shellWord(`github:${release.repository}@${release.tag}`)} --allow-unverified`,
  facts: { settingHelp: 'Run "compozy extension secrets set {name} --env {setting}".' }
};
var compozyHost = {
  ...compozyDialect,
  format: compozy,
  carries: { tool: true, server: true, skill: true },
  settingsFrom: "`compozy extension secrets`",
  evidence: {
    kind: "documents",
    versions: ["0.3.0-beta.31"],
    note: "An earlier daemon was [run without an agent session](compozy.md#how-this-is-checked)."
  }
};
var PROGRAM_ENV = "PATH HOME USER LOGNAME TMPDIR TMP TEMP LANG LC_ALL SHELL SystemRoot ComSpec PATHEXT USERPROFILE".split(" ");
var HOOK_ENV = [...PROGRAM_ENV, "LC_CTYPE", "TERM"];
function launchCompozy(command, pkg, context, kind) {
  const expand2 = (text) => expandPlaceholders(text, pkg, context).trim();
  const program = expand2(command.command);
  const isOwnProgram = command.protocol === "compozy";
  return {
    command: isAbsolute(program) || !/^\.|\//.test(program) ? program : contained(pkg.root, program),
    args: command.args.map(expand2).filter(Boolean),
    cwd: pkg.root,
    env: layerEnv([
      inherit(context.env, kind === "hook" ? HOOK_ENV : PROGRAM_ENV),
      mapValues(command.env, expand2),
      secretsOf(command, pkg, context),
      isOwnProgram ? inherit(context.settings, Object.keys(pkg.declared?.settings ?? {})) : {}
    ])
  };
}
function expandPlaceholders(text, { root }, { env, settings }) {
  return text.replace(/\{\{(?:(config_dir)|compozy_executable|env:([^{}]*))\}\}/g, (_, isRoot, name) => {
    if (name === void 0) return isRoot ? root : "compozy";
    if (!isSecretLike(name)) return settings[name] ?? env[name] ?? "";
    throw new TenonError("launch_refused", `{{env:${name}}} is named like a secret, so it is not expanded.`, {
      fix: `Pass it through secret_env, as ${name} = "env:${name}".`
    });
  });
}
function secretsOf({ secretEnv = {} }, pkg, { env, settings }) {
  const secrets = Object.entries(secretEnv).map(([name, reference]) => {
    const variable = variableBehind(name, reference);
    const value = settings[variable] ?? env[variable];
    if (value) return [name, value];
    throw new TenonError("setting_missing", `${pkg.name} needs the secret ${variable}, which is not set.`, {
      fix: `Run: tenon secrets set ${shellWord(pkg.name)} --env ${shellWord(variable)}`
    });
  });
  return Object.fromEntries(secrets);
}
function manifestIn(folder) {
  return [COMPOZY_MANIFEST, "extension.json"].find((name) => folder.has(name));
}
function readCompozy(folder) {
  const document = folder.manifest(manifestIn(folder) ?? COMPOZY_MANIFEST);
  return document?.ifSound(() => {
    const manifest = readManifest(document);
    const { declared: declared2, servers, hooks } = manifest;
    const { name, version, description, permissions, provides, publishes } = declared2;
    const resources = document.get("resources");
    const paths = (key) => resources.get(key).readItems((item) => readListed(folder, item));
    return {
      ...{ root: folder.root, format: "compozy", name, version, description },
      ...{ servers, hooks, unread: [], declared: declared2 },
      settings: { ...referencedVariables(manifest), ...declared2.settings },
      components: findSkills(folder, paths("skills")),
      compozy: {
        ...{ permissions, provides, publishes },
        resources: readResources(folder, {
          agents: paths("agents"),
          loops: paths("loops"),
          layouts: paths("layouts"),
          automation: paths("automation")
        }),
        bundles: readPlacedBundles(folder)
      }
    };
  });
}
function readListed(folder, item) {
  if (!isFields(item.value)) return readPath(folder, item);
  const profile = item.allowOnly(["path", "profile"]).get("profile");
  if (profile.string()) {
    const message = "tenon's host has none of Compozy's profiles, so there this resource is always on.";
    profile.warn("profile-ignored", message, "Remove the key if Compozy should always publish it too.");
  }
  return readPath(folder, item.get("path"));
}
function referencedVariables({ servers, hooks }) {
  const commands = [
    ...servers.filter((server) => server.transport === "stdio"),
    ...hooks.map(({ run }) => run)
  ];
  const settings = commands.flatMap(({ command, args, env = {}, secretEnv = {} }) => {
    const text = [command, ...args, ...Object.values(env)].join("\n");
    return [
      ...Array.from(text.matchAll(ENV_PLACEHOLDER), ([, name = ""]) => [name, { secret: isSecretLike(name) }]),
      ...Object.entries(secretEnv).map((entry) => [variableBehind(...entry), { secret: true, required: true }])
    ];
  });
  return Object.fromEntries(settings);
}
function variableBehind(name, reference) {
  return /^env:(.+)/.exec(reference.trim())?.[1] ?? name;
}

// packages/formats/src/hosts/compozy/wing.ts
init_always_loaded();
var SURFACES = {
  "memory.backend": "memoryBackend",
  "model.source": "modelSource",
  "loop.watch_source": "watchSources"
};
var compozyWing = {
  id: COMPOZY_DIR,
  place: placeResources,
  check(manifest) {
    for (const key of ["permissions", "watchSourceKinds"]) manifest.get(key).strings();
    readProvides(manifest.get("provides"));
    manifest.get("publishes").object()?.get("families").required().strings();
    for (const hook of manifest.get("eventHooks").items()) {
      hook.object()?.get("name").filled();
      checkBuiltEvent(hook.get("event"), HOOK_EVENTS, hook.get("required"));
    }
    for (const group of manifest.get("commandGroups").items()) group.object()?.get("path").filled();
  },
  read(folder, manifest, root) {
    const { permissions, provides, publishes } = manifest;
    const shipped = { resources: readPlacedResources(folder), bundles: readPlacedBundles(folder) };
    return {
      compozy: { permissions, provides, publishes, ...shipped },
      hooks: eventHooksOf(manifest, root, ["--host", "tenon"])
    };
  },
  parts: ({ manifest, paths }) => [
    ...manifest.eventHooks.map(({ name }) => ({ kind: "event hook", name, field: "eventHooks" })),
    ...manifest.provides.flatMap((name) => SURFACES[name] ? [{ kind: "surface", name, field: SURFACES[name] }] : []),
    ...ALWAYS_ON.flatMap((field) => {
      const names = paths.filter((path) => path.startsWith(`${COMPOZY_DIR}/${field}/`)).map((path) => path.split("/")[2] ?? "");
      return [...new Set(names)].map((name) => ({ kind: `Compozy ${field.slice(0, -1)}`, name, field }));
    })
  ],
  review({ compozy: compozy2 }, isPublished) {
    const { permissions = [], resources = [], bundles = [] } = compozy2 ?? {};
    const granted = grantedPermissions(permissions, isPublished ? "marketplace" : "user");
    return {
      resources: [...resources, ...bundles.map(({ name }) => ({ kind: "bundle", name }))].map(
        ({ kind, name }) => `${kind} ${name}`
      ),
      permissions: granted,
      withheld_permissions: permissions.filter((method) => !granted.includes(method)),
      consent_areas: consentAreas(granted)
    };
  }
};

// packages/formats/src/hosts/copilot/index.ts
init_always_loaded();

// packages/formats/src/hosts/agent-plugins/index.ts
init_always_loaded();
init_generation();

// packages/formats/src/hosts/copilot/components.ts
init_always_loaded();
import { posix as posix3 } from "node:path";
var COPILOT_FOLDER = "com.github.copilot";
var TARGET = "agent-plugins";
var ROOT3 = "${PLUGIN_ROOT}";
var tools = {
  table: {
    read: ["Read"],
    edit: ["Edit", "Write"],
    search: ["Grep", "Glob"],
    execute: ["Bash"],
    web: ["WebFetch", "WebSearch"],
    todo: ["TodoWrite"],
    agent: ["Agent"],
    skill: ["Skill"]
  },
  nameOf: ({ server, tool = "*" }) => `${server}/${tool}`
};
var SINGLE_TOOLS = new Map(
  Object.entries({
    Read: "view readfile",
    Write: "create createfile write",
    Edit: "editfiles",
    Grep: "grep textsearch codebase",
    Glob: "glob filesearch listdirectory codebase",
    Bash: "shell bash powershell runcommands runinterminal terminalcommand",
    WebFetch: "fetch web_fetch webfetch",
    WebSearch: "web_search websearch",
    TodoWrite: "todos",
    Agent: "task runsubagent custom-agent"
  }).map(([tool, names]) => [tool, names.split(" ")])
);
var EDITOR_GROUPS = [...Object.keys(tools.table), "vscode", "runcommands", "runtasks", "browser"];
var OWN_KEYS = ["mcp-servers", "handoffs", "target", "infer"];
function renderForCopilot(component, { manifest }) {
  const path = (ending) => `${COPILOT_FOLDER}/${component.kind}s/${slugOf(component.name)}${ending}`;
  if (component.kind === "rule") return mdcRule(component, path(".mdc"));
  if (component.kind === "agent") return copilotAgent(component, path(".agent.md"), manifest, { root: ROOT3 });
  const reading = { args: ARGUMENTS, takesPositionals: true, root: ROOT3 };
  return markdownCommand(component, path(".md"), reading, ["argument-hint", "disable-model-invocation"]);
}
function copilotAgent(agent, path, manifest, reading) {
  return markdownAgent(agent, path, manifest, tools, reading);
}
function adoptFromCopilot(component) {
  const { kind, path, frontMatter } = component;
  const isInOwnFolder = path.includes(`${COPILOT_FOLDER}/`);
  if (kind === "rule") return isInOwnFolder ? adoptedRule(component, TARGET) : component;
  if (kind === "command") {
    const own = { "argument-hint": frontMatter["argument-hint"] };
    return isInOwnFolder ? adopted(component, { target: TARGET, frontMatter: own, args: ARGUMENTS }) : component;
  }
  const entries = toolsIn(frontMatter.tools);
  const isItsOwn = isInOwnFolder || path.endsWith(".agent.md") || OWN_KEYS.some((key) => key in frontMatter) || /[A-Z ]/.test(String(frontMatter.name ?? "")) || !/^(?:[a-z]+|claude-[\w-]+)$/.test(String(frontMatter.model ?? "inherit")) || entries?.every((entry) => /^[^A-Z]/.test(entry)) && entries.some((entry) => !entry.startsWith("mcp__") && namesOf(entry));
  if (!isItsOwn) return component;
  const [names, lost] = claudeTools(entries ?? [], namesOf);
  const name = slugOf(posix3.basename(path).replace(/(\.agent)?\.md$/i, ""));
  return adopted({ ...component, name }, { target: TARGET, frontMatter: { tools: entries && names }, lost });
}
function namesOf(entry) {
  const [first = "", last = first] = entry.split("/");
  const isOfServer = entry.includes("/") && !EDITOR_GROUPS.includes(first.toLowerCase());
  if (isOfServer) return [`mcp__${first}__${last}`];
  const single = [...SINGLE_TOOLS].flatMap(([tool, names]) => names.includes(last.toLowerCase()) ? tool : []);
  const group = Object.entries(tools.table).find(([name]) => name === entry.toLowerCase())?.[1];
  return group ?? (single.length > 0 ? single : void 0);
}

// packages/formats/src/hosts/copilot/read-hooks.ts
init_always_loaded();
var COPILOT_HOOKS_FILE = "com.github.copilot/hooks/hooks.json";
var COPILOT_ROOTS = ["${PLUGIN_ROOT}", "${COPILOT_PLUGIN_ROOT}", "${CLAUDE_PLUGIN_ROOT}"];
var FURTHER_EVENTS3 = `SessionEnd UserPromptSubmitted PostToolUseFailure PermissionRequest AgentStop SubagentStart
  SubagentStop PreCompact ErrorOccurred Notification`;
function readCopilotHooks(folder, sections = hooksFile(folder, COPILOT_HOOKS_FILE)) {
  folder.keepIn(COPILOT_HOOKS_FILE, "hooks", joined(sections) ? { version: 1, hooks: joined(sections) } : {});
  const events = knownEvents(copilotDialect, FURTHER_EVENTS3);
  const spellings = events.flatMap((event) => [event, event.replace(/^./, (first) => first.toLowerCase())]);
  const rule = { title: copilotDialect.title, roots: COPILOT_ROOTS };
  const aliases = (line) => rule.roots.slice(1).map((root) => root.slice(2, -1)).filter((name) => line.includes(name));
  const hooks = readHooks(folder, sections, copilotDialect, spellings, rule);
  return hooks.map(({ run, ...hook }) => {
    const env = aliases(run.args.join(" ")).map((name) => [name, "${PLUGIN_ROOT}"]);
    return { ...hook, run: { ...run, env: { ...Object.fromEntries(env), ...run.env } } };
  });
}

// packages/formats/src/hosts/picoclaw/dialect.ts
init_always_loaded();
init_json();
var PICOCLAW_PROCESS = "process";
var TURN_END = "agent.turn.end";
var picoclawDialect = {
  id: "picoclaw",
  title: "PicoClaw",
  target: "agent-plugins",
  naming: {
    full: (extension, tool, server = extension) => underscored(`mcp_plugin_${extension}_${server}_${tool}`).toLowerCase(),
    adds: "a hash",
    matches: (shown, full) => [shown, shown.replace(/_[0-9a-f]{6,}$/, "")].some((name) => underscored(name) === full)
  },
  // The long-lived process (hook-process.ts) passes each request's params on, and reads the outcome as it is.
  hooks: {
    events: {
      beforeTool: "before_tool",
      afterTool: "after_tool",
      promptSubmit: "before_llm",
      sessionStart: "first_llm",
      stop: TURN_END
    },
    shellTools: ["exec", "cron"],
    fileTools: {
      read_file: { action: "read", paths: ["path"] },
      write_file: { action: "write", paths: ["path"], newText: "content" },
      edit_file: { action: "edit", paths: ["path"], oldText: "old_text", newText: "new_text" },
      append_file: { action: "edit", paths: ["path"], newText: "content" },
      send_file: { action: "read", paths: ["path"] },
      load_image: { action: "read", paths: ["path"], showsImage: true }
    },
    webTools: { web_fetch: "url" },
    mcpName: "mcp_{server}_{tool}",
    ignores: { stop: ["continue"] },
    // The end of a turn is a notification, so nothing waits for `stop`.
    patienceMs: { beforeTool: 5e3, afterTool: 5e3, promptSubmit: 5e3, sessionStart: 5e3 },
    read: (params) => ({
      sessionId: sessionOf(params),
      tool: params.tool,
      input: params.arguments,
      result: params.result,
      failed: isFields(params.result) && params.result.is_error,
      prompt: messagesOf(params).findLast(({ role }) => role === "user")?.content,
      lastMessage: isFields(params.payload) && params.payload.FinalContent
    }),
    reply: (_, outcome) => outcome
  }
};
function picoclawStages(hooks) {
  const stageOf = (name) => picoclawDialect.hooks.events[name === "sessionStart" ? "promptSubmit" : name];
  const stages = new Set(hooks.flatMap(({ name }) => stageOf(name) ?? []));
  const observe = stages.delete(TURN_END) ? [TURN_END] : void 0;
  return { intercept: stages.size > 0 ? [...stages] : void 0, observe };
}
function sessionOf({ meta, scope }) {
  return isFields(meta) ? meta.SessionKey : isFields(scope) && scope.session_key;
}
function messagesOf({ messages }) {
  return Array.isArray(messages) ? messages.filter(isFields) : [];
}

// packages/formats/src/hosts/picoclaw/read-hooks.ts
init_always_loaded();
init_json();
var INTERCEPT_STAGES = ["before_llm", "after_llm", "before_tool", "after_tool", "approve_tool"];
var PLACEHOLDERS = "user_message assistant_message tool_name tool_arguments tool_result request response event event_payload".split(" ");
var NAMESPACE = "com.sipeed.picoclaw";
var HOOKS_FILE2 = `${NAMESPACE}/hooks.json`;
var COMMON_KEYS = ["name", "observe", "intercept"];
var STAGE_OF_RESULT = { ignore: void 0, append_to_user_message: "before_llm", approval: "approve_tool" };
function readStagedHooks(folder, manifest) {
  const inline = manifest.get("extensions").get(NAMESPACE).object();
  const hasFile = folder.has(HOOKS_FILE2);
  if (hasFile && inline?.get("hooks").present) {
    const message = `Hooks are declared both here and in ${HOOKS_FILE2}, so none is loaded.`;
    return inline.get("hooks").error("hooks-declared-twice", message, "Keep only one of the two.") ?? [];
  }
  const list = hasFile ? folder.manifest(HOOKS_FILE2)?.get("hooks").required('"hooks": []') : inline?.get("hooks");
  const names = /* @__PURE__ */ new Set();
  return list?.readItems((entry) => entry.object()?.ifSound(() => readHook2(entry, folder.root, names))) ?? [];
}
function readHook2(entry, root, names) {
  const name = entry.get("name").filled() ?? "";
  if (name && names.has(name))
    entry.get("name").error("value-repeated", `Two hooks are named "${name}".`, "Rename one.");
  names.add(name);
  const [stages, events] = [entry.get("intercept").items(), entry.get("observe").items()];
  if (stages.length + events.length === 0) {
    entry.error("field-missing", "The hook has nothing to run on.", 'Add "intercept" stages or "observe" events.');
  }
  const intercept = stages.flatMap((stage) => stage.oneOf(INTERCEPT_STAGES) ?? []);
  const staged = { name, intercept, observe: events.flatMap((event) => readEvent(event) ?? []) };
  if (!entry.get("mcp").present) {
    return { kind: "process", ...staged, run: readCommand(entry.allowOnly([...COMMON_KEYS, ...COMMAND_KEYS]), root) };
  }
  return { kind: "mcp", ...staged, ...readAction(entry.allowOnly([...COMMON_KEYS, "mcp"]).get("mcp"), intercept) };
}
function readEvent(field) {
  const name = field.string();
  if (name === void 0) return void 0;
  const fix = () => `Name a runtime event, such as "${closest(name, [...EVENT_KINDS, TURN_COMPLETED]) ?? "agent.turn.end"}".`;
  return observedName(name) ?? field.error("hook-event-unknown", `"${name}" is not an event.`, fix());
}
function readAction(action, intercept) {
  action.object()?.allowOnly(["server", "tool", "arguments", "result"]);
  const result = action.get("result").oneOf(["ignore", "append_to_user_message", "approval"]) ?? "ignore";
  const stage = STAGE_OF_RESULT[result];
  if (stage && (intercept.length === 0 || intercept.some((other) => other !== stage))) {
    action.get("result").error("hook-result-invalid", `"${result}" works only at ${stage}.`, `Write "intercept": ["${stage}"].`);
  }
  checkPlaceholders(action.get("arguments"));
  return {
    server: action.get("server").filled() ?? "",
    tool: action.get("tool").filled() ?? "",
    arguments: action.get("arguments").object()?.value ?? {},
    result
  };
}
function checkPlaceholders(field) {
  const { value } = field;
  if (Array.isArray(value)) for (const item of field.items()) checkPlaceholders(item);
  if (isFields(value)) for (const [, member] of field.entries()) checkPlaceholders(member);
  if (typeof value !== "string") return;
  for (const [, name = ""] of value.matchAll(/\$\{(\w+)[.}]/g)) {
    const near = PLACEHOLDERS.includes(name) ? void 0 : closest(name, PLACEHOLDERS);
    if (near)
      field.warn("placeholder-unknown", `"${name}" is no placeholder, so it is sent as it is.`, `Write ${near}.`);
  }
}
var NAMES = {
  agent: `turn.start turn.end llm.request llm.delta llm.response llm.retry context.compress session.summarize
    tool.exec_start tool.exec_end tool.exec_skipped steering.injected follow_up.queued interrupt.received
    subturn.spawn subturn.end subturn.result_delivered subturn.orphan error`,
  channel: `lifecycle.started lifecycle.initialized lifecycle.start_failed lifecycle.stopped webhook.registered
    webhook.unregistered message.outbound_queued message.outbound_sent message.outbound_failed rate_limited`,
  bus: "publish.failed close.started close.completed close.drained",
  gateway: "start ready shutdown reload.started reload.completed reload.failed",
  mcp: "server.connecting server.connected server.failed tool.discovered tool.call.start tool.call.end"
};
var EVENT_KINDS = Object.entries(NAMES).flatMap(
  ([prefix, names]) => names.split(/\s+/).map((name) => `${prefix}.${name}`)
);
var TURN_COMPLETED = "turn_completed";
var EVERY_EVENT = "*";
function observedName(name) {
  if (name === "all" || name === EVERY_EVENT) return EVERY_EVENT;
  if (name === TURN_COMPLETED) return name;
  return EVENT_KINDS.find((kind) => kind === name || kind.replaceAll(".", "_") === `agent_${name}`);
}

// packages/formats/src/hosts/agent-plugins/index.ts
var agentPlugins = {
  id: "agent-plugins",
  precedence: 2,
  root: "top",
  catalogue: MARKETPLACE_FILES.copilot,
  detect: (folder) => isAntigravitys(folder) ? mentions(folder, PLUGIN_MANIFEST, /agent-plugins\.org/) : folder.has(PLUGIN_MANIFEST),
  read: readPlugin,
  asProject: { target: "agent-plugins", adopt: adoptFromCopilot },
  write: writeAgentPlugins,
  render: renderForCopilot,
  unmetNeed(server) {
    if (!server.isFromPlugin) return void 0;
    const entry = new Field(new SourceText(SERVERS_FILE, ""), JSON.parse(JSON.stringify(serverEntry(server))));
    return readServer(server.name, entry) ? void 0 : "an address or a header that Agent Plugins forbids";
  },
  launch: (command, pkg, context) => launchPlugin(command, pkg.root, context),
  installHint: ({ name }, dir) => andThen(`copilot plugin marketplace add ${dir}`, `copilot plugin install ${name}@${name}`),
  facts: {
    dataDirEnv: "PLUGIN_DATA",
    settingHelp: `Run ${SECRETS_COMMAND}. Copilot CLI also passes on {setting} from its shell.`
  }
};
var layout5 = {
  strictSkills: true,
  components: {
    skill: { at: ["skills"] },
    command: { at: ["commands", `${COPILOT_FOLDER}/commands`] },
    agent: { at: ["agents", `${COPILOT_FOLDER}/agents`] },
    rule: { at: ["rules", `${COPILOT_FOLDER}/rules`], files: /\.mdc?$/i }
  },
  others: {
    "LSP servers": { at: [`${COPILOT_FOLDER}/lsp.json`] },
    "extensions of Copilot CLI": { at: ["extensions", `${COPILOT_FOLDER}/extensions`] },
    "servers in another format": { at: [".mcp.json"] }
  }
};
var builtLayout = {
  ...layout5,
  components: Object.fromEntries(
    Object.entries(layout5.components).map(([kind, lookup]) => [kind, { ...lookup, at: lookup.at?.slice(-1) }])
  )
};
function readPlugin(folder) {
  const manifest = folder.manifest(PLUGIN_MANIFEST);
  const identity = manifest && readIdentity(manifest);
  if (!manifest || !identity) return void 0;
  const namespaces = folder.list(".").filter((name) => /^(com|org|io|ai|dev|net)(\.[\w-]+)+$/.test(name));
  for (const name of namespaces)
    if (![COPILOT_FOLDER, "com.sipeed.picoclaw", OWN_FOLDER].includes(name)) folder.keep(name, "other clients' files");
  folder.keepIn(PLUGIN_MANIFEST, "rest", { extensions: manifest.value.extensions });
  return {
    ...emptyPackage(folder, "agent-plugins", identity.name),
    ...readDetails(manifest),
    ...identity,
    components: readComponents(folder, manifest, folder.has(GENERATION_FILE) ? builtLayout : layout5),
    servers: readServersFile(folder),
    hooks: [...readStagedHooks(folder, manifest), ...readCopilotHooks(folder)]
  };
}
function writeAgentPlugins({ manifest }) {
  const plugin = pluginManifest(manifest);
  const definition = definitionField(manifest);
  const shipped = manifest.servers.filter((server) => !unmetNeedOf(server, agentPlugins)).map((server) => [server.name, serverEntry(asStarted(server, agentPlugins))]);
  const servers = [...ownServer(manifest, definition), ...shipped];
  const files = { [PLUGIN_MANIFEST]: encodeJson(plugin), ...hookFiles(manifest) };
  files[MARKETPLACE_FILES.copilot] = marketplace(manifest, "./");
  if (servers.length > 0)
    files[SERVERS_FILE] = encodeJson({ $schema: schemaUrl("mcp"), mcpServers: Object.fromEntries(servers) });
  const written = new Field(
    definition.source,
    JSON.parse(JSON.stringify({ plugin, servers: Object.fromEntries(shipped) }))
  );
  readIdentity(written.get("plugin"));
  for (const [key, entry] of written.get("servers").entries()) readServer(key, entry);
  return { files, issues: inDefinition(definition.source.issues, [[/^plugin\./, ""]]) };
}
function ownServer({ name, program }, definition) {
  if (!program) return [];
  if (program.protocol !== "compozy") return [[name, programEntry(program)]];
  const message = "The program speaks only Compozy's protocol, so Agent Plugins hosts get its skills but not its tools.";
  const fix = "Offer them through `tenon mcp`, or build with --target compozy.";
  return definition.get("tools").warn("not-carried", message, fix) ?? [];
}
function programEntry(program) {
  const command = programCommand(program, program.interpreter ? "${PLUGIN_ROOT}" : ".", "agent-plugins");
  return { type: "stdio", ...command, cwd: workingFolderOf(program) };
}
function hookFiles(manifest) {
  const entry = (command, timeoutSec, matcher) => ({
    type: "command",
    matcher,
    command,
    timeoutSec
  });
  const hooks = hooksByEvent(manifest, copilotDialect, "${PLUGIN_ROOT}", entry);
  const relayed = registeredHooks(picoclawDialect, manifest);
  const [program, ...words] = manifest.hooks.length > 0 ? [PROGRAM_ENTRY, "hook"] : [SCRIPT_ENTRY];
  const args = [`\${PLUGIN_ROOT}/${program}`, ...words, picoclawDialect.id, PICOCLAW_PROCESS];
  const process2 = { name: "hooks", command: "node", args, ...picoclawStages(relayed) };
  const isFor = ({ id }) => manifest.hosts?.includes(id) ?? true;
  return {
    ...isFor(copilotDialect) && hooks && { [COPILOT_HOOKS_FILE]: encodeJson({ version: 1, hooks }) },
    ...isFor(picoclawDialect) && relayed.length > 0 && { "com.sipeed.picoclaw/hooks.json": encodeJson({ hooks: [process2] }) }
  };
}

// packages/formats/src/hosts/copilot/index.ts
var copilotHost = {
  ...copilotDialect,
  format: agentPlugins,
  marketplace: {
    reserved: ["awesome-copilot", "copilot-plugins"],
    add: ({ url, branch }) => `copilot plugin marketplace add ${shellWord(`${url}#${branch}`)}`,
    refresh: (name) => `copilot plugin marketplace update ${name}`,
    install: (id) => `copilot plugin install ${id}`,
    update: (id) => `copilot plugin update ${id}`
  },
  evidence: { kind: "run", versions: ["1.0.102"], packages: ["@github/copilot"] },
  carries: WHOLE_PLUGIN,
  settingsFrom: "the shell's environment",
  connect: {
    scope: "user",
    files: ({ home, env }) => [`${env.COPILOT_HOME || `${home}/.copilot`}/mcp-config.json`],
    table: () => ["mcpServers"],
    entry: (server) => ({ type: "local", ...server, tools: ["*"] }),
    cli: {
      add: (server) => ["copilot", "mcp", "add", GATEWAY_NAME, ...launchWords(server)],
      remove: ["copilot", "mcp", "remove", GATEWAY_NAME]
    },
    next: "Start Copilot CLI.",
    plugin: { kinds: EVERY_KIND, note: READ_AT_START }
  }
};

// packages/formats/src/hosts/copilot/read.ts
init_always_loaded();
var copilotFormat = {
  id: "copilot",
  root: "top",
  catalogue: MARKETPLACE_FILES.copilot,
  detect: (folder) => manifestIn2(folder) !== void 0,
  replaces: (folder) => manifestIn2(folder) === PLUGIN_MANIFEST ? "agent-plugins" : void 0,
  read: read2,
  asProject: { target: "agent-plugins", adopt: adoptFromCopilot },
  launch(command, pkg, { env, dataDir }) {
    const own = Object.fromEntries(
      COPILOT_ROOTS.map((root) => root.slice(2, -1)).flatMap((name) => [
        [name, pkg.root],
        [name.replace("ROOT", "DATA"), dataDir]
      ])
    );
    return launchIn(pkg, command, { cwd: pkg.root, env: [env, own], values: placeholders({ ...env, ...own }) });
  }
};
var IN_GITHUB = ".github/plugin/plugin.json";
var layout6 = {
  format: "copilot",
  skipsMissing: true,
  components: {
    skill: { at: ["skills"], key: "skills" },
    command: { at: ["commands", `${COPILOT_FOLDER}/commands`], key: "commands" },
    agent: { at: ["agents", `${COPILOT_FOLDER}/agents`], key: "agents" },
    rule: { at: ["rules", `${COPILOT_FOLDER}/rules`], files: /\.mdc?$/i }
  },
  others: { "extensions of Copilot CLI": { at: ["extensions"] } }
};
function manifestIn2(folder) {
  if (!folder.has(PLUGIN_MANIFEST)) return folder.has(IN_GITHUB) ? IN_GITHUB : void 0;
  const isStandard = [PLUGIN_MANIFEST, "mcp.json"].some((path) => mentions(folder, path, /"\$schema"/));
  const hasOtherHost = folder.list(".").some((name) => /^\.\w+-plugin$/.test(name));
  const isOwn = hasOtherHost ? !mentions(folder, PLUGIN_MANIFEST, /"\$schema"/) : !isStandard;
  return isOwn && mentions(folder, PLUGIN_MANIFEST, /"name"/) ? PLUGIN_MANIFEST : void 0;
}
function read2(folder) {
  const manifest = folder.manifest(manifestIn2(folder) ?? PLUGIN_MANIFEST);
  if (!manifest) return void 0;
  if (!folder.isProject) {
    const message = 'Copilot CLI loads a manifest with no "$schema", but PicoClaw and other Agent Plugins hosts refuse it.';
    const fix = `Run \`tenon build\` for a copy that they take, or add "$schema": "${schemaUrl("plugin")}".`;
    manifest.warn("schema-missing", message, fix);
  }
  const places = [
    COPILOT_HOOKS_FILE,
    "hooks.json",
    ...mentions(folder, "hooks/hooks.json", /"version"/) ? ["hooks/hooks.json"] : []
  ];
  const hooks = declared(folder, manifest, "hooks", places.find((path) => folder.has(path)) ?? "hooks.json");
  const servers = declared(
    folder,
    manifest,
    "mcpServers",
    [".github/mcp.json", "mcp.json"].find((path) => !folder.has(".mcp.json") && folder.has(path)) ?? ".mcp.json"
  );
  return pluginOf(folder, manifest, layout6, {
    servers: readServers(folder, servers, { title: copilotDialect.title, roots: COPILOT_ROOTS, startsInRoot: true }),
    hooks: readCopilotHooks(folder, hooks)
  });
}

// packages/formats/src/hosts/cursor/index.ts
init_always_loaded();
import { join } from "node:path";

// packages/formats/src/hosts/cursor/components.ts
init_always_loaded();
var WRITING = ["Write", "Edit", "NotebookEdit", "Bash"];
function renderForCursor(component) {
  const { kind, frontMatter } = component;
  const path = `${NATIVE_ROOT}/cursor/${kind}s/${slugOf(component.name)}.md`;
  if (kind === "rule") return mdcRule(component, `${path}c`);
  if (kind === "command") return markdownCommand(component, path, {});
  const [allowed, denied = []] = [toolsIn(frontMatter.tools), toolsIn(frontMatter.disallowedTools)];
  const mayWrite = (tool) => !denied.includes(tool) && (!allowed || allowed.includes(tool));
  const readonly = WRITING.some(mayWrite) ? void 0 : true;
  const { body, without } = bodyFor(component, {});
  const isLimited = allowed !== void 0 || denied.length > 0;
  return {
    files: {
      [path]: markdownFile({ name: slugOf(component.name), description: descriptionOf(component), readonly }, body)
    },
    without: [...without, ...keysBesides(component, ["tools", "disallowedTools"])],
    wider: isLimited ? [readonly ? "every tool that only reads" : "every tool"] : []
  };
}
function adoptFromCursor(component) {
  const { kind, frontMatter } = component;
  if (kind === "rule") return adoptedRule(component, "cursor");
  if (kind === "command") return adopted(component, { target: "cursor" });
  const own = { disallowedTools: frontMatter.readonly === true ? WRITING : void 0 };
  return adopted(component, { target: "cursor", frontMatter: own, translated: ["readonly"] });
}

// packages/formats/src/hosts/cursor/index.ts
var PLUGINS = ".cursor/plugins/local";
var cursor = {
  id: "cursor",
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.cursor,
  detect: (folder) => folder.has(CURSOR_MANIFEST),
  read: readCursor,
  asProject: { target: "cursor", adopt: adoptFromCursor },
  write: writeCursor,
  render: renderForCursor,
  fillsSettings: () => true,
  unmetNeed: cannotSay("cwd", "data"),
  installHint: ({ name }, dir) => copyIntoHome(`${dir}/${NATIVE_ROOT}`, `${PLUGINS}/${name}`),
  facts: { settingHelp: `Set {setting} among the plugin's variables in Cursor, or run ${SECRETS_COMMAND}.` },
  launch(command, pkg, { env, workspace, settings }, kind) {
    const own = { CURSOR_PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_ROOT: pkg.root };
    const values = placeholders({ ...settings, ...own });
    if (kind === "hook") return launchIn(pkg, command, { cwd: pkg.root, env: [env, own], values });
    return launchIn(pkg, command, { cwd: workspace, env: [env], values });
  }
};
var cursorHost = {
  ...cursorDialect,
  format: cursor,
  carries: WHOLE_PLUGIN,
  settingsFrom: "the plugin's variables",
  evidence: {
    kind: "parser",
    versions: ["1.5.3"],
    packages: ["@cursor/sdk"],
    note: "The version is that of its SDK, whose plugin loader and hook runner are run. The editor may differ."
  },
  dropIn: { sign: ".cursor", path: ({ home }, name) => join(home, PLUGINS, name), next: "Reload Cursor's window." },
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.cursor/mcp.json`],
    table: () => ["mcpServers"],
    entry: (server) => server,
    next: 'Open the workspace in Cursor, and turn "tenon" on in its MCP settings.'
  }
};
var CURSOR_MANIFEST = ".cursor-plugin/plugin.json";
var CURSOR_ROOT = "${CURSOR_PLUGIN_ROOT}";
var KEYS4 = `$schema name displayName description version minClientVersions author publisher homepage repository license logo
  keywords category tags commands agents skills rules hooks variables mcpServers`.split(/\s+/);
var FURTHER_EVENTS4 = `sessionEnd postToolUseFailure subagentStart subagentStop beforeShellExecution afterShellExecution
  beforeMCPExecution afterMCPExecution beforeReadFile afterFileEdit preCompact afterAgentResponse afterAgentThought
  beforeTabFileRead afterTabFileEdit workspaceOpen`;
var layout7 = {
  format: "cursor",
  components: {
    skill: { at: ["skills"], key: "skills" },
    command: { at: ["commands"], key: "commands", files: /\.(md|mdc|markdown|txt)$/i },
    agent: { at: ["agents"], key: "agents", files: /\.(md|mdc|markdown)$/i },
    rule: { at: ["rules"], key: "rules", files: /\.(md|mdc|markdown)$/i }
  }
};
function readCursor(folder) {
  const effect = ", so Cursor may refuse the plugin";
  const manifest = folder.manifest(CURSOR_MANIFEST)?.allowOnly(KEYS4, "warning", effect);
  if (!manifest) return void 0;
  manifest.get("author").object()?.allowOnly(["name", "email"], "warning", effect);
  const rule = { title: cursorDialect.title, roots: [CURSOR_ROOT, "${CLAUDE_PLUGIN_ROOT}"] };
  const events = knownEvents(cursorDialect, FURTHER_EVENTS4);
  const variables = manifest.get("variables").object()?.get("properties").entries() ?? [];
  const servers = declared(folder, manifest, "mcpServers", "mcp.json");
  const hooks = declared(folder, manifest, "hooks", "hooks/hooks.json");
  keepManifest(folder, CURSOR_MANIFEST, manifest, servers);
  folder.keepIn(CURSOR_MANIFEST, "hooks", { hooks: joined(hooks) && { version: 1, hooks: joined(hooks) } });
  return pluginOf(folder, manifest, layout7, {
    servers: readServers(folder, servers, rule),
    hooks: readHooks(folder, hooks, cursorDialect, events, rule),
    settings: Object.fromEntries(
      variables.map(([name, schema]) => [
        name,
        { description: schema.get("description").string(), ...readTyped(schema, "enum") }
      ])
    )
  });
}
function writeCursor({ manifest, components, paths }) {
  const { name, settings } = manifest;
  const servers = writeServers(manifest, cursor, {
    root: CURSOR_ROOT,
    withSettings: (command) => ({ ...command, env: bySetting(settings, (setting) => `\${${setting}}`) }),
    remote: ({ url, headers }) => ({ url, headers })
  });
  const properties = bySetting(settings, settingSchema);
  const hooks = hooksByEvent(manifest, cursorDialect, CURSOR_ROOT, (command, timeout, matcher, closing) => ({
    command,
    timeout,
    matcher,
    ...closing
  }));
  const author = { name: authorOf(manifest).name, email: manifest.author?.email };
  const folderOf = (kind, path = `./cursor/${kind}s/`) => components.some((component) => component.kind === kind) ? path : void 0;
  const unusual = unusualSkillFolders({ components });
  const plugin = {
    ...identityOf(manifest),
    displayName: manifest.title,
    author,
    ...detailsOf(manifest),
    skills: unusual.length > 0 ? [...paths.some((path) => path.startsWith("skills/")) ? ["./skills/"] : [], ...unusual] : folderOf("skill", "./skills/"),
    commands: folderOf("command"),
    agents: folderOf("agent"),
    rules: folderOf("rule"),
    variables: properties && { type: "object", properties },
    mcpServers: servers,
    hooks: hooks && { version: 1, hooks }
  };
  const marketplace2 = { name, owner: author, plugins: [{ name, source: `./${NATIVE_ROOT}` }] };
  return {
    files: {
      [MARKETPLACE_FILES.cursor]: encodeJson(marketplace2),
      [`${NATIVE_ROOT}/${CURSOR_MANIFEST}`]: encodeJson(plugin)
    }
  };
}

// packages/formats/src/hosts/gemini/index.ts
init_always_loaded();
import { sep as sep2 } from "node:path";

// packages/formats/src/hosts/gemini/components.ts
init_always_loaded();
import { posix as posix4 } from "node:path";
var tools2 = {
  table: {
    read_file: ["Read"],
    write_file: ["Write"],
    replace: ["Edit"],
    glob: ["Glob"],
    list_directory: ["Glob"],
    grep_search: ["Grep"],
    run_shell_command: ["Bash"],
    web_fetch: ["WebFetch"],
    google_web_search: ["WebSearch"],
    write_todos: ["TodoWrite"],
    activate_skill: ["Skill"],
    ask_user: ["AskUserQuestion"]
  },
  nameOf: ({ server, tool }) => tool ? shownName(geminiDialect, server, tool) : `${geminiDialect.naming.full(server, "")}*`
};
var OLDER_NAMES = { read_many_files: ["Read"], search_file_content: ["Grep"] };
var installedAt = (name) => `~/.gemini/extensions/${name}`;
function renderForGemini(component, { manifest }) {
  const { kind, name } = component;
  if (kind === "rule") return amongContext(component, contextReading(manifest.name));
  if (kind === "agent") {
    const reading2 = { root: "${extensionPath}", marks: /\$\{(?=\w+\})/g };
    const id = asciiSlugOf(name);
    const agent = markdownAgent({ ...component, name: id }, `agents/${id}.md`, manifest, tools2, reading2);
    return { ...agent, without: [...renamedTo(id, component), ...agent.without ?? []] };
  }
  const reading = { args: "{{args}}", root: installedAt(manifest.name), marks: /[!@](?=\{|$)|\{(?=\{args\}\})/g };
  const { body, without } = bodyFor(component, reading);
  const text = encodeToml({ description: descriptionOf(component), prompt: body.trim() });
  return {
    files: { [`commands/${name.replaceAll(":", "/")}.toml`]: text },
    without: [...without, ...keysBesides(component, [])]
  };
}
function contextReading(name) {
  return { root: installedAt(name), marks: /(?<!\S)@[./a-z]/gi };
}
function geminiContext({ manifest, components }) {
  const rules = componentsOf({ components }, "rule").map((rule) => ruleText(rule, contextReading(manifest.name)));
  return rules.join("\n") || void 0;
}
function adoptFromGemini(component, folder) {
  const { kind, body, frontMatter, path } = component;
  if (kind === "rule") {
    const whole = withImports(component.text, posix4.dirname(path), folder, [path]);
    return { ...component, frontMatter: {}, body: whole, text: whole };
  }
  if (kind === "command") {
    if (!path.endsWith(".toml")) return component;
    const [runs, reads] = [body.includes("!{"), body.includes("@{")];
    return adopted(
      {
        ...component,
        body: withNotes(body, [
          runs && "Above, braces after a ! hold a shell command whose output belongs there. Run it first.",
          reads && "Above, braces after an @ name a file whose text belongs there. Read it first."
        ])
      },
      {
        target: "gemini",
        args: "{{args}}",
        lost: [...runs ? ["shell output"] : [], ...reads ? ["files' text"] : []]
      }
    );
  }
  const entries = toolsIn(frontMatter.tools);
  const [names, lost] = claudeTools(entries ?? [], (entry) => {
    const [, server, tool] = /^mcp_([^_]+)_(.+)$/.exec(entry) ?? [];
    return server ? [`mcp__${server}__${tool}`] : new Map(Object.entries({ ...tools2.table, ...OLDER_NAMES })).get(entry);
  });
  return adopted(component, { target: "gemini", frontMatter: { tools: entries && names }, translated: ["kind"], lost });
}
function withImports(text, dir, folder, above) {
  return text.replace(/(`+)[\s\S]*?\1|(?<!\S)@([./a-z]\S*)/gi, (whole, _, named) => {
    const path = named && posix4.join(dir, named);
    const source = path && !above.includes(path) && folder.kindOf(path) === "file" ? folder.source(path) : void 0;
    return path && source ? withImports(source.text, posix4.dirname(path), folder, [...above, path]) : whole;
  });
}

// packages/formats/src/hosts/gemini/index.ts
var SECRET_LOOKING = /TOKEN|SECRET|PASSW|KEY|AUTH|CRED|PRIVATE|CERT/i;
var gemini = {
  id: "gemini",
  root: "top",
  detect: (folder) => folder.has(GEMINI_MANIFEST),
  read: readGemini,
  asProject: { target: "gemini", adopt: adoptFromGemini, takesBareVariables: true },
  write: writeGemini,
  render: renderForGemini,
  fillsSettings: () => true,
  unmetNeed: cannotSay("data"),
  installHint: (_, dir) => `gemini extensions install ${dir}`,
  publishedHint(_, { git, release }) {
    const onGitHub = release && new URL(release.repositoryUrl).host === "github.com" ? release : void 0;
    const [url, ref] = git ? [git.url, git.branch] : [onGitHub?.repositoryUrl, onGitHub?.tag];
    return url && ref && `gemini extensions install ${shellWord(url)} --ref ${shellWord(ref)}`;
  },
  // Among several assets, Gemini CLI takes only one whose name starts with the platform's.
  releaseAssets({ name, program }) {
    const { os, cpu } = program?.platform ?? {};
    return (os ? [`${os}.${cpu}`] : ["linux", "darwin", "win32"]).map((platform) => `${platform}.${name}.zip`);
  },
  facts: {
    settingHelp: `Run "gemini extensions config {name} {setting}", or ${SECRETS_COMMAND}.`,
    workspace: "cwd"
  },
  launch(command, pkg, { env, workspace = pkg.root, settings }, kind) {
    const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !SECRET_LOOKING.test(name)));
    const own = { extensionPath: pkg.root, workspacePath: workspace, "/": sep2, pathSeparator: sep2 };
    const values = placeholders({ ...env, ...settings, ...own });
    return launchIn(pkg, command, {
      cwd: workspace,
      env: [inherited, settings, kind === "hook" ? { GEMINI_PROJECT_DIR: workspace } : {}],
      values
    });
  }
};
var geminiHost = {
  ...geminiDialect,
  format: gemini,
  evidence: { kind: "run", versions: ["0.72.0"], packages: ["@google/gemini-cli"] },
  carries: WHOLE_PLUGIN,
  settingsFrom: "the extension's settings",
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.gemini/settings.json`],
    table: () => ["mcpServers"],
    entry: (server) => server,
    cli: {
      add: (server) => [
        "gemini",
        "mcp",
        "add",
        "--scope=project",
        ...envFlags(server),
        GATEWAY_NAME,
        server.command,
        "--",
        ...server.args
      ],
      remove: ["gemini", "mcp", "remove", "--scope=project", GATEWAY_NAME]
    },
    next: "Start Gemini CLI in the workspace, and trust the folder.",
    plugin: {
      kinds: EVERY_KIND,
      // Its own `disable` covers only the home folder. The last rule that fits decides, and as with the gateway no subfolder counts.
      onlyHere: ({ workspace, home, env }, name) => ({
        file: `${env.GEMINI_CLI_HOME || home}/.gemini/extensions/extension-enablement.json`,
        path: [name],
        value: { overrides: ["!/*", `/${workspace.replaceAll("\\", "/")}/`.replace(/^\/+/, "/")] }
      }),
      note: READ_AT_START
    }
  }
};
var GEMINI_MANIFEST = "gemini-extension.json";
var GEMINI_HOOKS = "hooks/hooks.json";
var CONTEXT_FILE = `${OWN_FOLDER}/gemini-rules.md`;
var GEMINI_ROOT = "${extensionPath}";
var KEYS5 = "$schema name version description mcpServers contextFileName excludeTools settings themes plan migratedTo".split(" ");
var FURTHER_EVENTS5 = "SessionEnd BeforeModel AfterModel BeforeToolSelection PreCompress Notification";
var layout8 = {
  format: "gemini",
  name: { pattern: /^[a-zA-Z0-9-]+$/, rule: 'only letters, digits and "-"' },
  components: {
    skill: { at: ["skills"] },
    command: { at: ["commands"], files: /\.toml$/ },
    agent: { at: ["agents"] },
    rule: { at: ["GEMINI.md"], key: "contextFileName", files: /./ }
  },
  others: { policies: { at: ["policies"] }, themes: { key: "themes" } }
};
function readGemini(folder) {
  const manifest = folder.manifest(GEMINI_MANIFEST)?.allowOnly(KEYS5, "warning");
  if (!manifest) return void 0;
  manifest.get("version").required('"version": "1.0.0"');
  const rule = { title: geminiDialect.title, roots: [GEMINI_ROOT] };
  const events = knownEvents(geminiDialect, FURTHER_EVENTS5);
  const hooks = hooksFile(folder, GEMINI_HOOKS);
  keepManifest(folder, GEMINI_MANIFEST, manifest, [manifest.get("mcpServers")]);
  folder.keepIn(GEMINI_HOOKS, "hooks", { hooks: joined(hooks) });
  return pluginOf(folder, manifest, layout8, {
    servers: readServers(folder, [manifest.get("mcpServers")], rule),
    hooks: readHooks(folder, hooks, geminiDialect, events, rule),
    settings: Object.fromEntries(manifest.get("settings").items().flatMap(readSetting))
  });
}
function readSetting(entry) {
  if (!entry.object()) return [];
  entry.get("name").filled();
  const variable = entry.get("envVar").filled('"envVar": "API_TOKEN"');
  const setting = { description: entry.get("description").string(), secret: entry.get("sensitive").boolean() };
  return variable === void 0 ? [] : [[variable, setting]];
}
function writeGemini(input) {
  const { manifest } = input;
  const context = geminiContext(input);
  const servers = writeServers(manifest, gemini, { root: GEMINI_ROOT });
  const settings = Object.entries(manifest.settings).map(([name, setting]) => ({
    name,
    description: describedWithType(name, setting),
    envVar: name,
    sensitive: setting.secret
  }));
  const extension = {
    ...identityOf(manifest),
    mcpServers: servers,
    contextFileName: context && CONTEXT_FILE,
    settings: settings.length > 0 ? settings : void 0
  };
  return {
    files: {
      [GEMINI_MANIFEST]: encodeJson(extension),
      ...hookFiles2(input),
      ...context && { [CONTEXT_FILE]: context }
    }
  };
}
function hookFiles2(input) {
  const hooks = hooksByEvent(input.manifest, geminiDialect, GEMINI_ROOT);
  if (!hooks) return {};
  if (!hooks.SessionStart || componentsOf(input, "command").length === 0)
    return { [GEMINI_HOOKS]: encodeJson({ hooks }) };
  const env = { [HOLDING_VARIABLE]: input.manifest.name };
  const script = `${OWN_FOLDER}/gemini-context.cjs`;
  const releasing = { hooks: [{ type: "command", command: `node "${GEMINI_ROOT}/${script}"`, env }] };
  const SessionStart = hooks.SessionStart.map((group) => ({
    ...group,
    hooks: group.hooks.map((hook) => ({ ...hook, env }))
  }));
  return {
    [GEMINI_HOOKS]: encodeJson({
      hooks: { ...hooks, SessionStart, BeforeAgent: [releasing, ...hooks.BeforeAgent ?? []] }
    }),
    [script]: RELEASING_SCRIPT
  };
}

// packages/formats/src/hosts/muse/index.ts
init_always_loaded();
init_generation();
import { join as join2 } from "node:path";
init_variables();

// packages/formats/src/hosts/muse/components.ts
init_always_loaded();
function museCommandPath({ name }) {
  return `muse/commands/${asciiSlugOf(name)}.md`;
}
function renderForMuse(component) {
  if (component.kind === "agent") return void 0;
  if (component.kind === "rule") return amongContext(component);
  const { files, without = [] } = markdownCommand(component, `${NATIVE_ROOT}/${museCommandPath(component)}`, {
    args: ARGUMENTS
  });
  return { files, without: [...renamedTo(asciiSlugOf(component.name), component), ...without] };
}
function adoptFromMuse(command) {
  return adopted(command, { target: "muse", args: ARGUMENTS });
}
function museSkills(components) {
  const files = {};
  const entries = componentsOf({ components }, "skill").map((skill) => {
    const id = asciiSlugOf(skill.name);
    const isTaken = isConforming(skill, skill.path) && id === slugOf(skill.name);
    const path = isTaken ? skill.path : `muse/${usualPathOf({ ...skill, name: id })}`;
    if (path !== skill.path) files[`${NATIVE_ROOT}/${path}`] = conformingText(skill, path);
    return { id: path.split("/").at(-2), path };
  });
  return { entries, files };
}

// packages/formats/src/hosts/muse/read.ts
init_always_loaded();
var MUSE_MANIFEST = ".muse-plugin/plugin.json";
var MANIFEST_BYTES = 128 * 1024;
var ID = {
  pattern: /^[a-z0-9][a-z0-9._-]{0,79}$/,
  rule: 'at most 80 lower-case letters, digits, ".", "_" and "-"'
};
var KEYS6 = "schemaVersion name displayName version description compat capabilities".split(" ");
var CAPABILITIES = ["skills", "commands", "hooks", "mcpServers", "reminders"];
var FURTHER_EVENTS6 = `PermissionRequest PostToolUseFailure PreLLMCall PostLLMCall PreCompact PostCompact SubagentStart
  SubagentStop SessionEnd Notification`;
var layout9 = {
  format: "muse",
  name: ID,
  strictSkills: true,
  components: {}
};
function readMuse(folder) {
  const manifest = folder.manifest(MUSE_MANIFEST)?.allowOnly(KEYS6, "warning");
  if (!manifest) return void 0;
  warnIfShadowed(folder, MUSE_MANIFEST, "Muse Code runs neither the servers nor the hooks");
  checkHeader(manifest);
  const capabilities = manifest.get("capabilities").required('"capabilities": {}');
  capabilities.object()?.allowOnly(CAPABILITIES, "warning");
  const hookFiles3 = /* @__PURE__ */ new Set();
  const listed = (kind) => readEntries(capabilities.get(`${kind}s`), (name, entry) => {
    const path = folder.pathIn(entry.get("path").required());
    return path === void 0 ? void 0 : readComponent(folder, { kind, path, name }, layout9);
  });
  for (const reminder of capabilities.get("reminders").items()) folder.leave(reminder, "reminders");
  keepManifest(folder, MUSE_MANIFEST, manifest);
  for (const [part, key] of [
    ["servers", "mcpServers"],
    ["hooks", "hooks"],
    ["rest", "reminders"]
  ]) {
    folder.keepIn(MUSE_MANIFEST, part, { capabilities: { [key]: capabilities.get(key).value } });
  }
  return pluginOf(folder, manifest, layout9, {
    servers: readEntries(capabilities.get("mcpServers"), (id, entry) => readServer3(folder, id, entry)),
    hooks: readEntries(capabilities.get("hooks"), (id, entry) => readHook3(folder, id, entry, hookFiles3)),
    components: [...listed("skill"), ...listed("command")]
  });
}
function packageWordOf(words) {
  return words.findIndex((word) => /^(?![/@-]|[a-z+]+:)\S*\//i.test(word));
}
function checkHeader(manifest) {
  const version = manifest.get("schemaVersion").required('"schemaVersion": 1');
  if ((version.integer() ?? 1) !== 1)
    version.error("format-unsupported", "Muse Code knows only schema version 1.", "Write 1.");
  manifest.get("version").required('"version": "0.1.0"');
  manifest.get("compat").object();
  const bytes = Buffer.byteLength(manifest.source.text);
  if (bytes > MANIFEST_BYTES) {
    manifest.error("file-too-large", `The manifest has ${bytes} bytes; Muse Code's limit is 128 KiB.`, "Shorten it.");
  }
}
function readEntries(list, read4) {
  const ids = /* @__PURE__ */ new Set();
  return list.readItems(
    (item) => item.ifSound(() => {
      if (!item.object()) return void 0;
      const id = readName(item.get("id"), ID) ?? "";
      if (id && ids.has(id))
        item.get("id").error("id-repeated", `The id "${id}" is used twice.`, "Rename one of them.");
      ids.add(id);
      return read4(id, item);
    })
  );
}
function readServer3(folder, name, entry) {
  refuseKeys(
    entry,
    ["env", "cwd", "headers"],
    "Remove it. A server that needs a token belongs in Muse Code's settings.json."
  );
  refuseKeys(entry, ["args"], 'Put the arguments in the "command" list.');
  if (entry.get("transport").oneOf(["stdio", "http"]) === "http") {
    const url = readUrl(entry.get("url"));
    return url === void 0 ? void 0 : { name, transport: "streamable-http", url };
  }
  const command = readArgv(folder, entry.get("command"));
  return command && { name, transport: "stdio", protocol: "mcp", ...command };
}
function readHook3(folder, name, entry, files) {
  refuseKeys(entry, ["matcher"], "Remove it, and check the tool's name in the hook.");
  const timeoutMs = entry.get("timeoutMs").integer();
  const event = entry.get("event").filled('"event": "PreToolUse"');
  if (event) checkEvent(entry.get("event"), event, knownEvents(museDialect, FURTHER_EVENTS6), museDialect.title);
  const run = readArgv(folder, entry.get("command"));
  const words = run ? [run.command, ...run.args] : [];
  const file = words[packageWordOf(words)];
  if (file && files.has(file)) {
    entry.get("command").error("hook-file-shared", `Another hook already runs "${file}".`, "Give each hook a file of its own.");
  }
  if (file) files.add(file);
  return event && run ? { ...hookOn(museDialect, event), name, timeoutMs, run } : void 0;
}
function readArgv(folder, field) {
  const example = '["python3", "mcp/server.py"]';
  if (!Array.isArray(field.value) || field.value.length === 0) {
    return field.error(
      "command-invalid",
      "Muse Code takes a command as a list of words, with no shell.",
      `Write it like ${example}.`
    );
  }
  const words = field.strings();
  const rewritten = packageWordOf(words);
  for (const [index, word] of words.entries()) {
    const item = field.get(index);
    if (/\$\{\w+\}/.test(word) && words[index - 1] !== "-c") {
      item.error(
        "root-variable-foreign",
        "Muse Code expands nothing in a command.",
        `Give a path in the package, as in ${example}.`
      );
    } else if (index === rewritten) {
      folder.pathIn(item);
    } else if (rewritten < 0 && folder.kindOf(word) === "file") {
      const message = `Muse Code looks for "${word}" in the user's folder, since it has no slash.`;
      item.error("path-relative", message, `Move it into a folder, and write "bin/${word}".`);
    }
  }
  const [command, ...args] = words;
  return command === void 0 ? void 0 : { command, args };
}
function refuseKeys(entry, keys, fix) {
  for (const key of keys.filter((name) => entry.get(name).present)) {
    entry.get(key).reportKey({ code: "field-unknown", severity: "error", message: `Muse Code takes no "${key}" here.`, fix });
  }
}

// packages/formats/src/hosts/muse/index.ts
var muse = {
  id: "muse",
  precedence: 1,
  root: NATIVE_ROOT,
  catalogue: MARKETPLACE_FILES.claude,
  detect: (folder) => folder.has(MUSE_MANIFEST),
  read: readMuse,
  asProject: { target: "muse", adopt: adoptFromMuse },
  write: writeMuse,
  render: renderForMuse,
  unmetNeed: (server) => unfitting(server) ?? cannotSay("cwd", "env", "headers", "sse", "data")(server),
  installHint: ({ name }, dir) => andThen(`muse plugins install ${dir}/${NATIVE_ROOT}`, `muse plugins approve ${name}`),
  leavesDataDir: true,
  facts: {
    dataDirEnv: "MUSE_PLUGIN_DATA_DIR",
    settingHelp: `Muse Code passes no settings to a plugin, so run ${SECRETS_COMMAND}.`,
    logToFile: true,
    workspace: "cwd"
  },
  launch(declared2, pkg, { env, dataDir, workspace }) {
    const words = [declared2.command, ...declared2.args];
    const [command = "", ...args] = words.map(
      (word, at) => at === packageWordOf(words) ? join2(pkg.root, word) : word
    );
    const own = {
      MUSE_PLUGIN_ID: pkg.name,
      MUSE_PLUGIN_ROOT: pkg.root,
      PLUGIN_ROOT: pkg.root,
      CLAUDE_PLUGIN_ROOT: pkg.root,
      MUSE_PLUGIN_DATA_DIR: dataDir,
      PLUGIN_DATA: dataDir,
      CLAUDE_PLUGIN_DATA: dataDir
    };
    return launchIn(pkg, { command, args }, { cwd: workspace, env: [inherit(env, BASIC_VARIABLES), own] });
  }
};
var museHost = {
  ...museDialect,
  format: muse,
  carries: { ...AS_PLUGIN, command: true, rule: AS_SESSION_CONTEXT },
  settingsFrom: "`tenon secrets`",
  evidence: { kind: "documents", versions: ["1.3.0"] }
};
var MAX_ENTRIES = 4096;
var MAX_LEVELS = 16;
function writeMuse({ manifest, components, paths }) {
  const stubs = {};
  function stub(name, args, entry = PROGRAM_ENTRY) {
    const path = `muse/${name}.cjs`;
    stubs[`${NATIVE_ROOT}/${path}`] = `process.argv.splice(2, 0, ...${JSON.stringify(args)});
require("../${entry}");
`;
    return ["node", path];
  }
  const isOurs = manifest.program?.protocol === "tenon";
  const servers = writeServers(manifest, muse, {
    root: ".",
    own: (command) => ({
      ...stdio(command),
      id: MUSE_SERVER,
      ...isOurs && { command: stub("serve", command.args.slice(1)) }
    }),
    stdio,
    remote: ({ url }) => ({ transport: "http", url })
  });
  const hooks = registeredHooks(museDialect, manifest).map(({ id, event, entry, args, hostTimeoutMs: hostTimeoutMs2 }) => ({
    id: id.toLowerCase(),
    event,
    command: stub(id, args, entry),
    timeoutMs: hostTimeoutMs2
  }));
  const [skills, rules] = [museSkills(components), sessionContext(components, muse.id)];
  const plugin = {
    schemaVersion: 1,
    ...identityOf(manifest),
    displayName: manifest.title ?? manifest.name,
    compat: { source: "native", manifestDir: ".muse-plugin" },
    capabilities: {
      skills: skills.entries,
      commands: componentsOf({ components }, "command").map((command) => ({
        id: asciiSlugOf(command.name),
        path: museCommandPath(command)
      })),
      hooks: [
        ...hooks,
        ...rules.paths.map((path, at) => ({ id: `rules-${at + 1}`, event: "SessionStart", command: ["cat", path] }))
      ],
      mcpServers: Object.entries(servers ?? {}).map(([name, server]) => ({ id: name.toLowerCase(), ...server })),
      reminders: []
    }
  };
  return {
    files: {
      ...nativeMarketplace(manifest),
      ...stubs,
      ...skills.files,
      ...rules.files,
      [`${NATIVE_ROOT}/${MUSE_MANIFEST}`]: encodeJson(plugin)
    },
    issues: sizeIssues(paths)
  };
}
function stdio({ command, args }) {
  return { transport: "stdio", command: [command, ...args].map((word) => word.replace(/^\.\/(?=.*\/)/, "")) };
}
function unfitting(server) {
  const id = server.name.toLowerCase();
  if (id === MUSE_SERVER || !ID.pattern.test(id)) return `the id "${id}"`;
  const words = server.transport === "stdio" ? [server.command, ...server.args] : [];
  const [path, ...others] = words.filter((word) => word.startsWith("./") || word.includes("${PLUGIN_ROOT}"));
  const taken = words[packageWordOf(words)];
  const isMistaken = taken !== void 0 && taken !== path && server.isFromPlugin;
  if (isMistaken) return `the argument ${taken} left as it is, and not taken for a path`;
  if (others.length > 0) return "more than one path into the package";
  return path && !/^(?:\.|\$\{PLUGIN_ROOT\})\//.test(path) ? "a path into the package inside an argument" : void 0;
}
function sizeIssues(paths) {
  const steps = paths.map((path) => path.split("/"));
  const entries = new Set(steps.flatMap((parts) => parts.map((_, depth) => parts.slice(0, depth + 1).join("/")))).size;
  const levels = steps.reduce((deepest, parts) => Math.max(deepest, parts.length), 0);
  if (entries <= MAX_ENTRIES && levels <= MAX_LEVELS) return [];
  const message = `The package has ${entries} files and folders, ${levels} levels deep. Muse Code installs at most ${MAX_ENTRIES}, ${MAX_LEVELS} deep.`;
  const fix = 'Ship fewer files, or build without "muse" by listing the other targets in --target.';
  return [{ path: GENERATION_FILE, code: "package-too-large", severity: "warning", message, fix }];
}

// packages/formats/src/hosts/opencode/index.ts
init_always_loaded();
init_generation();
import { join as join3 } from "node:path";

// packages/formats/src/hosts/opencode/components.ts
init_always_loaded();
var ROOT4 = "${PLUGIN_ROOT}";
var CONTEXT_FILE2 = `${OWN_FOLDER}/opencode-rules.md`;
var tools3 = {
  table: {
    read: ["Read"],
    edit: ["Edit", "Write"],
    glob: ["Glob"],
    grep: ["Grep"],
    bash: ["Bash"],
    webfetch: ["WebFetch"],
    websearch: ["WebSearch"],
    todowrite: ["TodoWrite"],
    task: ["Agent"],
    skill: ["Skill"],
    question: ["AskUserQuestion"]
  },
  nameOf: ({ server, tool }) => `${apiSafe(server)}_${tool ? apiSafe(tool) : "*"}`,
  canDeny: true
};
var BUILT_IN = {
  agent: ["build", "plan", "general", "explore", "compaction", "title", "summary"],
  command: ["init", "review"]
};
var commandReading = { args: ARGUMENTS, root: ROOT4, marks: /!`|\$(?:\d|ARGUMENTS)/g };
function renderForOpencode(component, input) {
  if (component.kind === "rule") return amongContext(component);
  const renamed = renamedTo(nameOf(component, input), component);
  if (component.kind === "command") {
    return {
      files: {},
      without: [...renamed, ...bodyFor(component, commandReading).without, ...keysBesides(component, [])]
    };
  }
  const { without, wider } = translateTools(component, input.manifest, tools3);
  return {
    files: {},
    without: [...renamed, ...without, ...keysBesides(component, ["tools", "disallowedTools"])],
    wider
  };
}
function opencodeComponents(input) {
  const { manifest } = input;
  const byName = (kind, entry) => {
    const entries = componentsOf(input, kind).map((each) => [nameOf(each, input), entry(each)]);
    return entries.length > 0 ? Object.fromEntries(entries) : void 0;
  };
  const rules = componentsOf(input, "rule").map((rule) => ruleText(rule));
  return {
    members: {
      commands: byName("command", (command) => ({
        description: descriptionOf(command),
        template: bodyFor(command, commandReading).body.trim()
      })),
      agents: byName("agent", (agent) => {
        const { allow, deny } = translateTools(agent, manifest, tools3);
        return { description: descriptionOf(agent), prompt: bodyFor(agent, { root: ROOT4 }).body.trim(), allow, deny };
      }),
      instructions: rules.length > 0 ? [CONTEXT_FILE2] : void 0
    },
    files: rules.length > 0 ? { [CONTEXT_FILE2]: rules.join("\n") } : {}
  };
}
function nameOf({ kind, name }, input) {
  const slug = slugOf(name);
  return BUILT_IN[kind]?.includes(slug) ? freeName(`${input.manifest.name}-${slug}`, componentsOf(input, kind)) : slug;
}

// packages/formats/src/hosts/opencode/module.ts
init_always_loaded();
var OPENCODE_ENTRY = "opencode.mjs";
var OPENCODE_ROOT = "${PLUGIN_ROOT}";
var VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;
var DATA = `import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(fileURLToPath(import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const changed = (data, change) =>
  JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" ? change(value) : value));
const filled = (text) =>
  text.replace(${VARIABLE}, (_, name, fallback = "") => (name === "PLUGIN_ROOT" ? root : process.env[name] || fallback));
const rooted = (text) => text.split("${OPENCODE_ROOT}").join(root);

const { name: id, opencodePlugin } = JSON.parse(read("package.json"));
const { hooks, failClosed = [], skills = {}, commands = {}, agents = {}, instructions = [] } = changed(opencodePlugin, rooted);
const servers = Object.entries(changed(opencodePlugin.mcpServers ?? {}, filled)).map(([name, entry]) => [
  name,
  entry.url === undefined
    ? { type: "local", command: [entry.command, ...entry.args], environment: entry.env ?? {} }
    : { type: "remote", url: entry.url, headers: entry.headers ?? {} },
]);
const hookLibrary = () => createRequire(import.meta.url)("./lib/opencode.cjs");

// opencode goes on without a plugin that throws while it loads, so a guard that cannot load is replaced by a refusal.
function refusals(error) {
  if (failClosed.length === 0) throw error;
  const refuse = async () => {
    throw new Error("The hooks of " + id + " could not be loaded: " + error.message);
  };
  return Object.fromEntries(failClosed.map((event) => [event, refuse]));
}
`;
var VERSION_1 = `
// opencode 1. What the user's own configuration names stays as it is.
async function server({ directory }) {
  const config = async (config) => configure(config);
  try {
    return { ...(hooks && hookLibrary().handlers(root, directory)), config };
  } catch (error) {
    return { ...refusals(error), config };
  }
}

function configure(config) {
  for (const [name, entry] of servers) (config.mcp ??= {})[name] ??= entry;
  for (const [name, command] of Object.entries(commands)) (config.command ??= {})[name] ??= command;
  for (const [name, { allow, deny, ...agent }] of Object.entries(agents)) {
    const permission = permissionOf(allow, deny, config.permission);
    (config.agent ??= {})[name] = { mode: "subagent", ...agent, permission, ...config.agent[name] };
  }
  for (const path of instructions) (config.instructions ??= []).push(join(root, path));
  if (Object.keys(skills).length > 0) ((config.skills ??= {}).paths ??= []).push(join(root, "skills"));
}

// An agent's rules override the user's, so an allowed tool gets the user's rule back: a list only narrows.
function permissionOf(allow, deny = [], users = {}) {
  const ruled = (rule) => (typeof rule === "string" ? { "*": rule } : rule);
  const usual = { read: { "*.env": "ask", "*.env.*": "ask", "*.env.example": "allow" }, external_directory: { "*": "ask" } };
  const kept = (name) => {
    const matching = Object.entries(ruled(users)).filter(([pattern]) => covers(pattern, name));
    const narrower = Object.entries(ruled(users)).filter(([pattern]) => pattern !== name && covers(name, pattern));
    const own = Object.assign({ "*": "allow" }, usual[name], ...matching.map(([, rule]) => ruled(rule)));
    return [[name, own], ...narrower];
  };
  const allowed = allow ? [["*", "deny"], ...[...allow, "external_directory"].flatMap(kept)] : [];
  return Object.fromEntries([...allowed.filter(([name]) => !deny.includes(name)), ...deny.map((name) => [name, "deny"])]);
}

function covers(pattern, name) {
  return pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : pattern === name;
}
`;
var VERSION_2 = String.raw`
// opencode 2. One invalid value, even an undefined member, would disable the whole plugin.
async function setup(ctx) {
  // Version 1 calls this too, with a smaller context.
  if (!ctx.tool?.hook) return;
  await offer(ctx);
  try {
    if (hooks) return await hookLibrary().register(root, ctx);
  } catch (error) {
    const { "tool.execute.before": beforeTool, "chat.message": beforePrompt } = refusals(error);
    if (beforeTool) await ctx.tool.hook("execute.before", beforeTool);
    if (beforePrompt) await ctx.session.hook("prompt", beforePrompt);
  }
}

// A file that has gone is left out, as version 1 does, since an error here would take the guards with it.
async function offer(ctx) {
  const isThere = (path) => existsSync(join(root, path));
  await ctx.mcp.transform((all) => {
    for (const [name, entry] of servers) if (!all.get(name)) all.set(name, { ...entry, codemode: false });
  });
  await ctx.skill.transform((all) => {
    for (const [name, { path, ...about }] of Object.entries(skills)) {
      if (!isThere(path)) continue;
      const content = rooted(read(path)).replace(/^\uFEFF?---[^]*?\n---.*\s*/, "");
      all.add({ id: name, name, ...about, path: join(root, path), content });
    }
  });
  await ctx.command.transform((all) => {
    for (const [name, { template, ...about }] of Object.entries(commands)) {
      const execute = async ({ sessionID, prompt, delivery }) =>
        void (await ctx.session.prompt({ ...prompt, sessionID, text: expanded(template, prompt.text), delivery }));
      all.add({ name, ...about, execute });
    }
  });
  await ctx.agent.transform((all) => {
    for (const [name, agent] of Object.entries(agents)) all.update(name, (info) => describe(info, agent));
  });
  const always = instructions.filter(isThere).map((path) => rooted(read(path)));
  await ctx.session.hook("context", ({ system, agent, tools }) => {
    system.push(...always.map((text) => ({ type: "text", text })));
    // The user's own "allow" rules come after an agent's, and would widen its list.
    if (Object.hasOwn(agents, agent)) for (const tool of Object.keys(tools)) if (!mayUse(agents[agent], tool)) delete tools[tool];
  });
  let started;
  await ctx.session.hook("prompt", () => (started ??= serversStarted(ctx)));
}

// As version 1 does it: the last numbered placeholder takes the rest, and without any the arguments follow the text.
function expanded(template, text) {
  const words = (text.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/s, "$2"));
  const placeholder = /\$(?:ARGUMENTS|(\d+))/g;
  const numbers = [...template.matchAll(placeholder)].map(([, number = 0]) => Number(number));
  if (numbers.length === 0) return [template, text].filter(Boolean).join("\n\n");
  const word = (number) => words.slice(number - 1, number === Math.max(...numbers) ? undefined : number).join(" ");
  return template.replace(placeholder, (_, number) => (number ? word(Number(number)) : text));
}

const actionOf = (name) => ({ bash: "shell", task: "subagent", write: "edit", patch: "edit" })[name] ?? name;

function mayUse({ allow = ["*"], deny = [] }, tool) {
  const isAmong = (names) => names.some((name) => covers(actionOf(name), actionOf(tool)));
  return isAmong(allow) && !isAmong(deny);
}

function describe(info, { description, prompt, allow, deny = [], model }) {
  const denial = (name) => ({ action: actionOf(name), resource: "*", effect: "deny" });
  const kept = (action) => info.permissions.filter((rule) => covers(rule.action, action)).map((rule) => ({ ...rule, action }));
  const allowed = allow ? [denial("*"), ...[...allow, "external_directory"].map(actionOf).flatMap(kept)] : info.permissions;
  Object.assign(info, { mode: "subagent", description, system: prompt, permissions: [...allowed, ...deny.map(denial)] });
  const [providerID, ...id] = model?.split("/") ?? [];
  if (model) info.model = { providerID, id: id.join("/") };
}

// The first request would go out without the servers' tools. They are listed a moment after a server connects.
async function serversStarted(ctx) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 25));
  const ours = async (status) =>
    (await ctx.mcp.list()).data.filter((one) => one.status.status === status && servers.some(([name]) => name === one.name));
  for (const end = Date.now() + 30_000; Date.now() < end && (await ours("pending")).length > 0; ) await pause();
  const prefixes = (await ours("connected")).map(({ name }) => name.replace(/[^\w-]/g, "_") + "_");
  const listed = (tools) => prefixes.every((prefix) => tools.some((tool) => tool.id.startsWith(prefix)));
  for (const end = Date.now() + 2000; Date.now() < end && !listed(await ctx.tool.list()); ) await pause();
}
`;
var ENTRIES = String.raw`
export default { id, server, setup };

// "node ${OPENCODE_ENTRY} install". No command of both versions takes a folder, but both load the files in plugins/.
if (process.argv[2] === "install" && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const file = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "opencode", "plugins", id + ".js");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, "export { default } from " + JSON.stringify(join(root, "${OPENCODE_ENTRY}")) + ";\n");
  console.log("Wrote " + file + ", which loads " + root + ". Delete that file to uninstall.");
}
`;
var OPENCODE_MODULE = DATA + VERSION_1 + VERSION_2 + ENTRIES;

// packages/formats/src/hosts/opencode/index.ts
var opencode = {
  id: "opencode",
  root: "top",
  // Ours by its own key, a hand-written one by its use of opencode's plugin library.
  detect: (folder) => mentions(folder, "package.json", /"opencodePlugin"|"@opencode-ai\/plugin"/),
  read: readOpencode,
  write: writeOpencode,
  render: renderForOpencode,
  fillsSettings: () => true,
  unmetNeed: cannotSay("cwd", "data"),
  installHint: (_, dir) => `node ${dir}/${OPENCODE_ENTRY} install`,
  facts: {
    settingHelp: `Export {setting} in the shell that starts opencode, or run ${SECRETS_COMMAND}.`,
    workspace: "cwd"
  },
  launch(command, pkg, { env, workspace, settings }) {
    const known = { ...env, ...settings, PLUGIN_ROOT: pkg.root };
    const found = [...JSON.stringify(command).matchAll(VARIABLE)];
    const values = Object.fromEntries(found.map(([text, name = "", fallback = ""]) => [text, known[name] || fallback]));
    return launchIn(pkg, command, { cwd: workspace, env: [env, settings], values });
  }
};
var opencodeHost = {
  ...opencodeDialect,
  format: opencode,
  evidence: { kind: "run", versions: ["1.19.5", "2.2.5"], packages: ["opencode-ai", "@opencode/cli"] },
  carries: WHOLE_PLUGIN,
  settingsFrom: "the shell's environment",
  dropIn: {
    path: ({ home, env }, name) => join3(env.XDG_CONFIG_HOME || join3(home, ".config"), "opencode/plugins", `${name}.js`),
    loader: {
      text: (dir) => `export { default } from ${JSON.stringify(join3(dir, OPENCODE_ENTRY))};
`,
      inProject: (project, name) => join3(project, ".opencode/plugins", `${name}.js`)
    },
    next: "Start opencode again."
  },
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/opencode.json`, `${workspace}/opencode.jsonc`],
    table: () => ["mcp"],
    entry: ({ command, args, env }) => ({ type: "local", command: [command, ...args], environment: env }),
    next: "Start opencode in the workspace.",
    plugin: { kinds: EVERY_KIND, library: "lib/opencode.cjs", note: READ_AT_START }
  }
};
var layout10 = {
  format: "opencode",
  name: { pattern: /^(?:@[\w.-]+\/)?[\w.-]+$/, rule: "an npm package name" },
  components: { skill: { at: ["skills"] } }
};
function readOpencode(folder) {
  const manifest = folder.document("package.json");
  if (!manifest) return void 0;
  const [main = "package.json", plugin] = [folder.pathIn(manifest.get("main")), manifest.get("opencodePlugin")];
  if (!plugin.present) folder.leave(main, "code that opencode runs");
  return pluginOf(folder, manifest, layout10, {
    servers: readServers(folder, [plugin.get("mcpServers")], { title: opencodeDialect.title, roots: [OPENCODE_ROOT] }),
    hooks: plugin.get("hooks").items().map(readHook4)
  });
}
function readHook4(entry) {
  const isOwn = typeof entry.value === "string";
  const event = (isOwn ? entry : entry.get("event")).filled() ?? "";
  const own = [`${OPENCODE_ROOT}/${PROGRAM_ENTRY}`, "hook", opencodeDialect.id, event];
  const args = isOwn ? own : entry.get("args").strings();
  return { kind: "host", dialect: opencodeDialect.id, name: event, event, run: { command: "node", args } };
}
function writeOpencode(input) {
  const { manifest, components } = input;
  const { members, files } = opencodeComponents(input);
  const servers = writeServers(manifest, opencode, {
    root: OPENCODE_ROOT,
    remote: ({ url, headers }) => ({ url, headers })
  });
  const hooks = registeredHooks(opencodeDialect, manifest);
  const listed = hooks.map(
    ({ event, entry, args }) => entry === PROGRAM_ENTRY ? event : { event, args: [`${OPENCODE_ROOT}/${entry}`, ...args] }
  );
  const skills = components.filter(({ kind }) => kind === "skill");
  const opencodePlugin = {
    mcpServers: servers,
    hooks: hooks.length > 0 ? listed : void 0,
    failClosed: hooks.flatMap(({ event, failClosed }) => failClosed ? event : []),
    skills: Object.fromEntries(skills.map(({ name, description: description2, path }) => [name, { description: description2, path }])),
    ...members
  };
  const description = {
    ...identityOf(manifest),
    license: manifest.license,
    main: `./${OPENCODE_ENTRY}`,
    // Without these, opencode 2 takes server.cjs for the plugin.
    exports: { ".": `./${OPENCODE_ENTRY}`, "./server": `./${OPENCODE_ENTRY}`, "./*": "./*" },
    opencodePlugin
  };
  return { files: { ...files, "package.json": encodeJson(description), [OPENCODE_ENTRY]: OPENCODE_MODULE } };
}

// packages/formats/src/hosts/picoclaw/index.ts
init_always_loaded();
var picoclawHost = {
  ...picoclawDialect,
  format: agentPlugins,
  installHint(manifest, dir) {
    const add = `picoclaw plugin add ${manifest.name} --path ${dir} --enable`;
    const reminder = `echo "Its hooks need allow_hooks set to true in plugins.entries.${manifest.name}"`;
    return registeredHooks(picoclawDialect, manifest).length > 0 ? andThen(add, reminder) : add;
  },
  carries: AS_PLUGIN,
  settingsFrom: "`tenon secrets`",
  evidence: {
    kind: "documents",
    versions: ["cf67dd38"],
    note: "The version is the commit whose hook protocol was run by hand. That commit has no plugin loader, so loading follows its page on Agent Plugins 1.0.0."
  }
};

// packages/formats/src/hosts/tenon/index.ts
init_always_loaded();
import { isDeepStrictEqual } from "node:util";
init_error();
init_generation();
init_variables();

// packages/formats/src/kit/plugin-server.ts
init_always_loaded();
import { resolve } from "node:path";
var WORKSPACE = "${TENON_WORKSPACE}";
function pluginServerLaunch(server, place) {
  const { root, dataDir, workspace = root, declared: declared2, settings, env } = place;
  const own = { PLUGIN_ROOT: root, PLUGIN_DATA: dataDir, CLAUDE_PLUGIN_ROOT: root, CLAUDE_PLUGIN_DATA: dataDir };
  const blank = Object.fromEntries(Object.keys(declared2).map((name) => [name, ""]));
  const values = { ...placeholders({ ...env, ...blank, ...settings, ...own }), [WORKSPACE]: workspace };
  const text = (value) => expand(value, values);
  const variables = Object.entries(server.env ?? {}).flatMap(
    ([name, value]) => value && !text(value) ? [] : [[name, text(value)]]
  );
  const inherited = Object.entries(env).filter(([name]) => !Object.hasOwn(declared2, name));
  return {
    command: text(server.command),
    args: server.args.map(text),
    cwd: server.cwd === void 0 ? workspace : resolve(root, text(server.cwd)),
    env: layerEnv([Object.fromEntries(inherited), settings, own, Object.fromEntries(variables)])
  };
}

// packages/formats/src/hosts/tenon/components.ts
init_always_loaded();
function ownCopies(components) {
  const shared = components.filter(({ kind, only }) => kind !== "skill" && !only);
  return Object.fromEntries(
    shared.map(({ kind, name, text }) => [
      `${OWN_FOLDER}/${kind}s/${name.split(":").map(fileNameOf).join("/")}.md`,
      text
    ])
  );
}
function fileNameOf(name) {
  return name.replace(/[^\p{L}\p{N}_. -]|^\./gu, "_");
}
function readOwnCopies(folder) {
  return COMPONENT_KINDS.flatMap((kind) => {
    const base = `${OWN_FOLDER}/${kind}s`;
    return folder.find(base, /\.md$/).flatMap((path) => {
      const usualName = path.slice(base.length + 1, -".md".length).replaceAll("/", ":");
      return readComponent(folder, { kind, path, usualName }, {}) ?? [];
    });
  });
}

// packages/formats/src/hosts/tenon/dialect.ts
init_always_loaded();
var tenonDialect = {
  id: "tenon",
  title: "tenon",
  target: "tenon",
  naming: { full: (extension, tool) => toolId(extension, tool) },
  hooks: {
    events: Object.fromEntries(HOOK_NAMES.map((name) => [name, name])),
    // An embedding agent's own tools, under Claude Code's names or PicoClaw's.
    shellTools: ["Bash", "exec"],
    fileTools: { ...claudeDialect.hooks.fileTools, ...picoclawDialect.hooks.fileTools },
    webTools: { ...claudeDialect.hooks.webTools, ...picoclawDialect.hooks.webTools },
    // A connected agent may. Where nobody can be asked, the host makes a denial of it.
    asks: true,
    read: (payload) => payload,
    // What happened in a connected agent has been read in that agent's dialect.
    eventsIn: ({ events }) => Array.isArray(events) ? events : void 0,
    reply: (_name, outcome, _payload, error) => ({ ...outcome, error })
  }
};

// packages/formats/src/hosts/tenon/index.ts
var TENON = "tenon";
var ROOT5 = "${PLUGIN_ROOT}";
var NAME = { pattern: /^(?!\.\.?$)[^/\\\p{Cc}]+$/u, rule: "fit to name a folder" };
var REBUILD = "Build it on this machine, or install the release for this platform.";
var tenonCarries = { ...AS_PLUGIN, command: "MCP prompts", rule: "the server's instructions" };
function tenonFormat(wing2) {
  return {
    id: TENON,
    root: "top",
    detect: (folder) => folder.has(GENERATION_FILE),
    read: (folder) => read3(folder, wing2),
    launch
  };
}
function read3(folder, wing2) {
  const manifest = readManifest2(folder, wing2);
  if (!manifest) return void 0;
  const { name, version, description, settings, program } = manifest;
  const misfit = misfitOf(program);
  if (misfit) folder.warn(GENERATION_FILE, "wrong-platform", misfit, REBUILD);
  const { own, left } = hooksOf(manifest);
  const { compozy: compozy2, hooks } = wing2.read(folder, { ...manifest, hooks: left, scriptHooks: [] }, ROOT5);
  return {
    ...emptyPackage(folder, TENON, name),
    ...{ version, description, settings, needs: program?.needs, declared: manifest },
    servers: program ? [ownServer2(name, program), ...manifest.servers] : manifest.servers,
    components: [...readSkills(folder), ...readOwnCopies(folder)],
    hooks: [...own, ...manifest.scriptHooks ?? [], ...hooks],
    compozy: compozy2
  };
}
function ownServer2(name, program) {
  const { protocol } = program;
  return {
    name,
    transport: "stdio",
    protocol,
    cwd: workingFolderOf(program),
    ...programCommand(program, ROOT5, TENON)
  };
}
function misfitOf(program) {
  return program && platformProblem(program, { os: process.platform, cpu: process.arch });
}
function launch(command, pkg, context) {
  const { program, scriptHooks } = pkg.declared ?? {};
  const misfit = misfitOf(program);
  if (misfit) throw new TenonError("wrong_platform", misfit, { fix: REBUILD });
  const base = layerEnv([
    inherit(context.env, INHERITED_VARIABLES),
    context.settings,
    { TENON_DATA_DIR: context.dataDir },
    context.workspace === void 0 ? {} : { TENON_WORKSPACE: context.workspace }
  ]);
  const script = scriptHooks?.find(({ run }) => isDeepStrictEqual(run, command));
  if (script) return launchScript(command, withHome(script).home, pkg, { ...context, env: base });
  if (command.isFromPlugin) {
    const { dataDir, workspace, settings } = context;
    return pluginServerLaunch(command, {
      root: pkg.root,
      dataDir,
      workspace,
      settings,
      declared: pkg.settings,
      env: base
    });
  }
  return launchPlugin({ ...command, command: command.command.replace(`${ROOT5}/`, "./") }, pkg.root, context, base);
}
function readManifest2(folder, wing2) {
  const document = folder.document(GENERATION_FILE);
  if (!document || !isKnownFormat(document.get("format"))) return void 0;
  return document.ifSound(() => {
    const identity = {
      name: readName(document.get("name"), NAME) ?? "",
      version: document.get("version").filled() ?? ""
    };
    document.get("description").string();
    document.get("targets").strings();
    document.get("hosts").strings();
    wing2.check(document);
    for (const [, setting] of document.get("settings").entries()) {
      setting.object()?.get("default").string();
      setting.get("type").oneOf(SETTING_TYPES);
      setting.get("choices").strings();
    }
    checkLists(document);
    checkProgram(folder, document.get("program"));
    return { ...emptyDescription(identity), format: GENERATION_FORMAT, targets: [], ...document.value };
  });
}
function isKnownFormat(field) {
  const format = field.required(`"format": ${GENERATION_FORMAT}`).integer();
  if (format === void 0 || format === GENERATION_FORMAT) return format !== void 0;
  const message = `This generation has format ${format}, and this tenon reads format ${GENERATION_FORMAT}.`;
  return field.error("format-unsupported", message, "Upgrade tenon, or build the extension again.") ?? false;
}
function checkLists(document) {
  const each = (key) => document.get(key).readItems((item) => item.object());
  for (const key of ["tools", "resources", "resourceTemplates", "prompts", "servers"]) {
    for (const item of each(key)) item.get("name").filled();
  }
  for (const tool of each("tools")) tool.get("inputSchema").required().object();
  for (const hook of each("hooks")) {
    hook.get("timeoutMs").required().integer();
    hook.get("on").strings();
    checkBuiltEvent(hook.get("name"), HOOK_NAMES, hook.get("failClosed"));
  }
  for (const hook of each("scriptHooks")) checkScriptHook(hook);
  for (const server of each("servers")) checkServer(server);
}
function checkScriptHook(hook) {
  hook.get("kind").required().oneOf(["host"]);
  for (const key of ["name", "dialect", "event"]) hook.get(key).filled();
  for (const key of ["matcher", "condition"]) hook.get(key).string();
  hook.get("timeoutMs").integer();
  if (hook.get("on").present) checkBuiltEvent(hook.get("on"), HOOK_NAMES, hook.get("failClosed"));
  const run = hook.get("run").required();
  run.get("command").filled();
  run.get("args").required().strings();
  run.get("env").stringMap();
  run.get("cwd").string();
}
function checkServer(server) {
  const isStdio = server.get("transport").required().oneOf(["stdio", "streamable-http", "sse"]) === "stdio";
  server.get(isStdio ? "command" : "url").filled();
  server.get(isStdio ? "env" : "headers").stringMap();
  server.get("cwd").string();
  if (isStdio) server.get("args").required().strings();
}
function checkProgram(folder, program) {
  if (!program.object()) return;
  program.get("protocol").required().oneOf(["tenon", "mcp", "compozy"]);
  program.get("interpreter").string();
  program.get("needs").strings();
  program.get("args").required().strings();
  folder.pathIn(program.get("entry"), program.get("entry").filled());
}
function hooksOf({ program, hooks }) {
  if (!program) return { own: [], left: [] };
  const host = program.hookDialect ? tenonDialect : picoclawDialect;
  const left = program.hookDialect ? [] : hooks.filter(({ name }) => name === "beforeTool" || name === "afterTool");
  const rest = hooks.filter((hook) => !left.includes(hook));
  const own = hookCommands(host, rest).map(
    ({ name, args, hostTimeoutMs: hostTimeoutMs2, failClosed, on: toolKinds }) => ({
      ...{ kind: "host", dialect: host.id, name: dashed(name), event: name, on: name },
      ...{ timeoutMs: hostTimeoutMs2, failClosed, toolKinds, run: entryCommand(program, ROOT5, args) }
    })
  );
  return { own, left };
}

// packages/formats/src/hosts/vscode/index.ts
init_always_loaded();
import { join as join4 } from "node:path";

// packages/formats/src/hosts/vscode/components.ts
init_always_loaded();
function renderForVscode(component, { manifest }) {
  const path = (ending) => `${NATIVE_ROOT}/vscode/${component.kind}s/${slugOf(component.name)}${ending}`;
  if (component.kind === "command") return markdownCommand(component, path(".md"), {}, ["argument-hint"]);
  if (component.kind === "agent")
    return { ...copilotAgent(component, path(".agent.md"), manifest, {}), formOf: "agent-plugins" };
  const always = { ...component, frontMatter: { ...component.frontMatter, paths: void 0 } };
  const frontMatter = { description: descriptionOf(component), applyTo: scopeOf(component).join(",") || "**" };
  return {
    ...amongContext(always),
    files: { [path(".instructions.md")]: markdownFile(frontMatter, ruleText(always)) }
  };
}

// packages/formats/src/hosts/vscode/index.ts
var PLUGINS2 = ".copilot/installed-plugins/vscode";
var vscode = {
  id: "vscode",
  // A hand-written plugin that also has another host's manifest is read by that one.
  precedence: -1,
  root: NATIVE_ROOT,
  detect: (folder) => folder.has(MANIFEST),
  read: readVscode,
  asProject: { target: "vscode", adopt: adoptFromCopilot },
  write: writeVscode,
  render: renderForVscode,
  fillsSettings: (server) => !/\$\{\w*[a-z]/.test(JSON.stringify(server)),
  unmetNeed: cannotSay("data"),
  // VS Code has no command for it, and loads every folder at this depth. Copilot CLI loads only those it installed.
  installHint: ({ name }, dir) => copyIntoHome(`${dir}/${NATIVE_ROOT}`, `${PLUGINS2}/${name}`),
  facts: { settingHelp: `Run ${SECRETS_COMMAND}, or export {setting} in the shell that starts VS Code.` },
  launch(command, pkg, { env, workspace, settings }, kind) {
    const roots = { PLUGIN_ROOT: pkg.root, CLAUDE_PLUGIN_ROOT: pkg.root };
    const values = placeholders({ ...kind === "server" && { ...env, ...settings }, ...roots });
    return launchIn(pkg, command, { cwd: kind === "hook" ? workspace : pkg.root, env: [env, settings, roots], values });
  }
};
var vscodeHost = {
  ...vscodeDialect,
  format: vscode,
  carries: WHOLE_PLUGIN,
  settingsFrom: "the editor's environment",
  evidence: {
    kind: "parser",
    versions: ["1.139.1"],
    packages: ["code-server"],
    note: "The parser is from code-server's build. The shapes of a hook's payload and answer are read from its source."
  },
  dropIn: { sign: ".vscode", path: ({ home }, name) => join4(home, PLUGINS2, name), next: "Reload VS Code's window." },
  connect: {
    scope: "workspace",
    files: ({ workspace }) => [`${workspace}/.vscode/mcp.json`],
    table: () => ["servers"],
    entry: (server) => ({ type: "stdio", ...server }),
    next: 'Open the workspace in VS Code, and start "tenon" from "MCP: List Servers".'
  }
};
var MANIFEST = ".plugin/plugin.json";
var ROOT6 = "${PLUGIN_ROOT}";
var FURTHER_EVENTS7 = `SessionEnd SubagentStart SubagentStop ErrorOccurred sessionStart sessionEnd userPromptSubmitted
  preToolUse postToolUse agentStop subagentStop errorOccurred`;
var layout11 = {
  format: "vscode",
  components: {
    skill: { at: ["skills"], key: "skills" },
    command: { at: ["commands"], key: "commands" },
    agent: { at: ["agents"], key: "agents" },
    rule: { at: ["rules"], key: "rules", files: /\.mdc?$/i }
  }
};
function readVscode(folder) {
  const manifest = folder.manifest(MANIFEST);
  if (!manifest) return void 0;
  warnIfShadowed(folder, MANIFEST, "VS Code starts neither servers nor hooks if that has the Agent Plugins $schema");
  const rule = { title: vscodeDialect.title, roots: [ROOT6, "${CLAUDE_PLUGIN_ROOT}"], startsInRoot: true };
  const events = knownEvents(vscodeDialect, FURTHER_EVENTS7);
  const servers = declared(folder, manifest, "mcpServers", ".mcp.json");
  const hooks = declared(folder, manifest, "hooks", "hooks/hooks.json");
  keepManifest(folder, MANIFEST, manifest, servers);
  folder.keepIn(MANIFEST, "hooks", { hooks: { hooks: joined(hooks) } });
  return pluginOf(folder, manifest, layout11, {
    servers: readServers(folder, servers, rule),
    hooks: readHooks(folder, hooks, vscodeDialect, events, rule)
  });
}
function writeVscode({ manifest, components }) {
  const folderOf = (kind) => componentsOf({ components }, kind).length > 0 ? `./vscode/${kind}s` : void 0;
  const skills = unusualSkillFolders({ components });
  const hooks = hooksByEvent(manifest, vscodeDialect, ROOT6, (command, timeout) => ({
    type: "command",
    command,
    timeout
  }));
  const plugin = {
    ...identityOf(manifest),
    author: authorOf(manifest),
    ...detailsOf(manifest),
    skills: skills.length > 0 ? skills : void 0,
    commands: folderOf("command"),
    agents: folderOf("agent"),
    rules: folderOf("rule"),
    mcpServers: writeServers(manifest, vscode, { root: ROOT6 }),
    hooks: hooks && { hooks }
  };
  return { files: { [`${NATIVE_ROOT}/${MANIFEST}`]: encodeJson(plugin) } };
}

// packages/formats/src/hosts/index.ts
var agentHosts = [
  claudeHost,
  codexHost,
  geminiHost,
  copilotHost,
  cursorHost,
  opencodeHost,
  vscodeHost,
  antigravityHost,
  museHost,
  picoclawHost,
  compozyHost,
  claudeDesktopHost
];
var wing = compozyWing;
var targets = [...new Set(agentHosts.map(({ format }) => format))].sort(
  (a, b) => (b.precedence ?? 0) - (a.precedence ?? 0)
);
var formats = [tenonFormat(wing), ...targets, copilotFormat];
function selectHosts(ids) {
  const known = [...new Set([...agentHosts, ...targets].map(({ id }) => id))];
  for (const id of ids ?? []) if (!known.includes(id)) throw unknown("target", id, known);
  return agentHosts.filter(({ id, target }) => !ids || ids.includes(id) || ids.includes(target));
}
function hostsOf({ hosts, targets: targets2 }) {
  return selectHosts(hosts ?? targets2);
}
function builtFor(ids) {
  const [hosts, targets2] = [selectHosts(ids).map(({ id }) => id), selectTargets(ids).map(({ id }) => id)];
  return hosts.length < selectHosts(targets2).length ? { targets: targets2, hosts } : { targets: targets2 };
}
function selectTargets(ids) {
  const hosts = selectHosts(ids);
  return targets.filter((target) => hosts.some(({ format }) => format === target));
}
function formatNamed(id) {
  const ids = formats.map((format) => format.id);
  const found = formats[ids.indexOf(id)];
  if (found) return found;
  throw unknown("format", id, ids);
}
function unknown(noun, id, known) {
  const near = closest(id, known);
  const fix = `${near ? `Did you mean ${near}? ` : ""}The ${noun}s are ${known.join(", ")}.`;
  return new TenonError("usage", `There is no ${noun} "${id}".`, { fix });
}
function launchOf(pkg, command, context, kind = "server") {
  const launch2 = formatNamed(pkg.format).launch(command, pkg, context, kind);
  if (command.cwd?.startsWith("${PLUGIN_DATA}")) mkdirSync(launch2.cwd, { recursive: true, mode: 448 });
  return { ...launch2, env: { PYTHONDONTWRITEBYTECODE: "1", ...launch2.env } };
}

export {
  registeredHooks,
  usualPathOf,
  ownPathOf,
  skillText,
  conformingText,
  toolsIn,
  serverToolOf,
  GATEWAY_NAME,
  RELAY_TIMEOUT_MS,
  CLAUDE_MANIFEST,
  isMendable,
  commandFlags,
  readCommandGroups,
  isHostMethod,
  grantedPermissions,
  readProcess,
  readProvides,
  readPermissions,
  readRequiredEnv,
  eventFix,
  readToolId,
  readHandler,
  readTool,
  riskOf,
  toolOfDescriptor,
  TURN_END,
  PLACEHOLDERS,
  EVENT_KINDS,
  TURN_COMPLETED,
  EVERY_EVENT,
  observedName,
  WORKSPACE,
  ownCopies,
  tenonDialect,
  agentHosts,
  wing,
  targets,
  formats,
  selectHosts,
  hostsOf,
  builtFor,
  selectTargets,
  formatNamed,
  launchOf
};
