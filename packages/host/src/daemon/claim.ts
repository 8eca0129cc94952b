import { once } from "node:events";
import { chmodSync, linkSync, lstatSync, rmSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "@tenon/contract/error";

/** A marker this old was left by a daemon that was killed between two system calls. */
const ABANDONED_MS = 2000;

export interface Claim {
  /** False once the socket has been deleted or replaced. */
  isHeld(): boolean;
  release(): void;
}

/**
 * Makes `server` the one daemon at `path`, or gives undefined if a live one is there. The socket is linked into place
 * only when it already listens, so one that refuses a connection is certainly stale.
 */
export async function claimSocket(server: Server, path: string): Promise<Claim | undefined> {
  if (process.platform === "win32") return claimPipe(server, path);
  const own = `${path}.${process.pid}`;
  rmSync(own, { force: true });
  await once(server.listen(own), "listening");
  chmodSync(own, 0o600);
  try {
    while (!succeedsUnlessTaken(() => linkSync(own, path))) {
      const found = identityOf(path);
      if (await answers(path)) return undefined;
      if (found) await removeStale(path, found);
    }
    const { ino } = lstatSync(own);
    const isHeld = (): boolean => lstatSync(path, { throwIfNoEntry: false })?.ino === ino;
    return { isHeld, release: () => isHeld() && rmSync(path, { force: true }) };
  } finally {
    rmSync(own, { force: true });
  }
}

/** Racing daemons take turns by a marker, so that none removes the socket which another has just put there. */
async function removeStale(path: string, identity: string): Promise<void> {
  const marker = `${path}.stale-${identity}`;
  if (succeedsUnlessTaken(() => writeFileSync(marker, "", { flag: "wx" }))) {
    if (identityOf(path) === identity) rmSync(path, { force: true });
    rmSync(marker, { force: true });
    return;
  }
  const madeAt = lstatSync(marker, { throwIfNoEntry: false })?.mtimeMs;
  if (madeAt !== undefined && Date.now() - madeAt > ABANDONED_MS) rmSync(marker, { force: true });
  await sleep(20);
}

/** Inode numbers are reused at once, so the time is part of it. */
function identityOf(path: string): string | undefined {
  const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino}-${stats.ctimeNs}`;
}

function succeedsUnlessTaken(create: () => void): boolean {
  try {
    create();
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

function answers(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    // A full backlog means a daemon that is alive and busy.
    socket.on("error", (error) => resolve(codeOf(error) === "EAGAIN"));
  });
}

/** A named pipe has one owner and vanishes with it. */
async function claimPipe(server: Server, path: string): Promise<Claim | undefined> {
  try {
    await once(server.listen(path), "listening");
    return { isHeld: () => true, release: () => {} };
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}
