import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { startOf } from "@tenon/artifact/tree";
import type { Issue } from "@tenon/contract/issue";
import { componentsOf } from "@tenon/contract/package";
import { isInside } from "@tenon/formats/package/containment";
import type { Project } from "@tenon/formats/project/read";
import { relativeTo, stampOf } from "../place.ts";
import type { Staging } from "./staging.ts";

const RESOURCE_FOLDERS = ["agents", "loops", "layouts", "bundles"];
/** These ship by being in the project. */
const WHOLE_FOLDERS = ["skills", "references", "assets"];
const READ_FOLDERS = [...WHOLE_FOLDERS, ...RESOURCE_FOLDERS, "commands", "rules", "hosts"];
const MANIFESTS = /^(?:\.[\w-]*plugin|hooks|com\.github\.copilot)\/|^(?:plugin|\.?mcp|\.lsp|gemini-extension)\.json$/;
/** A plugin may keep its own code in dist/, beside its generations. */
const GENERATION_FOLDER = /^(?:gen-[0-9a-f]{64}|\.staging)/;
/** Where a link may lead to the rest of a monorepo. */
const SHAREABLE = /^(?:skills|references|assets|commands|rules)(?:\/|$)|^agents\/[^/]+\.md$/;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs)$/;

/** Whether a build looks at this path, whatever the project's language. */
export function isShipped(path: string): boolean {
  return READ_FOLDERS.includes(topOf(path)) || MANIFESTS.test(path);
}

/** A server that was not written for tenon may keep its own code in a folder such as agents/. */
export function foldersOfCode(dir: string): string[] {
  const holdsCode = (name: string) => readdirSync(join(dir, name)).some((file) => SOURCE_FILE.test(file));
  return [...RESOURCE_FOLDERS, "commands", "rules", "hosts"].filter(
    (name) => isFolder(join(dir, name)) && holdsCode(name),
  );
}

/** Whether the file ships with no need for anything to refer to it. */
export function shipsUnasked({ destinationOf }: Project, path: string): boolean {
  return WHOLE_FOLDERS.includes(topOf(path)) || destinationOf(path) !== path;
}

/** Where a project's links may lead: anywhere in it, or in the monorepo that lists it. */
export interface Reach {
  dir: string;
  monorepoRoot?: string;
}

export function mayLeadTo(path: string, source: string, { dir, monorepoRoot }: Reach): boolean {
  if (isInside(dir, source)) return true;
  if (!monorepoRoot || !SHAREABLE.test(path) || !isInside(monorepoRoot, source) || isInside(source, dir)) return false;
  return !relativeTo(monorepoRoot, source)
    .split("/")
    .some((name) => isLitter(name) || holdsSecrets(name));
}

/** Copies those files into staging, and adds each to `reads`. */
export function ship(project: Project, job: Reach, staging: Staging, reads: Set<string>): Issue[] {
  const { dir } = job;
  const folders = [...WHOLE_FOLDERS, ...RESOURCE_FOLDERS].filter(
    (name) => !project.except.includes(name) && isFolder(join(dir, name)),
  );
  // Each root gets its own text of these.
  const skills = new Set(componentsOf(project, "skill").map(({ path }) => path));
  const destinationOf = (path: string) =>
    shipsUnasked(project, path) && !skills.has(path) ? project.destinationOf(path) : undefined;
  for (const { path } of project.components) reads.add(join(dir, path));
  return copyShipped(job, folders, { staging, reads, destinationOf, isQuiet: project.isPlugin });
}

interface Copying {
  staging: Staging;
  reads: Set<string>;
  /** Its path in staging, which by default is the same. Undefined leaves a file out. */
  destinationOf?(path: string): string | undefined;
  /** Leaves out advice on scripts. */
  isQuiet: boolean;
}

/** Copies the files at or below `paths`. A link becomes a copy. */
export function copyShipped(reach: Reach, paths: string[], copying: Copying): Issue[] {
  const { staging, reads, destinationOf = (path) => path, isQuiet } = copying;
  return paths.flatMap((top) =>
    entriesAt(reach, top).flatMap(({ path, source, stats, refusal }) => {
      const destination = destinationOf(path);
      if (refusal) return [{ path, ...refusal }];
      reads.add(source);
      if (destination === undefined) return [];
      const advice = staging.place(destination, stampOf(source, stats), (to) => shipFile(source, to, path));
      return isQuiet ? [] : advice;
    }),
  );
}

/** The paths that copying `path` would come to. */
export function filesAt(dir: string, path: string): string[] {
  return entriesAt({ dir }, path).map((entry) => entry.path);
}

/** `above` holds the real folders on the way here. `real` is given when the entry is known to be no link. */
function entriesAt(
  reach: Reach,
  path: string,
  above: string[] = [reach.dir],
  real?: string,
): { path: string; source: string; stats?: Stats; refusal?: Omit<Issue, "path"> }[] {
  const file = join(reach.dir, path);
  const source = real ?? (existsSync(file) ? realpathSync(file) : undefined);
  const stats = source === undefined ? undefined : statSync(source, { throwIfNoEntry: false });
  const refused = (refusal: Refusal) => [{ path, source: path, refusal: { severity: "error" as const, ...refusal } }];
  if (source === undefined || !stats)
    return refused({ code: "link-broken", message: "This link leads nowhere.", fix: "Mend or remove it." });
  const refusal = refusalOf(path, source, stats, reach, above);
  if (refusal) return refused(refusal);
  if (holdsSecrets(basename(path))) return [{ path, source: path, refusal: secretLeftOut(path) }];
  if (!stats.isDirectory()) return [{ path, source, stats }];
  return readdirSync(source, { withFileTypes: true })
    .filter(({ name }) => !isLitter(name) && !GENERATION_FOLDER.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const known = entry.isSymbolicLink() ? undefined : join(source, entry.name);
      return entriesAt(reach, `${path}/${entry.name}`, [...above, source], known);
    });
}

function topOf(path: string): string {
  return path.split("/", 1)[0] ?? "";
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

type Refusal = Pick<Issue, "code" | "message" | "fix">;

function refusalOf(path: string, source: string, stats: Stats, reach: Reach, above: string[]): Refusal | undefined {
  if (!mayLeadTo(path, source, reach) || above.includes(source)) {
    const outside =
      reach.monorepoRoot && SHAREABLE.test(path) ? "to nothing that the monorepo may share" : "out of the project";
    const message = `This link leads ${above.includes(source) ? "to a folder that holds it" : outside}.`;
    return { code: "link-outside", message, fix: "Replace it with a copy of what should ship." };
  }
  if (stats.isFile() || stats.isDirectory()) return undefined;
  return { code: "special-file", message: "This is a socket, a pipe or a device.", fix: "Move it elsewhere." };
}

const BOM = "\xEF\xBB\xBF";
const SYSTEM_INTERPRETER = /^#!\s*\/(?:usr\/)?bin\//;

/** A script is shipped in the form that a Unix kernel can start, whichever system wrote it. Sealing makes it executable. */
function shipFile(source: string, to: string, path: string): Issue[] {
  if (
    !startOf(source, BOM.length + "#!".length)
      .replace(BOM, "")
      .startsWith("#!")
  ) {
    copyFileSync(source, to);
    // A read-only copy could not be replaced or, on Windows, removed.
    chmodSync(to, statSync(to).mode | 0o200);
    if (!path.endsWith(".sh") || !path.includes("/scripts/")) return [];
    const message = "This script has no #! line, so it cannot be run by its name.";
    return [
      {
        path,
        line: 1,
        column: 1,
        severity: "warning",
        code: "script-not-portable",
        message,
        fix: "Start it with #!/bin/sh.",
      },
    ];
  }
  const script = readFileSync(source, "latin1").replace(/^\xEF\xBB\xBF/, "");
  const [firstLine = ""] = script.split("\n", 1);
  writeFileSync(to, firstLine.endsWith("\r") ? script.replaceAll("\r\n", "\n") : script, "latin1");
  if (SYSTEM_INTERPRETER.test(firstLine)) return [];
  const interpreter = /^#!\s*(\S*)/.exec(firstLine)?.[1] ?? "";
  const place = { path, line: 1, column: 3, source_line: firstLine.trimEnd() };
  const message = `The script is run by ${interpreter}, which other machines may not have there.`;
  return [
    {
      ...place,
      severity: "warning",
      code: "script-not-portable",
      message,
      fix: `Write #!/usr/bin/env ${basename(interpreter)}.`,
    },
  ];
}

const LITTER = /^(?:\.#.*|#.*#|.*~|\..*\.sw[a-p]|4913|\.DS_Store|\._.*|Thumbs\.db|.*___jb_\w+___|\.goutputstream-.*)$/s;
const TOOL_FOLDERS = new Set([".git", ".hg", ".svn", ".tenon", ".venv", "__pycache__"]);

/** What editors, file managers and version control leave among an author's files. It is never shipped or watched. */
export function isLitter(name: string): boolean {
  return LITTER.test(name) || TOOL_FOLDERS.has(name);
}

/** Files that by convention hold secrets, which must never reach a generation. */
export function holdsSecrets(name: string): boolean {
  return /^(?:\.env(?!\.(?:example|sample|template)$)(?:\..+)?|\.npmrc|\.netrc)$/.test(name);
}

export function secretLeftOut(path: string): Omit<Issue, "path"> {
  const message = `${path} may hold secrets, so it is left out of the generation.`;
  return { severity: "warning", code: "secret-not-carried", message, fix: "Declare its values under `settings`." };
}
