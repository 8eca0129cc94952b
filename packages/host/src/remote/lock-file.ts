import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { writeFileAtomic } from "@tenon/artifact/atomic-file";
import { isLocalPath, isRefName } from "@tenon/artifact/git";
import { endpointOf } from "@tenon/artifact/github/endpoint";
import { type PackageSource, parseSource, sourceText } from "@tenon/artifact/sources/source";
import { byUtf8 } from "@tenon/contract/canonical-json";
import { isTenonError, TenonError } from "@tenon/contract/error";
import type { Field } from "@tenon/formats/documents/field";
import { load, refuseErrors } from "@tenon/formats/documents/load";
import { encodeToml, parseToml } from "@tenon/formats/documents/toml";
import { isInside } from "@tenon/formats/package/containment";

const LOCK_FORMAT = 1;
const MAX_ENTRIES = 1000;

/**
 * git leaves the last lines that two sides share outside a conflict, so keeping both would give them to one entry only.
 * The hash is never shared. The agents are away from what an update changes, so that the two merge.
 */
const KEY_ORDER = ["agents", "scope", "source", "subdir", "plugin", "asset", "revision", "version", "hash"] as const;

export interface LockEntry {
  /** As `install` takes it, with a path relative to the workspace. */
  source: string;
  subdir?: string;
  plugin?: string;
  asset?: string;
  /** The tag or commit that had these bytes. */
  revision?: string;
  /** For people to read. The hash decides. */
  version?: string;
  hash: string;
  agents?: string[];
  scope?: string;
}

export function lockPath(workspace: string): string {
  return join(workspace, "tenon.lock");
}

/** By name. Empty where the workspace has no lock. */
export function readLock(workspace: string): Map<string, LockEntry> {
  const file = lockPath(workspace);
  if (!existsSync(file)) return new Map();
  const top = parsed(file);
  const format = top.get("format").required("format = 1").integer() ?? LOCK_FORMAT;
  if (format > LOCK_FORMAT) {
    const message = `${file} has format ${format}, and this tenon reads up to ${LOCK_FORMAT}.`;
    throw new TenonError("state_too_new", message, { fix: "Upgrade tenon." });
  }
  const entries = top.get("extensions").entries();
  if (entries.length > MAX_ENTRIES) {
    throw new TenonError("lock_invalid", `${file} has more than ${MAX_ENTRIES} entries.`, { fix: "Remove some." });
  }
  const lock = new Map(entries.map(([name, field]) => [name, entryIn(field)]));
  refuseErrors(top);
  return lock;
}

function parsed(file: string): Field {
  try {
    return load(file, parseToml);
  } catch (cause) {
    const line = isTenonError(cause) && cause.issues?.[0]?.line;
    if (!line || !readFileSync(file, "utf8").split("\n")[line - 1]?.startsWith("<<<<<<<")) throw cause;
    throw new TenonError("lock_invalid", `${file} has a merge conflict at line ${line}.`, {
      fix: "Where the sides add different extensions, keep both. Where they differ about one, keep one side whole.",
      cause,
    });
  }
}

function entryIn(field: Field): LockEntry {
  const text = (key: string) => field.get(key).string();
  const [source = "", hash = ""] = [field.get("source").filled(), field.get("hash").filled()];
  const [subdir, plugin, asset, revision, version, scope] = [
    "subdir",
    "plugin",
    "asset",
    "revision",
    "version",
    "scope",
  ].map(text);
  return { source, subdir, plugin, asset, revision, version, hash, agents: field.get("agents").strings(), scope };
}

/** A table for each extension, in order and with no commas between them, so that git merges changes to different ones. */
export function writeLock(workspace: string, lock: Map<string, LockEntry>): void {
  const tables = [...lock]
    .sort(([a], [b]) => byUtf8(a, b))
    .map(([name, entry]) => {
      const filled = KEY_ORDER.flatMap((key) => (entry[key]?.length ? [[key, entry[key]]] : []));
      return encodeToml({ extensions: { [name]: Object.fromEntries(filled) } });
    });
  const head = `# Written by tenon. \`tenon install\` installs exactly these.\nformat = ${LOCK_FORMAT}\n`;
  writeFileAtomic(lockPath(workspace), [head, ...tables].join("\n"));
}

/** Refuses a path that another clone would not have. A GitHub server's address is left to each user, whose token goes there. */
export function portable(
  source: PackageSource,
  workspace: string,
): Pick<LockEntry, "source" | "subdir" | "plugin" | "asset"> {
  const { subdir, plugin } = source;
  const within = (path: string): string => {
    if (isInside(workspace, path)) return `./${relative(workspace, path).replaceAll(sep, "/")}`;
    throw new TenonError("lock_invalid", `${path} is outside the workspace, so another clone would not have it.`, {
      fix: `Move it into ${workspace}, or publish it and install it from there.`,
    });
  };
  if ("path" in source) return { source: within(source.path), subdir, plugin };
  const url = source.kind === "git" ? source.url.replace(/^file:\/\//i, "") : undefined;
  const address = url && isLocalPath(url) ? { ...source, url: within(url) } : source;
  const asset = source.kind === "github" ? source.asset : undefined;
  return { source: sourceText({ ...address, subdir: undefined, plugin: undefined }), subdir, plugin, asset };
}

export function sourceOf(entry: LockEntry, workspace: string): PackageSource {
  const { subdir, plugin, asset, revision } = entry;
  if (revision !== undefined && !isRefName(revision)) {
    throw new TenonError("lock_invalid", `"${revision}" in ${lockPath(workspace)} is not a tag or a commit.`, {
      fix: "Install the extension again with --save.",
    });
  }
  const source = {
    ...parseSource(entry.source, { cwd: workspace, api: () => endpointOf(process.env).api, subdir, asset }),
    plugin,
  };
  // A lock is someone else's text, so it may name only what --save would have written.
  portable(source, workspace);
  return source;
}
