import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TENON_VERSION } from "@tenon/contract/generation";

/** Tells one installation of tenon from another, even of the same version. */
export interface Edition {
  version: string;
  installed_ms: number;
  /** Identifies the script that it would start as its daemon. */
  file?: string;
}

export function daemonScript(): string {
  return fileURLToPath(new URL("./daemon.js", import.meta.url));
}

/** Undefined once this installation has been removed, when it has no daemon to offer. */
export function ownEdition(): Edition | undefined {
  const stats = statSync(daemonScript(), { throwIfNoEntry: false });
  if (!stats) return undefined;
  return { version: TENON_VERSION, installed_ms: Math.floor(stats.mtimeMs), file: `${stats.ino}-${stats.ctimeMs}` };
}

export function isNewer(edition: Edition, than: Edition): boolean {
  // A command that has outlived a downgrade would otherwise replace the daemon with itself, over and over.
  if (edition.file === than.file) return false;
  const ranks = ({ version, installed_ms }: Edition): number[] => [
    ...version.split(/[.-]/, 3).map(Number),
    installed_ms,
  ];
  const theirs = ranks(than);
  const differences = ranks(edition).map((rank, index) => rank - (theirs[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}
