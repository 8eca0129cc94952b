import { clean } from "@tenon/build/pipeline/pruning";
import { homeDir } from "@tenon/host/home";
import { linkedHashes } from "@tenon/host/sources/link/file";
import { count } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import type { Run } from "../../verb.ts";

export const cleanVerb: Run<{ all?: boolean; outputDir?: string }> = async ([dir = "."], { all, outputDir }) => {
  const data = clean({ dir, all, outputDir, inUse: linkedHashes(homeDir()) });
  const reason = `that ${all ? "" : "is the last good build, that "}a link serves or that something has written into`;
  const kept = data.kept.length > 0 ? dim(` Kept ${data.kept.length}: each one ${reason}.`) : "";
  return { data, human: `Removed ${count(data.removed.length, "generation")}.${kept}` };
};
