import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, join, posix, resolve } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { isInside } from "@tenon/formats/package/containment";
import { getTsconfig } from "get-tsconfig";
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

/** A way in which a module may not work from a bundle. */
export interface Gap {
  issue: Issue;
  /**
   * Shipping the module's package whole mends an `unsure` gap, and is safer for a `risky` one, which a bundle mostly
   * gets right. A `lasting` one stays however the code is shipped.
   */
  kind: "unsure" | "risky" | "lasting";
  /** A file of the package in question, when that is not the module's own. */
  file?: string;
}

type Report = (
  kind: Gap["kind"],
  offset: number,
  finding: Pick<Issue, "code" | "message" | "fix">,
  file?: string,
) => void;

const GAPS_TOLD = 10;
const GENERATION = /^(?:gen-[0-9a-f]{64}|\.staging-.*)$/;
const NEVER_CARRIED = new Set(["dist", "node_modules", ".git", ".tenon"]);
const USE_ASSETS = 'Name the file there, as in new URL("./x.txt", import.meta.url), or ship it in assets/.';
const OTHER_SCRIPT = /\.(?:sh|bash|py|rb|pl|ps1)$/;
const LOADS_DOTENV = /["']@?dotenv[\w/-]*["']|\bloadEnvFile\(/;

/** What one bundled module loads once it is running. */
export function lateLoadsOf(file: string, scan: Scan, layout: Layout): { files: LateFile[]; gaps: Gap[] } {
  const gaps: Gap[] = [];
  const report: Report = (kind, offset, finding, target) => {
    // A module that is itself a bundle has hundreds.
    const alike = gaps.filter((gap) => gap.kind === kind);
    if (!target && (alike.length >= GAPS_TOLD || alike.some(({ issue }) => issue.message === finding.message))) return;
    const place = placeAtOffset(relativeTo(layout.projectDir, file), scan.text, offset);
    gaps.push({ kind, file: target, issue: { ...place, severity: "warning", ...finding } });
  };
  const files = [
    ...resolvedFiles(file, scan, layout, report),
    ...scan.namedPaths.flatMap((named) => namedFiles(named, file, scan, layout, report)),
  ];
  for (const { start, end } of scan.computed) {
    const named = scan.namedPaths.find((used) => used.start > start && used.start < end)?.path ?? "";
    // It is carried, and Node's own `require` finds it.
    if (named.endsWith(".json")) continue;
    const fix = 'Write the name out, start it with "./", or list the package under "tenon.ship" in package.json.';
    const message = "The name of this module is computed, so the build cannot bundle it.";
    report(CODE_FILE.test(named) ? "risky" : "unsure", start, { code: "computed-import", message, fix });
  }
  if (scan.findsBundleAt !== undefined) {
    const message = "This gives the bundle's path, and the module's files do not lie beside that.";
    report("unsure", scan.findsBundleAt, {
      code: "not-bundled-alike",
      message,
      fix: "Use __dirname or import.meta.url.",
    });
  }
  if (!layout.owners.of(file)) reportOwnForms(file, scan, layout.projectDir, report);
  return { files, gaps: gaps.sort((a, b) => (a.issue.line ?? 0) - (b.issue.line ?? 0)) };
}

function resolvedFiles(file: string, scan: Scan, layout: Layout, report: Report): LateFile[] {
  const resolved = resolvedIn(file, scan);
  for (const { start, specifier, asUrl } of scan.resolutions) {
    const target = resolved.find((found) => found.start === start)?.target;
    // Code asks for a package.json in order to find the folder around it.
    if (target && (CODE_FILE.test(target) || (basename(target) === "package.json" && layout.owners.of(target)))) {
      report("risky", start, notCarried(`The path of ${specifier} is asked for, in order to load it later.`), target);
    } else if (!target && asUrl && !isBuiltin(specifier)) {
      const message = `${specifier} is missing, or is exported only to \`import\`, so the build cannot carry it.`;
      report("unsure", start, notCarried(message, "Copy the file into assets/, and read it with ctx.asset()."));
    }
  }
  return resolved.map(({ target }) => lateFile(target, layout.pathOf(target), CODE_FILE.test(target)));
}

function namedFiles(
  { path, start, use }: NamedPath,
  file: string,
  scan: Scan,
  layout: Layout,
  report: Report,
): LateFile[] {
  const root = layout.owners.of(file)?.dir ?? layout.projectDir;
  const named = resolve(root, path);
  const shown = relativeTo(root, named);
  const carry = (source: string, isProgram: boolean): LateFile[] => {
    const to = posix.join(layout.rootOf(file), relativeTo(root, source));
    return statSync(source).isDirectory() ? filesBelow(source, to) : [lateFile(source, to, isProgram)];
  };
  // TypeScript calls a neighbour by the name that it will have once compiled, and Node adds an extension.
  const source = [named, named.replace(/\.([cm]?)js$/, ".$1ts"), `${named}.js`].find((candidate) =>
    existsSync(candidate),
  );

  if (!isAbsolute(path)) {
    const message = `${shown} is looked for in the working directory, which under a host is not this project.`;
    if (source && !isInside(named, root)) report("lasting", start, notCarried(message));
  } else if (named === file ? use === "other" : isInside(named, file)) {
    report("unsure", start, notCarried("This code looks for files beside itself, and the build cannot tell which."));
    const mentioned = scan.fileNames.map(({ text }) => resolve(named === file ? dirname(file) : named, text));
    const isData = (other: string) => isInside(root, other) && !CODE_FILE.test(other) && !holdsSecrets(basename(other));
    return mentioned.filter((other) => isData(other) && existsSync(other)).flatMap((other) => carry(other, false));
  } else if (holdsSecrets(basename(named))) {
    if (source) report("lasting", start, secretLeftOut(shown));
  } else if (!source || !isInside(root, named) || NEVER_CARRIED.has(shown)) {
    const message = `${shown} ${source ? "is outside what a build may carry" : "does not exist"}, so the generation will not have it.`;
    const fix = "Put it in the project. Files that the extension writes belong in ctx.dataDir.";
    report(
      root === layout.projectDir && !isInside(root, named) ? "lasting" : "unsure",
      start,
      notCarried(message, fix),
    );
  } else {
    const files = carry(source, use !== "read" && CODE_FILE.test(source));
    const mayRun = files.some((late) => late.isProgram || (late.source !== source && CODE_FILE.test(late.source)));
    if (mayRun) report("risky", start, notCarried(`${shown} holds code that is loaded by its path.`));
    if (use !== "read" && OTHER_SCRIPT.test(source)) {
      const message = `${shown} is carried, but the build cannot tell which files that script needs.`;
      report(
        "unsure",
        start,
        notCarried(message, "If it needs any, put them all in assets/, and find it with ctx.asset()."),
      );
    }
    return files;
  }
  return [];
}

/** What works where the author runs it, and not from a bundle. */
function reportOwnForms(file: string, scan: Scan, projectDir: string, report: Report): void {
  const dotenvAt = scan.text.search(LOADS_DOTENV);
  if (dotenvAt >= 0 && existsSync(join(projectDir, ".env"))) report("lasting", dotenvAt, secretLeftOut(".env"));
  if (scan.decoratorAt !== undefined && getTsconfig(dirname(file))?.config.compilerOptions?.emitDecoratorMetadata) {
    report("lasting", scan.decoratorAt, {
      code: "not-bundled-alike",
      message: "tsconfig.json sets emitDecoratorMetadata, which the bundler cannot follow: decorators get no types.",
      fix: "Give each decorator its type, as in @inject(Store), or compile this code with tsc first and import the output.",
    });
  }
  if (scan.sendsFunctionAt === undefined) return;
  report("unsure", scan.sendsFunctionAt, {
    code: "not-bundled-alike",
    message:
      "This function is passed on as text, and once bundled, its inner functions need a helper that stays behind.",
    fix: "Pass the code as a string, or give the function no named function or class inside it.",
  });
}

function notCarried(message: string, fix = USE_ASSETS): Pick<Issue, "code" | "message" | "fix"> {
  return { code: "file-not-carried", message, fix };
}

function lateFile(source: string, path: string, isProgram: boolean): LateFile {
  return { source, path: isProgram ? asJavaScript(path) : path, isProgram };
}

/** Leaves out installed packages, earlier builds, and links to folders that loop or lead out of the first `dir`. */
export function filesBelow(dir: string, path: string, above: string[] = []): LateFile[] {
  const real = realpathSync(dir);
  if (above.includes(real) || !isInside(above[0] ?? real, real)) return [];
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (isLitter(name) || holdsSecrets(name) || name === "node_modules" || GENERATION.test(name)) return [];
    const source = join(dir, name);
    const kind = entry.isSymbolicLink() && existsSync(source) ? statSync(source) : entry;
    if (kind.isDirectory()) return filesBelow(source, `${path}/${name}`, [...above, real]);
    return kind.isFile() ? [lateFile(source, `${path}/${name}`, false)] : [];
  });
}
