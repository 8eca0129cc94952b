import { existsSync } from "node:fs";
import { TenonError } from "@tenon/contract/error";
import type { Provenance } from "./fetch.ts";
import { checkedRef, type Source } from "./source.ts";

/** Where to look for an update: a repository's latest release, the same git ref, or the same path; or else `ref`. */
export function newestOf({ source }: Provenance, ref: string | undefined): Source {
  if (source.kind === "github") return { ...source, ref: ref && checkedRef(ref) };
  if (source.kind === "git") return ref ? { ...source, ref: checkedRef(ref) } : source;
  if (!ref && existsSync(source.path)) return source;
  const problem = ref ? "has only one version" : "is gone";
  throw new TenonError("source_not_found", `It was installed from ${source.path}, which ${problem}.`, {
    fix: "Run `tenon install` with the path of the version that you want.",
  });
}

/** By major, minor and patch, with a prerelease before its release. False when either is not such a version. */
export function isOlder(version: string, than: string): boolean {
  const [a, b] = [version, than].map((text) => /^v?(\d+)\.(\d+)\.(\d+)(-?)/.exec(text));
  if (!a || !b) return false;
  const difference = [1, 2, 3].map((part) => Number(a[part]) - Number(b[part])).find(Boolean);
  return difference === undefined ? a[4] === "-" && b[4] === "" : difference < 0;
}
