import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createStaging, stageGeneration } from "@tenon/artifact/generation";
import { codeOf, isTenonError, TenonError } from "@tenon/contract/error";
import { GENERATION_FILE, GENERATION_FORMAT, type GenerationManifest } from "@tenon/contract/generation";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { DESCRIBE_TIMEOUT_MS } from "@tenon/contract/limits";
import type { Component, Unread } from "@tenon/contract/package";
import { builtFor } from "@tenon/formats/hosts/index";
import { isInside } from "@tenon/formats/package/containment";
import type { Carried } from "@tenon/formats/portability/carried";
import { type Project, readProject } from "@tenon/formats/project/read";
import { Bundler } from "../bundle/bundler.ts";
import type { DebugBuild } from "../bundle/debug-map.ts";
import { Describer } from "../describe/describer.ts";
import { monorepoOf, refuseMonorepo } from "../monorepo.ts";
import { distDir } from "../own-files.ts";
import { relativeTo } from "../place.ts";
import { existingFolder, requireToolchain } from "../project.ts";
import { pluginToolchain } from "../toolchains/plugin.ts";
import { tenonToolchain } from "../toolchains/tenon.ts";
import { buildFailure, type Job, type Toolchain } from "../toolchains/toolchain.ts";
import type { Views } from "../views/views.ts";
import { recordBuild } from "./last-build.ts";
import { ManifestWriter } from "./manifests.ts";
import { NOTICES_FILE, NpmNotices, renderNotices } from "./notices.ts";
import { joinPlugin } from "./plugin-parts.ts";
import { unmarkGeneration } from "./pruning.ts";
import { Recycler } from "./recycling.ts";
import { shipReferred, writtenOver } from "./referred.ts";
import { withSharedParts } from "./shared-parts.ts";
import { foldersOfCode, isShipped, ship } from "./shipped.ts";
import { Staging } from "./staging.ts";

export interface BuildOptions {
  dir: string;
  /** Where generations go: the project's dist/ unless given. */
  outputDir?: string;
  /** How long the program may take to describe itself. */
  timeoutMs?: number;
  /** Every target unless given. */
  targets?: string[];
  olderCompozy?: boolean;
  buildCommand?: string;
  /** Takes the folder as a plugin whatever else it holds, so that none of it is run, and ships nothing from outside it. */
  asItIs?: boolean;
  /** Such a generation holds the sources, so it never counts as the last build, which commands may ship. */
  debug?: DebugBuild;
  signal?: AbortSignal;
}

export interface BuildResult {
  name: string;
  generationHash: string;
  generationDir: string;
  /** extension.toml, or tenon.json when Compozy is not a target. */
  manifestPath: string;
  /** Warnings. */
  issues: Issue[];
  manifest: GenerationManifest;
  components: Component[];
  /** What each host gets, by its id. */
  carried(): Record<string, Carried>;
  /** What was found and went to no host. */
  unread: Unread[];
  /** False when the same generation was there already. */
  created: boolean;
}

type Contents = Pick<BuildResult, "manifest" | "issues" | "components" | "carried" | "unread">;

/** Builds one project, as often as it is asked, and keeps its tools warm until it is closed. */
export class Builder {
  readonly dir: string;
  readonly outputDir: string;
  /** The root of the monorepo that lists the project. */
  readonly monorepoRoot: string | undefined;
  /** Of the newest build. */
  toolchain: Toolchain | undefined;
  /** The files that the last good build read, and any build since. */
  reads: Set<string> = new Set();
  readonly recycler: Recycler = new Recycler();
  readonly #options: BuildOptions;
  readonly #builtFor: Pick<GenerationManifest, "hosts" | "targets">;
  readonly #bundler: Bundler;
  readonly #describer = new Describer();
  readonly #manifests: ManifestWriter;
  readonly #notices = new NpmNotices();
  #views: Views | undefined;
  #reading = new Set<string>();
  #lastGeneration: string | undefined;

  constructor(options: BuildOptions) {
    this.dir = existingFolder(options.dir);
    if (!options.asItIs) refuseMonorepo(options.dir);
    this.monorepoRoot = options.asItIs ? undefined : monorepoOf(this.dir)?.root;
    this.outputDir = options.outputDir ? resolve(options.outputDir) : join(this.dir, "dist");
    this.#options = options;
    this.#builtFor = builtFor(options.targets);
    this.#manifests = new ManifestWriter(options);
    this.#bundler = new Bundler(this.dir, this.monorepoRoot, options.debug);
    if (statSync(this.outputDir, { throwIfNoEntry: false })?.isDirectory() === false) {
      const fix = "Move that file, or give --output-dir a folder.";
      throw new TenonError("output_dir_invalid", `${this.outputDir} is a file, so generations cannot go there.`, {
        fix,
      });
    }
    if (isInside(this.dir, this.outputDir) && isShipped(relativeTo(this.dir, this.outputDir))) {
      const message = `${this.outputDir} is shipped, so each build would hold the one before.`;
      throw new TenonError("output_dir_invalid", message, { fix: "Give --output-dir another folder." });
    }
  }

  async build(signal: AbortSignal = new AbortController().signal): Promise<BuildResult> {
    const startedAt = Date.now();
    const reads = new Set<string>();
    this.#reading = reads;
    let contents: Contents | undefined;
    try {
      const toolchain = this.#options.asItIs ? pluginToolchain : requireToolchain(this.dir, this.#options.buildCommand);
      this.toolchain = toolchain;
      // The others run a server where it is staged, and it may write there.
      const recycles = toolchain === tenonToolchain || toolchain === pluginToolchain;
      const staging = (recycles && this.recycler.take()) || new Staging(createStaging(this.outputDir));
      const started = { dir: staging.dir, isSealed: (path: string) => staging.untouched.has(path) };
      const fill = async (): Promise<void> => {
        // The first file to be staged tells whether the folder was deleted meanwhile, and made again by a later one.
        const witness = join(staging.dir, NOTICES_FILE);
        writeFileSync(witness, "");
        contents = await this.#fill(toolchain, staging, signal, reads).finally(() => {
          if (!existsSync(witness)) throw this.#outputDeleted();
        });
        signal.throwIfAborted();
      };
      const { hash, dir, created, setAside } = await stageGeneration(this.outputDir, fill, started);
      if (recycles && created) this.recycler.remember(dir, staging.bulk);
      this.reads = reads;
      this.#bundler.trim();
      this.#lastGeneration = dir;
      if (!this.#options.debug) recordBuild(this.dir, { generationDir: dir, startedAt, sources: this.#ownSources() });
      const built = contents as Contents;
      if (setAside) {
        const message = `Something had written into ${dir}, so that folder is now ${setAside}.`;
        const fix =
          "If another host ran it there, its data is in that folder. Give that host a copy of the generation.";
        built.issues.push({ path: ".", code: "generation-set-aside", severity: "warning", message, fix });
      }
      const manifestPath = join(dir, existsSync(join(dir, "extension.toml")) ? "extension.toml" : GENERATION_FILE);
      return { ...built, name: built.manifest.name, generationHash: hash, generationDir: dir, manifestPath, created };
    } catch (error) {
      for (const file of reads) this.reads.add(file);
      if (signal.aborted) throw new TenonError("cancelled", "The build was cancelled.");
      throw contents && codeOf(error) === "ENOENT" ? this.#outputDeleted() : error;
    }
  }

  /** Counts the build in progress too. */
  hasRead(file: string): boolean {
    return this.reads.has(file) || this.#reading.has(file);
  }

  /** Readies what the next build will need. */
  warm(): void {
    if (this.toolchain === tenonToolchain) this.#describer.warm(this.#lastGeneration);
    this.#bundler.warm();
  }

  async close(): Promise<void> {
    this.recycler.close();
    await Promise.all([this.#bundler.close(), this.#describer.close()]);
  }

  async #fill(toolchain: Toolchain, staging: Staging, signal: AbortSignal, reads: Set<string>): Promise<Contents> {
    const stagingDir = staging.dir;
    const isAsItIs = toolchain === pluginToolchain;
    const own = readProject(this.dir, {
      hasProgram: !isAsItIs,
      except: isAsItIs || toolchain === tenonToolchain ? [] : foldersOfCode(this.dir),
    });
    const project = withSharedParts(own, this, reads);
    const packageDirs: string[] = [];
    const job = this.#job(project, stagingDir, signal, reads, packageDirs);
    const issues = [...project.issues, ...ship(project, job, staging, reads)];
    const shippedNames = readdirSync(stagingDir);
    const { description, program, locate, ...compiled } = await toolchain.compile(job).catch((error: unknown) => {
      // Every finding at once, so that one fix does not merely uncover the next.
      throw isTenonError(error) && error.code === "build_failed" && error.issues
        ? buildFailure([...error.issues, ...issues])
        : error;
    });
    if (description.tools.some(({ view }) => view)) {
      this.#views ??= new (await import("../views/views.ts")).Views(this.dir);
      const views = await this.#views.write(description, stagingDir, reads, locate);
      compiled.issues.push(...views.issues);
      packageDirs.push(...views.packageDirs);
    }
    const programNames = readdirSync(stagingDir).filter((name) => !shippedNames.includes(name));
    const joined = joinPlugin(description, program, project, this.dir);
    const isPlugin = isAsItIs || (project.isPlugin && toolchain === tenonToolchain);
    const referred = shipReferred(project, {
      ...job,
      staging,
      reads,
      isAsItIs,
      isPlugin,
      staysInside: this.#options.asItIs,
    });
    const notices = [...(program ? packageDirs : []), ...referred.packageDirs].map((dir) => this.#notices.of(dir));
    const text = renderNotices([...notices, ...(compiled.notices ?? referred.notices)]);
    writeFileSync(join(stagingDir, NOTICES_FILE), text, { flag: "r+" });
    issues.unshift(...compiled.issues);
    issues.push(...joined.issues, ...referred.issues);
    if (hasErrors(issues)) throw buildFailure(issues);

    const manifest: GenerationManifest = { format: GENERATION_FORMAT, ...joined.declared, ...this.#builtFor, program };
    const movable = programNames.filter((name) => !referred.paths.some((path) => path.startsWith(`${name}/`)));
    const written = this.#manifests.write(manifest, project, { dir: this.dir, staging }, reads, movable);
    issues.push(...writtenOver(referred.paths, written.files, project));
    for (const issue of written.issues) {
      issues.push(issue.path === GENERATION_FILE ? { ...issue, ...locate?.(issue.field ?? "") } : issue);
    }
    if (hasErrors(issues)) throw buildFailure(issues);
    const { components } = project;
    return { manifest, issues, components, carried: written.carried, unread: [...project.unread, ...referred.unread] };
  }

  #outputDeleted(): TenonError {
    const message = `${this.outputDir} was deleted or moved during the build.`;
    return new TenonError("output_dir_deleted", message, { fix: "Build again." });
  }

  #ownSources(): string[] {
    const paths = [...this.reads].filter((file) => !isInside(distDir, file)).map((file) => relativeTo(this.dir, file));
    return paths.filter((path) => !path.includes("node_modules/"));
  }

  #job(project: Project, stagingDir: string, signal: AbortSignal, reads: Set<string>, packageDirs: string[]): Job {
    const { buildCommand, timeoutMs = DESCRIBE_TIMEOUT_MS } = this.#options;
    const bundle: Job["bundle"] = async (entry, name, options = {}) => {
      const bundled = await this.#bundler.bundle(
        entry,
        name,
        stagingDir,
        options.generated ? new Set() : reads,
        options,
      );
      packageDirs.splice(0, Infinity, ...bundled.packageDirs);
      return bundled;
    };
    const [dir, targets, describer] = [this.dir, this.#builtFor.hosts ?? this.#builtFor.targets, this.#describer];
    const { monorepoRoot } = this;
    return { dir, monorepoRoot, project, stagingDir, targets, buildCommand, timeoutMs, signal, describer, bundle };
  }
}

/** Builds a project into `gen-<hash>`. A failure is a TenonError, and leaves the output folder as it was. */
export async function build(options: BuildOptions): Promise<BuildResult> {
  const builder = new Builder(options);
  try {
    const result = await builder.build(options.signal);
    unmarkGeneration(builder.dir, result.generationHash);
    return result;
  } finally {
    await builder.close();
  }
}
