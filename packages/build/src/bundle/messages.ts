import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import type { Message } from "esbuild";
import type { Place } from "../place.ts";
import { placeAtLine } from "../place.ts";
import type {} from "../toolchains/toolchain.ts";
import { packageNameIn } from "./packages.ts";

/** The specifier that esbuild could not resolve, if that is the error. */
export function missingIn({ text }: Message): string | undefined {
  return /^Could not resolve (?:\w+\()?"(.*)"/.exec(text)?.[1];
}

export function isTopLevelAwait({ text }: Message): boolean {
  return text.startsWith("Top-level await is currently not supported");
}

/** One of esbuild's errors or warnings, as a finding. */
export function issueFrom(message: Message, severity: Issue["severity"], dir: string, entry: string): Issue {
  return { ...(placeOfMessage(message, dir) ?? { path: entry }), severity, ...explain(message, severity, dir) };
}

/** The files that, once changed or created, may make this error go away. */
export function filesAtFault(error: Message, dir: string): string[] {
  if (!error.location) return [];
  const file = resolve(dir, error.location.file);
  const missing = missingIn(error);
  if (!missing?.startsWith(".")) return [file];
  const stem = resolve(dirname(file), missing);
  return [file, stem, `${stem.replace(/\.js$/, "")}.ts`, `${stem}.js`];
}

export function placeOfMessage({ location }: Message, dir: string): Place | undefined {
  if (!location) return undefined;
  // esbuild counts bytes, in a line that may have been rewritten.
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  const place = placeAtLine(dir, location.file, location.line, before.length + 1);
  const shift = (place.source_line ?? location.lineText).length - location.lineText.length;
  const isRewritten = !place.source_line?.startsWith(before);
  return isRewritten ? { ...place, column: Math.max(1, before.length + 1 + shift) } : place;
}

function explain(error: Message, severity: Issue["severity"], dir: string): Pick<Issue, "code" | "message" | "fix"> {
  const { text, id, location, notes } = error;
  const message = `${text.replace(/[.:]$/, "")}.`;
  const missing = missingIn(error);
  if (missing !== undefined) {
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

function fixForMissing(specifier: string): string {
  if (/^[./#]/.test(specifier)) return "Create that file, or correct the path.";
  if (specifier.startsWith("tenon/"))
    return 'An extension imports only "tenon". Keep this import in tests and scripts.';
  return `Install it in the project, as with \`npm install ${packageNameIn(specifier)}\`.`;
}
