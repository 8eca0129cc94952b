import { createRequire, isBuiltin } from "node:module";
import { posix } from "node:path";
import type { Layout } from "./layout.ts";
import type { Edit, Resolution } from "./requires.ts";
import type { Scan } from "./scan.ts";

export const LOCATION_MODULE = "tenon:location";

/** The module's text, changed so that it finds its files in the generation. Undefined when it needs no change. */
export function relocate(file: string, scan: Scan, layout: Layout, isEntry: boolean): string | undefined {
  const edits: Edit[] = resolvedIn(file, scan).map(({ start, end, target, asUrl }) => ({
    start,
    end,
    text: `${locationOf(asJavaScript(layout.pathOf(target)))}.${asUrl ? "url" : "filename"}`,
  }));
  edits.push(...scan.edits, ...scan.metas.map((span) => ({ ...span, text: "__tenonMeta" })));
  edits.push(...scan.mainChecks, ...scan.lazySchemas);
  for (const name of scan.fileNames) {
    const isCompiled = scan.namedPaths.some(
      ({ path, use }) => use !== "read" && path.endsWith(posix.basename(name.text)),
    );
    const text = asJavaScript(name.text);
    if (isCompiled && text !== name.text) edits.push({ ...name, text: JSON.stringify(text) });
  }
  if (knowsItsLocation(scan)) {
    const globals = scan.pathGlobals.map((name) => `,${name}=__tenonMeta.${name.slice(2)}`).join("");
    const text = `var __tenonMeta=/*@__PURE__*/${locationOf(asJavaScript(layout.pathOf(file)), isEntry)}${globals};`;
    edits.unshift({ start: scan.bodyStart, end: scan.bodyStart, text });
  }
  return edits.length === 0 ? undefined : applyEdits(scan.text, edits);
}

export function knowsItsLocation(scan: Scan): boolean {
  return scan.metas.length + scan.pathGlobals.length + scan.mainChecks.length > 0;
}

/** The files that the module's `require.resolve` calls name. One that names nothing throws later, as it would have. */
export function resolvedIn(file: string, scan: Scan): (Resolution & { target: string })[] {
  return scan.resolutions.flatMap((resolution) => {
    if (isBuiltin(resolution.specifier)) return [];
    try {
      return [{ ...resolution, target: createRequire(file).resolve(resolution.specifier) }];
    } catch {
      return [];
    }
  });
}

/** The name that a TypeScript file has once it is compiled. */
export function asJavaScript(path: string): string {
  return path.replace(/(?<!\.d)\.([cm]?)tsx?$/, ".$1js");
}

/**
 * The source of the module that stands in for `import.meta`, in the bundle at `outFile`. When the program was started
 * by `launchedAs`, its entry is made the main module, since many compare their location with `process.argv[1]`.
 */
export function locationModule(outFile: string, launchedAs: string, isEsm: boolean): string {
  const bundle = isEsm ? "fileURLToPath(import.meta.url)" : "__filename";
  return `import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
const root = join(${bundle}, ${JSON.stringify(posix.relative(outFile, "."))});
function wasLaunched() {
  try { return realpathSync(process.argv[1]) === join(root, ${JSON.stringify(launchedAs)}); } catch { return false; }
}
export function of(path, isEntry) {
  const filename = join(root, path), main = isEntry && wasLaunched();
  if (main) process.argv[1] = filename;
  const resolve = (specifier) => pathToFileURL(createRequire(filename).resolve(specifier)).href;
  return { filename, dirname: dirname(filename), url: pathToFileURL(filename).href, main, resolve };
}`;
}

function locationOf(path: string, isEntry = false): string {
  return `require("${LOCATION_MODULE}").of(${JSON.stringify(path)},${isEntry})`;
}

/** Of two edits that overlap, the one that starts first wins, and then the one listed first. */
export function applyEdits(text: string, edits: Edit[]): string {
  let result = "";
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < position) continue;
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}
