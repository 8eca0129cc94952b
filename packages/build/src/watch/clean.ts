import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { discardGeneration, hashInName } from "@tenon/artifact/generation";
import { readLastBuild } from "../pipeline/last-build.ts";
import { existingFolder } from "../project.ts";
import { unmarkGeneration } from "./stale.ts";

export interface CleanOptions {
  dir: string;
  outputDir?: string;
  /** Removes the last good build too. */
  all?: boolean;
  /** The hashes that must stay whatever is asked, since links serve them. */
  inUse: string[];
}

/** Removes a project's old generations, and nothing else. Gives the folders that went, and those that stayed. */
export function clean({ dir, outputDir, all, inUse }: CleanOptions): { removed: string[]; kept: string[] } {
  const projectDir = existingFolder(dir);
  const parent = outputDir ? resolve(outputDir) : join(projectDir, "dist");
  const last = all ? undefined : readLastBuild(projectDir);
  const spared = [...inUse, last && hashInName(last.generationDir)];
  const outcome = { removed: [] as string[], kept: [] as string[] };
  for (const name of existsSync(parent) ? readdirSync(parent).sort() : []) {
    const hash = hashInName(name);
    if (hash === undefined) continue;
    const stays = spared.includes(hash);
    if (!stays) discardGeneration(join(parent, name));
    if (!stays) unmarkGeneration(projectDir, hash);
    outcome[stays ? "kept" : "removed"].push(join(parent, name));
  }
  return outcome;
}
