import type { Description } from "@tenon/contract/description";
import { TenonError } from "@tenon/contract/error";
import type { Program } from "@tenon/contract/generation";
import { hasPlace, type Issue, placeOf } from "@tenon/contract/issue";
import type { Project } from "@tenon/formats/project/read";
import type { Describer } from "../describe/describer.ts";
import type { Notice } from "../pipeline/notices.ts";
import type { Place } from "../place.ts";

/** Turns one kind of project into a program and its Description. The build does the rest, alike for every kind. */
export interface Toolchain {
  id: string;
  /** Looks at files only, and runs nothing. */
  detect(dir: string): boolean;
  /** Fails with a TenonError. */
  compile(job: Job): Promise<Compiled>;
  /**
   * Whether a change to this `/`-separated, project-relative file calls for a new build. It must be false for
   * whatever `compile` writes. Shipped folders, and files that the bundler read, count without being asked about.
   */
  isSource(path: string, dir: string): boolean;
}

/** One run of a toolchain. */
export interface Job {
  /** The project: absolute, with links resolved. */
  dir: string;
  /** The root of the monorepo that lists it. */
  monorepoRoot?: string;
  /** What it offers besides its code. */
  project: Project;
  /** Becomes the generation. It already holds the shipped folders; the toolchain adds the program's files. */
  stagingDir: string;
  /** The ids of those that the generation is for. */
  targets: string[];
  buildCommand?: string;
  /** How long the program may take to describe itself. */
  timeoutMs: number;
  signal: AbortSignal;
  /** For a bundle that exports a definition. */
  describer: Describer;
  /**
   * Bundles a JavaScript or TypeScript file into the staging folder as `<name>.cjs`, or `<name>.mjs` when it needs
   * ESM, with the files that it loads late. `entry` is relative to the project.
   */
  bundle(entry: string, name: string, options?: BundleOptions): Promise<Bundled>;
}

export interface BundleOptions {
  /** The entry is the output of the project's own build, so what the bundler reads for it is not watched. */
  generated?: boolean;
  /** It is a program for Node to start, and is shipped unbundled where that is safer. */
  adopted?: boolean;
  /** It is shipped so in any case. */
  unbundled?: boolean;
}

export interface Bundled {
  /** Relative to the staging folder. */
  file: string;
  /** Everything that it wrote there. */
  paths: string[];
  /** The first top-level `await` in the author's code. */
  awaitsAt?: Place;
  /** The author's own modules, relative to the project, with the entry first. */
  sources: string[];
  /** The modules of the monorepo's other packages: by their names in the source map, their paths from the project. */
  shared: Map<string, string>;
  /** The absolute folders of the third-party packages whose code went in, bundled or whole. Sorted. */
  packageDirs: string[];
  /** The environment variables that the author's own code reads. */
  variables: string[];
  /** Names its Zod, if it has just one and no code that could change what that one's builders make. */
  plainZod?: string;
  /** Whether it was bundled, although Node could run it as it is. */
  mayGoUnbundled: boolean;
  /** Set when native addons were shipped. */
  platform?: Program["platform"];
  /** Warnings. Errors are thrown. */
  issues: Issue[];
}

export interface Compiled {
  description: Description;
  /** Absent when the extension only ships files. */
  program?: Program;
  issues: Issue[];
  /** Where the author declared a member of the Description, such as `tools.search.input`. */
  locate?(field: string): Place;
  /** For third-party code that went in by another way than `bundle`. */
  notices?: Notice[];
}

/** The message repeats the first error, for those who see nothing else, such as `tenon status`. */
export function buildFailure(issues: Issue[]): TenonError {
  const [first, ...others] = issues.filter(({ severity }) => severity === "error");
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  const place = first && hasPlace(first) ? ` at ${placeOf(first)}` : "";
  const cause = first ? `${place}${more}: ${first.message.split("\n", 1)[0]}` : ".";
  return new TenonError("build_failed", `The build failed${cause}`, { issues });
}
