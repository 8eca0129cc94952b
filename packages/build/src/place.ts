import { readFileSync, type Stats } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { Issue } from "@tenon/contract/issue";

export type Place = Pick<Issue, "path" | "line" | "column" | "source_line">;

/** `path` as a finding names it: `/`-separated and relative to `dir`. */
export function relativeTo(dir: string, path: string): string {
  return relative(dir, path).replaceAll(sep, "/");
}

export function placeAtOffset(path: string, text: string, offset: number): Place {
  const lineStart = text.slice(0, offset).lastIndexOf("\n") + 1;
  return {
    path,
    line: text.slice(0, lineStart).split("\n").length,
    column: offset - lineStart + 1,
    source_line: text.slice(lineStart).split(/\r?\n/, 1)[0],
  };
}

export function placeAtLine(dir: string, path: string, line: number, column: number): Place {
  return { path, line, column, source_line: readSource(resolve(dir, path)).split(/\r?\n/)[line - 1] };
}

/** Empty when the file cannot be read, as happens while an editor replaces it. */
export function readSource(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch {
    return "";
  }
}

/** The coarsest clock that a file system stamps files with. A second change within one tick would not show. */
const TICK_MS = 2000;

/** Two that are equal stand for the same bytes. */
export type FileStamp = string | symbol;

export function stampOf(file: string, stats: Stats | undefined): FileStamp {
  if (!stats || Date.now() - stats.ctimeMs < TICK_MS) return Symbol();
  return `file ${file} ${stats.ino} ${stats.size} ${stats.mode} ${stats.mtimeMs} ${stats.ctimeMs}`;
}
