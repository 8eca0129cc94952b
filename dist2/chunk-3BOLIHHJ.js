import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  packageNameIn
} from "./chunk-EGMDZSOQ.js";
import {
  placeAtLine
} from "./chunk-MVPOT2YB.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/build/src/bundle/messages.ts
init_always_loaded();
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
function missingIn({ text }) {
  return /^Could not resolve (?:\w+\()?"(.*)"/.exec(text)?.[1];
}
function isTopLevelAwait({ text }) {
  return text.startsWith("Top-level await is currently not supported");
}
function issueFrom(message, severity, dir, entry) {
  return { ...placeOfMessage(message, dir) ?? { path: entry }, severity, ...explain(message, severity, dir) };
}
function filesAtFault(error, dir) {
  if (!error.location) return [];
  const file = resolve(dir, error.location.file);
  const missing = missingIn(error);
  if (!missing?.startsWith(".")) return [file];
  const stem = resolve(dirname(file), missing);
  return [file, stem, `${stem.replace(/\.js$/, "")}.ts`, `${stem}.js`];
}
function placeOfMessage({ location }, dir) {
  if (!location) return void 0;
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  const place = placeAtLine(dir, location.file, location.line, before.length + 1);
  const shift = (place.source_line ?? location.lineText).length - location.lineText.length;
  const isRewritten = !place.source_line?.startsWith(before);
  return isRewritten ? { ...place, column: Math.max(1, before.length + 1 + shift) } : place;
}
function explain(error, severity, dir) {
  const { text, id, location, notes } = error;
  const message = `${text.replace(/[.:]$/, "")}.`;
  const missing = missingIn(error);
  if (missing !== void 0) {
    const late = severity === "warning" ? " If this import ever runs, it throws." : "";
    return { code: "import-not-found", message: message + late, fix: fixForMissing(missing) };
  }
  if (text.startsWith("No loader is configured")) {
    const fix = 'Put the file in assets/ and read it with ctx.asset(), or import it `with { type: "text" }`.';
    return { code: "import-unsupported", message, fix };
  }
  if (text.startsWith("No matching export")) {
    return { code: "export-not-found", message, fix: "Export that name, or import one that exists." };
  }
  const file = location && resolve(dir, location.file);
  if (file && existsSync(file) && !isUtf8(readFileSync(file))) {
    return { code: "source-encoding", message: "The file is not UTF-8.", fix: "Save it as UTF-8." };
  }
  const hint = location?.suggestion ? `Write ${location.suggestion} here.` : notes.find((note) => !note.location)?.text;
  return { code: id ? "suspicious-code" : "syntax-error", message, fix: hint || "Correct the code at this place." };
}
function fixForMissing(specifier) {
  if (/^[./#]/.test(specifier)) return "Create that file, or correct the path.";
  if (specifier.startsWith("tenon/"))
    return 'An extension imports only "tenon". Keep this import in tests and scripts.';
  return `Install it in the project, as with \`npm install ${packageNameIn(specifier)}\`.`;
}

export {
  missingIn,
  isTopLevelAwait,
  issueFrom,
  filesAtFault,
  placeOfMessage
};
