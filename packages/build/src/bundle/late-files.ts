import { existsSync, readdirSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join, posix, resolve } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { isInside } from "@tenon/formats/package/containment";
import { holdsSecrets, isLitter, secretLeftOut } from "../pipeline/shipped.ts";
import { placeAtOffset, relativeTo } from "../place.ts";
import type { Layout } from "./layout.ts";
import type { NamedPath } from "./named-paths.ts";
import { CODE_FILE } from "./plugin.ts";
import { asJavaScript, resolvedIn } from "./relocate.ts";
import type { Scan } from "./scan.ts";

export interface LateFile {
  source: string;
  /** Relative to the generation. */
  path: string;
  /** Code that will be run, as a worker is, and so needs a bundle of its own. */
  isProgram: boolean;
}

export interface LateLoads {
  files: LateFile[];
  /** What the module may load that could not be found. */
  gaps: Issue[];
}

const NEVER_CARRIED = new Set(["dist", "node_modules", ".git", ".tenon"]);
const USE_ASSETS = 'Name the file there, as in new URL("./x.txt", import.meta.url), or ship it in assets/.';

/** What one bundled module loads once it is running. */
export function lateLoadsOf(file: string, scan: Scan, layout: Layout): LateLoads {
  const gaps: Issue[] = [];
  const report = (offset: number, code: string, message: string, fix: string): void => {
    const place = placeAtOffset(relativeTo(layout.projectDir, file), scan.text, offset);
    gaps.push({ ...place, severity: "warning", code, message, fix });
  };
  const resolved = resolvedIn(file, scan);
  const files = resolved.map(({ target }) => lateFile(target, layout.pathOf(target), CODE_FILE.test(target)));
  for (const { start, specifier, asUrl } of scan.resolutions) {
    if (!asUrl || isBuiltin(specifier) || resolved.some((found) => found.start === start)) continue;
    const message = `${specifier} is missing, or is exported only to \`import\`, so the build cannot carry it.`;
    report(start, "file-not-carried", message, "Copy the file into assets/, and read it with ctx.asset().");
  }
  if (scan.startsItself) files.push(lateFile(file, layout.pathOf(file), true));
  const root = layout.owners.of(file)?.dir ?? layout.projectDir;
  const programsAt: number[] = [];

  const bases = scan.seeksFilesAt === undefined ? [] : basesOf(file, scan, root);
  for (const named of scan.namedPaths) {
    const { path, token } = named;
    const source = named.isBare ? undefined : findSource(named, named.isAnchored ? bases.slice(0, 1) : bases, root);
    if (source && holdsSecrets(basename(source))) {
      const { code, message, fix } = secretLeftOut(path);
      report(token.start, code, message, fix);
    } else if (source) {
      const to = posix.join(layout.rootOf(file), relativeTo(root, source));
      if (statSync(source).isDirectory()) files.push(...filesBelow(source, to));
      else files.push(lateFile(source, to, named.isJoined && !named.isRead && CODE_FILE.test(source)));
      if (files.at(-1)?.isProgram) programsAt.push(token.start);
    } else if (named.isAnchored && root === layout.projectDir && !isAncestor(file, path)) {
      const reason = existsSync(resolve(dirname(file), path)) ? "is outside what a build may carry" : "does not exist";
      const fix = "Put it in the project. Files that the extension writes belong in ctx.dataDir.";
      report(token.start, "file-not-carried", `${path} ${reason}, so the generation will not have it.`, fix);
    } else if (named.isBare && root === layout.projectDir && existsSync(join(root, path))) {
      const message = `${path} is looked for in the working directory, which under a host is not this project.`;
      report(token.start, "file-not-carried", message, USE_ASSETS);
    }
  }

  if (scan.seeksFilesAt !== undefined && files.length === 0 && gaps.length === 0) {
    const message = "This code looks for files beside itself, and the build cannot tell which.";
    report(scan.seeksFilesAt, "file-not-carried", message, USE_ASSETS);
  }
  for (const { start, end } of scan.computed) {
    if (programsAt.some((offset) => offset > start && offset < end)) continue;
    const fix = 'Write the name out, start it with "./", or list the package under "tenon.ship" in package.json.';
    report(start, "computed-import", "The name of this module is computed, so the build cannot bundle it.", fix);
  }
  return { files, gaps: gaps.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** The module's folder, and any above it that the module names, as in `root = join(__dirname, "..")`. */
function basesOf(file: string, scan: Scan, root: string): string[] {
  const above = scan.namedPaths.filter(({ path, isJoined }) => isJoined && isAncestor(file, path));
  return [dirname(file), ...above.map(({ path }) => resolve(dirname(file), path)).filter((dir) => isInside(root, dir))];
}

function isAncestor(file: string, path: string): boolean {
  return isInside(resolve(dirname(file), path), file);
}

function findSource({ path, isJoined }: NamedPath, bases: string[], root: string): string | undefined {
  for (const base of bases) {
    const named = resolve(base, path);
    if (!isInside(root, named) || isInside(named, base) || NEVER_CARRIED.has(relativeTo(root, named))) continue;
    // TypeScript calls a neighbour by the name that it will have once compiled.
    for (const source of isJoined ? [named, named.replace(/\.([cm]?)js$/, ".$1ts")] : [named]) {
      if (existsSync(source) && (isJoined || (statSync(source).isFile() && !CODE_FILE.test(source)))) return source;
    }
  }
  return undefined;
}

function lateFile(source: string, path: string, isProgram: boolean): LateFile {
  return { source, path: isProgram ? asJavaScript(path) : path, isProgram };
}

/** Links to files are followed; links to folders and installed packages are not. */
export function filesBelow(dir: string, path: string): LateFile[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (isLitter(name) || holdsSecrets(name) || name === "node_modules") return [];
    if (entry.isDirectory()) return filesBelow(join(dir, name), `${path}/${name}`);
    const isFile = existsSync(join(dir, name)) && statSync(join(dir, name)).isFile();
    return isFile ? [lateFile(join(dir, name), `${path}/${name}`, false)] : [];
  });
}
