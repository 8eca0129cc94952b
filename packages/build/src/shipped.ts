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
import type { Skill } from "@tenon/contract/package";
import { placeResources } from "@tenon/formats/compozy/placement";
import { skillsToShip } from "@tenon/formats/skills/ship";
import { holdsSecrets, isLitter, secretLeftOut } from "./litter.ts";
import { isInside } from "./place.ts";

/** These ship by being in the project. */
const SHIPPED_FOLDERS = ["skills", "references", "assets", "agents", "loops", "layouts", "bundles"];

const BOM = "\xEF\xBB\xBF";
const SYSTEM_INTERPRETER = /^#!\s*\/(?:usr\/)?bin\//;

export function isShipped(path: string): boolean {
  return SHIPPED_FOLDERS.includes(path.split("/", 1)[0] ?? "");
}

/** Checks the shipped folders and copies them into staging. Adds each file to `reads`. */
export function ship(dir: string, stagingDir: string, reads: Set<string>): { skills: Skill[]; issues: Issue[] } {
  const { skills, issues } = skillsToShip(dir);
  const placement = placeResources(dir);
  issues.push(
    ...placement.issues,
    ...copyShipped(dir, reads, (path) => join(stagingDir, placement.destinationOf(path))),
  );
  if (!hasErrors(issues)) for (const { path, text } of skills) writeFileSync(join(stagingDir, path), text);
  return { skills, issues };
}

/** A link becomes a copy. */
function copyShipped(dir: string, reads: Set<string>, destinationOf: (path: string) => string): Issue[] {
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
    mkdirSync(dirname(destinationOf(path)), { recursive: true });
    return copyFile(source, destinationOf(path), path);
  };
  const isFolder = (name: string) => statSync(join(dir, name), { throwIfNoEntry: false })?.isDirectory();
  return SHIPPED_FOLDERS.filter(isFolder).flatMap((folder) => copy(folder, [dir]));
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

/** A script is shipped in the form that a Unix kernel can start, whichever system wrote it. Sealing makes it executable. */
function copyFile(source: string, to: string, path: string): Issue[] {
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
