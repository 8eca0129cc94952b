import { dirname, resolve } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import type { Message } from "esbuild";
import { placeAtLine, readSource } from "../place.ts";
import type { Place } from "../toolchains/toolchain.ts";
import { packageNameIn } from "./packages.ts";

const MISSING = /^Could not resolve "(.*)"/;

export function isTopLevelAwait({ text }: Message): boolean {
  return text.startsWith("Top-level await is currently not supported");
}

/** One of esbuild's errors or warnings, as a finding. */
export function issueFrom(message: Message, severity: Issue["severity"], dir: string, entry: string): Issue {
  return { ...(placeOfMessage(message, dir) ?? { path: entry }), severity, ...explain(message, dir) };
}

/** The files that, once changed or created, may make this error go away. */
export function filesAtFault({ location, text }: Message, dir: string): string[] {
  if (!location) return [];
  const file = resolve(dir, location.file);
  const missing = MISSING.exec(text)?.[1];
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

function explain({ text, id, location, notes }: Message, dir: string): Pick<Issue, "code" | "message" | "fix"> {
  const message = `${text.replace(/[.:]$/, "")}.`;
  const [, missing] = MISSING.exec(text) ?? [];
  if (missing !== undefined) return { code: "import-not-found", message, fix: fixForMissing(missing) };
  if (text.startsWith("No loader is configured")) {
    const fix = 'Put the file in assets/ and read it with ctx.asset(), or import it `with { type: "text" }`.';
    return { code: "import-unsupported", message, fix };
  }
  if (text.startsWith("No matching export")) {
    return { code: "export-not-found", message, fix: "Export that name, or import one that exists." };
  }
  if (location && readSource(resolve(dir, location.file)).includes("\0")) {
    return {
      code: "source-encoding",
      message: "The file is not UTF-8; it looks like UTF-16.",
      fix: "Save it as UTF-8.",
    };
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
