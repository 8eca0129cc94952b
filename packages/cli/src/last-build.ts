import { refuseMonorepo } from "@tenon/build/monorepo";
import { readLastBuild } from "@tenon/build/pipeline/last-build";
import { newerThan } from "@tenon/build/validate";
import { Folder } from "@tenon/formats/package/folder";
import { formatsIn } from "@tenon/formats/package/read";
import { warning } from "./output/human.ts";
import type { Terminal } from "./output/terminal.ts";

/** The generation that a project last built, with a warning if its sources have changed since. A monorepo is refused. */
export function lastBuildOf(folder: string, use: "installed" | "compared", terminal: Terminal): string | undefined {
  const last = readLastBuild(folder);
  if (!last && formatsIn(Folder.open(folder)).length === 0) refuseMonorepo(folder);
  const newer = last && newerThan(last, folder);
  if (newer) terminal.progress(warning(`${newer} is newer than the build that is ${use}. Run \`tenon build\`.`));
  return last?.generationDir;
}
