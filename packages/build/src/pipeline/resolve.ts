import { verifyGeneration } from "@tenon/artifact/generation";
import type { Issue } from "@tenon/contract/issue";
import { existingFolder, isProject } from "../project.ts";
import type { BuildOptions } from "./builder.ts";

export interface Resolved {
  generationDir: string;
  generationHash: string;
  /** The warnings of the build, if there was one. */
  issues: Issue[];
}

/** The package that a folder stands for: a project's, which is built first, or the folder itself, which must be unaltered. */
export async function generationOf(path: string, options: Omit<BuildOptions, "dir"> = {}): Promise<Resolved> {
  const dir = existingFolder(path);
  if (!isProject(dir)) return { generationDir: dir, generationHash: verifyGeneration(dir), issues: [] };
  const { build } = await import("./builder.ts");
  return build({ ...options, dir });
}
