import { join } from "node:path";
import { isOlder, newestOf, sourceText } from "@tenon/artifact/sources/source";
import { TenonError } from "@tenon/contract/error";
import type { Update } from "@tenon/contract/review";
import { homeDir } from "@tenon/host/home";
import { folderName, type InstallRecord, installsDir, newestIn } from "@tenon/host/sources/install/record";
import { daemonFor } from "../../daemon.ts";
import type { Terminal } from "../../output/terminal.ts";
import { seekConsent } from "./consent.ts";
import { deliver } from "./fetching.ts";
import type { UpdateFlags } from "./update.ts";

export async function recordsToUpdate(name: string | undefined, flags: UpdateFlags): Promise<InstallRecord[]> {
  const daemon = await daemonFor(flags);
  const route = `/api/installs${name ? `/${encodeURIComponent(name)}` : ""}`;
  return (await daemon.request<{ installs: InstallRecord[] }>("GET", route)).installs;
}

export async function updateOne(record: InstallRecord, flags: UpdateFlags, terminal: Terminal): Promise<Update> {
  const known = newestIn(record);
  const source = newestOf(known, flags.version);
  let isBehind = false;
  const { daemon, extension } = await deliver(source, {
    flags,
    terminal,
    accepts({ pkg }) {
      if (pkg.name !== record.name) {
        throw new TenonError("name_mismatch", `${sourceText(source)} now holds ${pkg.name}, not ${record.name}.`, {
          fix: "Install it under its new name with `tenon install`, and remove the old one.",
        });
      }
      // The latest release is older than a prerelease, or than a version that a later backport followed.
      isBehind = source.kind === "github" && !flags.version && isOlder(pkg.version ?? "", known.version);
      return !isBehind;
    },
  });
  const row = { ...rowOf(record), approval: extension.approval };
  if (isBehind) return row;
  const after = flags.check ? extension : await seekConsent(daemon, extension, Boolean(flags.yes), terminal);
  const hash = extension.review?.generation_hash;
  const isNew = hash !== known.hash || after.generation_hash !== (record.approved ?? known).hash;
  return {
    ...row,
    latest_version: extension.review?.version,
    status: !isNew ? "current" : flags.check ? "available" : "updated",
    approval: after.approval,
    generation_hash: hash,
    changes: extension.changes,
  };
}

/** The row of an install for which nothing new was found. */
export function rowOf(record: InstallRecord): Update {
  const { source, version, hash } = newestIn(record);
  return {
    name: record.name,
    slug: sourceText(source),
    registry: source.kind,
    current_version: record.approved?.version ?? version,
    latest_version: version,
    path: join(installsDir(homeDir()), folderName(record.name)),
    status: "current",
    generation_hash: hash,
  };
}
