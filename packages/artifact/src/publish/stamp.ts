import { TenonError } from "@tenon/contract/error";

/** What was published. It is written into a release's notes and a branch's commits, where later runs read it. */
export interface Stamp {
  name: string;
  version: string;
  hash: string;
  /** The marketplace that it shares with others. */
  marketplace?: string;
}

const pattern = /Tenon-Release: (1|2) (\S+) (\S+) ([0-9a-f]{64})(?: ([\w-]+))?/;

/** A marketplace's has a format of its own, so that an older tenon refuses that branch and does not replace its files. */
export function stampText({ name, version, hash, marketplace }: Stamp): string {
  const what = `${encodeURI(name)} ${encodeURI(version)} ${hash}`;
  return `Tenon-Release: ${marketplace ? `2 ${what} ${marketplace}` : `1 ${what}`}`;
}

export function stampIn(text: string | null | undefined): Stamp | undefined {
  const [, format, name, version, hash, marketplace] = pattern.exec(text ?? "") ?? [];
  if (!name || !version || !hash) return undefined;
  return { name: unescapeOrKeep(name), version: unescapeOrKeep(version), hash, ...(format === "2" && { marketplace }) };
}

/** The default tag in a repository that several extensions share. */
export function sharedTag(name: string, version: string = "0.0.0"): string {
  return `${name}-v${version}`;
}

export function isPrerelease(version: string): boolean {
  return /^\d+\.\d+\.\d+-/.test(version);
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
