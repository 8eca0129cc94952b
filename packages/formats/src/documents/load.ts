import { TenonError } from "@tenon/contract/error";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { decodeSource, readSource } from "./decode.ts";
import type { Field } from "./field.ts";
import type { Source } from "./source.ts";

interface LoadOptions {
  /** The file's name in issues; by default, its path. */
  path?: string;
  /** The content, when it does not come from a regular file. */
  bytes?: Uint8Array;
  maxBytes?: number;
}

/**
 * Reads a file that only tenon reads, such as config.toml, and throws `file_invalid` unless it parses.
 * Issues reported on the field afterwards gather in `field.source.issues`, for {@link refuseErrors}.
 */
export function load(file: string, parse: (source: Source) => Field | undefined, options: LoadOptions = {}): Field {
  const { path = file, bytes, maxBytes } = options;
  const issues: Issue[] = [];
  const source = bytes ? decodeSource(bytes, { path, issues, maxBytes }) : readSource(file, { path, issues, maxBytes });
  const field = source && parse(source);
  if (!field) throw invalid(path, issues);
  return field;
}

export function refuseErrors({ source }: Field): void {
  if (hasErrors(source.issues)) throw invalid(source.path, source.issues);
}

function invalid(path: string, issues: Issue[]): TenonError {
  const errors = issues.filter((issue) => issue.severity === "error");
  const [first] = errors;
  const position = first?.line ? ` at line ${first.line}, column ${first.column}` : "";
  return new TenonError("file_invalid", `Cannot read ${path}${position}: ${first?.message}`, {
    fix: first?.fix,
    issues: errors,
  });
}
