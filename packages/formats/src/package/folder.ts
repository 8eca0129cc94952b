import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { messageOf, TenonError } from "@tenon/contract/error";
import { type Issue, placeOf } from "@tenon/contract/issue";
import { readSource } from "../documents/decode.ts";
import type { Field } from "../documents/field.ts";
import { parseJson } from "../documents/json.ts";
import type { Source } from "../documents/source.ts";
import { type Entry, type EntryKind, entriesUnder } from "./entries.ts";

/** A package root being read. It never reads outside itself, and gathers what is wrong in `issues`. */
export class Folder {
  /** Absolute, with links resolved. */
  readonly root: string;
  readonly issues: Issue[];
  /** This folder's path in issues. */
  readonly #prefix: string;
  readonly #results: Map<string, unknown>;
  readonly #entryAt: (path: string) => Entry;

  private constructor(root: string, prefix: string, issues: Issue[], results: Map<string, unknown>) {
    this.root = root;
    this.issues = issues;
    this.#prefix = prefix;
    this.#results = results;
    this.#entryAt = entriesUnder(root);
  }

  static open(dir: string): Folder {
    if (!existsSync(dir) || !statSync(dir).isDirectory()) {
      throw new TenonError("folder_not_found", `${dir} is not a folder.`, {
        fix: "Give the folder that holds the package.",
      });
    }
    return new Folder(realpathSync.native(dir), "", [], new Map());
  }

  /** A second package root inside this one, which shares its issues. */
  at(path: string): Folder | undefined {
    const { kind, real } = this.#entryAt(path);
    return kind === "folder" ? new Folder(real, this.#label(path), this.issues, this.#results) : undefined;
  }

  /** Whether anything has this name, even a link to nothing. */
  has(path: string): boolean {
    try {
      return lstatSync(join(this.root, path), { throwIfNoEntry: false }) !== undefined;
    } catch {
      return false;
    }
  }

  kindOf(path: string): EntryKind {
    return this.#entryAt(path).kind;
  }

  /** The names in a folder, sorted. One that is absent has none; anything else there is reported. */
  list(path: string): string[] {
    const kind = this.kindOf(path);
    if (kind === "missing") return [];
    if (kind === "outside") return this.#escapes(path) ?? [];
    if (kind !== "folder")
      return this.error(path, "not-a-folder", "This is not a folder.", "Make it one, or remove it.") ?? [];
    try {
      return readdirSync(join(this.root, path)).sort();
    } catch (error) {
      return this.error(path, "file-unreadable", messageOf(error), "Check its permissions.") ?? [];
    }
  }

  /** A file's text. Anything that stops it being read is reported, absence included. */
  source(path: string): Source | undefined {
    const { real } = this.#entryAt(path);
    return real === undefined
      ? this.#escapes(path)
      : readSource(real, { path: this.#label(path), issues: this.issues });
  }

  /** A file that holds one JSON object. */
  json(path: string): Field | undefined {
    const source = this.source(path);
    return source && parseJson(source)?.object();
  }

  /** Runs `read` once for each key, so that what several formats share is read and reported once. */
  once<Result>(key: string, read: () => Result): Result {
    if (!this.#results.has(key)) this.#results.set(key, read());
    return this.#results.get(key) as Result;
  }

  /** The issues so far, each once even if several formats found it, in the order of their files and lines. */
  findings(): Issue[] {
    const distinct = new Map(this.issues.map((issue) => [`${placeOf(issue)} ${issue.message}`, issue]));
    const byFile = (a: Issue, b: Issue): number => Number(a.path > b.path) - Number(a.path < b.path);
    return [...distinct.values()].sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
  }

  error(path: string, code: string, message: string, fix: string): undefined {
    this.issues.push({ path: this.#label(path), code, severity: "error", message, fix });
  }

  warn(path: string, code: string, message: string, fix: string): undefined {
    this.issues.push({ path: this.#label(path), code, severity: "warning", message, fix });
  }

  #escapes(path: string): undefined {
    this.error(
      path,
      "path-escapes",
      "This leads outside the package.",
      "Replace the link with a copy of what it points to.",
    );
  }

  #label(path: string): string {
    return posix.join(this.#prefix, path);
  }
}
