import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TENON_VERSION } from "@tenon/contract/version";

/** Tells one installation of tenon from another, even of the same version. */
export interface Edition {
  version: string;
  installed_ms: number;
}

export function daemonScript(): string {
  return fileURLToPath(new URL("./daemon.js", import.meta.url));
}

export function ownEdition(): Edition {
  return { version: TENON_VERSION, installed_ms: Math.floor(statSync(daemonScript()).mtimeMs) };
}

export function isNewer(edition: Edition, than: Edition): boolean {
  const ranks = ({ version, installed_ms }: Edition): number[] => [
    ...version.split(/[.-]/, 3).map(Number),
    installed_ms,
  ];
  const theirs = ranks(than);
  const differences = ranks(edition).map((rank, index) => rank - (theirs[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}
