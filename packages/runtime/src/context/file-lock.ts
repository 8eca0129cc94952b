// A lock is a folder that holds one file, named for its owner. A rename puts it in place only while no such folder, or
// an empty one, is there. The owner writes the new content into that same file and renames it onto the target, which
// commits and unlocks in one step. Breaking a lock deletes that file by name, so it can never hit a later lock, and an
// owner that was only slow finds that it cannot commit.
import { codeOf } from "@tenon/contract/error";
import { rename } from "@tenon/contract/rename";
import { fs, path } from "../node.ts";
import { isMarkAlive, processMark } from "./process-mark.ts";

/** How long a living process may hold a lock. */
export const LEASE_MS = 60_000;
const LONGEST_PAUSE_MS = 20;
/** An owner touches its file this often, for the sake of processes in other containers, which cannot see it. */
const HEARTBEAT_MS = 500;
const SILENCE_MS = 4 * HEARTBEAT_MS;

interface FileLock {
  /** Replaces the file on disk, or with no content deletes it. False when the lock had been broken: nothing changed. */
  commit(content: string | undefined): Promise<boolean>;
  release(): void;
}

export async function lockFile(file: string): Promise<FileLock> {
  const lock = `${file}.lock`;
  const owner = `${processMark()}${Math.random().toString(36).slice(2)}`;
  const made = fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  for (let attempt = 1; !tryLock(lock, owner); attempt++) {
    if (breakIfStale(lock)) continue;
    await new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(attempt, LONGEST_PAUSE_MS)));
  }
  const held = path.join(lock, owner);
  const heartbeat = setInterval(() => fs.utimes(held, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return {
    commit: (content) => inTurn(() => commit(held, file, content, path.dirname(made ?? file))),
    release() {
      clearInterval(heartbeat);
      unlock(lock, owner);
    },
  };
}

/** A name is on disk only once its folder is, and so for each new folder up to `top`. */
async function commit(held: string, file: string, content: string | undefined, top: string): Promise<boolean> {
  try {
    await synced(held, "r+", (descriptor) =>
      content === undefined ? fs.rmSync(file, { force: true }) : fs.writeFileSync(descriptor, content),
    );
    if (content !== undefined) rename(fs, held, file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
  for (let name = file; name.length > top.length; name = path.dirname(name)) {
    // Windows and some network drives cannot sync a folder.
    await synced(path.dirname(name), "r").catch(() => {});
  }
  return true;
}

async function synced(file: string, flags: string, change?: (descriptor: number) => void): Promise<void> {
  const descriptor = fs.openSync(file, flags);
  try {
    change?.(descriptor);
    await new Promise<void>((resolve, reject) => fs.fsync(descriptor, (error) => (error ? reject(error) : resolve())));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Each commit holds a descriptor while it waits for the disk, and thousands at once would use them all up. */
const lanes: Promise<unknown>[] = Array(8).fill(Promise.resolve());

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = (lanes.shift() as Promise<unknown>).then(work, work);
  lanes.push(turn);
  return turn;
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
    const silentMs = owner === undefined ? 0 : Math.abs(Date.now() - fs.statSync(path.join(lock, owner)).mtimeMs);
    if (owner !== undefined && silentMs < LEASE_MS && (isMarkAlive(owner) ?? silentMs < SILENCE_MS)) return false;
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
