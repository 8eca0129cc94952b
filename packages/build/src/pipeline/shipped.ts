import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { type Component, componentsOf } from "@tenon/contract/package";
import { isInside } from "@tenon/formats/package/containment";
import { readProject } from "@tenon/formats/package/project";

const RESOURCE_FOLDERS = ["agents", "loops", "layouts", "bundles"];
/** These ship by being in the project. */
const SHIPPED_FOLDERS = ["skills", "references", "assets", ...RESOURCE_FOLDERS];
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs)$/;

export function isShipped(path: string): boolean {
  return SHIPPED_FOLDERS.includes(topOf(path));
}

/** A server that was not written for tenon may keep its own code in a folder such as agents/. */
export function foldersOfCode(dir: string): string[] {
  const holdsCode = (name: string) => readdirSync(join(dir, name)).some((file) => SOURCE_FILE.test(file));
  return RESOURCE_FOLDERS.filter((name) => isFolder(join(dir, name)) && holdsCode(name));
}

/** Checks the shipped folders, but for those in `except`, and copies them into staging. Adds each file to `reads`. */
export function ship(
  dir: string,
  stagingDir: string,
  reads: Set<string>,
  except: string[],
): { components: Component[]; issues: Issue[] } {
  const folders = SHIPPED_FOLDERS.filter((name) => !except.includes(name) && isFolder(join(dir, name)));
  const project = readProject(dir);
  const issues = [
    ...project.issues.filter(({ path }) => !except.includes(topOf(path))),
    ...copyShipped(dir, folders, reads, (path) => {
      const destination = project.destinationOf(path);
      return destination && join(stagingDir, destination);
    }),
  ];
  const skills = hasErrors(issues) ? [] : componentsOf(project, "skill");
  for (const { path, text } of skills) writeFileSync(join(stagingDir, path), text);
  return { components: project.components.filter(({ path }) => !except.includes(topOf(path))), issues };
}

/** A link becomes a copy. */
function copyShipped(
  dir: string,
  folders: string[],
  reads: Set<string>,
  destinationOf: (path: string) => string | undefined,
): Issue[] {
  const copy = (path: string, above: string[]): Issue[] => {
    const refusal = refusalOf(join(dir, path), dir, above);
    if (refusal) return [{ path, severity: "error", ...refusal }];
    if (holdsSecrets(basename(path))) return [{ path, ...secretLeftOut(path) }];
    const source = realpathSync(join(dir, path));
    if (statSync(source).isDirectory()) {
      const names = readdirSync(source).filter((name) => !isLitter(name));
      return names.sort().flatMap((name) => copy(`${path}/${name}`, [...above, source]));
    }
    reads.add(source);
    const destination = destinationOf(path);
    if (destination === undefined) return [];
    mkdirSync(dirname(destination), { recursive: true });
    return shipFile(source, destination, path);
  };
  return folders.flatMap((folder) => copy(folder, [dir]));
}

function topOf(path: string): string {
  return path.split("/", 1)[0] ?? "";
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function refusalOf(file: string, dir: string, above: string[]): Pick<Issue, "code" | "message" | "fix"> | undefined {
  if (!existsSync(file)) return { code: "link-broken", message: "This link leads nowhere.", fix: "Mend or remove it." };
  const source = realpathSync(file);
  if (!isInside(dir, source) || above.includes(source)) {
    const message = `This link leads ${above.includes(source) ? "to a folder that holds it" : "out of the project"}.`;
    return { code: "link-outside", message, fix: "Replace it with a copy of what should ship." };
  }
  const stats = statSync(source);
  if (stats.isFile() || stats.isDirectory()) return undefined;
  return { code: "special-file", message: "This is a socket, a pipe or a device.", fix: "Move it elsewhere." };
}

const BOM = "\xEF\xBB\xBF";
const SYSTEM_INTERPRETER = /^#!\s*\/(?:usr\/)?bin\//;

/** A script is shipped in the form that a Unix kernel can start, whichever system wrote it. Sealing makes it executable. */
function shipFile(source: string, to: string, path: string): Issue[] {
  if (!startOf(source).replace(BOM, "").startsWith("#!")) {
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

function startOf(file: string): string {
  const start = Buffer.alloc(BOM.length + "#!".length);
  const fd = openSync(file, "r");
  try {
    return start.toString("latin1", 0, readSync(fd, start));
  } finally {
    closeSync(fd);
  }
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
