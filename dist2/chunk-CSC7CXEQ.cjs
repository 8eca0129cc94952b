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
  HOSTS_FOLDER: () => HOSTS_FOLDER,
  LISTED_MANIFEST: () => LISTED_MANIFEST,
  MAX_ENTRIES: () => MAX_ENTRIES,
  assumeManifest: () => assumeManifest,
  listingByName: () => listingByName,
  listingOf: () => listingOf,
  overlayOf: () => overlayOf,
  readMarketplace: () => readMarketplace,
  readOverlays: () => readOverlays,
  unusedListedParts: () => unusedListedParts,
  withListedParts: () => withListedParts
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_X2HMPFSE = require("./chunk-X2HMPFSE.cjs");
var import_chunk_TZZ3MUVB = require("./chunk-TZZ3MUVB.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
var FILES = [
  import_chunk_X2HMPFSE.OWN_CATALOGUE,
  import_chunk_X2HMPFSE.MARKETPLACE_FILES.claude,
  ".agents/plugins/marketplace.json",
  import_chunk_X2HMPFSE.MARKETPLACE_FILES.copilot,
  import_chunk_X2HMPFSE.MARKETPLACE_FILES.cursor,
  ".plugin/marketplace.json",
  "marketplace.json"
];
var LISTED_MANIFEST = import_chunk_RL6QTBVG.CLAUDE_MANIFEST;
var MAX_ENTRIES = 1e3;
var LEVELS = 4;
var LISTED_PARTS = { mcpServers: ".mcp.json", hooks: "hooks/hooks.json", lspServers: ".lsp.json" };
var LISTING_KEYS = ["source", "strict", "category", "tags", "policy"];
function readMarketplace(folder) {
  const files = FILES.filter((path) => folder.has(path));
  const entries = files.flatMap((path) => readCatalogue(folder, path));
  return files.length > 0 ? entries.filter((entry, at) => entries.findIndex(({ name }) => name === entry.name) === at) : void 0;
}
function readCatalogue(folder, path) {
  const document = folder.document(path);
  if (!document) return [];
  document.get("name").filled('"name": "my-plugins"');
  if (path.startsWith(".claude-plugin")) document.get("owner").required('"owner": {"name": "\u2026"}').object();
  const plugins = document.get("plugins").required('"plugins": []');
  const items = plugins.items();
  if (items.length > MAX_ENTRIES) {
    const message = `The marketplace has ${items.length} entries; the limit is ${MAX_ENTRIES}.`;
    return plugins.error("too-many-entries", message, "Split it into several.") ?? [];
  }
  const base = document.get("metadata").get("pluginRoot").string() ?? ".";
  const names = /* @__PURE__ */ new Set();
  return items.flatMap((item) => {
    const name = item.object()?.get("name").filled('"name": "my-plugin"');
    if (name === void 0) return [];
    if (names.has(name)) item.get("name").error("id-repeated", `"${name}" is listed twice.`, "Rename or remove one.");
    names.add(name);
    const members = Object.fromEntries(
      Object.entries(item.value).filter(([key]) => !LISTING_KEYS.includes(key))
    );
    const source = item.get("source").required('"source": "./plugins/my-plugin"');
    return { name, description: item.get("description").string(), path, members, ...placeOf(folder, source, base) };
  });
}
function placeOf(folder, source, base) {
  const isLocal = !(0, import_chunk_HGA3LSQY.isFields)(source.value) || source.get("source").value === "local";
  if (isLocal) {
    const field = (0, import_chunk_HGA3LSQY.isFields)(source.value) ? source.get("path").required() : source;
    const given = field.string();
    const isFromBase = given !== void 0 && !given.startsWith("/") && (!given.startsWith("./") || !folder.has(given));
    return { dir: folder.pathIn(field, isFromBase ? import_node_path.posix.join(base, given) : given) };
  }
  const address = source.get("url").string() ?? source.get("repo").string();
  if (address === void 0) return {};
  const url = /^[\w-]+\/[\w.-]+$/.test(address) ? `https://github.com/${address}.git` : address;
  return {
    git: { url, ref: source.get("sha").string() ?? source.get("ref").string(), subdir: source.get("path").string() }
  };
}
function listingOf(folder) {
  for (let [dir, level] = [folder.root, 0]; level <= LEVELS; [dir, level] = [(0, import_node_path.dirname)(dir), level + 1]) {
    const above = import_chunk_47Q5HWCG.Folder.open(dir);
    const way = (0, import_node_path.relative)(dir, folder.root).replaceAll(import_node_path.sep, "/") || ".";
    const [entry, ...more] = readMarketplace(above)?.filter((each) => each.dir === way) ?? [];
    if (!entry) continue;
    const path = import_node_path.posix.join(import_node_path.posix.relative(`/${way}`, "/"), entry.path);
    if (more.length === 0) return { path, members: entry.members };
    const { name, metadata } = above.document(entry.path)?.value ?? {};
    const whole = {
      name,
      description: void 0,
      ...(0, import_chunk_HGA3LSQY.isFields)(metadata) && { description: metadata.description, version: metadata.version }
    };
    return {
      path,
      members: [entry, ...more].map(({ members }) => members).concat(whole).reduce(import_chunk_TZZ3MUVB.mergeJson)
    };
  }
  return void 0;
}
function listingByName({ root }) {
  return { path: ".", members: { name: (0, import_chunk_X2HMPFSE.slugOf)((0, import_node_path.basename)(root)) || "plugin" } };
}
function withListedParts(folder, listing) {
  const given = Object.entries(LISTED_PARTS).filter(
    ([key, file]) => (0, import_chunk_HGA3LSQY.isFields)(listing?.members[key]) && !folder.has(file)
  );
  const own = given.length > 0 && folder.has(LISTED_MANIFEST) ? folder.document(LISTED_MANIFEST)?.value : void 0;
  if (!listing || !(0, import_chunk_HGA3LSQY.isFields)(own)) return void 0;
  const added = given.filter(([key]) => !(key in own)).map(([key]) => [key, listing.members[key]]);
  return added.length > 0 ? { path: listing.path, members: { ...own, ...Object.fromEntries(added) } } : void 0;
}
function unusedListedParts(folder, listing) {
  if (!listing || folder.kindOf(LISTED_MANIFEST) !== "file") return [];
  const used = withListedParts(folder, listing)?.members ?? {};
  return Object.keys(LISTED_PARTS).filter((key) => (0, import_chunk_HGA3LSQY.isFields)(listing.members[key]) && used[key] !== listing.members[key]).map((key) => ({ path: listing.path, key, what: "parts of its marketplace's entry" }));
}
function assumeManifest(folder, { path, members }) {
  folder.assume(LISTED_MANIFEST, new import_chunk_TZV6VQH7.Field(new import_chunk_ELLUVDVO.SourceText(path, "", folder.issues), members));
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var HOSTS_FOLDER = "hosts";
var COMPONENT = /^(command|agent|rule)s\/(.+?)(?:\.agent)?\.(?:mdc?|toml)$/;
var SOURCE_FILE = /\.(?:[cm]?tsx?|go|rs)$/;
function overlayOf(overlays, target) {
  overlays[target] ??= { copies: {}, documents: {}, parts: [], settings: [] };
  return overlays[target];
}
function readOverlays(folder, overlays) {
  const ids = [...import_chunk_RL6QTBVG.agentHosts, ...import_chunk_RL6QTBVG.targets].map(({ id }) => id);
  const names = folder.kindOf(HOSTS_FOLDER) === "folder" ? folder.list(HOSTS_FOLDER) : [];
  return names.flatMap((name) => {
    const base = `${HOSTS_FOLDER}/${name}`;
    if (folder.kindOf(base) !== "folder") return [];
    const [target] = ids.includes(name) ? (0, import_chunk_RL6QTBVG.selectTargets)([name]) : [];
    if (target)
      return filesUnder(folder, base).flatMap(
        (path) => add(folder, base, path, target, overlayOf(overlays, target.id))
      );
    if (filesUnder(folder, base).length === 0) return [];
    const near = (0, import_chunk_TZV6VQH7.closest)(name, ids);
    const fix = near ? `Rename it to ${HOSTS_FOLDER}/${near}.` : `The names are ${[...new Set(ids)].join(", ")}.`;
    return folder.warn(base, "not-carried", `There is no target "${name}", so these files are not shipped.`, fix) ?? [];
  });
}
function add(folder, base, path, target, overlay) {
  const inRoot = import_node_path2.posix.relative(base, path);
  const [, kind, name] = COMPONENT.exec(inRoot) ?? [];
  if (kind && name && target.render) {
    const read = (0, import_chunk_X2HMPFSE.readComponent)(
      folder,
      { kind, path, usualName: name.replaceAll("/", ":") },
      {}
    );
    const isWritten = read && (kind !== "rule" || path.endsWith(".mdc"));
    return read ? [{ ...read, only: target.id, ...isWritten && { original: { target: target.id, text: read.text, lost: [] } } }] : [];
  }
  overlay.parts.push({ path, what: "file" });
  overlay.copies[inRoot] = path;
  const isManifest = /(?:^|\/)(?:plugin|hooks|mcp|mcp_config|marketplace|manifest|package|gemini-extension)\.json$/.test(inRoot);
  const members = isManifest ? folder.document(path)?.value : void 0;
  if (!members) return [];
  delete overlay.copies[inRoot];
  overlay.documents[inRoot] = (0, import_chunk_TZZ3MUVB.mergeJson)(overlay.documents[inRoot] ?? {}, members);
  return [];
}
function filesUnder(folder, dir) {
  return folder.find(dir, /./, void 0, true).filter((path) => !SOURCE_FILE.test(path));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  HOSTS_FOLDER,
  LISTED_MANIFEST,
  MAX_ENTRIES,
  assumeManifest,
  listingByName,
  listingOf,
  overlayOf,
  readMarketplace,
  readOverlays,
  unusedListedParts,
  withListedParts
});
