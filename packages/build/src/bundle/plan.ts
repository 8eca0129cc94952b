import { basename, posix } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { relativeTo } from "../place.ts";
import type { Place } from "../toolchains/toolchain.ts";
import type { Compilation, Compiler } from "./compiler.ts";
import { type LateFile, lateLoadsOf } from "./late-files.ts";
import { CARRIED_FOLDER, type Layout } from "./layout.ts";
import { filesAtFault, issueFrom, isTopLevelAwait, placeOfMessage } from "./messages.ts";
import { addonIn } from "./native.ts";
import { type Installed, manifestIn } from "./packages.ts";
import { asJavaScript, knowsItsLocation, resolvedIn } from "./relocate.ts";
import type { Scan } from "./scan.ts";

/** Everything that one entry needs in the generation, given which packages are shipped whole. Nothing is written yet. */
export class Plan {
  readonly layout: Layout;
  readonly files: Map<string, string | Uint8Array> = new Map();
  /** The source of each file that is copied as it is. */
  readonly copies: Map<string, string> = new Map();
  readonly issues: Issue[] = [];
  /** By folder: packages that load things which the build cannot see, with the first sign of it. */
  readonly opaque: Map<string, { installed: Installed; gap?: Issue }> = new Map();
  /** Each addon, with the modules that lead to it. */
  readonly addons: Map<string, string[]> = new Map();
  readonly scans: Map<string, Scan> = new Map();
  readonly reads: Set<string> = new Set();
  /** The modules whose code is in some bundle. */
  readonly bundled: Set<string> = new Set();
  loadsByName = false;
  /** The program's bundle, and the file that stands for it at the top of the generation. */
  outFile = "";
  launchedAs = "";
  /** The first top-level `await` in the author's code. */
  awaitsAt: Place | undefined;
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
      return this.#compiler.compile({ entry, outFile: this.outFile, launchedAs: this.launchedAs, format, layout });
    };
    let compilation = await compile(layout.whole.length > 0 ? "async" : "cjs");
    const awaits = compilation.errors.filter(isTopLevelAwait).map((error) => placeOfMessage(error, layout.projectDir));
    this.awaitsAt = awaits.find((place) => !place?.path.includes("node_modules/"));
    if (awaits.length > 0) compilation = await compile("async");
    await this.#add(entry, compilation);
    const scan = compilation.scans.get(entry);
    // The entry may be made the main module, and code then resolves the links in that path.
    const standIn = asJavaScript(layout.pathOf(entry));
    if (scan && knowsItsLocation(scan) && !this.files.has(standIn)) this.files.set(standIn, "");
  }

  async #add(entry: string, compilation: Compilation): Promise<void> {
    const { projectDir, owners } = this.layout;
    const entryPath = relativeTo(projectDir, entry);
    const ownWarnings = compilation.warnings.filter(
      ({ id, location }) =>
        id !== "require-resolve-not-external" && location && !location.file.includes("node_modules/"),
    );
    this.issues.push(
      ...compilation.errors.map((error) => issueFrom(error, "error", projectDir, entryPath)),
      ...ownWarnings.map((warning) => issueFrom(warning, "warning", projectDir, entryPath)),
    );
    for (const [path, content] of compilation.files) this.files.set(path, content);
    for (const file of [...compilation.scans.keys(), ...compilation.imports.keys()]) this.reads.add(file);
    for (const file of compilation.errors.flatMap((error) => filesAtFault(error, projectDir))) this.reads.add(file);
    for (const [addon, importer] of compilation.addons) this.addons.set(addon, chainTo(importer, entry, compilation));

    for (const file of compilation.kept) this.bundled.add(file);
    for (const { file } of compilation.zod.values()) this.bundled.add(file);

    const checked = new Set<string>();
    for (const file of [...compilation.kept].sort()) {
      const scan = compilation.scans.get(file);
      const owner = owners.of(file);
      const addon = owner && !checked.has(owner.dir) ? addonIn(owner) : undefined;
      if (owner) checked.add(owner.dir);
      if (addon) this.addons.set(addon, chainTo(file, entry, compilation));
      if (scan) await this.#addLateLoads(file, scan, owner);
    }
  }

  async #addLateLoads(file: string, scan: Scan, owner: Installed | undefined): Promise<void> {
    const { files, gaps } = lateLoadsOf(file, scan, this.layout);
    this.scans.set(file, scan);
    this.loadsByName ||= scan.resolvesForCaller || scan.computed.length > 0;
    if (!owner) this.issues.push(...gaps);
    else if (gaps.length > 0) this.opaque.set(owner.dir, { installed: owner, gap: gaps[0] });
    for (const { target } of resolvedIn(file, scan)) {
      // Code asks for a package.json in order to find the folder around it.
      const installed = basename(target) === "package.json" ? this.layout.owners.of(target) : undefined;
      if (installed) this.opaque.set(installed.dir, { installed });
    }
    for (const late of files) {
      if (this.reads.has(late.source) && (this.files.has(late.path) || this.copies.has(late.path))) continue;
      if (this.layout.isWhole(this.layout.owners.of(late.source))) continue;
      this.reads.add(late.source);
      if (late.isProgram) await this.#addProgram(late);
      else this.copies.set(late.path, late.source);
    }
  }

  /** A worker or a script keeps its name and its kind of module, since its starter relies on both. */
  async #addProgram({ source, path }: LateFile): Promise<void> {
    const { layout } = this;
    const { type } = manifestIn(layout.owners.of(source)?.dir ?? layout.projectDir);
    const isModule = path.endsWith(".mjs") || (type === "module" && !path.endsWith(".cjs"));
    this.files.set(path, "");
    this.files.set(posix.join(layout.rootOf(source), "package.json"), JSON.stringify({ type: type ?? "commonjs" }));
    const unit = { entry: source, outFile: path, launchedAs: path, layout };
    await this.#add(source, await this.#compiler.compile({ ...unit, format: isModule ? "esm" : "cjs" }));
  }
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
