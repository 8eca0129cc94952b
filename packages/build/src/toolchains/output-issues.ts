import { statSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import { isInside } from "@tenon/formats/package/containment";
import { placeAtLine, relativeTo } from "../place.ts";

const MAX_ISSUES = 10;
/** `file:1:2: message` from Go, C and others; `file(1,2): error …` and `file:1:2 - error …` from TypeScript. */
const COMPILER_LINE = /^(\S.{0,300}?)[:(](\d+)[:,](\d+)\)?(?::| -) (?!warning|note)(?:error:? )?(.+)$/gm;
const TRACEBACK_LINE = /^ {2}File "(.+)", line (\d+)/gm;

/** Adds to an error the places in the project that a tool's output names. */
export function withIssuesFromOutput(error: TenonError, dir: string, output: string): TenonError {
  const issues = [...(error.issues ?? []), ...issuesInOutput(dir, stripVTControlCharacters(output))];
  if (issues.length === 0) return error;
  return new TenonError(error.code, error.message, { fix: error.fix, details: error.details, issues });
}

function issuesInOutput(dir: string, output: string): Issue[] {
  const at = (file = "", line = "", column = "1", message = ""): Issue[] => {
    const path = resolve(dir, file);
    if (!isInside(dir, path) || path.includes("site-packages") || !isFile(path)) return [];
    const place = placeAtLine(dir, relativeTo(dir, path), Number(line), Number(column));
    return [{ ...place, code: "compile-error", severity: "error", message: message.trim(), fix: "Correct this line." }];
  };
  const compiled = [...output.matchAll(COMPILER_LINE)].flatMap(([, ...parts]) => at(...parts));
  // A traceback ends with the innermost frame, and then the exception.
  const exception = output.match(/^[\w.]+(?:Error|Exception)\b.*$/gm)?.at(-1);
  const frames = [...output.matchAll(TRACEBACK_LINE)].flatMap(([, file, line]) => at(file, line, "1", exception));
  return [...compiled.slice(0, MAX_ISSUES), ...(exception ? frames.slice(-1) : [])];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
