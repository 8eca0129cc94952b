import { verifyGeneration } from "@tenon/artifact/generation";
import { TenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import { Folder } from "@tenon/formats/package/folder";
import { formatsIn } from "@tenon/formats/package/read";
import { needsBuilding } from "@tenon/formats/project/read";
import { existingFolder, findToolchain } from "../project.ts";
import { tenonToolchain } from "../toolchains/tenon.ts";
import type { BuildOptions, BuildResult } from "./builder.ts";
import { readLastBuild } from "./last-build.ts";
import { hasSharedParts } from "./shared-parts.ts";

export interface Resolved extends Partial<Pick<BuildResult, "components" | "carried">> {
  generationDir: string;
  generationHash: string;
  /** The warnings of the build, if there was one. */
  issues: Issue[];
}

/** The package that a folder stands for: a project's, which is built first, or the folder itself, which must be unaltered. */
export async function generationOf(path: string, options: Omit<BuildOptions, "dir"> = {}): Promise<Resolved> {
  const dir = existingFolder(path);
  if (!isProject(dir)) {
    if (!options.debug) return { generationDir: dir, generationHash: verifyGeneration(dir), issues: [] };
    const message = `--inspect builds a project for the debugger, and ${path} is a finished package.`;
    throw new TenonError("not_debuggable", message, { fix: "Give the project's folder." });
  }
  const { build } = await import("./builder.ts");
  return build({ ...options, dir });
}

/** Whether the folder is to be built, and is not a package that hosts read as it is. */
export function isProject(dir: string): boolean {
  return (
    findToolchain(dir) === tenonToolchain ||
    readLastBuild(dir) !== undefined ||
    formatsIn(Folder.open(dir)).length === 0 ||
    needsBuilding(dir) ||
    hasSharedParts(dir)
  );
}
