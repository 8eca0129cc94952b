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
  copyShipped: () => copyShipped,
  filesAt: () => filesAt,
  foldersOfCode: () => foldersOfCode,
  holdsSecrets: () => holdsSecrets,
  isFolder: () => isFolder,
  isLitter: () => isLitter,
  isShipped: () => isShipped,
  mayLeadTo: () => mayLeadTo,
  secretLeftOut: () => secretLeftOut,
  ship: () => ship,
  shipsUnasked: () => shipsUnasked
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_MVPOT2YB = require("./chunk-MVPOT2YB.cjs");
var import_chunk_5QLBZWZH = require("./chunk-5QLBZWZH.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var RESOURCE_FOLDERS = ["agents", "loops", "layouts", "bundles"];
var WHOLE_FOLDERS = ["skills", "references", "assets"];
var READ_FOLDERS = [...WHOLE_FOLDERS, ...RESOURCE_FOLDERS, "commands", "rules", "hosts"];
var MANIFESTS = /^(?:\.[\w-]*plugin|hooks|com\.github\.copilot)\/|^(?:plugin|\.?mcp|\.lsp|gemini-extension)\.json$/;
var GENERATION_FOLDER = /^(?:gen-[0-9a-f]{64}|\.staging)/;
var SHAREABLE = /^(?:skills|references|assets|commands|rules)(?:\/|$)|^agents\/[^/]+\.md$/;
var SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs)$/;
function isShipped(path) {
  return READ_FOLDERS.includes(topOf(path)) || MANIFESTS.test(path);
}
function foldersOfCode(dir) {
  const holdsCode = (name) => (0, import_node_fs.readdirSync)((0, import_node_path.join)(dir, name)).some((file) => SOURCE_FILE.test(file));
  return [...RESOURCE_FOLDERS, "commands", "rules", "hosts"].filter(
    (name) => isFolder((0, import_node_path.join)(dir, name)) && holdsCode(name)
  );
}
function shipsUnasked({ destinationOf }, path) {
  return WHOLE_FOLDERS.includes(topOf(path)) || destinationOf(path) !== path;
}
function mayLeadTo(path, source, { dir, monorepoRoot }) {
  if ((0, import_chunk_E7FZES5X.isInside)(dir, source)) return true;
  if (!monorepoRoot || !SHAREABLE.test(path) || !(0, import_chunk_E7FZES5X.isInside)(monorepoRoot, source) || (0, import_chunk_E7FZES5X.isInside)(source, dir)) return false;
  return !(0, import_chunk_MVPOT2YB.relativeTo)(monorepoRoot, source).split("/").some((name) => isLitter(name) || holdsSecrets(name));
}
function ship(project, job, staging, reads) {
  const { dir } = job;
  const folders = [...WHOLE_FOLDERS, ...RESOURCE_FOLDERS].filter(
    (name) => !project.except.includes(name) && isFolder((0, import_node_path.join)(dir, name))
  );
  const skills = new Set((0, import_chunk_H6ZAPCLR.componentsOf)(project, "skill").map(({ path }) => path));
  const destinationOf = (path) => shipsUnasked(project, path) && !skills.has(path) ? project.destinationOf(path) : void 0;
  for (const { path } of project.components) reads.add((0, import_node_path.join)(dir, path));
  return copyShipped(job, folders, { staging, reads, destinationOf, isQuiet: project.isPlugin });
}
function copyShipped(reach, paths, copying) {
  const { staging, reads, destinationOf = (path) => path, isQuiet } = copying;
  return paths.flatMap(
    (top) => entriesAt(reach, top).flatMap(({ path, source, stats, refusal }) => {
      const destination = destinationOf(path);
      if (refusal) return [{ path, ...refusal }];
      reads.add(source);
      if (destination === void 0) return [];
      const advice = staging.place(destination, (0, import_chunk_MVPOT2YB.stampOf)(source, stats), (to) => shipFile(source, to, path));
      return isQuiet ? [] : advice;
    })
  );
}
function filesAt(dir, path) {
  return entriesAt({ dir }, path).map((entry) => entry.path);
}
function entriesAt(reach, path, above = [reach.dir], real) {
  const file = (0, import_node_path.join)(reach.dir, path);
  const source = real ?? ((0, import_node_fs.existsSync)(file) ? (0, import_node_fs.realpathSync)(file) : void 0);
  const stats = source === void 0 ? void 0 : (0, import_node_fs.statSync)(source, { throwIfNoEntry: false });
  const refused = (refusal2) => [{ path, source: path, refusal: { severity: "error", ...refusal2 } }];
  if (source === void 0 || !stats)
    return refused({ code: "link-broken", message: "This link leads nowhere.", fix: "Mend or remove it." });
  const refusal = refusalOf(path, source, stats, reach, above);
  if (refusal) return refused(refusal);
  if (holdsSecrets((0, import_node_path.basename)(path))) return [{ path, source: path, refusal: secretLeftOut(path) }];
  if (!stats.isDirectory()) return [{ path, source, stats }];
  return (0, import_node_fs.readdirSync)(source, { withFileTypes: true }).filter(({ name }) => !isLitter(name) && !GENERATION_FOLDER.test(name)).sort((a, b) => a.name < b.name ? -1 : 1).flatMap((entry) => {
    const known = entry.isSymbolicLink() ? void 0 : (0, import_node_path.join)(source, entry.name);
    return entriesAt(reach, `${path}/${entry.name}`, [...above, source], known);
  });
}
function topOf(path) {
  return path.split("/", 1)[0] ?? "";
}
function isFolder(path) {
  return (0, import_node_fs.existsSync)(path) && (0, import_node_fs.statSync)(path).isDirectory();
}
function refusalOf(path, source, stats, reach, above) {
  if (!mayLeadTo(path, source, reach) || above.includes(source)) {
    const outside = reach.monorepoRoot && SHAREABLE.test(path) ? "to nothing that the monorepo may share" : "out of the project";
    const message = `This link leads ${above.includes(source) ? "to a folder that holds it" : outside}.`;
    return { code: "link-outside", message, fix: "Replace it with a copy of what should ship." };
  }
  if (stats.isFile() || stats.isDirectory()) return void 0;
  return { code: "special-file", message: "This is a socket, a pipe or a device.", fix: "Move it elsewhere." };
}
var BOM = "\xEF\xBB\xBF";
var SYSTEM_INTERPRETER = /^#!\s*\/(?:usr\/)?bin\//;
function shipFile(source, to, path) {
  if (!(0, import_chunk_5QLBZWZH.startOf)(source, BOM.length + "#!".length).replace(BOM, "").startsWith("#!")) {
    (0, import_node_fs.copyFileSync)(source, to);
    (0, import_node_fs.chmodSync)(to, (0, import_node_fs.statSync)(to).mode | 128);
    if (!path.endsWith(".sh") || !path.includes("/scripts/")) return [];
    const message2 = "This script has no #! line, so it cannot be run by its name.";
    return [
      {
        path,
        line: 1,
        column: 1,
        severity: "warning",
        code: "script-not-portable",
        message: message2,
        fix: "Start it with #!/bin/sh."
      }
    ];
  }
  const script = (0, import_node_fs.readFileSync)(source, "latin1").replace(/^\xEF\xBB\xBF/, "");
  const [firstLine = ""] = script.split("\n", 1);
  (0, import_node_fs.writeFileSync)(to, firstLine.endsWith("\r") ? script.replaceAll("\r\n", "\n") : script, "latin1");
  if (SYSTEM_INTERPRETER.test(firstLine)) return [];
  const interpreter = /^#!\s*(\S*)/.exec(firstLine)?.[1] ?? "";
  const place = { path, line: 1, column: 3, source_line: firstLine.trimEnd() };
  const message = `The script is run by ${interpreter}, which other machines may not have there.`;
  return [
    {
      ...place,
      severity: "warning",
      code: "script-not-portable",
      message,
      fix: `Write #!/usr/bin/env ${(0, import_node_path.basename)(interpreter)}.`
    }
  ];
}
var LITTER = /^(?:\.#.*|#.*#|.*~|\..*\.sw[a-p]|4913|\.DS_Store|\._.*|Thumbs\.db|.*___jb_\w+___|\.goutputstream-.*)$/s;
var TOOL_FOLDERS = /* @__PURE__ */ new Set([".git", ".hg", ".svn", ".tenon", ".venv", "__pycache__"]);
function isLitter(name) {
  return LITTER.test(name) || TOOL_FOLDERS.has(name);
}
function holdsSecrets(name) {
  return /^(?:\.env(?!\.(?:example|sample|template)$)(?:\..+)?|\.npmrc|\.netrc)$/.test(name);
}
function secretLeftOut(path) {
  const message = `${path} may hold secrets, so it is left out of the generation.`;
  return { severity: "warning", code: "secret-not-carried", message, fix: "Declare its values under `settings`." };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  copyShipped,
  filesAt,
  foldersOfCode,
  holdsSecrets,
  isFolder,
  isLitter,
  isShipped,
  mayLeadTo,
  secretLeftOut,
  ship,
  shipsUnasked
});
