import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  relativeTo,
  stampOf
} from "./chunk-MVPOT2YB.js";
import {
  startOf
} from "./chunk-5QLBZWZH.js";
import {
  componentsOf
} from "./chunk-H6ZAPCLR.js";
import {
  isInside
} from "./chunk-E7FZES5X.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/build/src/pipeline/shipped.ts
init_always_loaded();
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync
} from "node:fs";
import { basename, join } from "node:path";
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
  const holdsCode = (name) => readdirSync(join(dir, name)).some((file) => SOURCE_FILE.test(file));
  return [...RESOURCE_FOLDERS, "commands", "rules", "hosts"].filter(
    (name) => isFolder(join(dir, name)) && holdsCode(name)
  );
}
function shipsUnasked({ destinationOf }, path) {
  return WHOLE_FOLDERS.includes(topOf(path)) || destinationOf(path) !== path;
}
function mayLeadTo(path, source, { dir, monorepoRoot }) {
  if (isInside(dir, source)) return true;
  if (!monorepoRoot || !SHAREABLE.test(path) || !isInside(monorepoRoot, source) || isInside(source, dir)) return false;
  return !relativeTo(monorepoRoot, source).split("/").some((name) => isLitter(name) || holdsSecrets(name));
}
function ship(project, job, staging, reads) {
  const { dir } = job;
  const folders = [...WHOLE_FOLDERS, ...RESOURCE_FOLDERS].filter(
    (name) => !project.except.includes(name) && isFolder(join(dir, name))
  );
  const skills = new Set(componentsOf(project, "skill").map(({ path }) => path));
  const destinationOf = (path) => shipsUnasked(project, path) && !skills.has(path) ? project.destinationOf(path) : void 0;
  for (const { path } of project.components) reads.add(join(dir, path));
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
      const advice = staging.place(destination, stampOf(source, stats), (to) => shipFile(source, to, path));
      return isQuiet ? [] : advice;
    })
  );
}
function filesAt(dir, path) {
  return entriesAt({ dir }, path).map((entry) => entry.path);
}
function entriesAt(reach, path, above = [reach.dir], real) {
  const file = join(reach.dir, path);
  const source = real ?? (existsSync(file) ? realpathSync(file) : void 0);
  const stats = source === void 0 ? void 0 : statSync(source, { throwIfNoEntry: false });
  const refused = (refusal2) => [{ path, source: path, refusal: { severity: "error", ...refusal2 } }];
  if (source === void 0 || !stats)
    return refused({ code: "link-broken", message: "This link leads nowhere.", fix: "Mend or remove it." });
  const refusal = refusalOf(path, source, stats, reach, above);
  if (refusal) return refused(refusal);
  if (holdsSecrets(basename(path))) return [{ path, source: path, refusal: secretLeftOut(path) }];
  if (!stats.isDirectory()) return [{ path, source, stats }];
  return readdirSync(source, { withFileTypes: true }).filter(({ name }) => !isLitter(name) && !GENERATION_FOLDER.test(name)).sort((a, b) => a.name < b.name ? -1 : 1).flatMap((entry) => {
    const known = entry.isSymbolicLink() ? void 0 : join(source, entry.name);
    return entriesAt(reach, `${path}/${entry.name}`, [...above, source], known);
  });
}
function topOf(path) {
  return path.split("/", 1)[0] ?? "";
}
function isFolder(path) {
  return existsSync(path) && statSync(path).isDirectory();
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
  if (!startOf(source, BOM.length + "#!".length).replace(BOM, "").startsWith("#!")) {
    copyFileSync(source, to);
    chmodSync(to, statSync(to).mode | 128);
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
  const script = readFileSync(source, "latin1").replace(/^\xEF\xBB\xBF/, "");
  const [firstLine = ""] = script.split("\n", 1);
  writeFileSync(to, firstLine.endsWith("\r") ? script.replaceAll("\r\n", "\n") : script, "latin1");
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
      fix: `Write #!/usr/bin/env ${basename(interpreter)}.`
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

export {
  isShipped,
  foldersOfCode,
  shipsUnasked,
  mayLeadTo,
  ship,
  copyShipped,
  filesAt,
  isFolder,
  isLitter,
  holdsSecrets,
  secretLeftOut
};
