import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  makePrivateDir,
  shortDigest
} from "./chunk-3B2JPJ5A.js";
import {
  TENON_VERSION,
  TenonError,
  homePath,
  init_always_loaded,
  init_error,
  init_generation
} from "./chunk-HGA3LSQY.js";

// packages/host/src/daemon/address.ts
init_always_loaded();
init_error();
import { lstatSync } from "node:fs";
import { join } from "node:path";
var SOCKET_PATH_BYTES = 90;
function socketPath(home) {
  if (process.platform === "win32") return `\\\\.\\pipe\\tenon-${shortDigest(24, home.toLowerCase())}`;
  const inHome = homePath(home, "socket");
  return Buffer.byteLength(inHome) <= SOCKET_PATH_BYTES ? inHome : join(privateTempDir(), `${shortDigest(24, home)}.sock`);
}
function privateTempDir() {
  const user = process.getuid?.();
  const dir = makePrivateDir(`/tmp/tenon-${user}`);
  const stats = lstatSync(dir);
  if (stats.isDirectory() && stats.uid === user && (stats.mode & 63) === 0) return dir;
  throw new TenonError("socket_unsafe", `${dir} is not a folder that only you can open.`, {
    fix: "Remove it, or set TENON_HOME to a shorter path so that the socket fits there."
  });
}

// packages/host/src/daemon/edition.ts
init_always_loaded();
init_generation();
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
function daemonScript() {
  return fileURLToPath(new URL("./daemon.js", import.meta.url));
}
function ownEdition() {
  const stats = statSync(daemonScript(), { throwIfNoEntry: false });
  if (!stats) return void 0;
  return { version: TENON_VERSION, installed_ms: Math.floor(stats.mtimeMs), file: `${stats.ino}-${stats.ctimeMs}` };
}
function isNewer(edition, than) {
  if (edition.file === than.file) return false;
  const ranks = ({ version, installed_ms }) => [
    ...version.split(/[.-]/, 3).map(Number),
    installed_ms
  ];
  const theirs = ranks(than);
  const differences = ranks(edition).map((rank, index) => rank - (theirs[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

export {
  socketPath,
  daemonScript,
  ownEdition,
  isNewer
};
