import { extensionsAt, refuseMonorepo } from "@tenon/build/monorepo";
import { clean } from "@tenon/build/pipeline/pruning";
import { homeDir } from "@tenon/host/home";
import { linkedHashes } from "@tenon/host/sources/link/file";
import { count, shownPath } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import type { RunVerb } from "../../verb.ts";
import { forEachExtension, type ProjectOutcome } from "./each.ts";

type Flags = { all?: boolean; outputDir?: string };

export const cleanVerb: RunVerb<Flags> = async ([dir = "."], flags, terminal) => {
  const extensions = extensionsAt(dir);
  if (extensions.length === 0) return cleanProject(dir, flags);
  if (flags.outputDir) refuseMonorepo(dir, "--output-dir");
  return forEachExtension(extensions, terminal, async (project) => {
    const { data, human } = cleanProject(project, flags);
    return { data, human: `${shownPath(project)}: ${human}` };
  });
};

function cleanProject(dir: string, { all, outputDir }: Flags): ProjectOutcome {
  const data = clean({ dir, all, outputDir, inUse: linkedHashes(homeDir()) });
  const reason = `that ${all ? "" : "is the last good build, that "}a link serves or that something has written into`;
  const kept = data.kept.length > 0 ? dim(` Kept ${data.kept.length}: each one ${reason}.`) : "";
  return { data, human: `Removed ${count(data.removed.length, "generation")}.${kept}` };
}
