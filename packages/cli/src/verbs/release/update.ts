import { toFailure } from "@tenon/contract/error";
import type { Update } from "@tenon/contract/review";
import type { InstallRecord } from "@tenon/host/sources/install/record";
import { type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { renderFailure } from "../../output/human.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import { usageError, type Verb } from "../../verb.ts";
import { consentOptions } from "./install.ts";
import { changeLines } from "./render.ts";

export interface UpdateFlags extends ScopeFlags {
  all?: boolean;
  check?: boolean;
  yes?: boolean;
  version?: string;
}

export const update: Verb<UpdateFlags> = {
  name: "update",
  summary: "Fetch an install's newest files, show what changed, and ask",
  arguments: { "[name]": "The extension's name" },
  options: {
    "--all": "Update every install",
    "--check": "Only show what would change; with no name, for every install",
    "--version <ref>": "Fetch this tag, branch or commit",
    ...consentOptions,
    ...scopeOptions,
  },
  examples: ["tenon update hello", "tenon update --all --check"],
  async run([name], flags, terminal) {
    if (name ? flags.all : !flags.all && !flags.check) {
      throw usageError("update takes either a name or --all.", "Run `tenon update <name>` or `tenon update --all`.");
    }
    if (flags.version && !name) throw usageError("--version is for one extension.", "Give its name.");
    const { recordsToUpdate, updateOne, rowOf } = await import("./updating.ts");
    const failedRow = (record: InstallRecord, error: unknown): Update => {
      // One of several that fails does not stop the others.
      if (name) throw error;
      return { ...rowOf(record), status: "failed", error: toFailure(error) };
    };
    const rows: Update[] = [];
    for (const record of await recordsToUpdate(name, flags)) {
      rows.push(await updateOne(record, flags, terminal).catch((error: unknown) => failedRow(record, error)));
    }
    const human = rows.map(renderUpdate).join("\n") || "Nothing is installed.";
    return { data: rows, human, failed: rows.some(({ status }) => status === "failed") };
  },
};

function renderUpdate({
  name,
  status,
  approval,
  current_version,
  latest_version,
  changes = [],
  error,
}: Update): string {
  if (error) return `${bold(name)} ${renderFailure(error)}`;
  const step = `${bold(name)} ${current_version} → ${latest_version}`;
  const waits =
    approval === "trusted_enabled"
      ? ""
      : `${yellow("The new files do not run until you approve them:")} ${cyan(`tenon approve ${name}`)}`;
  if (status === "current") return `${bold(name)} ${latest_version} ${dim("is current.")} ${waits}`.trimEnd();
  if (status === "updated") return waits ? `Fetched ${step}. ${waits}` : `${green("Updated")} ${step}`;
  return [`${step} ${yellow("is available:")} ${cyan(`tenon update ${name}`)}`, ...changeLines(changes)].join("\n  ");
}
