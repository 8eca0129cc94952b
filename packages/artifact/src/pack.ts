import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import { textIn } from "@tenon/contract/loose";
import type { Package } from "@tenon/contract/package";
import { selectTargets } from "@tenon/formats/hosts/index";
import { Folder } from "@tenon/formats/package/folder";
import { requirePackage } from "@tenon/formats/package/read";
import { SIDECAR_SUFFIX, sha256, sidecarText } from "./archive/digest.ts";
import { checkPackedSize } from "./archive/entries.ts";
import { refuseSecrets, type Secret } from "./archive/secret-scan.ts";
import { type ArchiveMember, readMembers, tarGz, zip } from "./archive/write.ts";
import { writeFileAtomic } from "./atomic-file.ts";
import { differencesIn } from "./differences.ts";
import { discard, type Generation, hashInName, sealGeneration, verifyGeneration } from "./generation.ts";
import { isRefName } from "./git.ts";
import type { AssetFile } from "./github/repository.ts";
import type { Stamp } from "./publish/stamp.ts";
import { copyFolder } from "./sources/folder.ts";

interface PackOptions {
  /** Default `v<version>`. */
  tag?: string;
  /** The values that must not be in it. */
  secretsOf(pkg: Package): Secret[];
}

/** A release's files, in memory. */
export interface Packed {
  stamp: Stamp;
  tag: string;
  /** The name of the .tar.gz, and its SHA-256. */
  archive: string;
  digest: string;
  files: AssetFile[];
  members: ArchiveMember[];
  warnings: string[];
  /** Absent for a package that tenon did not build. */
  manifest?: GenerationManifest;
}

/** The same generation and tag always give the same bytes. */
export function pack(dir: string, options: PackOptions): Packed {
  const pkg = requirePackage(dir);
  const { name, version = "0.0.0" } = pkg;
  const tag = options.tag ?? `v${version}`;
  if (!isRefName(tag) || namePart(tag) === "") {
    throw new TenonError("invalid_tag", `"${tag}" cannot be the name of a tag.`, {
      fix: `Use one such as v${version}.`,
    });
  }
  const { hash, members, warnings } = contentsOf(realpathSync(dir));
  refuseSecrets(members, options.secretsOf(pkg));

  const stem = `${namePart(name)}-${namePart(tag)}`;
  const archive = `${stem}.tar.gz`;
  const bytes = tarGz(members);
  const digest = sha256(bytes);
  const manifest = manifestIn(members);
  const zips =
    manifest && selectTargets(manifest.targets).flatMap((target) => target.releaseAssets?.(manifest, stem) ?? []);
  const files = [
    { name: archive, bytes },
    { name: archive + SIDECAR_SUFFIX, bytes: Buffer.from(sidecarText(archive, digest)) },
    ...zipsNamed(zips ?? [], members),
  ];
  for (const file of files) checkPackedSize(file.name, file.bytes.length);
  return { stamp: { name, version, hash }, tag, archive, digest, files, members, warnings, manifest };
}

/** Writes each file whole or not at all, and gives their paths. It warns before it replaces an archive with other bytes. */
export function writePacked(
  { files, stamp }: Packed,
  from: string,
  outputDir: string,
  onWarning: (text: string) => void,
): string[] {
  if ((resolve(outputDir) + sep).startsWith(realpathSync(from) + sep)) {
    throw new TenonError("output_inside_package", `Writing into ${outputDir} would change the package itself.`, {
      fix: "Give --output-dir a folder outside it.",
    });
  }
  const replaced = files.filter(({ name, bytes }) => {
    const path = resolve(outputDir, name);
    return !name.endsWith(SIDECAR_SUFFIX) && existsSync(path) && !readFileSync(path).equals(bytes);
  });
  if (replaced.length > 0) {
    const names = replaced.map(({ name }) => name).join(", ");
    onWarning(
      `Replacing ${names} in ${resolve(outputDir)} with other bytes. If anyone has that ${stamp.version}, raise the version: hosts go by it.`,
    );
  }
  return files.map(({ name, bytes }) => {
    const path = resolve(outputDir, name);
    writeFileAtomic(path, bytes);
    return path;
  });
}

/** A warning if the package.json in `dir` has another version, as it has after `npm version`. */
export function versionWarning({ stamp }: Packed, dir: string): string | undefined {
  const folder = Folder.open(dir);
  const stated = folder.has("package.json") ? textIn(folder.document("package.json")?.get("version").value) : undefined;
  if (stated === undefined || stated === stamp.version) return undefined;
  return `package.json has the version ${stated}, but the extension declares ${stamp.version}, and that is what is packed. Make them the same.`;
}

/** A folder that someone works in is taken as an install takes it: without its .git, and with a generation's modes. */
function contentsOf(dir: string): Pick<Packed, "members" | "warnings"> & { hash: string } {
  const read = (generation: Generation) => ({
    hash: generation.hash,
    members: readMembers(generation.dir, dir),
    warnings: differencesIn(generation.dir, true),
  });
  if (hashInName(dir)) return read({ dir, hash: verifyGeneration(dir) });
  const staging = mkdtempSync(join(tmpdir(), "tenon-pack-"));
  try {
    const files = join(staging, "files");
    mkdirSync(files);
    copyFolder(dir, files);
    return read(sealGeneration(files));
  } finally {
    discard(staging);
  }
}

/** Compozy's rule. It also keeps GitHub from renaming the asset. */
function namePart(text: string): string {
  return text.replace(/[^A-Za-z0-9._]+/g, "-").replace(/^[-.]+|[-.]+$/g, "");
}

/** One zip serves them all, so whichever is installed has the generation's hash. */
function zipsNamed(names: string[], members: ArchiveMember[]): AssetFile[] {
  const bytes = names.length > 0 ? zip(members) : new Uint8Array();
  return names.map((name) => ({ name, bytes }));
}

function manifestIn(members: ArchiveMember[]): GenerationManifest | undefined {
  const content = members.find(({ path }) => path === GENERATION_FILE)?.content;
  // It has been checked: the reader takes this file before any other.
  return content && JSON.parse(content.toString());
}
