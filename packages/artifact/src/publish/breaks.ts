import { tmpdir } from "node:os";
import { isTenonError } from "@tenon/contract/error";
import type { Change } from "@tenon/contract/review";
import { requirePackage } from "@tenon/formats/package/read";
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

/** Warns of what the package at `dir` breaks, if its version only raises the patch number of one that is released. */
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
  let changes: Change[];
  try {
    changes = await withFetched(source, { parent: tmpdir(), env }, async ({ pkg }) =>
      changesBetween(pkg, requirePackage(dir)).filter(({ breaking }) => breaking),
    );
  } catch (error) {
    // A damaged release must not keep out the one that mends it.
    if (!isTenonError(error)) throw error;
    onWarning(`${name} ${version} was not compared with ${since}. ${error.message}`);
    return undefined;
  }
  if (changes.length === 0) return undefined;
  const rows = changes.map(
    ({ kind, name, change, detail }) => `  ${kind} ${name} ${change}${detail ? `: ${detail}` : ""}`,
  );
  const headline = `${name} ${version} is a patch version, but it breaks users of ${before.stamp.version}:`;
  onWarning([headline, ...rows, "A new minor or major version would tell them so."].join("\n"));
  return { since, changes };
}
