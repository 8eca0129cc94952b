import { isUtf8 } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readFileSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { MANIFEST_BYTES } from "@tenon/contract/limits";
import type { Field } from "./field.ts";
import { SourceText } from "./source.ts";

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
export function load(file: string, parse: (source: SourceText) => Field | undefined, options: LoadOptions = {}): Field {
  const { path = file, bytes, maxBytes } = options;
  const issues: Issue[] = [];
  const reading = { path, issues, maxBytes };
  const source = bytes ? decodeSource(bytes, reading) : readSourceText(file, reading);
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

interface SourceOptions {
  /** The file's name in issues. */
  path: string;
  issues: Issue[];
  maxBytes?: number;
}

const SAVE_AS_UTF8 = "Save the file as UTF-8 without a byte order mark.";

/** Reads and decodes a regular file, or adds an issue that says why it cannot. */
export function readSourceText(file: string, options: SourceOptions): SourceText | undefined {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe waits for a writer.
    descriptor = openSync(file, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return refuse(options, "not-a-file", "This is not a regular file.", "Put a file there.");
    return fits(stats.size, options) ? decodeSource(readFileSync(descriptor), options) : undefined;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return refuse(options, "file-missing", "There is no such file.", "Check the path.");
    return refuse(options, "file-unreadable", messageOf(error), "Check the path and its permissions.");
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Accepts UTF-8, and UTF-16 with its byte order mark. The text has `\n` endings and no mark. */
export function decodeSource(bytes: Uint8Array, options: SourceOptions): SourceText | undefined {
  if (!fits(bytes.length, options)) return undefined;
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, "\n");
  const source = new SourceText(options.path, text, options.issues);
  const damaged = text.search(isUtf8(bytes) ? /\0/ : /[\0\uFFFD]/);
  if (damaged >= 0) {
    const message = "A byte here is NUL or is not UTF-8: the file may be in an encoding such as Windows-1252.";
    return source.error(damaged, "encoding-invalid", message, SAVE_AS_UTF8);
  }
  const marked = getBOMEncoding(bytes)?.toUpperCase();
  const message = `The file is ${marked} with a byte order mark, which strict hosts refuse.`;
  if (marked) source.warn(0, "encoding-not-portable", message, SAVE_AS_UTF8);
  return source;
}

function fits(size: number, options: SourceOptions): boolean {
  const limit = options.maxBytes ?? MANIFEST_BYTES;
  if (size <= limit) return true;
  const message = `The file has ${size} bytes; the limit is ${limit / 2 ** 20} MiB.`;
  refuse(options, "file-too-large", message, "Shorten it, or move long content to another file.");
  return false;
}

function refuse({ path, issues }: SourceOptions, code: string, message: string, fix: string): undefined {
  issues.push({ path, code, severity: "error", message, fix });
}
