import { isBuiltin } from "node:module";
import { dirname, extname, join, posix } from "node:path";
import type { Loader, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from "esbuild";
import { distDir, packageDir } from "../own-files.ts";
import { asyncEntry, EXTERNAL_MARK } from "./async-body.ts";
import type { Layout } from "./layout.ts";
import { findInstalled, packageNameIn } from "./packages.ts";
import { LOCATION_MODULE, locationModule, relocate } from "./relocate.ts";
import { EVERY_MEMBER, type Scan, type Scans, ZOD_SPECIFIER } from "./scan.ts";

export const CODE_FILE: RegExp = /\.(?:[cm]?[jt]s|[jt]sx)$/;

/** One bundle to make. */
export interface Unit {
  entry: string;
  /** Relative to the generation. */
  outFile: string;
  /** What a host starts, when that is a stub in front of `outFile`. */
  launchedAs: string;
  /** `async` is CommonJS that exports a promise, for a top-level `await` or a package that Node must import. */
  format: "cjs" | "esm" | "async";
  layout: Layout;
  /** Specifiers that may resolve to nothing. Loading one then throws, as it does under Node. */
  missing?: string[];
}

/** One entry point of one copy of Zod, and what is used of it. */
export interface ZodUse {
  /** Names it inside the chunk, such as `zod/v4@4.1.0`. */
  key: string;
  file: string;
  members: Set<string>;
}

/** What one run of esbuild came across. */
export interface Seen {
  scans: Map<string, Scan>;
  /** The modules that esbuild could not have been left to read by itself. */
  handled: Set<string>;
  zod: Map<string, ZodUse>;
  /** Addons that are loaded by name, each with the module that loads it. */
  addons: Map<string, string>;
}

/** By specifier and importing folder. */
type ZodsFound = Map<string, Promise<Omit<ZodUse, "members">>>;

export const ASYNC_ENTRY = "tenon:entry";
/** A `bin` often has no extension. */
const SCANNED_FILE = new RegExp(`${CODE_FILE.source}|[\\\\/][^.\\\\/]+$`);
const SDK_FILE = join(distDir, "index.js");
/** Marks a Zod that is loaded when a member is first read, so that a hook which reads none does not wait for it. */
const ON_FIRST_USE = "#lazy";
const SKIP = Symbol("resolved by esbuild");

export function zodChunkOf(outFile: string): string {
  return outFile.replace(/\.[cm]?js$/, ".zod.cjs");
}

export interface ModuleHandling {
  scans: Scans;
  /** A debugger stops at the entry's first line, by when it has the map and can bind its breakpoints. */
  pauses: boolean;
  /** The only modules to look at. Each costs a call from esbuild, which is most of a rebuild's time. */
  only?: string[];
}

/** Whether the plugin looks at this module, unless told otherwise. */
export function isScanned(path: string): boolean {
  return SCANNED_FILE.test(path) && path !== SDK_FILE;
}

/** Scans a module into `seen`. Gives its text if that must change. */
export function handleModule(
  path: string,
  unit: Unit,
  seen: Seen,
  { scans, pauses }: ModuleHandling,
): string | undefined {
  const scan = scans.of(path, !unit.layout.owners.of(path));
  seen.scans.set(path, scan);
  let contents = relocate(path, scan, unit.layout, path === unit.entry);
  if (pauses && path === unit.entry) contents = (contents ?? scan.text).replace(/^(?:#!.*\n)?/, "$&debugger;");
  if (contents !== undefined || scan.zodMembers.size > 0) seen.handled.add(path);
  return contents;
}

/** Fills `seen` anew on every run. `unit.layout` may be replaced between runs. */
export function tenonPlugin(unit: Unit, seen: Seen, options: ModuleHandling): Plugin {
  const exact = options.only?.map((path) => path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const zodsFound: ZodsFound = new Map();
  return {
    name: "tenon",
    setup(build) {
      build.onStart(() => {
        zodsFound.clear();
        Object.assign(seen, { scans: new Map(), handled: new Set(), zod: new Map(), addons: new Map() });
      });
      // The SDK must match the runtime that ships beside it, whichever version the project has installed.
      build.onResolve({ filter: /^tenon$/ }, () => ({ path: SDK_FILE, sideEffects: false }));
      build.onResolve({ filter: /^tenon:/ }, ({ path }) =>
        path === LOCATION_MODULE || path === ASYNC_ENTRY
          ? { path, namespace: "tenon" }
          : { path: path.slice("tenon:".length), external: true },
      );
      if (unit.layout.whole.length > 0) {
        build.onResolve({ filter: /^[^./]/ }, (args) => resolveExternal(args, unit));
      }
      build.onResolve({ filter: ZOD_SPECIFIER }, (args) => resolveZod(build, args, seen, zodsFound));
      build.onResolve({ filter: /\.node$/ }, (args) => resolveAddon(build, args, unit, seen));
      if (unit.missing) build.onResolve({ filter: /./ }, (args) => resolveMissing(build, args, unit));

      build.onLoad({ filter: /./, namespace: "tenon" }, ({ path }) => ({
        contents:
          path === ASYNC_ENTRY
            ? asyncEntry(unit.entry)
            : locationModule(unit.outFile, unit.launchedAs, unit.format === "esm"),
        resolveDir: unit.layout.projectDir,
      }));
      build.onLoad({ filter: /./, namespace: "missing" }, ({ path, suffix }) => {
        const error = JSON.stringify({ message: `Cannot find module '${path}'`, code: suffix.slice(1) });
        return { contents: `module.exports={};throw Object.assign(new Error,${error})` };
      });
      build.onLoad({ filter: /./, namespace: "zod" }, ({ path, suffix }) => {
        const chunk = `tenon:./${posix.basename(zodChunkOf(unit.outFile))}`;
        const zod = `require(${JSON.stringify(chunk)})[${JSON.stringify(path)}]`;
        // As a prototype, which esbuild's interop keeps, and which only a module that lists the members would notice.
        const lazy = `Object.create(new Proxy({},{get:(_,name)=>(zod??=${zod})[name]}),{__esModule:{value:false}})`;
        return { contents: suffix === ON_FIRST_USE ? `let zod;module.exports=${lazy}` : `module.exports=${zod}` };
      });
      build.onLoad({ filter: /\.node$/, namespace: "file" }, ({ path }) => {
        seen.addons.set(path, path);
        return { contents: "" };
      });
      build.onLoad(
        { filter: exact ? new RegExp(`^(?:${exact.join("|")})$`) : SCANNED_FILE, namespace: "file" },
        ({ path }) => {
          const contents = isScanned(path) ? handleModule(path, unit, seen, options) : undefined;
          return contents === undefined ? undefined : { contents, loader: loaderOf(path) };
        },
      );
    },
  };
}

async function resolveZod(
  build: PluginBuild,
  args: OnResolveArgs,
  seen: Seen,
  found: ZodsFound,
): Promise<OnResolveResult | undefined> {
  const { path, resolveDir, importer, pluginData } = args;
  if (pluginData === SKIP) return undefined;
  const finding = found.get(`${path} ${resolveDir}`) ?? findZod(build, path, resolveDir);
  found.set(`${path} ${resolveDir}`, finding);
  const { key, file } = await finding;
  if (!file) return { errors: [{ text: `Could not resolve "${path}"` }] };
  const use = seen.zod.get(key) ?? { key, file, members: new Set() };
  seen.zod.set(key, use);
  const members = seen.scans.get(importer)?.zodMembers.get(path) ?? [EVERY_MEMBER];
  for (const member of members) use.members.add(member);
  return { path: key, namespace: "zod", suffix: members.includes(EVERY_MEMBER) ? undefined : ON_FIRST_USE };
}

/** The importer's own Zod, else the one that came with tenon, so that a new project builds with nothing installed. */
async function findZod(build: PluginBuild, specifier: string, fromDir: string): Promise<Omit<ZodUse, "members">> {
  const zod = findInstalled("zod", fromDir) ?? findInstalled("zod", packageDir);
  // From inside the package, where the project's tsconfig has no say.
  const { path } = await build.resolve(specifier, { resolveDir: zod?.dir, kind: "import-statement", pluginData: SKIP });
  return { key: `${specifier}@${zod?.version}`, file: path };
}

/** The packages that are shipped whole. */
function resolveExternal(
  { path, resolveDir, kind }: OnResolveArgs,
  { layout, format }: Unit,
): OnResolveResult | undefined {
  if (isBuiltin(path) || !layout.isWhole(findInstalled(packageNameIn(path), resolveDir))) return undefined;
  const mark = format === "async" && kind === "import-statement" ? EXTERNAL_MARK : "";
  return { path: mark + path, external: true };
}

async function resolveAddon(
  build: PluginBuild,
  { path, importer, resolveDir, kind, pluginData }: OnResolveArgs,
  unit: Unit,
  seen: Seen,
): Promise<OnResolveResult | undefined> {
  if (pluginData === SKIP) return undefined;
  const resolved = await build.resolve(path, { resolveDir, kind, pluginData: SKIP });
  if (resolved.errors.length > 0 || extname(resolved.path) !== ".node") return undefined;
  seen.addons.set(resolved.path, importer);
  return { path: `./${posix.relative(dirname(unit.outFile), unit.layout.pathOf(resolved.path))}`, external: true };
}

async function resolveMissing(
  build: PluginBuild,
  { path, resolveDir, kind, pluginData }: OnResolveArgs,
  { missing }: Unit,
): Promise<OnResolveResult | undefined> {
  if (pluginData === SKIP || !missing?.includes(path)) return undefined;
  const { errors } = await build.resolve(path, { resolveDir, kind, pluginData: SKIP });
  // Such an import is in a function that is sent to a page, so it stays as written. Under Node it throws all the same.
  if (errors.length > 0 && kind === "dynamic-import" && path.startsWith("/")) return { path, external: true };
  const suffix = kind === "require-call" ? "#MODULE_NOT_FOUND" : "#ERR_MODULE_NOT_FOUND";
  return errors.length > 0 ? { path, namespace: "missing", suffix } : undefined;
}

function loaderOf(path: string): Loader {
  return (extname(path).replace(/^\.[cm]?/, "") || "js") as Loader;
}
