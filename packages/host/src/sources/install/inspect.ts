import type { Package } from "@tenon/contract/package";
import type { Inspection } from "@tenon/contract/review";
import { changesBetween } from "./changes.ts";
import type { Install } from "./install.ts";
import type { Version } from "./record.ts";
import { reviewOf } from "./review.ts";
import { tierOf } from "./status.ts";

type Findings = Pick<Inspection, "review" | "changes" | "previous_version">;

/** Reviews `version`, which is the newest unless it is one that has only been staged. */
export function inspectInstall(
  install: Install,
  version: Version = install.newest,
  pkg: Package | undefined = readable(install, version),
): Findings {
  const { approved, pending, previous } = install.record;
  const before = approved && approved.hash !== version.hash ? readable(install, approved) : undefined;
  return {
    review: pkg && reviewOf(pkg, version.hash, tierOf(version)),
    changes: pkg && before && changesBetween(before, pkg),
    previous_version: (pending ? approved : previous[0])?.version,
  };
}

/** Why a copy cannot be read is told by the status, and by any attempt to approve it. */
function readable(install: Install, version: Version): Package | undefined {
  try {
    return install.copyOf(version).load();
  } catch {
    return undefined;
  }
}
