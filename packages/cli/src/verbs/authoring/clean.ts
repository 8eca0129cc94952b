import { count } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";

export const cleanVerb: Verb<{ all?: boolean; outputDir?: string }> = {
  name: "clean",
  summary: "Remove a project's old generations",
  arguments: { "[dir]": "The project (default: .)" },
  options: {
    "--all": "Remove the last good build too",
    "--output-dir <dir>": "Where the generations are, if not in dist/",
  },
  examples: ["tenon clean", "tenon clean ./notes --all"],
  async run([dir = "."], { all, outputDir }) {
    const [{ clean }, { homeDir }, { linkedHashes }] = await Promise.all([
      import("@tenon/build/watch/clean"),
      import("@tenon/host/home"),
      import("@tenon/host/sources/link/file"),
    ]);
    const data = clean({ dir, all, outputDir, inUse: linkedHashes(homeDir()) });
    const reason = all ? "that a link serves" : "that is the last good build or that a link serves";
    const kept = data.kept.length > 0 ? dim(` Kept ${data.kept.length}: each one ${reason}.`) : "";
    return { data, human: `Removed ${count(data.removed.length, "generation")}.${kept}` };
  },
};
