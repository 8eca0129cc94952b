import { dirname } from "node:path";
import type { Packed } from "@tenon/artifact/pack";
import { table } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";

export const packArgument: Record<string, string> = {
  "[dir]": "A project, which is built first, or a generation (default: the current folder)",
};
export const tagOption: Record<string, string> = { "--tag <tag>": "The release's tag (default: v<version>)" };

export const pack: Verb<{ tag?: string; outputDir?: string }> = {
  name: "pack",
  summary: "Write the archives of a release",
  arguments: packArgument,
  options: { ...tagOption, "--output-dir <dir>": "Where to write them (default: beside the generation)" },
  examples: ["tenon pack", "tenon pack hello --output-dir out"],
  async run([dir = "."], flags, terminal) {
    const { packed, generationDir } = await (await import("./packing.ts")).packFrom(dir, flags.tag, terminal);
    const { writePacked } = await import("@tenon/artifact/pack");
    const assets = writePacked(packed, generationDir, flags.outputDir ?? dirname(generationDir));
    const [archive = ""] = assets;
    const { name, version } = packed.stamp;
    return {
      data: { archive, ...factsOf(packed), assets },
      human: `${green("Packed")} ${bold(name)} ${version} into ${dirname(archive)}\n${renderFiles(packed)}`,
    };
  },
};

export function factsOf({ digest, stamp, tag }: Packed): object {
  return { digest_sha256: digest, name: stamp.name, version: stamp.version, tag, generation_hash: stamp.hash };
}

export function renderFiles({ files }: Packed): string {
  return table(
    files.map(({ name, bytes }) => [name, dim(`${Math.ceil(bytes.length / 1024)} KiB`)]),
    "  ",
  );
}
