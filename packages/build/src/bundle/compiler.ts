import { posix, resolve } from "node:path";
import {
  type BuildContext,
  type BuildFailure,
  type BuildOptions,
  build,
  context,
  type Message,
  type Metafile,
  type Plugin,
} from "esbuild";
import { asAsyncBody } from "./async-body.ts";
import { type DebugBuild, inlineMap } from "./debug-map.ts";
import { onDisk } from "./packages.ts";
import { ASYNC_ENTRY, type Seen, tenonPlugin, type Unit, type ZodUse, zodChunkOf } from "./plugin.ts";
import { EVERY_MEMBER, type Scan } from "./scan.ts";

export interface Compilation extends Seen {
  errors: Message[];
  warnings: Message[];
  /** By path in the generation. Empty after an error. */
  files: Map<string, string | Uint8Array>;
  /** Each module that was read, with those that it imports. Paths are absolute. */
  imports: Map<string, string[]>;
  /** The modules that survived tree shaking. */
  kept: Set<string>;
  /** The missing specifiers that static imports alone lead to, so that loading is sure to fail. */
  needed: Set<string>;
}

type Warm = { context: BuildContext<{ write: false; metafile: true }>; unit: Unit; seen: Seen };

const COMMON_OPTIONS: BuildOptions & { write: false } = {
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
const CHUNKS_KEPT = 8;
/** The modules that the plugin makes up. */
const VIRTUAL = /^(?:zod|tenon|missing):/;
const STRICT = '"use strict";';
const ESM_REQUIRE = `import{createRequire as __tenonCreateRequire}from"node:module";const require=__tenonCreateRequire(import.meta.url);`;

/** Runs esbuild, and keeps what it has parsed for the next run. */
export class Compiler {
  readonly #warm = new Map<string, Warm>();
  readonly #used = new Set<string>();
  readonly #scans = new Map<string, Scan>();
  readonly #zodChunks = new ZodChunks();
  readonly #debug: DebugBuild | undefined;
  readonly #monorepoRoot: string | undefined;

  constructor(monorepoRoot?: string, debug?: DebugBuild) {
    this.#monorepoRoot = monorepoRoot;
    this.#debug = debug;
  }

  async compile(unit: Unit): Promise<Compilation> {
    const { context, seen } = await this.#contextFor(unit);
    const dir = unit.layout.projectDir;
    const result = await context.rebuild().catch(asFailure);
    const { errors, warnings } = result;
    if (!("metafile" in result))
      return { ...seen, errors, warnings, files: new Map(), imports: new Map(), kept: new Set(), needed: new Set() };

    const textOf = (isMap: boolean) =>
      result.outputFiles.find(({ path }) => path.endsWith(".map") === isMap)?.text ?? "";
    const code = withModeOfSources(textOf(false), result.metafile);
    const comment = this.#debug ? inlineMap(textOf(true), dir) : "";
    const files = new Map<string, string | Uint8Array>([
      [unit.outFile, (unit.format === "async" ? asAsyncBody(code) : code) + comment],
      [`${unit.outFile}.map`, portableMap(textOf(true), unit, this.#monorepoRoot)],
    ]);
    if (seen.zod.size > 0) files.set(zodChunkOf(unit.outFile), await this.#zodChunks.get([...seen.zod.values()]));
    return { ...seen, errors, warnings, files, ...graphOf(result.metafile, dir), needed: neededIn(result.metafile) };
  }

  /** Frees what no run has used since the last call. */
  trim(): void {
    for (const [key, { context }] of this.#warm) {
      if (this.#used.has(key)) continue;
      this.#warm.delete(key);
      void context.dispose();
    }
    this.#used.clear();
    const warm = [...this.#warm.values()];
    for (const path of this.#scans.keys()) if (!warm.some(({ seen }) => seen.scans.has(path))) this.#scans.delete(path);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#warm.values()].map(({ context }) => context.dispose()));
    this.#warm.clear();
  }

  async #contextFor(unit: Unit): Promise<Warm> {
    const key = JSON.stringify([
      unit.entry,
      unit.outFile,
      unit.format,
      unit.missing,
      unit.layout.whole.map(({ dir }) => dir),
    ]);
    this.#used.add(key);
    const warm = this.#warm.get(key) ?? (await createContext(unit, this.#scans, this.#debug));
    // What it remembers of the installed packages may be out of date.
    warm.unit.layout = unit.layout;
    this.#warm.set(key, warm);
    return warm;
  }
}

async function createContext(unit: Unit, scans: Map<string, Scan>, debug?: DebugBuild): Promise<Warm> {
  const seen: Seen = { scans: new Map(), zod: new Map(), addons: new Map() };
  const created = await context({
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
    plugins: [tenonPlugin(unit, seen, scans, debug === "pause")],
  });
  return { context: created, unit, seen };
}

function asFailure(error: unknown): Pick<BuildFailure, "errors" | "warnings"> {
  if (error instanceof Error && "errors" in error) return error as BuildFailure;
  throw error;
}

/** Strict, as ES modules are, unless that would break a CommonJS module written for sloppy mode. */
function withModeOfSources(code: string, { inputs }: Metafile): string {
  const hasCommonJs = Object.entries(inputs).some(([path, { format }]) => format === "cjs" && !VIRTUAL.test(path));
  if (!hasCommonJs) return code;
  return code.replace(/^(?:#!.*\n)?"use strict";\n(?:"use strict";)?/, (head) =>
    head.replaceAll(STRICT, " ".repeat(STRICT.length)),
  );
}

function portableMap(text: string, { layout }: Unit, monorepoRoot: string | undefined): string {
  const map = JSON.parse(text) as { sources: string[] };
  const label = (source: string) => {
    if (VIRTUAL.test(source)) return `tenon/${source.split(":", 1)[0]}`;
    const file = resolve(layout.projectDir, decodeURIComponent(source));
    return layout.owners.sharedPath(onDisk(file), monorepoRoot) ?? layout.owners.label(file);
  };
  return JSON.stringify({ ...map, sources: map.sources.map(label) });
}

function neededIn({ inputs, outputs }: Metafile): Set<string> {
  const loaded = new Set(Object.values(outputs).flatMap(({ entryPoint }) => entryPoint ?? []));
  for (const module of loaded) {
    for (const { path, kind } of inputs[module]?.imports ?? []) if (kind === "import-statement") loaded.add(path);
  }
  return new Set([...loaded].flatMap((path) => /^missing:(.*)#/.exec(path)?.[1] ?? []));
}

function graphOf({ inputs, outputs }: Metafile, dir: string): Pick<Compilation, "imports" | "kept"> {
  const imports = Object.entries(inputs)
    .filter(([path]) => !VIRTUAL.test(path))
    .map(([path, input]): [string, string[]] => [
      resolve(dir, path),
      input.imports.filter(({ external }) => !external).map((imported) => resolve(dir, imported.path)),
    ]);
  const kept = Object.values(outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? [resolve(dir, path)] : []));
  return { imports: new Map(imports), kept: new Set(kept) };
}

/**
 * Bundles the used part of Zod as a file of its own. esbuild cannot shake `import { z }`, and linking Zod takes most
 * of a build, so a rebuild that uses the same members gets the chunk from memory.
 */
class ZodChunks {
  readonly #chunks = new Map<string, Uint8Array>();

  async get(uses: ZodUse[]): Promise<Uint8Array> {
    const contents = chunkSource(uses.toSorted((a, b) => (a.key < b.key ? -1 : 1)));
    const chunk = this.#chunks.get(contents) ?? (await compileZod(contents, uses));
    this.#chunks.delete(contents);
    this.#chunks.set(contents, chunk);
    if (this.#chunks.size > CHUNKS_KEPT) this.#chunks.delete(this.#chunks.keys().next().value ?? "");
    return chunk;
  }
}

function chunkSource(uses: ZodUse[]): string {
  const parts = uses.map(({ key, members }, index) => {
    const listed = [...members].sort().map((member) => `${member}:z${index}.${member}`);
    const value = members.has(EVERY_MEMBER) ? `z${index}` : `withSelf({${listed}})`;
    return `import * as z${index} from ${JSON.stringify(key)};\nexports[${JSON.stringify(key)}]=${value};`;
  });
  return `"use strict";const withSelf=(z)=>Object.assign(z,{z});\n${parts.join("\n")}`;
}

async function compileZod(contents: string, uses: ZodUse[]): Promise<Uint8Array> {
  const entries: Plugin = {
    name: "zod",
    setup(plugin) {
      plugin.onResolve({ filter: /^zod.*@/ }, ({ path }) => ({ path: uses.find(({ key }) => key === path)?.file }));
    },
  };
  const { outputFiles } = await build({
    ...COMMON_OPTIONS,
    stdin: { contents },
    format: "cjs",
    // Zod names its own classes, and its functions' names cost time at every start.
    keepNames: false,
    tsconfigRaw: {},
    plugins: [entries],
  });
  return outputFiles[0]?.contents ?? new Uint8Array();
}
