import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { messageOf, TenonError } from "@tenon/contract/error";
import { type Issue, placeOf } from "@tenon/contract/issue";
import type { Fields } from "@tenon/contract/json";
import { NESTING_LEVELS } from "@tenon/contract/limits";
import type { Unread } from "@tenon/contract/package";
import type { Field } from "../documents/field.ts";
import { parseJson } from "../documents/json.ts";
import { readSourceText } from "../documents/load.ts";
import type { SourceText } from "../documents/source.ts";
import { parseToml } from "../documents/toml.ts";
import { type EntryKind, entriesUnder, type PathEntry } from "./containment.ts";

/** These keys only label a file or an entry. */
const LABELS = new Set<unknown>(["$schema", "description", "version"]);

/** What a reader sets aside, as it was written, for a build to give back to the same host. */
export interface Kept {
  /** Files and folders. */
  paths: string[];
  /** The JSON files that were read. */
  sources: string[];
  /** Members of the JSON file that a generation has at `path`. */
  documents: { part: "servers" | "hooks" | "rest"; path: string; members: Fields }[];
}

/** A package root being read. It never reads outside itself, and gathers what is wrong in `issues`. */
export class Folder {
  /** Absolute, with links resolved. */
  readonly root: string;
  readonly issues: Issue[];
  /** A build reads it, and can mend what a strict host would skip, but not what no host can read. */
  isProject = false;
  /** This folder's path in issues. */
  readonly #prefix: string;
  readonly #results: Map<string, unknown>;
  readonly #entryAt: (path: string) => PathEntry;
  readonly #manifests = new Map<string, Field>();
  readonly #left: Unread[] = [];
  readonly #assumed = new Map<string, Field>();
  #kept: Omit<Kept, "sources"> = { paths: [], documents: [] };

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
    return kind === "folder" ? new Folder(real, this.label(path), this.issues, this.#results) : undefined;
  }

  /** Takes `manifest` for the file at `path`, as a host does for a plugin that only a marketplace describes. */
  assume(path: string, manifest: Field): void {
    this.#assumed.set(path, manifest);
  }

  /** Whether anything has this name, even a link to nothing. */
  has(path: string): boolean {
    if (this.#assumed.has(path)) return true;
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
  source(path: string): SourceText | undefined {
    const { real } = this.#entryAt(path);
    return real === undefined
      ? this.#escapes(path)
      : readSourceText(real, { path: this.label(path), issues: this.issues });
  }

  /** The files at or under `root` whose names match. What lies beside a file named `leaf` is its own, and is passed over. */
  find(root: string, name: RegExp, leaf?: string, hiddenToo: boolean = false): string[] {
    const visited = new Set<string>();
    const walk = (path: string, depth: number): string[] => {
      const { kind, real } = this.#entryAt(path);
      if (kind !== "folder") return kind !== "missing" && name.test(posix.basename(path)) ? [path] : [];
      if (visited.has(real) || depth > NESTING_LEVELS) return [];
      visited.add(real);
      const children = this.list(path).filter((child) => hiddenToo || !child.startsWith("."));
      const searched = leaf && depth > 0 && children.includes(leaf) ? [leaf] : children;
      return searched.flatMap((child) => walk(posix.join(path, child), depth + 1));
    };
    return walk(root, 0);
  }

  /** A file that holds one object: TOML if it is named so, else JSON. */
  document(path: string): Field | undefined {
    const source = this.source(path);
    return source && (path.endsWith(".toml") ? parseToml : parseJson)(source)?.object();
  }

  /** The same, for a file that a host acts on: each key that the reader never asks for counts as unread. */
  manifest(path: string): Field | undefined {
    const document = this.#manifests.get(path) ?? this.#assumed.get(path) ?? this.document(path);
    if (document) this.#manifests.set(path, document);
    return document;
  }

  /** Notes a file or a manifest's value that the host may use, and that a Package has no place for. */
  leave(part: string | Field, what: string): undefined {
    if (typeof part === "string") this.#left.push({ path: part, what });
    else this.#left.push({ path: this.relative(part.source.path), key: part.takeWhole().name, what });
  }

  /** The same for a file or folder that a build gives to that host alone. */
  keep(path: string, what: string): void {
    this.leave(path, what);
    this.#kept.paths.push(path);
  }

  keepIn(path: string, part: Kept["documents"][number]["part"], members: Fields): void {
    this.#kept.documents.push({ path, part, members });
  }

  /** All that has been set aside since the last call. It comes before `takeUnread`. */
  takeKept(): Kept {
    const kept = {
      ...this.#kept,
      sources: [...this.#manifests.values()].map(({ source }) => this.relative(source.path)),
    };
    this.#kept = { paths: [], documents: [] };
    return kept;
  }

  /** All that has been left since the last call. */
  takeUnread(): Unread[] {
    const unasked = [...this.#manifests.values()].flatMap((document) => document.unasked());
    for (const field of unasked) if (!LABELS.has(field.path.at(-1))) this.leave(field, "other keys");
    this.#manifests.clear();
    return this.#left.splice(0);
  }

  /** Runs `read` once for each key, so that what several formats share is read and reported once. */
  once<Result>(key: string, read: () => Result): Result {
    if (!this.#results.has(key)) this.#results.set(key, read());
    return this.#results.get(key) as Result;
  }

  /** The issues so far, each once even if several formats found it, in the order of their files and lines. */
  findings(): Issue[] {
    // What one host refuses and another tolerates is an error.
    const errorsLast = this.issues.toSorted((a, b) => Number(a.severity === "error") - Number(b.severity === "error"));
    const distinct = new Map(errorsLast.map((issue) => [`${placeOf(issue)} ${issue.message}`, issue]));
    const byFile = (a: Issue, b: Issue): number => Number(a.path > b.path) - Number(a.path < b.path);
    return [...distinct.values()].sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
  }

  error(path: string, code: string, message: string, fix: string): undefined {
    this.issues.push({ path: this.label(path), code, severity: "error", message, fix });
  }

  warn(path: string, code: string, message: string, fix: string): undefined {
    this.issues.push({ path: this.label(path), code, severity: "warning", message, fix });
  }

  /** The plain form of `path`, which `field` gives, if that is in the package. */
  pathIn(
    field: Field,
    path: string | undefined = field.string(),
    ifMissing: "error" | "warn" = "error",
  ): string | undefined {
    if (path === undefined) return undefined;
    const kind = /^([/\\]|[a-z]:)/i.test(path) ? "outside" : this.kindOf(path);
    if (kind === "missing")
      return field[ifMissing]("path-missing", `"${path}" is not in the package.`, "Add the file, or correct the path.");
    if (kind !== "outside") return posix.join(path, ".").replace(/\/$/, "");
    const fix = "Move it inside, and give a relative path.";
    return field.error("path-escapes", `"${path}" leads outside the package.`, fix);
  }

  #escapes(path: string): undefined {
    const fix = "Replace the link with a copy of what it points to.";
    this.error(path, "path-escapes", "This leads outside the package.", fix);
  }

  /** The reverse of a path in an issue: from this root. */
  relative(label: string): string {
    return posix.relative(this.#prefix, label);
  }

  /** A path from this root, as an issue gives it. */
  label(path: string): string {
    return posix.join(this.#prefix, path);
  }
}
