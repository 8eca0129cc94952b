import fs, { mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { rename } from "@tenon/contract/rename";

interface AtomicOptions {
  mode?: number;
  /** Whether to wait for the disk, so that a power cut leaves no empty file. Default true. */
  flush?: boolean;
}

/** Replaces `path` with one rename, so a reader finds the old content or the new. Makes missing folders. */
export function writeFileAtomic(path: string, content: string | Uint8Array, options: AtomicOptions = {}): void {
  const { randomBytes } = process.getBuiltinModule("node:crypto");
  const temporary = join(dirname(path), `.${basename(path)}.${randomBytes(4).toString("hex")}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, content, { flag: "wx", mode: options.mode, flush: options.flush ?? true });
    rename(fs, temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Keeps a link to the file, as dotfile managers make, and the file's mode. */
export function replaceFile(file: string, content: Buffer): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  writeFileAtomic(stats ? realpathSync(file) : file, content, { mode: stats && stats.mode & 0o777 });
}
