import { posix, resolve } from "node:path";
import { type BuildContext, type BuildFailure, type BuildOptions, type BuildResult, context } from "esbuild";
import type { DebugBuild } from "./debug-map.ts";
import type { Layout } from "./layout.ts";
import {
  ASYNC_ENTRY,
  handleModule,
  isScanned,
  type ModuleHandling,
  type Seen,
  tenonPlugin,
  type Unit,
} from "./plugin.ts";

type Wanted = { write: false; metafile: true };
export type Result = BuildResult<Wanted> | Pick<BuildFailure, "errors" | "warnings">;

export const COMMON_OPTIONS: BuildOptions & { write: false } = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  // Node's own, without the "module" that esbuild would add.
  conditions: ["module-sync"],
  // Anything less leaves the paths of modules in the output, and so in the hash.
  minify: true,
  // Code reads `error.constructor.name` and the like.
  keepNames: true,
  // What the SDK does only for `tenon/testing`.
  dropLabels: ["UNBUNDLED"],
  legalComments: "eof",
  write: false,
  logLevel: "silent",
};
/** The modules that the plugin makes up. */
export const VIRTUAL: RegExp = /^(?:zod|tenon|missing):/;
/** What esbuild adds to a file's name for a query, a fragment or import attributes. */
const SUFFIX = /(?<=\.\w+)(?:[?#]| with \{)[^\\/]*$/;
export const STRICT = '"use strict";';
const ESM_REQUIRE = `import{createRequire as __tenonCreateRequire}from"node:module";const require=__tenonCreateRequire(import.meta.url);`;

/** One of esbuild's contexts, which keeps what it has parsed. */
export class EsbuildSession {
  readonly unit: Unit;
  readonly seen: Seen = { scans: new Map(), handled: new Set(), zod: new Map(), addons: new Map() };
  /** Its last run has ended, and with no error. */
  hasSucceeded = false;
  readonly #plugin: ModuleHandling;
  readonly #context: Promise<BuildContext<Wanted>>;
  #priming: Promise<unknown> | undefined;

  constructor(unit: Unit, plugin: ModuleHandling, debug?: DebugBuild) {
    this.unit = unit;
    this.#plugin = plugin;
    this.#context = context({
      ...COMMON_OPTIONS,
      // A debugger shows variables by the names that they have in the bundle.
      ...(debug && { minify: false, minifyWhitespace: true }),
      absWorkingDir: unit.layout.projectDir,
      entryPoints: [unit.format === "async" ? ASYNC_ENTRY : unit.entry],
      // Never written. At the top of the project, so that the map's sources are relative to it.
      outfile: `tenon-${posix.basename(unit.outFile)}`,
      format: unit.format === "cjs" ? "cjs" : "esm",
      banner: { js: unit.format === "esm" ? ESM_REQUIRE : STRICT },
      sourcemap: "external",
      sourcesContent: false,
      metafile: true,
      plugins: [tenonPlugin(unit, this.seen, plugin)],
    });
  }

  /** The plugin sees only some of the modules. */
  get isNarrow(): boolean {
    return this.#plugin.only !== undefined;
  }

  /** Has esbuild parse everything now, while nobody waits. */
  prime(): void {
    this.#priming = this.#context.then((ready) => ready.rebuild()).catch(() => {});
  }

  /** Undefined when it is narrow, and the result might have differed had the plugin seen every module. */
  async run(layout: Layout): Promise<Result | undefined> {
    this.hasSucceeded = false;
    // esbuild would answer with the run that is under way, which may have read the files before the save.
    await this.#priming;
    // What the last one remembers of the installed packages may be out of date.
    this.unit.layout = layout;
    const result = await (await this.#context).rebuild().catch(asFailure);
    if (!("metafile" in result)) return this.isNarrow ? undefined : result;
    const modules = Object.keys(result.metafile.inputs).flatMap((path) =>
      VIRTUAL.test(path) ? [] : resolve(layout.projectDir, path),
    );
    const { scans, handled } = this.seen;
    // One that is imported with a suffix or as text goes by another name there, and would not be found again.
    const named = new Set(modules);
    for (const path of scans.keys()) if (!named.has(path)) handled.add(path);
    const before = handled.size;
    for (const name of this.isNarrow ? modules : []) {
      const path = isScanned(name) ? name : name.replace(SUFFIX, "");
      if (isScanned(path) && !scans.has(path)) handleModule(path, this.unit, this.seen, this.#plugin);
    }
    this.hasSucceeded = handled.size === before;
    return this.hasSucceeded ? result : undefined;
  }

  async close(): Promise<void> {
    await (await this.#context).dispose();
  }
}

function asFailure(error: unknown): Pick<BuildFailure, "errors" | "warnings"> {
  if (error instanceof Error && "errors" in error) return error as BuildFailure;
  throw error;
}
