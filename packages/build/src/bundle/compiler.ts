import { resolve } from "node:path";
import { build, type Message, type Metafile, type Plugin } from "esbuild";
import { asAsyncBody } from "./async-body.ts";
import { type DebugBuild, inlineMap } from "./debug-map.ts";
import { onDisk } from "./packages.ts";
import { type ModuleHandling, type Seen, type Unit, type ZodUse, zodChunkOf } from "./plugin.ts";
import { EVERY_MEMBER, Scans } from "./scan.ts";
import { COMMON_OPTIONS, EsbuildSession, type Result, STRICT, VIRTUAL } from "./session.ts";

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

const CHUNKS_KEPT = 8;

/** Runs esbuild, and keeps what it has parsed for the next run. */
export class Compiler {
  readonly #sessions = new Map<string, EsbuildSession>();
  readonly #used = new Set<string>();
  readonly #plugin: ModuleHandling;
  readonly #zodChunks = new ZodChunks();
  readonly #debug: DebugBuild | undefined;
  readonly #monorepoRoot: string | undefined;

  constructor(monorepoRoot?: string, debug?: DebugBuild) {
    this.#monorepoRoot = monorepoRoot;
    this.#debug = debug;
    this.#plugin = { scans: new Scans(), pauses: debug === "pause" };
  }

  async compile(unit: Unit): Promise<Compilation> {
    const { result, seen } = await this.#run(unit);
    const dir = unit.layout.projectDir;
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

  /** Has the next run leave to esbuild each module that needed nothing of the plugin in the last. */
  warm(): void {
    for (const [key, session] of this.#sessions) {
      if (session.isNarrow || !session.hasSucceeded) continue;
      const narrow = new EsbuildSession(
        session.unit,
        { ...this.#plugin, only: [...session.seen.handled] },
        this.#debug,
      );
      narrow.prime();
      this.#sessions.set(key, narrow);
      void session.close();
    }
  }

  /** Frees what no run has used since the last call. */
  trim(): void {
    for (const [key, session] of this.#sessions) {
      if (this.#used.has(key)) continue;
      this.#sessions.delete(key);
      void session.close();
    }
    this.#used.clear();
    const sessions = [...this.#sessions.values()];
    this.#plugin.scans.keepOnly((path) => sessions.some(({ seen }) => seen.scans.has(path)));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
    this.#sessions.clear();
  }

  async #run(unit: Unit): Promise<{ result: Result; seen: Seen }> {
    const { entry, outFile, format, missing, layout } = unit;
    const key = JSON.stringify([entry, outFile, format, missing, layout.whole.map(({ dir }) => dir)]);
    this.#used.add(key);
    const session = this.#sessions.get(key) ?? new EsbuildSession(unit, this.#plugin, this.#debug);
    this.#sessions.set(key, session);
    const result = await session.run(layout);
    if (result) return { result, seen: session.seen };
    this.#sessions.delete(key);
    void session.close();
    return this.#run(unit);
  }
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
