import { posix, resolve } from "node:path";
import { byUtf8 } from "@tenon/contract/canonical-json";
import type { Issue } from "@tenon/contract/issue";
import type { Message } from "esbuild";
import { type Place, readSource, relativeTo } from "../place.ts";
import { parse } from "../syntax.ts";
import type { Compilation, Compiler } from "./compiler.ts";
import { type Gap, type LateFile, lateLoadsOf } from "./late-files.ts";
import { CARRIED_FOLDER, type Layout } from "./layout.ts";
import { filesAtFault, issueFrom, isTopLevelAwait, missingIn, placeOfMessage } from "./messages.ts";
import { addonIn } from "./native.ts";
import { type Installed, packageJsonIn } from "./packages.ts";
import type { Unit, ZodUse } from "./plugin.ts";
import { asJavaScript, knowsItsLocation } from "./relocate.ts";
import type { Scan } from "./scan.ts";

const WARNINGS_TOLD = 20;

/** Everything that one entry needs in the generation, given which packages are shipped whole. Nothing is written yet. */
export class Plan {
  readonly layout: Layout;
  readonly files: Map<string, string | Uint8Array> = new Map();
  /** The source of each file that is copied as it is. */
  readonly copies: Map<string, string> = new Map();
  readonly issues: Issue[] = [];
  /** By folder: packages that may load what the build cannot see, with the first sign of it. */
  readonly opaque: Map<string, { installed: Installed; reason: Issue }> = new Map();
  /** Where the author's own code may. */
  gaps: Gap[] = [];
  /** Each addon, with the modules that lead to it. */
  readonly addons: Map<string, string[]> = new Map();
  readonly scans: Map<string, Scan> = new Map();
  readonly reads: Set<string> = new Set();
  /** The modules whose code is in some bundle. */
  readonly bundled: Set<string> = new Set();
  /** What the program's own bundle uses of Zod. */
  zod: ZodUse[] = [];
  loadsByName = false;
  /** The program's bundle, and the file that stands for it at the top of the generation. */
  outFile = "";
  launchedAs = "";
  /** The first top-level `await` in the author's code. */
  awaitsAt: Place | undefined;
  /** The source of each worker or script, by its path in the generation. */
  readonly #programs = new Map<string, string>();
  readonly #compiler: Compiler;

  constructor(compiler: Compiler, layout: Layout) {
    this.#compiler = compiler;
    this.layout = layout;
  }

  /** Plain CommonJS starts soonest, so an ES module stands in front only where the code needs one. */
  async addMain(entry: string, name: string): Promise<void> {
    const { layout } = this;
    const compile = (format: "cjs" | "async") => {
      this.launchedAs = `${name}.${format === "cjs" ? "cjs" : "mjs"}`;
      // Node finds a package only from below the folder that holds node_modules.
      this.outFile = format === "cjs" ? this.launchedAs : `${CARRIED_FOLDER}/${name}.cjs`;
      return this.#compile({ entry, outFile: this.outFile, launchedAs: this.launchedAs, format, layout });
    };
    let compilation = await compile(layout.whole.length > 0 ? "async" : "cjs");
    const awaits = compilation.errors.filter(isTopLevelAwait).map((error) => placeOfMessage(error, layout.projectDir));
    this.awaitsAt = awaits.find((place) => !place?.path.includes("node_modules/"));
    if (awaits.length > 0) compilation = await compile("async");
    this.#add(entry, compilation);
    this.zod = [...compilation.zod.values()];
    const scan = compilation.scans.get(entry);
    // The entry may be made the main module, and code then resolves the links in that path.
    const standIn = asJavaScript(layout.pathOf(entry));
    if (scan && knowsItsLocation(scan) && !this.files.has(standIn)) this.files.set(standIn, "");
  }

  /** A worker or a script keeps its name and its kind of module, since its starter relies on both. */
  async addPrograms(): Promise<void> {
    const { layout } = this;
    for (const [path, source] of this.#programs) {
      const { type } = packageJsonIn(layout.owners.of(source)?.dir ?? layout.projectDir);
      const format = path.endsWith(".mjs") || (type === "module" && !path.endsWith(".cjs")) ? "esm" : "cjs";
      this.files.set(posix.join(layout.rootOf(source), "package.json"), JSON.stringify({ type: type ?? "commonjs" }));
      this.#add(source, await this.#compile({ entry: source, outFile: path, launchedAs: path, format, layout }));
      this.copies.delete(path);
    }
  }

  /** The same project with nothing bundled: `own` are its files, and a launcher makes `entry` Node's main module. */
  withoutBundle(entry: string, name: string, layout: Layout, own: LateFile[]): Plan {
    const plan = new Plan(this.#compiler, layout);
    plan.outFile = plan.launchedAs = `${name}.cjs`;
    const main = `require("node:path").join(__dirname, ${JSON.stringify(layout.pathOf(entry))})`;
    plan.files.set(plan.outFile, `"use strict";\nprocess.argv[1] = ${main};\nrequire("node:module").runMain();\n`);
    for (const { path, source } of own) plan.copies.set(path, source);
    for (const file of this.reads) plan.reads.add(file);
    for (const [file, scan] of this.scans) plan.scans.set(file, scan);
    for (const [addon, modules] of this.addons) if (!layout.owners.of(addon)) plan.addons.set(addon, modules);
    return plan;
  }

  /** An import of something missing is an error only if it is sure to run. */
  async #compile(unit: Unit): Promise<Compilation> {
    const first = await this.#compiler.compile(unit);
    const unresolved = first.errors.filter(missingIn);
    if (unresolved.length === 0 || first.errors.some(isTopLevelAwait)) return first;
    const second = await this.#compiler.compile({
      ...unit,
      missing: unresolved.flatMap((error) => missingIn(error) ?? []),
    });
    const isNeeded = (error: Message) => second.errors.length > 0 || second.needed.has(missingIn(error) ?? "");
    return {
      ...second,
      errors: [...unresolved.filter(isNeeded), ...second.errors.filter((error) => !missingIn(error))],
      warnings: [...unresolved.filter((error) => !isNeeded(error)), ...second.warnings],
    };
  }

  #add(entry: string, compilation: Compilation): void {
    const { projectDir, owners } = this.layout;
    const entryPath = relativeTo(projectDir, entry);
    const fileOf = ({ location }: Message) => resolve(projectDir, location?.file ?? entry);
    for (const error of compilation.errors) {
      const file = fileOf(error);
      const issue = issueFrom(error, "error", projectDir, entryPath);
      this.issues.push(issue);
      // Node may take what esbuild does not, such as a pattern that matches nothing yet.
      if (missingIn(error)?.includes("*") ?? (owners.of(file) || isNodes(file, issue)))
        this.#doubt(file, { issue, kind: "risky" });
    }
    const isOwn = (warning: Message) => !owners.of(fileOf(warning)) && warning.id !== "require-resolve-not-external";
    const warnings = compilation.warnings
      .filter((warning) => missingIn(warning) || isOwn(warning))
      .slice(0, WARNINGS_TOLD);
    this.issues.push(...warnings.map((warning) => issueFrom(warning, "warning", projectDir, entryPath)));
    for (const path of [...compilation.errors, ...warnings].flatMap((message) => filesAtFault(message, projectDir)))
      this.reads.add(path);
    for (const [path, content] of compilation.files) this.files.set(path, content);
    for (const file of [...compilation.scans.keys(), ...compilation.imports.keys()]) this.reads.add(file);
    for (const [addon, importer] of compilation.addons) this.addons.set(addon, chainTo(importer, entry, compilation));

    for (const file of compilation.kept) this.bundled.add(file);
    for (const { file } of compilation.zod.values()) this.bundled.add(file);

    const checked = new Set<string>();
    for (const [file, scan] of [...compilation.scans].sort(([a], [b]) => byUtf8(a, b))) {
      const owner = owners.of(file);
      if (owner && !compilation.kept.has(file)) continue;
      const addon = owner && !checked.has(owner.dir) ? addonIn(owner) : undefined;
      if (owner) checked.add(owner.dir);
      if (addon) this.addons.set(addon, chainTo(file, entry, compilation));
      if (!this.scans.has(file)) this.#addLateLoads(file, scan);
    }
  }

  #doubt(file: string, gap: Gap): void {
    const installed = this.layout.owners.of(file);
    if (!installed) this.gaps.push(gap);
    else if (gap.kind !== "lasting" && !this.opaque.has(installed.dir))
      this.opaque.set(installed.dir, { installed, reason: gap.issue });
  }

  #addLateLoads(file: string, scan: Scan): void {
    const { files, gaps } = lateLoadsOf(file, scan, this.layout);
    this.scans.set(file, scan);
    this.loadsByName ||= scan.computed.length > 0;
    for (const gap of gaps) this.#doubt(gap.file ?? file, gap);
    for (const late of files) {
      if (this.layout.isWhole(this.layout.owners.of(late.source))) continue;
      this.reads.add(late.source);
      if (late.isProgram) this.#programs.set(late.path, late.source);
      else this.copies.set(late.path, late.source);
    }
  }
}

/** Whether the author's file is one that Node would take, in spite of this error of esbuild's. */
function isNodes(file: string, { code }: Issue): boolean {
  const errors = () => parse(readSource(file), file).errors.filter(({ message }) => !message.includes("'return'"));
  return code !== "export-not-found" && errors().length === 0;
}

/** The shortest run of imports from `entry` to `file`. */
function chainTo(file: string, entry: string, { imports }: Compilation): string[] {
  const chains = new Map([[entry, [entry]]]);
  for (const [module, chain] of chains) {
    for (const imported of imports.get(module) ?? [])
      if (!chains.has(imported)) chains.set(imported, [...chain, imported]);
  }
  return chains.get(file) ?? [entry, file];
}
