import fs, {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, TenonError } from "@tenon/contract/error";
import { rename } from "@tenon/contract/rename";
import { listTree, portableMode, treeHash } from "./tree.ts";

export interface Generation {
  hash: string;
  dir: string;
}

interface Sealed extends Generation {
  /** False when an identical generation was there already. */
  created: boolean;
  /** Where the folder that had its name went, with whatever had been written into it. */
  setAside?: string;
}

/** The hash that a folder named `gen-<hash>` claims to have. */
export function hashInName(dir: string): string | undefined {
  return /^gen-([0-9a-f]{64})$/.exec(basename(dir))?.[1];
}

/** A new empty folder inside `parent`, so that sealing it is a rename on one file system. */
export function createStaging(parent: string): string {
  mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent)) {
    const owner = /^\.staging-(\d+)-\w{6}$/.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) discard(join(parent, name));
  }
  return mkdtempSync(join(parent, `.staging-${process.pid}-`));
}

/** A staging folder that holds files already. Those that `isSealed` were a generation's, and have their modes. */
interface Started {
  dir: string;
  isSealed(path: string): boolean;
}

/** Makes `gen-<hash>` in `parent` from what `fill` writes. A failure leaves nothing behind. */
export async function stageGeneration(
  parent: string,
  fill: (staging: string) => unknown,
  started?: Started,
): Promise<Sealed> {
  const staging = started?.dir ?? createStaging(parent);
  try {
    await fill(staging);
    // A host that installs by cloning would otherwise get CRLF on Windows, even in shell scripts.
    if (!existsSync(join(staging, ".gitattributes"))) writeFileSync(join(staging, ".gitattributes"), "* -text\n");
    return sealGeneration(staging, parent, started?.isSealed);
  } finally {
    discard(staging);
  }
}

/**
 * Fixes the modes in `staging`, hashes it, and renames it to `gen-<hash>` in `parent`.
 * A folder of that name is kept if it is whole, and set aside if it was altered.
 */
export function sealGeneration(
  staging: string,
  parent: string = dirname(staging),
  isSealed?: Started["isSealed"],
): Sealed {
  fixModes(staging, isSealed);
  const hash = treeHash(staging);
  const dir = join(parent, `gen-${hash}`);
  const setAside = isAltered(dir) ? join(parent, `changed-${hash.slice(0, 12)}-${Date.now()}`) : undefined;
  if (setAside) rename(fs, dir, setAside);
  try {
    rename(fs, staging, dir);
    return { hash, dir, created: true, setAside };
  } catch (error) {
    if (!existsSync(dir)) throw error;
    discard(staging);
    return { hash, dir, created: false };
  }
}

/** The folder's tree hash. Throws when that is not `expected`, which defaults to the hash in the folder's name. */
export function verifyGeneration(dir: string, expected: string | undefined = hashInName(realpathSync(dir))): string {
  const hash = treeHash(dir);
  if (expected === undefined || hash === expected) return hash;
  throw new TenonError("generation_modified", `${dir} was changed after it was built: its files now hash to ${hash}.`, {
    fix: "Make the change in the project and run `tenon build`. A copy of a generation must keep its file modes.",
    details: { expected_hash: expected, actual_hash: hash },
  });
}

/** Whether a `gen-<hash>` folder holds anything but what it was sealed with, such as its program's data. */
export function isAltered(dir: string, skip?: (path: string) => boolean): boolean {
  try {
    return treeHash(dir, skip) !== hashInName(dir);
  } catch {
    return existsSync(dir);
  }
}

/** Takes the name away first, so that no half-deleted folder is ever called `gen-<hash>`. */
export function discardGeneration(dir: string): void {
  const bin = createStaging(dirname(dir));
  try {
    rename(fs, dir, join(bin, "old"));
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  } finally {
    discard(bin);
  }
}

export function discard(dir: string): void {
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}

function fixModes(staging: string, skip?: (path: string) => boolean): void {
  chmodSync(staging, 0o755);
  for (const { path, kind, mode } of listTree(staging, skip)) {
    if (kind === "symlink") {
      throw new TenonError("link_refused", `${path} is a symbolic link, and a generation holds only regular files.`, {
        fix: "Replace the link with a copy of what it points to.",
      });
    }
    const wanted = portableMode(join(staging, path), mode);
    if (mode !== wanted) chmodSync(join(staging, path), wanted);
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
