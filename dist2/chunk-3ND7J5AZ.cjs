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
  hasManifest: () => hasManifest,
  isListedPlugin: () => isListedPlugin,
  isPluginFolder: () => isPluginFolder,
  needsBuilding: () => needsBuilding,
  readProject: () => readProject
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_CSC7CXEQ = require("./chunk-CSC7CXEQ.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_issue)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_variables)();
var ROOT = "${PLUGIN_ROOT}";
var SECRET_LOOKING = /TOKEN|SECRET|PASSW|KEY|CREDENTIAL/i;
function portableServers(pkg, format) {
  const settings = { ...pkg.settings };
  const braced = (value2, isMeant = () => true) => format.asProject?.takesBareVariables ? value2.replace(/\$([A-Z_][A-Z\d_]*)\b/g, (whole, name) => isMeant(name) ? `\${${name}}` : whole) : value2;
  const value = (given) => text(braced(given));
  const argument = (given) => text(braced(given, (name) => Object.hasOwn(pkg.settings, name)));
  const text = (value2) => withRoots(value2).replace(/\$\{(?:workspacePath|workspaceFolder|CLAUDE_PROJECT_DIR)\}/g, () => import_chunk_RL6QTBVG.WORKSPACE).replace(/\$\{(?:user_config\.|env:)?(\w+)(?::-([^${}]*))?\}/g, (_, name, fallback) => {
    const isGiven = [...import_chunk_HGA3LSQY.INHERITED_VARIABLES, "PLUGIN_ROOT", "PLUGIN_DATA", "TENON_WORKSPACE"].includes(name);
    if (!isGiven && !Object.hasOwn(settings, name)) {
      settings[name] = { secret: SECRET_LOOKING.test(name) || void 0, default: fallback || void 0 };
    }
    return `\${${name}}`;
  });
  const servers = pkg.servers.map((server) => {
    if (server.transport !== "stdio") {
      return {
        ...server,
        url: value(server.url),
        headers: server.headers && (0, import_chunk_NEQZZUQD.mapValues)(server.headers, value),
        isFromPlugin: true
      };
    }
    const { given, ...command } = asItsHostStarts(server, pkg, format, "server");
    const env = { ...Object.fromEntries(given.map((name) => [name, `\${${name}}`])), ...(0, import_chunk_NEQZZUQD.mapValues)(command.env, value) };
    return {
      ...server,
      command: text(command.command),
      args: command.args.map(argument),
      env: Object.keys(env).length > 0 ? env : void 0,
      cwd: command.cwd && text(command.cwd),
      isFromPlugin: true
    };
  });
  return { servers, settings };
}
function portableHooks(pkg, format) {
  return pkg.hooks.flatMap((hook) => {
    if (hook.kind !== "host") return [];
    const { command, args, env, cwd } = asItsHostStarts(hook.run, pkg, format, "hook");
    const run = { command: withRoots(command), args: args.map(withRoots), env: env && (0, import_chunk_NEQZZUQD.mapValues)(env, withRoots), cwd };
    return { ...hook, run };
  });
}
function withRoots(text) {
  return text.replace(import_chunk_X2HMPFSE.ROOT_VARIABLES, () => ROOT).replace(/\$\{(?:CLAUDE_|COPILOT_)PLUGIN_DATA\}/g, () => "${PLUGIN_DATA}").replace(/\$\{(?:\/|pathSeparator)\}/g, "/");
}
function asItsHostStarts(command, pkg, format, kind) {
  const settings = Object.fromEntries(Object.keys(pkg.settings).map((name) => [name, "given"]));
  const bare = { command: command.command, args: command.args };
  const launch = format.launch(bare, pkg, { dataDir: import_node_path.sep, workspace: import_node_path.sep, env: {}, settings }, kind);
  const launched = [launch.command, ...launch.args];
  const [program = "", ...args] = [command.command, ...command.args].map(
    (word, at) => !word.includes("$") && word !== launched[at] && launched[at]?.startsWith(pkg.root) ? `${ROOT}/${word.replace(/^\.\//, "")}` : word
  );
  const own = command.cwd && withRoots(command.cwd).replace(/^(?![$/])(?:\.(?:\/|$))?/, () => `${ROOT}/`).replace(/\/$/, "");
  const needsRoot = kind === "hook" || launched.some((word) => /^\.\.?\/|^[\w./-]+\.(?:[cm]?[jt]s|py|sh|rb|jar)$/.test(word));
  return {
    ...{ command: program, args, env: command.env },
    cwd: own || (launch.cwd === pkg.root && needsRoot ? ROOT : void 0),
    given: Object.keys(settings).filter((name) => launch.env[name] !== void 0)
  };
}
var FIRST = "claude";
function pluginFormatsIn(folder) {
  const held = (0, import_chunk_47Q5HWCG.formatsIn)(folder).flatMap(({ format, root }) => root === folder && format.asProject ? format : []);
  const rank = (format) => format.id === FIRST ? -1 : import_chunk_RL6QTBVG.formats.indexOf(format);
  return held.sort((a, b) => rank(a) - rank(b));
}
function readPlugin(folder, held) {
  const readings = readAll(folder, held);
  const firstWith = (has) => readings.find(({ pkg, isSound }) => isSound && has(pkg)) ?? readings.find(({ pkg }) => has(pkg));
  const forServers = firstWith(({ servers: servers2 }) => servers2.length > 0) ?? firstWith(({ settings: settings2 }) => Object.keys(settings2).length > 0);
  const forHooks = firstWith(({ hooks }) => hooks.some(({ kind }) => kind === "host"));
  const { servers = [], settings = {} } = forServers ? portableServers(forServers.pkg, forServers.format) : {};
  const plugin = {
    identities: readings.map(({ pkg }) => identityOf(pkg)),
    components: componentsIn(folder, readings),
    servers,
    settings: { ...forHooks?.pkg.settings, ...settings },
    hooks: forHooks ? portableHooks(forHooks.pkg, forHooks.format) : [],
    overlays: {},
    sources: {
      manifest: sourceOf(readings[0]),
      servers: sourceOf(forServers, /mcp/),
      hooks: sourceOf(forHooks, /hooks/)
    },
    unread: []
  };
  for (const later of readings.slice(1)) keepLabels(later);
  for (const reading of readings) giveBack(reading, plugin, reading === forHooks);
  const used = new Set(
    [...plugin.components, ...Object.values(plugin.overlays).flatMap(({ parts }) => parts)].map(({ path }) => path)
  );
  const isRead = ({ path, key }) => !key && (used.has(path) || readings.some(({ kept }) => kept.sources.includes(path)));
  const unread = new Map(
    plugin.unread.filter((part) => !isRead(part)).map((part) => [`${part.path} ${part.key}`, part])
  );
  return { ...plugin, unread: [...unread.values()] };
}
function readAll(folder, held) {
  const all = held.map((format) => {
    const first = folder.issues.length;
    const pkg = format.read(folder);
    const [kept, unread, issues] = [folder.takeKept(), folder.takeUnread(), folder.issues.slice(first)];
    const isSound = !(0, import_chunk_HGA3LSQY.hasErrors)(issues.filter(({ path }) => path.endsWith(".json"))) && !issues.some(failsOnItsHost);
    for (const issue of issues) if ((0, import_chunk_RL6QTBVG.isMendable)(issue)) issue.severity = "warning";
    return { format, pkg: pkg && { ...pkg, unread }, kept, isSound, issues };
  });
  const isTaken = all.some(({ pkg, issues }) => pkg && !(0, import_chunk_HGA3LSQY.hasErrors)(issues));
  for (const issue of isTaken ? all.flatMap(({ issues }) => issues) : []) {
    if (issue.path.endsWith(".json")) issue.severity = "warning";
  }
  return all.flatMap(
    ({ format, pkg, kept, isSound }) => pkg ? { format, target: format.asProject?.target ?? format.id, pkg, kept, isSound } : []
  );
}
function sourceOf(reading, name = /./) {
  return reading?.kept.sources.find((path) => name.test(path)) ?? reading?.kept.sources[0];
}
function failsOnItsHost({ code }) {
  return code === "root-variable-foreign";
}
function identityOf({
  name,
  version,
  title,
  description,
  author,
  homepage,
  repository,
  license,
  keywords
}) {
  return { name, version, title, description, author, homepage, repository, license, keywords };
}
function componentsIn(folder, readings) {
  const found = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  for (const [at, { format, target, pkg }] of readings.entries()) {
    const fresh = pkg.components.filter(({ path, name }) => !found.has(path) && !found.has(`${path} ${name}`));
    const adopted = fresh.map(
      (each) => each.kind === "skill" ? each : format.asProject?.adopt?.(each, folder) ?? each
    );
    for (const component of adopted) {
      const { kind, name, path } = component;
      const isItsOwn = taken.has(`${kind} ${name}`) || at > 0 && kind === "rule" && !path.includes("rules/");
      if (isItsOwn && kind === "skill") pkg.unread.push({ path, what: "skills whose name is taken" });
      else
        found.set(
          path.endsWith(".json") ? `${path} ${name}` : path,
          isItsOwn ? { ...component, only: target } : component
        );
    }
    for (const { kind, name } of adopted) taken.add(`${kind} ${name}`);
  }
  return [...found.values()];
}
function keepLabels({ pkg: { description, keywords }, kept }) {
  const rest = kept.documents.find(({ part }) => part === "rest");
  if (rest) rest.members = { ...rest.members, description, keywords };
}
function giveBack({ target, pkg, kept, isSound }, plugin, givesHooks) {
  const overlay = (0, import_chunk_CSC7CXEQ.overlayOf)(plugin.overlays, target);
  const has = (part) => kept.documents.some((each) => each.part === part && isFilled(each.members));
  const keeps = { rest: true, servers: isSound && has("servers"), hooks: (isSound || givesHooks) && has("hooks") };
  for (const { part, path, members } of kept.documents) {
    if (keeps[part] && isFilled(members)) {
      overlay.documents[path] = (0, import_chunk_TZZ3MUVB.mergeJson)(overlay.documents[path] ?? {}, members);
    }
  }
  for (const path of kept.paths) overlay.copies[path] = path;
  if (keeps.servers) overlay.servers = pkg.servers.map(({ name }) => name);
  overlay.hasHooks ||= keeps.hooks;
  overlay.settings.push(...Object.keys(keeps.servers ? plugin.settings : pkg.settings));
  const own = pkg.servers.filter(({ name }) => !plugin.servers.some((shared) => shared.name === name));
  const others = [
    ...own.map(({ name }) => ({
      path: kept.sources[0] ?? ".",
      key: `mcpServers.${name}`,
      what: "servers of one host"
    })),
    ...pkg.unread
  ];
  for (const part of others) (isKept(part, overlay, kept) ? overlay.parts : plugin.unread).push(part);
}
function isFilled(value) {
  return typeof value === "object" && value !== null ? Object.values(value).some(isFilled) : value !== void 0;
}
function isKept({ path, key }, overlay, kept) {
  if (key === void 0) return kept.paths.includes(path);
  const top = /^[^.[]+/.exec(key)?.[0] ?? key;
  return Object.values(overlay.documents).some(
    (members) => top in members || top in Object(members.mcpServers)
  );
}
var SHOWN_BYTES = 8e3;
var MENDED_BY_SHIPPING = /* @__PURE__ */ new Set(["encoding-not-portable", "front-matter-not-first", "manifest-shadowed"]);
var ownFolders = {
  components: { command: { at: ["commands"] }, agent: { at: ["agents"] }, rule: { at: ["rules"], files: /\.mdc?$/i } }
};
function isPluginFolder(dir) {
  const folder = import_chunk_47Q5HWCG.Folder.open(dir);
  return hasManifest(dir) || (0, import_chunk_CSC7CXEQ.listingOf)(folder) !== void 0 || holdsMarkdown(folder, ["skills", "commands", "agents", "rules"]);
}
function hasManifest(dir) {
  return pluginFormatsIn(import_chunk_47Q5HWCG.Folder.open(dir)).length > 0;
}
function isListedPlugin(dir) {
  const folder = import_chunk_47Q5HWCG.Folder.open(dir);
  return holdsMarkdown(folder, ["commands", "agents"]) && (0, import_chunk_CSC7CXEQ.listingOf)(folder) !== void 0;
}
function needsBuilding(dir) {
  const folder = import_chunk_47Q5HWCG.Folder.open(dir);
  const isBare = (0, import_chunk_47Q5HWCG.formatsIn)(folder).every(({ format }) => format.id === "agent-plugins");
  return isBare && holdsMarkdown(folder, ["commands", "agents", "rules", import_chunk_CSC7CXEQ.HOSTS_FOLDER]);
}
function holdsMarkdown(folder, names) {
  return names.some((name) => folder.find(name, /\.md$/i).length > 0);
}
function readProject(dir, { hasProgram = true, except = [] } = {}) {
  const folder = import_chunk_47Q5HWCG.Folder.open(dir);
  folder.isProject = true;
  const listing = hasProgram ? void 0 : (0, import_chunk_CSC7CXEQ.listingOf)(folder);
  const held = formatsOf(folder, hasProgram, listing);
  const plugin = readPlugin(folder, held);
  const isPlugin = held.length > 0;
  const known = new Set([...plugin.components, ...plugin.unread].map(({ path }) => path));
  const isRead = ({ path }) => !except.includes(path.split("/", 1)[0] ?? "");
  const own = ownComponents(folder, isPlugin).filter((each) => !known.has(each.path) && isRead(each));
  const components = [
    ...plugin.components,
    ...own,
    ...except.includes(import_chunk_CSC7CXEQ.HOSTS_FOLDER) ? [] : (0, import_chunk_CSC7CXEQ.readOverlays)(folder, plugin.overlays)
  ];
  checkNames(folder, components);
  for (const { kind, path } of components.filter(({ text }) => text.trim() === ""))
    folder.warn(path, "field-empty", `The file is empty, so this ${kind} says nothing.`, "Write it, or delete it.");
  for (const skill of isPlugin ? [] : own) if (skill.kind === "skill") checkLength(folder, skill);
  for (const name of isPlugin ? [] : folder.list("skills")) checkPlacement(folder, `skills/${name}`);
  return {
    ...plugin,
    unread: [...plugin.unread, ...(0, import_chunk_CSC7CXEQ.unusedListedParts)(folder, listing)],
    isPlugin,
    components,
    except,
    destinationOf: import_chunk_RL6QTBVG.wing.place(folder, isPlugin),
    issues: folder.findings().filter((issue) => !MENDED_BY_SHIPPING.has(issue.code) && isRead(issue))
  };
}
function formatsOf(folder, hasProgram, listing) {
  const held = pluginFormatsIn(folder);
  if (held.length === 0 && !hasProgram) {
    (0, import_chunk_CSC7CXEQ.assumeManifest)(folder, listing ?? (0, import_chunk_CSC7CXEQ.listingByName)(folder));
    return pluginFormatsIn(folder);
  }
  const whole = (0, import_chunk_CSC7CXEQ.withListedParts)(folder, listing);
  if (whole) (0, import_chunk_CSC7CXEQ.assumeManifest)(folder, whole);
  const isBare = held.length === 1 && held[0]?.asProject?.target === "agent-plugins";
  const hasHooks = (0, import_chunk_X2HMPFSE.mentions)(folder, "hooks/hooks.json", /"hooks"\s*:\s*\[/);
  if (!isBare || !(hasHooks || held[0]?.id !== "copilot" && folder.has(".mcp.json"))) return held;
  (0, import_chunk_CSC7CXEQ.assumeManifest)(folder, { path: import_chunk_RL6QTBVG.CLAUDE_MANIFEST, members: { name: "plugin" } });
  return [...held, (0, import_chunk_RL6QTBVG.formatNamed)("claude")];
}
function ownComponents(folder, isPlugin) {
  const kinds = Object.entries(ownFolders.components).filter(([kind]) => folder.kindOf(`${kind}s`) === "folder");
  const layout = { components: { ...Object.fromEntries(kinds), ...isPlugin && { skill: { at: ["skills"] } } } };
  const read = (0, import_chunk_X2HMPFSE.readComponents)(folder, void 0, layout);
  const adopt = (rule) => rule.path.endsWith(".mdc") && (0, import_chunk_RL6QTBVG.formatNamed)("cursor").asProject?.adopt?.(rule, folder) || rule;
  return [...isPlugin ? [] : (0, import_chunk_X2HMPFSE.readSkills)(folder), ...read.map(adopt)];
}
function checkNames(folder, components) {
  const byName = /* @__PURE__ */ new Map();
  for (const component of components) {
    const { kind, name, path, only } = component;
    const key = `${kind} ${(0, import_chunk_X2HMPFSE.slugOf)(name)} ${only}`;
    const earlier = byName.get(key);
    if ((0, import_chunk_X2HMPFSE.slugOf)(name) === "" || /(?:^|:)\.*(?::|$)|[/\\]/.test(kind === "command" ? name : "-")) {
      folder.error(path, "name-invalid", `"${name}" cannot name a ${kind}.`, "Use letters, digits and hyphens.");
    } else if (earlier) folder.issues.push((0, import_chunk_X2HMPFSE.nameTaken)(component, earlier, folder));
    byName.set(key, component);
  }
}
function checkLength(folder, { path, text }) {
  const size = Buffer.byteLength(text);
  if (size <= SHOWN_BYTES) return;
  const message = `The file has ${size} bytes, and some hosts show the model only the first ${SHOWN_BYTES}.`;
  folder.warn(path, "skill-long", message, "Move the details to files under the skill's references/ folder.");
}
function checkPlacement(folder, path) {
  const isFolder = folder.kindOf(path) === "folder";
  const isLoose = path === `skills/${import_chunk_X2HMPFSE.SKILL_FILE}`;
  if (!isLoose && (!isFolder || path.startsWith("skills/.") || folder.has(`${path}/${import_chunk_X2HMPFSE.SKILL_FILE}`))) return;
  if (folder.issues.some((issue) => issue.path.startsWith(`${path}/`))) return;
  const message = `No host finds a skill here: they look only for skills/<name>/${import_chunk_X2HMPFSE.SKILL_FILE}.`;
  folder.warn(
    path,
    "skill-misplaced",
    message,
    "Put each skill at that path, and files that skills share in references/."
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  hasManifest,
  isListedPlugin,
  isPluginFolder,
  needsBuilding,
  readProject
});
