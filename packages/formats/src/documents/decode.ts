import { isUtf8 } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readFileSync } from "node:fs";
import { codeOf, messageOf } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import { MANIFEST_BYTES } from "@tenon/contract/limits";
import { Source } from "./source.ts";

export interface SourceOptions {
  /** The file's name in issues. */
  path: string;
  issues: Issue[];
  maxBytes?: number;
}

const SAVE_AS_UTF8 = "Save the file as UTF-8 without a byte order mark.";

/** Reads and decodes a regular file, or adds an issue that says why it cannot. */
export function readSource(file: string, options: SourceOptions): Source | undefined {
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

/** Accepts UTF-8 and UTF-16 with any line ending. The text has `\n` endings and no byte order mark. */
export function decodeSource(bytes: Uint8Array, options: SourceOptions): Source | undefined {
  if (!fits(bytes.length, options)) return undefined;
  const encoding = encodingOf(bytes);
  if (encoding === "utf-32") return refuse(options, "encoding-invalid", "The file is saved as UTF-32.", SAVE_AS_UTF8);
  const decoded = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const text = decoded.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  const source = new Source(options.path, text, options.issues);
  if (encoding === "utf-8" ? !isUtf8(bytes) : text.includes("\uFFFD")) {
    const message = `A byte here is not ${encoding.toUpperCase()}: the file may be in an older encoding such as Windows-1252.`;
    return source.error(text.indexOf("\uFFFD"), "encoding-invalid", message, SAVE_AS_UTF8);
  }
  if (encoding !== "utf-8") {
    source.warn(0, "encoding-not-portable", "The file is saved as UTF-16, which other hosts refuse.", SAVE_AS_UTF8);
  } else if (decoded.startsWith("\uFEFF")) {
    const message = "The file starts with a byte order mark, which strict hosts refuse.";
    source.warn(0, "encoding-not-portable", message, SAVE_AS_UTF8);
  }
  return source;
}

/** Every format we read starts with an ASCII character, so a zero beside it shows UTF-16 even with no mark. */
function encodingOf([first, second, third, fourth]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "utf-32" {
  if (first === 0 && second === 0) return "utf-32";
  if ((first === 0xff && second === 0xfe) || second === 0) return third === 0 && fourth === 0 ? "utf-32" : "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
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
