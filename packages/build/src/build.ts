import { Builder, type BuildOptions, type BuildResult } from "./builder.ts";
import { unmarkGeneration } from "./stale.ts";

export type { BuildOptions, BuildResult };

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
