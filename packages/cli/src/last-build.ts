import { readLastBuild } from "@tenon/build/pipeline/last-build";
import { newerThan } from "@tenon/build/validate";
import { warning } from "./output/human.ts";
import type { Terminal } from "./output/terminal.ts";

/** The generation that a project last built, with a warning if its sources have changed since. */
export function lastBuildOf(folder: string, use: "installed" | "compared", terminal: Terminal): string | undefined {
  const last = readLastBuild(folder);
  const newer = last && newerThan(last, folder);
  if (newer) terminal.progress(warning(`${newer} is newer than the build that is ${use}. Run \`tenon build\`.`));
  return last?.generationDir;
}
