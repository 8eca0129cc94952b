import { tmpdir } from "node:os";
import { isTenonError } from "@tenon/contract/error";
import type { Change } from "@tenon/contract/review";
import { changesBetween } from "../changes.ts";
import type { RemoteOptions } from "../github/endpoint.ts";
import type { Repository } from "../github/repository.ts";
import { withFetched } from "../sources/fetch.ts";
import { stampedIn } from "../sources/releases.ts";
import { isOlder } from "../sources/source.ts";
import type { Stamp } from "./stamp.ts";

export interface Breaks {
  /** The tag of the release whose users it breaks. */
  since: string;
  changes: Change[];
}

/** What the package at `dir` breaks, if its version only raises the patch number of one that is released. */
export async function breaksUnderPatch(
  { name, version }: Stamp,
  repository: Repository,
  { dir, env, onWarning }: RemoteOptions & { dir: string; onWarning(text: string): void },
): Promise<Breaks | undefined> {
  const line = /^\d+\.\d+\.(?=[1-9])/.exec(version)?.[0];
  if (!line) return undefined;
  const before = stampedIn(await repository.releases()).find(
    ({ stamp, prerelease }) =>
      !prerelease && stamp.name === name && stamp.version.startsWith(line) && isOlder(stamp.version, version),
  );
  if (!before) return undefined;
  const since = before.tag_name;
  const source = { kind: "github", api: repository.api.endpoint.api, repository: repository.name, ref: since } as const;
  const options = { parent: tmpdir(), env };
  try {
    const all = await withFetched(source, options, (old) =>
      withFetched({ kind: "folder", path: dir }, options, async (now) => changesBetween(old.pkg, now.pkg)),
    );
    const changes = all.filter(({ breaking }) => breaking);
    return changes.length > 0 ? { since, changes } : undefined;
  } catch (error) {
    // A damaged release must not keep out the one that mends it.
    if (!isTenonError(error)) throw error;
    onWarning(`${name} ${version} was not compared with ${since}. ${error.message}`);
    return undefined;
  }
}
