import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  HOSTS_FOLDER,
  MAX_ENTRIES
} from "./chunk-CSC7CXEQ.js";
import {
  Folder,
  formatsIn,
  requirePackage
} from "./chunk-47Q5HWCG.js";
import {
  agentHosts,
  conformingText,
  hostsOf,
  ownCopies,
  ownPathOf,
  selectTargets,
  serverToolOf,
  skillText,
  toolsIn,
  usualPathOf,
  wing
} from "./chunk-RL6QTBVG.js";
import {
  seesKind,
  shownName,
  whyNotCarried
} from "./chunk-YJWW2CYC.js";
import {
  MARKETPLACE_FILES,
  NATIVE_ROOT,
  OWN_CATALOGUE,
  descriptionOf,
  needsLauncher,
  unmetNeedOf
} from "./chunk-X2HMPFSE.js";
import {
  componentsOf
} from "./chunk-H6ZAPCLR.js";
import {
  byUtf8
} from "./chunk-2EQI27PZ.js";
import {
  andThen,
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  load,
  refuseErrors
} from "./chunk-A3IY7BLL.js";
import {
  encodeJson,
  mergeJson,
  parseJson
} from "./chunk-TZZ3MUVB.js";
import {
  closest
} from "./chunk-TZV6VQH7.js";
import {
  GENERATION_FILE,
  HOST_FACTS_FILE,
  TenonError,
  init_always_loaded,
  init_error,
  init_generation
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/portability/carried.ts
init_always_loaded();
init_generation();

// packages/formats/src/portability/names.ts
init_always_loaded();
init_generation();
var API_NAME_LENGTH = 64;
var RENAMING = ' Set tenon.name in package.json, as in "tenon": { "name": "short" }, or tool.tenon.name in pyproject.toml.';
function nameIssues({ name: extension, tools, program }, hosts, server) {
  const from = { extension, server, isAdopted: program?.protocol === "mcp" };
  const owners = /* @__PURE__ */ new Map();
  return tools.flatMap(({ name: tool }) => {
    const findings = [tooLong(from, tool, hosts), illegal(from, tool, hosts), taken(from, tool, hosts, owners)];
    return findings.flatMap(
      (finding) => finding ? [{ path: GENERATION_FILE, field: `tools.${tool}`, ...finding }] : []
    );
  });
}
function tooLong(from, tool, hosts) {
  const problems = hosts.flatMap((host) => {
    const { full, dropsAbove = Number.POSITIVE_INFINITY } = host.naming;
    const name = full(from.extension, tool, from.server);
    const shown = shownName(host, from.extension, tool, from.server);
    const isDropped = name.length > dropsAbove;
    const limit = shown === name ? API_NAME_LENGTH : shown.length;
    if (name.length <= limit) return [];
    const fate = isDropped ? `and drops a tool above ${dropsAbove}` : shown === name ? `and some model APIs refuse more than ${limit}` : `and cuts it to ${limit} as "${shown}"`;
    return [
      {
        isDropped,
        excess: name.length - limit,
        text: `${host.title} names it "${name}" (${name.length} characters), ${fate}.`
      }
    ];
  });
  if (problems.length === 0) return void 0;
  const excess = Math.max(...problems.map((problem) => problem.excess));
  return {
    code: "tool-name-too-long",
    severity: problems.some((problem) => problem.isDropped) ? "error" : "warning",
    message: `The tool "${tool}" gets a long name. ${problems.map((problem) => problem.text).join(" ")}`,
    fix: `Shorten the tool's name or the extension's, by ${excess} ${excess === 1 ? "character" : "characters"}.${from.isAdopted ? RENAMING : ""}`
  };
}
function illegal(from, tool, hosts) {
  const affected = hosts.filter(
    ({ naming }) => /[^\w-]/.test(naming.full(from.extension, tool, from.server)) && /[^\w-]/.test(tool)
  );
  if (affected.length === 0) return void 0;
  return {
    code: "tool-name-characters",
    severity: "warning",
    message: `The tool "${tool}" keeps characters that some model APIs refuse: ${namesOn(affected, from, tool)}.`,
    fix: `Use only letters, digits, "_" and "-", as in "${tool.replace(/[^\w-]+/g, "_")}".`
  };
}
function taken(from, tool, hosts, owners) {
  const clashes = hosts.flatMap((host) => {
    const key = `${host.id} ${shownName(host, from.extension, tool, from.server)}`;
    const owner = owners.get(key);
    if (owner === void 0) owners.set(key, tool);
    return owner === void 0 ? [] : [{ host, owner }];
  });
  const rival = clashes[0]?.owner;
  if (rival === void 0) return void 0;
  const affected = clashes.filter(({ owner }) => owner === rival).map(({ host }) => host);
  return {
    code: "tool-name-collision",
    severity: "error",
    message: `The tools "${rival}" and "${tool}" get the same name: ${namesOn(affected, from, tool)}.`,
    fix: "Rename one of them."
  };
}
function namesOn(hosts, from, tool) {
  return hosts.map((host) => `"${shownName(host, from.extension, tool, from.server)}" on ${host.title}`).join(", ");
}

// packages/formats/src/portability/parts.ts
init_always_loaded();

// packages/formats/src/package/view.ts
init_always_loaded();
import { posix } from "node:path";
function viewOf(input, target) {
  const { manifest, overlays } = input;
  const { servers, hasHooks, settings = [] } = overlays?.[target.id] ?? {};
  const replaced = new Set(
    input.components.flatMap(({ kind, name, only }) => only === target.id ? `${kind} ${name}` : [])
  );
  const components = input.components.filter(
    ({ kind, name, only }) => only ? only === target.id : !replaced.has(`${kind} ${name}`)
  );
  return {
    ...input,
    components: components.map(
      (component) => component.kind === "skill" ? placedSkill(component, target.root) : component
    ),
    manifest: {
      ...manifest,
      servers: manifest.servers.filter(({ isFromPlugin }) => !isFromPlugin || !servers),
      settings: Object.fromEntries(Object.entries(manifest.settings).filter(([name]) => !settings.includes(name))),
      scriptHooks: hasHooks ? void 0 : manifest.scriptHooks
    }
  };
}
function placedSkill(skill, root) {
  if (root === NATIVE_ROOT) return { ...skill, path: ownPathOf(skill), text: skillText(skill, ownPathOf(skill)) };
  const path = usualPathOf(skill);
  return {
    ...skill,
    name: posix.basename(posix.dirname(path)),
    description: descriptionOf(skill),
    path,
    text: conformingText(skill, path)
  };
}
function renderingOf(component, target, view) {
  const rendering = component.kind === "skill" ? { files: {} } : target.render?.(component, view);
  const { original } = component;
  if (!rendering || !original) return rendering;
  const [path] = Object.keys(rendering.files);
  if (path && [target.id, rendering.formOf].includes(original.target))
    return { files: { ...rendering.files, [path]: original.text } };
  return { ...rendering, without: [...original.lost, ...rendering.without ?? []] };
}

// packages/formats/src/portability/parts.ts
function partsOf(input) {
  const { program, tools, prompts, resources, resourceTemplates, hooks, scriptHooks = [], servers } = input.manifest;
  const part = (kind, name, on) => ({ kind, name, field: `${kind}s`, on });
  const inWing = ({ id }) => id === wing.id || void 0;
  const ofProgram = (kind, items) => items.map(
    ({ name }) => part(kind, name, program?.protocol === wing.id ? inWing : ({ carries }) => inForm(carries[kind]))
  );
  const views = /* @__PURE__ */ new Map();
  const viewFor = (target) => views.get(target) ?? views.set(target, viewOf(input, target)).get(target);
  return [
    ...ofProgram("tool", tools),
    ...ofProgram("prompt", prompts),
    ...ofProgram("resource", [...resources, ...resourceTemplates]),
    ...input.components.map((component) => ({
      ...part(component.kind, component.name, (host) => componentFate(component, host, viewFor(host.format))),
      path: component.path,
      meantFor: component.path.startsWith(`${HOSTS_FOLDER}/`) ? component.only : void 0
    })),
    ...hooks.map((hook) => part("hook", hook.name, (host) => hookFate(hook, host))),
    ...scriptHooks.map((hook) => ({
      ...part(
        "hook",
        hook.matcher ? `${hook.event} (${hook.matcher})` : hook.event,
        (host) => scriptFate(hook, host, input)
      ),
      path: input.sources?.hooks
    })),
    ...servers.map((server) => ({
      ...part("server", server.name, (host) => serverFate(server, host, input)),
      path: server.isFromPlugin ? input.sources?.servers : void 0
    })),
    ...Object.entries(input.overlays ?? {}).flatMap(
      ([target, { parts }]) => parts.map(({ path, key, what }) => ({
        ...{
          kind: what,
          name: key ?? path,
          path,
          field: what,
          on: (host) => host.target === target || void 0
        },
        meantFor: path.startsWith(`${HOSTS_FOLDER}/`) ? target : void 0
      }))
    ),
    ...wing.parts(input).map((own) => ({ ...own, on: inWing }))
  ];
}
function inForm(form) {
  return typeof form === "string" ? { as: form, form } : form;
}
function componentFate(component, host, view) {
  const { kind, only } = component;
  const form = host.carries[kind];
  if (!form || only && only !== host.target) return void 0;
  if (!only && kind !== "skill" && !view.components.includes(component)) return inForm("its own version");
  const { without = [], wider = [] } = renderingOf(component, host.format, view) ?? {};
  if (without.length + wider.length === 0) return inForm(form);
  const words = [
    form === true ? `${kind === "agent" ? "an" : "a"} ${kind}` : form,
    without.length > 0 && `without ${without.join(", ")}`,
    wider.length > 0 && `that may also use ${wider.join(", ")}`
  ];
  return {
    as: words.filter(Boolean).join(" "),
    form: form === true ? void 0 : form,
    without: without.length > 0 ? without : void 0,
    wider: wider.length > 0 ? wider : void 0
  };
}
function hookFate({ name, on = [] }, { hooks: dialect }) {
  if (!dialect?.events[name]) return void 0;
  const unseen = on.filter((kind) => !seesKind(dialect, kind));
  if (unseen.length > 0 && unseen.length === on.length) return void 0;
  const ignored = dialect.ignores?.[name]?.map((intent) => `"${intent}"`).join(", ");
  const flaws = [
    ...ignored ? [`whose ${ignored} is ignored`] : [],
    ...unseen.length > 0 ? [`that never runs on ${unseen.map((kind) => `"${kind}"`).join(" or ")}`] : []
  ];
  return inForm(flaws.length === 0 || `a hook ${flaws.join(" and ")}`);
}
function scriptFate(hook, host, { overlays }) {
  if (overlays?.[host.target]?.hasHooks) return hook.dialect === host.id || inForm("its own version");
  const reason = whyNotCarried(hook, host);
  return reason ? host.hooks && { reason } : true;
}
function serverFate(server, { carries, format }, { overlays }) {
  const own = server.isFromPlugin ? overlays?.[format.id]?.servers : void 0;
  if (own) return own.includes(server.name) || void 0;
  const needs = carries.server && unmetNeedOf(server, format);
  return needs ? { needs } : inForm(carries.server);
}

// packages/formats/src/portability/carried.ts
function carriedBy(input) {
  const offered = partsOf(input);
  const entries = hostsOf(input.manifest).map((host) => {
    const carried = { gets: [], converts: [], loses: [] };
    for (const { field: _, meantFor = host.target, on, ...part } of offered) {
      if (meantFor !== host.target) continue;
      const fate = on(host);
      if (fate === true) carried.gets.push(part);
      else if (fate && "as" in fate) carried.converts.push({ ...part, ...fate });
      else carried.loses.push({ ...part, ...fate });
    }
    return [host.id, carried];
  });
  return Object.fromEntries(entries);
}
function portabilityIssues(input) {
  const { manifest } = input;
  const [hosts, offered] = [hostsOf(manifest), partsOf(input)];
  return [
    ...unmetNeeds(offered, hosts),
    ...nameIssues(manifest, hosts),
    ...hookIssues(manifest, hosts),
    ...unusedParts(offered, hosts),
    ...unknownTools(input)
  ];
}
function unmetNeeds(offered, hosts) {
  return hosts.flatMap(
    (host) => offered.flatMap(({ kind, name, field, path, on }) => {
      const fate = kind === "server" && !path && on(host);
      if (typeof fate !== "object" || !("needs" in fate)) return [];
      const message = `The server "${name}" needs ${fate.needs}, which a ${host.title} plugin cannot give, so it is left out there.`;
      const fix = `Change the server, or build without "${host.target}" by listing the other targets in --target.`;
      return warning(`${field}.${name}`, host.id === wing.id ? "not-carried" : "server-not-carried", message, fix);
    })
  );
}
function unusedParts(offered, hosts) {
  const unused = offered.filter(({ on, meantFor }) => !meantFor && !hosts.some(on));
  return [...new Map(unused.toReversed().map((part) => [part.field, part])).values()].reverse().map(({ field, path, on }) => {
    const isCarriedElsewhere = agentHosts.some(on);
    const where = isCarriedElsewhere ? `: ${hosts.map(({ title }) => title).join(", ")}` : ", so they are not shipped";
    const message = `No host of this build has a place for the extension's ${field}${where}.`;
    const fix = isCarriedElsewhere ? "Add a target that has one to --target." : "Put the text in a skill.";
    return { ...warning(field, "not-carried", message, fix), ...path && { path } };
  });
}
function unknownTools({ components, manifest }) {
  const own = manifest.tools.map(({ name }) => name);
  return components.flatMap(({ kind, path, text, frontMatter, original }) => {
    const entries = kind === "agent" && !original ? toolsIn(frontMatter.tools) ?? [] : [];
    if (entries.length === 0) return [];
    const lines = text.split("\n");
    const at = lines.findIndex((line) => /^tools\s*:/.test(line));
    return entries.filter((entry) => /^[^A-Z]/.test(entry) && !serverToolOf(entry, manifest)).map((entry) => {
      const near = closest(entry, [...own, "Read", "Write", "Edit", "Glob", "Grep", "Bash", "WebFetch", "WebSearch"]);
      const message = `"${entry}" is neither one of Claude Code's tools nor one of the extension's, so the subagent does not get it.`;
      const fix = near ? `Write ${near}.` : "Write a name such as Read, or mcp__<server>__<tool>.";
      return {
        path,
        line: at + 1,
        column: 1,
        source_line: lines[at],
        code: "tool-unknown",
        severity: "warning",
        message,
        fix
      };
    });
  });
}
function hookIssues({ hooks }, hosts) {
  return hooks.flatMap(
    ({ name, timeoutMs }) => hosts.flatMap(({ title, hooks: dialect }) => {
      const patienceMs = dialect?.patienceMs?.[name];
      if (!patienceMs || timeoutMs < patienceMs) return [];
      const message = `The ${name} hook may take ${timeoutMs} ms, but ${title} waits only ${patienceMs} ms, so it times out sooner there.`;
      const fix = `Set timeoutMs below ${patienceMs}, or leave that host's target out with --target.`;
      return warning(`hooks.${name}`, "hook-timeout-too-long", message, fix);
    })
  );
}
function warning(field, code, message, fix) {
  return { path: GENERATION_FILE, field, code, severity: "warning", message, fix };
}
var NAMES_SHOWN = 4;
function notesOn({ gets, converts, loses }) {
  const kept = new Set([...gets, ...converts].map(({ kind }) => kind));
  const lost = loses.map(({ kind, name, needs }) => {
    if (kind === "other keys") return `the key ${name}`;
    return needs || kept.has(kind) ? `the ${kind} ${name}` : kind.replace(/^(?:\w+ )?\w*[^s]$/, "$&s");
  });
  const forms = converts.flatMap(
    ({ kind, name, form }) => form ? `gets ${kind === "hook" ? name : `${kind}s`} as ${form}` : []
  );
  const without = converts.flatMap((part) => part.without ?? []);
  const widened = converts.filter(({ wider }) => wider);
  return [
    ...lost.length > 0 ? [`does not get ${some(lost, 2 * NAMES_SHOWN)}`] : [],
    ...new Set(forms),
    ...without.length > 0 ? [`has no place for ${some(without)}`] : [],
    ...widened.length > 0 ? [`lets ${some(widened.map(({ name }) => name))} also use ${some(widened.flatMap(({ wider = [] }) => wider))}`] : []
  ];
}
function some(all, shown = NAMES_SHOWN) {
  const names = [...new Set(all)];
  return names.slice(0, shown).join(", ") + (names.length > shown ? ` and ${names.length - shown} more` : "");
}

// packages/formats/src/package/write.ts
init_always_loaded();
init_generation();

// packages/formats/src/package/shared-marketplace.ts
init_always_loaded();
import { posix as posix2, relative } from "node:path";
init_error();
var NAME = /^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/;
var LONG_DESCRIPTION = /^(.{199}).{2,}/su;
var SHARED_CATALOGUES = [OWN_CATALOGUE, ...Object.values(MARKETPLACE_FILES)];
function membershipOf(root, marketplace) {
  const { name, description } = requirePackage(root);
  checkNames(marketplace, name);
  const dir = pluginFolder(name);
  const folder = Folder.open(root);
  const sources = { [OWN_CATALOGUE]: `./${dir}` };
  for (const { format, root: held } of formatsIn(folder)) {
    if (format.catalogue) sources[format.catalogue] ??= `./${posix2.join(dir, relative(folder.root, held.root))}`;
  }
  const forClaude = sources[MARKETPLACE_FILES.claude];
  if (forClaude) sources[MARKETPLACE_FILES.copilot] ??= forClaude;
  return { marketplace, name, description: description?.replace(LONG_DESCRIPTION, "$1\u2026"), sources };
}
function pluginFolder(name) {
  return `plugins/${name}`;
}
function catalogueWith(member, path, before) {
  const { marketplace, name, description } = member;
  const source = member.sources[path];
  if (source === void 0 && before === void 0) return void 0;
  const metadata = { description: `The extensions of ${marketplace}.` };
  const text = before ?? encodeJson({ name: marketplace, owner: { name: marketplace }, metadata, plugins: [] });
  const top = load(`${path} of the marketplace ${marketplace}`, parseJson, { bytes: Buffer.from(text) });
  const listed = top.get("plugins").required('"plugins": []').items();
  const entries = new Map(listed.map((item) => [item.get("name").filled() ?? "", item.value]));
  refuseErrors(top);
  if (source) entries.set(name, { ...entries.get(name), name, source, description });
  else entries.delete(name);
  if (entries.size > MAX_ENTRIES) {
    const message = `With ${name}, the marketplace ${marketplace} would have over ${MAX_ENTRIES} entries.`;
    throw new TenonError("invalid_marketplace", message, {
      fix: "Start another, with a new name for --marketplace and for --branch."
    });
  }
  const plugins = [...entries].sort(([a], [b]) => byUtf8(a, b)).map(([, entry]) => entry);
  return encodeJson({ ...top.value, plugins });
}
function checkNames(marketplace, extension) {
  for (const [what, name] of Object.entries({ marketplace, extension })) {
    if (NAME.test(name)) continue;
    throw new TenonError("invalid_marketplace", `Not every host takes "${name}" as a name in a marketplace.`, {
      fix: `Name the ${what} with up to 64 lower-case letters and digits, joined by "-".`
    });
  }
  const keeper = agentHosts.find((host) => host.marketplace?.reserved.includes(marketplace));
  if (!keeper) return;
  throw new TenonError("invalid_marketplace", `${keeper.title} keeps the name "${marketplace}" for itself.`, {
    fix: "Give --marketplace another, such as your team's."
  });
}

// packages/formats/src/package/write.ts
var PACKAGE_FILE = "package.json";
function writeTargets(input) {
  const { manifest, paths, components, overlays = {} } = input;
  const chosen = selectTargets(manifest.targets);
  const written = chosen.map((target) => writeTarget(viewOf(input, target), target));
  const needsNative = chosen.some(({ root }) => root === NATIVE_ROOT);
  const common = Object.entries(commonFiles(input, chosen));
  const inRoot = (root) => {
    const skills = componentsOf(input, "skill").map((skill) => placedSkill(skill, root));
    const files2 = [...common, ...skills.map(({ path, text }) => [path, text])];
    return files2.map(([path, text]) => [pathIn(root, path), text]);
  };
  const files = Object.assign(
    Object.fromEntries([...inRoot("top"), ...needsNative ? inRoot(NATIVE_ROOT) : []]),
    ownCopies(components),
    ...written.map(({ files: files2 }) => files2)
  );
  if (input.packageJson && files[PACKAGE_FILE])
    files[PACKAGE_FILE] = encodeJson({ ...input.packageJson, ...JSON.parse(files[PACKAGE_FILE]) });
  const copies = {};
  for (const { id, root } of chosen) {
    for (const [path, source] of Object.entries(overlays[id]?.copies ?? {})) copies[pathIn(root, path)] = source;
    for (const [path, members] of Object.entries(overlays[id]?.documents ?? {})) {
      files[pathIn(root, path)] = encodeJson(mergeJson(JSON.parse(files[pathIn(root, path)] ?? "{}"), members));
    }
  }
  return {
    files,
    copies,
    issues: distinct([...written.flatMap(({ issues = [] }) => issues), ...portabilityIssues(input)]),
    mirrored: needsNative ? paths.filter((path) => !path.startsWith(`${wing.id}/`)) : []
  };
}
function pathIn(root, path) {
  return root === "top" ? path : `${root}/${path}`;
}
function writeTarget(view, target) {
  const { files, issues } = target.write(view);
  const rendered = view.components.flatMap((each) => Object.entries(renderingOf(each, target, view)?.files ?? {}));
  return { files: { ...Object.fromEntries(rendered), ...files }, issues };
}
function commonFiles({ manifest }, chosen) {
  const facts = Object.fromEntries(chosen.map((target) => [target.id, target.facts]));
  return {
    // Not indented, which would treble the size of the schemas.
    [GENERATION_FILE]: `${JSON.stringify(manifest)}
`,
    ...(manifest.program?.protocol === "tenon" || manifest.servers.some(needsLauncher) || manifest.scriptHooks) && {
      [HOST_FACTS_FILE]: `${JSON.stringify(facts)}
`
    }
  };
}
function distinct(issues) {
  const seen = /* @__PURE__ */ new Set();
  return issues.filter(({ field, code, severity, message }) => {
    const key = `${field} ${code} ${severity === "error" ? "" : message}`;
    return !seen.has(key) && seen.add(key);
  });
}
function installHints(manifest, dir) {
  return hints(manifest, (host) => localHint(host, manifest, dir));
}
function publishedHints(manifest, published) {
  const { name } = manifest;
  const { git, release, marketplace } = published;
  const clone = git && `git clone --branch ${shellWord(git.branch)} ${shellWord(git.url)} ${name}`;
  return hints(manifest, (host) => {
    if (marketplace && host.marketplace) return fromMarketplace(host, "install", name, marketplace);
    const local = localHint(host, manifest, marketplace ? `./${name}/${pluginFolder(name)}` : `./${name}`);
    const remote = host.format.publishedHint?.(manifest, marketplace ? { release } : published);
    return remote ?? (clone && local && andThen(clone, local));
  });
}
function marketplaceHints(manifest, { git, marketplace }) {
  return {
    add: hints(manifest, (host) => host.marketplace?.add(git)),
    update: hints(manifest, (host) => fromMarketplace(host, "update", manifest.name, marketplace))
  };
}
function fromMarketplace({ marketplace: commands }, verb, plugin, marketplace) {
  return commands && andThen(commands.refresh(marketplace), commands[verb](`${plugin}@${marketplace}`));
}
function localHint({ installHint, format }, manifest, dir) {
  return (installHint ?? format.installHint)(manifest, dir);
}
function hints(manifest, hintOf) {
  return hostsOf(manifest).flatMap((host) => {
    const hint = hintOf(host);
    return hint ? [{ target: host.target, title: host.title, hint }] : [];
  });
}

export {
  nameIssues,
  carriedBy,
  notesOn,
  SHARED_CATALOGUES,
  membershipOf,
  pluginFolder,
  catalogueWith,
  writeTargets,
  installHints,
  publishedHints,
  marketplaceHints
};
