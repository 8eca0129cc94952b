import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import type { Secret } from "@tenon/artifact/archive/secret-scan";
import { type Packed, pack, writePacked } from "@tenon/artifact/pack";
import { generationOf } from "@tenon/build/pipeline/resolve";
import type { Package } from "@tenon/contract/package";
import { Secrets } from "@tenon/host/core/secrets";
import { homeDir } from "@tenon/host/home";
import { namesIn } from "@tenon/host/sources/install/record";
import { renderIssues, table } from "../../output/human.ts";
import { bold, dim, green, yellow } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import type { Run } from "../../verb.ts";

export const packVerb: Run<{ tag?: string; outputDir?: string }> = async ([dir = "."], flags, terminal) => {
  const { packed, generationDir } = await packFrom(dir, flags.tag, terminal);
  const assets = writePacked(packed, generationDir, flags.outputDir ?? dirname(generationDir));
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
  return table(
    files.map(({ name, bytes }) => [name, dim(`${Math.ceil(bytes.length / 1024)} KiB`)]),
    "  ",
  );
}

/** Builds `dir` first if it is a project. */
export async function packFrom(
  dir: string,
  tag: string | undefined,
  terminal: Terminal,
): Promise<{ packed: Packed; generationDir: string }> {
  const { generationDir, issues } = await generationOf(dir);
  terminal.progress(renderIssues(issues));
  const packed = pack(generationDir, { tag, secretsOf: (pkg) => knownSecrets(pkg, dirname(dirname(generationDir))) });
  terminal.progress(packed.warnings.join("\n"));
  const { version } = packed.stamp;
  if (/\d+\.\d+\.\d+/.test(packed.tag) && !packed.tag.endsWith(version)) {
    terminal.progress(
      `${yellow("warning:")} The tag is ${packed.tag}, but the version is ${version}, and hosts go by the version.`,
    );
  }
  return { packed, generationDir };
}

/** The values of its secret settings wherever this machine has them, and the token that publishes it. */
function knownSecrets(pkg: Package, projectDir: string): Secret[] {
  const names = [...Object.keys(pkg.settings).filter((name) => pkg.settings[name]?.secret), "GITHUB_TOKEN", "GH_TOKEN"];
  const home = homeDir();
  const stored = [
    join(home, "secrets", `${pkg.name}.json`),
    ...namesIn(join(home, "instances")).map((folder) => join(home, "instances", folder, "secrets.json")),
  ];
  const envFiles = [".env", ".env.local"].map((name) => join(projectDir, name)).filter(isFile);
  const places: object[] = [
    process.env,
    ...stored.filter(isFile).map((path) => new Secrets(path).values()),
    ...envFiles.map((path) => parseEnv(readFileSync(path, "utf8"))),
  ];
  return places
    .flatMap((values) => Object.entries(values))
    .filter(([name]) => names.includes(name))
    .map(([name, value]) => ({ name, value: String(value) }));
}

/** A Python project may have a folder called .env. */
function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
