import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Packed, pack, versionWarning, writePacked } from "@tenon/artifact/pack";
import { generationOf } from "@tenon/build/pipeline/resolve";
import { GENERATION_FILE } from "@tenon/contract/generation";
import { isPluginFolder } from "@tenon/formats/project/read";
import { knownSecrets } from "@tenon/host/remote/direct";
import { renderIssues, table, warning } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import type { RunVerb } from "../../verb.ts";

export const packVerb: RunVerb<{ tag?: string; outputDir?: string }> = async ([dir = "."], flags, terminal) => {
  const { packed, generationDir } = await packFrom(dir, flags.tag, terminal);
  const warn = (text: string): void => terminal.progress(warning(text));
  const assets = writePacked(packed, generationDir, flags.outputDir ?? dirname(generationDir), warn);
  const [archive = ""] = assets;
  const { name, version } = packed.stamp;
  return {
    data: { archive, ...factsOf(packed), assets },
    human: `${green("Packed")} ${bold(name)} ${version} into ${dirname(archive)}\n${renderFiles(packed)}`,
  };
};

export function factsOf({ digest, stamp, tag }: Packed): object {
  return { digest_sha256: digest, name: stamp.name, version: stamp.version, tag, generation_hash: stamp.hash };
}

export function renderFiles({ files }: Packed): string {
  const rows = files.map(({ name, bytes }) => [name, dim(`${Math.ceil(bytes.length / 1024)} KiB`)]);
  return table(rows, "  ");
}

/** Builds `dir` first if it is a project. */
export async function packFrom(
  dir: string,
  tag: string | undefined,
  terminal: Terminal,
  defaultTag?: (generationDir: string) => string,
): Promise<{ packed: Packed; generationDir: string }> {
  const { generationDir, issues } = await generationOf(dir);
  terminal.progress(renderIssues(issues));
  if (!existsSync(join(generationDir, GENERATION_FILE)) && isPluginFolder(generationDir)) {
    const text = "This plugin has not been built, so it goes out as it is, for the agents that it was written for.";
    terminal.progress(warning(`${text} Run \`tenon build\` first to release it for every agent.`));
  }
  tag ??= defaultTag?.(generationDir);
  const packed = pack(generationDir, { tag, secretsOf: (pkg) => knownSecrets(pkg, dirname(dirname(generationDir))) });
  terminal.progress(packed.warnings.join("\n"));
  const mismatch = versionWarning(packed, dir);
  if (mismatch) terminal.progress(warning(mismatch));
  const { version } = packed.stamp;
  if (/\d+\.\d+\.\d+/.test(packed.tag) && !packed.tag.endsWith(version)) {
    terminal.progress(warning(`The tag is ${packed.tag}, but the version is ${version}, and hosts go by the version.`));
  }
  return { packed, generationDir };
}
