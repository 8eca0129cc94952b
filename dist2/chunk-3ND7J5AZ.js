import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HOSTS_FOLDER,
  assumeManifest,
  listingByName,
  listingOf,
  overlayOf,
  readOverlays,
  unusedListedParts,
  withListedParts
} from "./chunk-CSC7CXEQ.js";
import {
  Folder,
  formatsIn
} from "./chunk-47Q5HWCG.js";
import {
  CLAUDE_MANIFEST,
  WORKSPACE,
  formatNamed,
  formats,
  isMendable,
  wing
} from "./chunk-RL6QTBVG.js";
import {
  ROOT_VARIABLES,
  SKILL_FILE,
  mentions,
  nameTaken,
  readComponents,
  readSkills,
  slugOf
} from "./chunk-X2HMPFSE.js";
import {
  mapValues
} from "./chunk-NEQZZUQD.js";
import {
  mergeJson
} from "./chunk-TZZ3MUVB.js";
import {
  INHERITED_VARIABLES,
  hasErrors,
  init_always_loaded,
  init_issue,
  init_variables
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/project/read.ts
init_always_loaded();

// packages/formats/src/project/plugin.ts
init_always_loaded();
init_issue();

// packages/formats/src/project/commands.ts
init_always_loaded();
init_variables();
import { sep } from "node:path";
var ROOT = "${PLUGIN_ROOT}";
var SECRET_LOOKING = /TOKEN|SECRET|PASSW|KEY|CREDENTIAL/i;
function portableServers(pkg, format) {
  const settings = { ...pkg.settings };
  const braced = (value2, isMeant = () => true) => format.asProject?.takesBareVariables ? value2.replace(/\$([A-Z_][A-Z\d_]*)\b/g, (whole, name) => isMeant(name) ? `\${${name}}` : whole) : value2;
  const value = (given) => text(braced(given));
  const argument = (given) => text(braced(given, (name) => Object.hasOwn(pkg.settings, name)));
  const text = (value2) => withRoots(value2).replace(/\$\{(?:workspacePath|workspaceFolder|CLAUDE_PROJECT_DIR)\}/g, () => WORKSPACE).replace(/\$\{(?:user_config\.|env:)?(\w+)(?::-([^${}]*))?\}/g, (_, name, fallback) => {
    const isGiven = [...INHERITED_VARIABLES, "PLUGIN_ROOT", "PLUGIN_DATA", "TENON_WORKSPACE"].includes(name);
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
        headers: server.headers && mapValues(server.headers, value),
        isFromPlugin: true
      };
    }
    const { given, ...command } = asItsHostStarts(server, pkg, format, "server");
    const env = { ...Object.fromEntries(given.map((name) => [name, `\${${name}}`])), ...mapValues(command.env, value) };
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
    const run = { command: withRoots(command), args: args.map(withRoots), env: env && mapValues(env, withRoots), cwd };
    return { ...hook, run };
  });
}
function withRoots(text) {
  return text.replace(ROOT_VARIABLES, () => ROOT).replace(/\$\{(?:CLAUDE_|COPILOT_)PLUGIN_DATA\}/g, () => "${PLUGIN_DATA}").replace(/\$\{(?:\/|pathSeparator)\}/g, "/");
}
function asItsHostStarts(command, pkg, format, kind) {
  const settings = Object.fromEntries(Object.keys(pkg.settings).map((name) => [name, "given"]));
  const bare = { command: command.command, args: command.args };
  const launch = format.launch(bare, pkg, { dataDir: sep, workspace: sep, env: {}, settings }, kind);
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

// packages/formats/src/project/plugin.ts
var FIRST = "claude";
function pluginFormatsIn(folder) {
  const held = formatsIn(folder).flatMap(({ format, root }) => root === folder && format.asProject ? format : []);
  const rank = (format) => format.id === FIRST ? -1 : formats.indexOf(format);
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
    const isSound = !hasErrors(issues.filter(({ path }) => path.endsWith(".json"))) && !issues.some(failsOnItsHost);
    for (const issue of issues) if (isMendable(issue)) issue.severity = "warning";
    return { format, pkg: pkg && { ...pkg, unread }, kept, isSound, issues };
  });
  const isTaken = all.some(({ pkg, issues }) => pkg && !hasErrors(issues));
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
  const overlay = overlayOf(plugin.overlays, target);
  const has = (part) => kept.documents.some((each) => each.part === part && isFilled(each.members));
  const keeps = { rest: true, servers: isSound && has("servers"), hooks: (isSound || givesHooks) && has("hooks") };
  for (const { part, path, members } of kept.documents) {
    if (keeps[part] && isFilled(members)) {
      overlay.documents[path] = mergeJson(overlay.documents[path] ?? {}, members);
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

// packages/formats/src/project/read.ts
var SHOWN_BYTES = 8e3;
var MENDED_BY_SHIPPING = /* @__PURE__ */ new Set(["encoding-not-portable", "front-matter-not-first", "manifest-shadowed"]);
var ownFolders = {
  components: { command: { at: ["commands"] }, agent: { at: ["agents"] }, rule: { at: ["rules"], files: /\.mdc?$/i } }
};
function isPluginFolder(dir) {
  const folder = Folder.open(dir);
  return hasManifest(dir) || listingOf(folder) !== void 0 || holdsMarkdown(folder, ["skills", "commands", "agents", "rules"]);
}
function hasManifest(dir) {
  return pluginFormatsIn(Folder.open(dir)).length > 0;
}
function isListedPlugin(dir) {
  const folder = Folder.open(dir);
  return holdsMarkdown(folder, ["commands", "agents"]) && listingOf(folder) !== void 0;
}
function needsBuilding(dir) {
  const folder = Folder.open(dir);
  const isBare = formatsIn(folder).every(({ format }) => format.id === "agent-plugins");
  return isBare && holdsMarkdown(folder, ["commands", "agents", "rules", HOSTS_FOLDER]);
}
function holdsMarkdown(folder, names) {
  return names.some((name) => folder.find(name, /\.md$/i).length > 0);
}
function readProject(dir, { hasProgram = true, except = [] } = {}) {
  const folder = Folder.open(dir);
  folder.isProject = true;
  const listing = hasProgram ? void 0 : listingOf(folder);
  const held = formatsOf(folder, hasProgram, listing);
  const plugin = readPlugin(folder, held);
  const isPlugin = held.length > 0;
  const known = new Set([...plugin.components, ...plugin.unread].map(({ path }) => path));
  const isRead = ({ path }) => !except.includes(path.split("/", 1)[0] ?? "");
  const own = ownComponents(folder, isPlugin).filter((each) => !known.has(each.path) && isRead(each));
  const components = [
    ...plugin.components,
    ...own,
    ...except.includes(HOSTS_FOLDER) ? [] : readOverlays(folder, plugin.overlays)
  ];
  checkNames(folder, components);
  for (const { kind, path } of components.filter(({ text }) => text.trim() === ""))
    folder.warn(path, "field-empty", `The file is empty, so this ${kind} says nothing.`, "Write it, or delete it.");
  for (const skill of isPlugin ? [] : own) if (skill.kind === "skill") checkLength(folder, skill);
  for (const name of isPlugin ? [] : folder.list("skills")) checkPlacement(folder, `skills/${name}`);
  return {
    ...plugin,
    unread: [...plugin.unread, ...unusedListedParts(folder, listing)],
    isPlugin,
    components,
    except,
    destinationOf: wing.place(folder, isPlugin),
    issues: folder.findings().filter((issue) => !MENDED_BY_SHIPPING.has(issue.code) && isRead(issue))
  };
}
function formatsOf(folder, hasProgram, listing) {
  const held = pluginFormatsIn(folder);
  if (held.length === 0 && !hasProgram) {
    assumeManifest(folder, listing ?? listingByName(folder));
    return pluginFormatsIn(folder);
  }
  const whole = withListedParts(folder, listing);
  if (whole) assumeManifest(folder, whole);
  const isBare = held.length === 1 && held[0]?.asProject?.target === "agent-plugins";
  const hasHooks = mentions(folder, "hooks/hooks.json", /"hooks"\s*:\s*\[/);
  if (!isBare || !(hasHooks || held[0]?.id !== "copilot" && folder.has(".mcp.json"))) return held;
  assumeManifest(folder, { path: CLAUDE_MANIFEST, members: { name: "plugin" } });
  return [...held, formatNamed("claude")];
}
function ownComponents(folder, isPlugin) {
  const kinds = Object.entries(ownFolders.components).filter(([kind]) => folder.kindOf(`${kind}s`) === "folder");
  const layout = { components: { ...Object.fromEntries(kinds), ...isPlugin && { skill: { at: ["skills"] } } } };
  const read = readComponents(folder, void 0, layout);
  const adopt = (rule) => rule.path.endsWith(".mdc") && formatNamed("cursor").asProject?.adopt?.(rule, folder) || rule;
  return [...isPlugin ? [] : readSkills(folder), ...read.map(adopt)];
}
function checkNames(folder, components) {
  const byName = /* @__PURE__ */ new Map();
  for (const component of components) {
    const { kind, name, path, only } = component;
    const key = `${kind} ${slugOf(name)} ${only}`;
    const earlier = byName.get(key);
    if (slugOf(name) === "" || /(?:^|:)\.*(?::|$)|[/\\]/.test(kind === "command" ? name : "-")) {
      folder.error(path, "name-invalid", `"${name}" cannot name a ${kind}.`, "Use letters, digits and hyphens.");
    } else if (earlier) folder.issues.push(nameTaken(component, earlier, folder));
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
  const isLoose = path === `skills/${SKILL_FILE}`;
  if (!isLoose && (!isFolder || path.startsWith("skills/.") || folder.has(`${path}/${SKILL_FILE}`))) return;
  if (folder.issues.some((issue) => issue.path.startsWith(`${path}/`))) return;
  const message = `No host finds a skill here: they look only for skills/<name>/${SKILL_FILE}.`;
  folder.warn(
    path,
    "skill-misplaced",
    message,
    "Put each skill at that path, and files that skills share in references/."
  );
}

export {
  isPluginFolder,
  hasManifest,
  isListedPlugin,
  needsBuilding,
  readProject
};
