// A lock is a folder that holds one file, named for its owner. A rename puts it in place only while no such folder, or
// an empty one, is there. The owner writes the new content into that same file and renames it onto the target, which
// commits and unlocks in one step. Breaking a lock deletes that file by name, so it can never hit a later lock, and an
// owner that was only slow finds that it cannot commit.
import { codeOf } from "@tenon/contract/error";
import { fs, path } from "../node.ts";

/** How long a living process may hold a lock. */
export const LEASE_MS = 60_000;
const LONGEST_PAUSE_MS = 20;

interface FileLock {
  /** Replaces the file, or with no content deletes it. False when the lock had been broken and nothing was changed. */
  commit(content: string | undefined): Promise<boolean>;
  release(): void;
}

export async function lockFile(file: string): Promise<FileLock> {
  const lock = `${file}.lock`;
  const owner = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  for (let attempt = 1; !tryLock(lock, owner); attempt++) {
    if (breakIfStale(lock)) continue;
    await new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(attempt, LONGEST_PAUSE_MS)));
  }
  const held = path.join(lock, owner);
  return {
    async commit(content) {
      try {
        const descriptor = fs.openSync(held, "r+");
        try {
          if (content === undefined) fs.rmSync(file, { force: true });
          else await writeDurably(descriptor, content);
        } finally {
          fs.closeSync(descriptor);
        }
        if (content !== undefined) fs.renameSync(held, file);
        return true;
      } catch (error) {
        if (codeOf(error) === "ENOENT") return false;
        throw error;
      }
    },
    release: () => unlock(lock, owner),
  };
}

function tryLock(lock: string, owner: string): boolean {
  const draft = `${lock}.${owner}`;
  fs.mkdirSync(draft, { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(path.join(draft, owner), "", { mode: 0o600 });
    fs.renameSync(draft, lock);
    return true;
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    const code = codeOf(error);
    if (code === "ENOTEMPTY" || code === "EEXIST" || (code === "EPERM" && process.platform === "win32")) return false;
    throw error;
  }
}

function breakIfStale(lock: string): boolean {
  try {
    const [owner] = fs.readdirSync(lock);
    if (owner !== undefined) {
      const age = Date.now() - fs.statSync(path.join(lock, owner)).mtimeMs;
      if (age < LEASE_MS && isRunning(Number.parseInt(owner, 10))) return false;
    }
    unlock(lock, owner);
    return owner !== undefined;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return true;
    throw error;
  }
}

function unlock(lock: string, owner: string | undefined): void {
  if (owner !== undefined) fs.rmSync(path.join(lock, owner), { force: true });
  try {
    fs.rmdirSync(lock);
  } catch {
    // The next owner has moved in already.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function writeDurably(descriptor: number, content: string): Promise<void> {
  fs.writeFileSync(descriptor, content);
  return new Promise((resolve, reject) => fs.fsync(descriptor, (error) => (error ? reject(error) : resolve())));
}
