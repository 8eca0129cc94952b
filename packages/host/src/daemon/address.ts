import { lstatSync } from "node:fs";
import { join } from "node:path";
import { TenonError } from "@tenon/contract/error";
import { homePath, makePrivateDir, shortDigest } from "../home.ts";

/** macOS allows 104 bytes, and the daemon first binds a name that is a little longer. */
const SOCKET_PATH_BYTES = 90;

/** Where the daemon of `home` listens. */
export function socketPath(home: string): string {
  if (process.platform === "win32") return `\\\\.\\pipe\\tenon-${shortDigest(24, home.toLowerCase())}`;
  const inHome = homePath(home, "socket");
  return Buffer.byteLength(inHome) <= SOCKET_PATH_BYTES
    ? inHome
    : join(privateTempDir(), `${shortDigest(24, home)}.sock`);
}

/** Not TMPDIR, which differs between a user's shells and agents and may itself be long. */
function privateTempDir(): string {
  const user = process.getuid?.();
  const dir = makePrivateDir(`/tmp/tenon-${user}`);
  const stats = lstatSync(dir);
  if (stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0) return dir;
  throw new TenonError("socket_unsafe", `${dir} is not a folder that only you can open.`, {
    fix: "Remove it, or set TENON_HOME to a shorter path so that the socket fits there.",
  });
}
