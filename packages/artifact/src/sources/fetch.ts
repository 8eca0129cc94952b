import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { GENERATION_FILE } from "@tenon/contract/generation";
import type { Package } from "@tenon/contract/package";
import { isInside } from "@tenon/formats/package/containment";
import { readPackage } from "@tenon/formats/package/read";
import { checkDigest, SIDECAR_BYTES, SIDECAR_SUFFIX, sha256 } from "../archive/digest.ts";
import { checkPackedSize } from "../archive/entries.ts";
import { unpack } from "../archive/unpack.ts";
import { differencesIn } from "../differences.ts";
import { createStaging, discard, hashInName, sealGeneration, verifyGeneration } from "../generation.ts";
import type { RemoteOptions } from "../github/endpoint.ts";
import { startOf } from "../tree.ts";
import { copyFolder } from "./folder.ts";
import { fetchGit } from "./git.ts";
import { type Archive, downloadRelease } from "./github.ts";
import { type Chosen, choose, writeListing } from "./marketplace.ts";
import { type PackageSource, type Provenance, sourceText } from "./source.ts";

export interface Fetched {
  /** A sealed `gen-<hash>`, which lasts until the callback that was given it has ended. */
  dir: string;
  pkg: Package;
  provenance: Provenance;
}

interface FetchOptions extends RemoteOptions {
  /** Staging happens inside it, so that installing is a rename. */
  parent: string;
  /** The extension that is looked for, which says whose releases count in a repository that several share. */
  name?: string;
  /** The digest that the archive must have. */
  sha256?: string;
  /** For a folder that is a project, the generation to take instead. */
  builtFrom?(folder: string): string | undefined;
}

/** Brings a package into staging, checks and reads it, and hands it to `use`. Nothing of it is built or run. */
export async function withFetched<Result>(
  source: PackageSource,
  options: FetchOptions,
  use: (fetched: Fetched) => Promise<Result>,
): Promise<Result> {
  const staging = createStaging(options.parent);
  try {
    const files = join(staging, "files");
    mkdirSync(files);
    const { root: brought, holds, ...provenance } = await bring(source, files, options);
    // A --plugin that only chose the release is dropped, so that the extension has one source however it was found.
    const within = holds === source.plugin ? { ...source, plugin: undefined } : source;
    const chosen = await choose(brought, within, join(staging, "entry"), options);
    const root = isInside(realpathSync(staging), chosen.dir) ? chosen.dir : copyPackage(chosen, files, source, options);
    if (chosen.listing && !existsSync(join(root, GENERATION_FILE))) writeListing(root, chosen.listing);
    const { dir } = sealGeneration(root, staging);
    for (const warning of differencesIn(dir, false)) options.onProgress?.(warning);
    return await use({ dir, pkg: loadable(dir, source), provenance: { source: within, ...provenance } });
  } finally {
    discard(staging);
  }
}

type Brought = Omit<Provenance, "source"> & Pick<Archive, "holds"> & { root: string };

async function bring(source: PackageSource, files: string, options: FetchOptions): Promise<Brought> {
  if (options.sha256 !== undefined && (source.kind === "git" || source.kind === "folder")) {
    throw new TenonError("invalid_source", `${sourceText(source)} is not an archive, so it has no digest to check.`, {
      fix: "Leave out --sha256. To pin any package, install it and run `tenon approve <name> --hash <hash>`.",
    });
  }
  if (source.kind === "git") {
    const commit = await fetchGit(source, files, options);
    return { root: subfolderOf(files, source), commit };
  }
  if (source.kind === "folder") return { root: subfolderOf(source.path, source) };
  const { name, bytes, claims, tag, holds } =
    source.kind === "github" ? await downloadRelease(source, options) : readArchive(source.path);
  const digest = sha256(bytes);
  const verified = checkDigest(name, digest, { "--sha256": options.sha256, ...claims });
  await unpack(name, bytes, files);
  const root = subfolderOf(unwrapped(files, source), source);
  return { root, holds, tag, asset: name, digest_sha256: digest, digest_verified: verified };
}

function copyPackage({ dir, listing }: Chosen, files: string, source: PackageSource, options: FetchOptions): string {
  const folder = options.builtFrom?.(dir) ?? dir;
  // Read first, so that a wrong folder is refused before it is copied, and findings name the user's own files.
  if (!listing) loadable(folder, source);
  if (hashInName(folder)) {
    verifyGeneration(folder);
    cpSync(folder, files, { recursive: true, verbatimSymlinks: true });
  } else copyFolder(folder, files);
  return files;
}

function readArchive(path: string): Archive {
  const stats = statSync(path);
  const sidecar = path + SIDECAR_SUFFIX;
  checkPackedSize(path, stats.size);
  const claims = existsSync(sidecar) ? { [sidecar]: startOf(sidecar, SIDECAR_BYTES) } : {};
  return { name: basename(path), bytes: stats.isFile() ? readFileSync(path) : Buffer.alloc(0), claims };
}

/** An archive may hold everything inside one folder, beside which macOS puts files of its own. */
function unwrapped(files: string, { subdir }: PackageSource): string {
  const [only, ...others] = readdirSync(files, { withFileTypes: true }).filter(
    ({ name }) => !/^\.(_|DS_Store$)/.test(name),
  );
  if (!only?.isDirectory() || others.length > 0) return files;
  const isTop = subdir
    ? existsSync(join(files, subdir))
    : readPackage(files).formats.length > 0 || only.name.startsWith(".");
  return isTop ? files : join(files, only.name);
}

function subfolderOf(root: string, source: PackageSource): string {
  const folder = join(root, source.subdir ?? "");
  if (existsSync(folder) && statSync(folder).isDirectory()) return realpathSync(folder);
  const message = `${sourceText({ ...source, subdir: undefined })} has no folder ${source.subdir}.`;
  throw new TenonError("source_not_found", message, { fix: "Give the folder that holds the package's manifest." });
}

function loadable(dir: string, source: PackageSource): Package {
  const { package: pkg, formats, issues } = readPackage(dir);
  if (pkg) return pkg;
  if (formats.length > 0) {
    const fix = "Correct the findings above, or tell the package's author.";
    throw new TenonError("package_invalid", `${sourceText(source)} is not a valid package.`, { fix, issues });
  }
  throw new TenonError("package_invalid", `${sourceText(source)} holds no manifest that tenon reads.`, {
    fix:
      source.kind === "git"
        ? "Installing builds nothing. Name the branch that holds the built package after an @, or its folder after a #."
        : "Installing builds nothing: run `tenon build` in a project first. For a package in a subfolder, give --subdir.",
  });
}
