import { TenonError } from "@tenon/contract/error";

/** What was published. It is written into a release's notes and a branch's commits, where later runs read it. */
export interface Stamp {
  name: string;
  version: string;
  hash: string;
}

const pattern = /Tenon-Release: 1 (\S+) (\S+) ([0-9a-f]{64})/;

export function stampText({ name, version, hash }: Stamp): string {
  return `Tenon-Release: 1 ${encodeURI(name)} ${encodeURI(version)} ${hash}`;
}

export function stampIn(text: string | null | undefined): Stamp | undefined {
  const [, name, version, hash] = pattern.exec(text ?? "") ?? [];
  return name && version && hash ? { name: unescapeOrKeep(name), version: unescapeOrKeep(version), hash } : undefined;
}

/** Hosts cache a package by its version, so a version that is out can never mean other bytes. */
export function checkVersionIsFree(stamp: Stamp, published: Stamp | undefined, where: string): void {
  if (published?.name !== stamp.name || published.version !== stamp.version || published.hash === stamp.hash) return;
  throw versionExists(`${stamp.name} ${stamp.version} is already published in ${where}, with other bytes.`);
}

export function versionExists(message: string): TenonError {
  return new TenonError("version_exists", message, {
    fix: "Raise the extension's version, and publish under a new tag.",
  });
}

function unescapeOrKeep(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}
