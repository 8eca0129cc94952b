import { join } from "node:path";
import { endpointOf } from "@tenon/artifact/github/endpoint";
import { type Fetched, withFetched } from "@tenon/artifact/sources/fetch";
import { isOlder, newestOf, type PackageSource, parseSource, sourceText } from "@tenon/artifact/sources/source";
import { readLastBuild } from "@tenon/build/pipeline/last-build";
import { validate } from "@tenon/build/validate";
import { TenonError, toFailure } from "@tenon/contract/error";
import type { Inspection, Update } from "@tenon/contract/review";
import { homeDir, makePrivateDir } from "@tenon/host/home";
import type { ScopeFlags } from "@tenon/host/remote/daemon";
import { type Daemon, openDaemon } from "@tenon/host/remote/daemon";
import { folderName, type InstallRecord, installsDir, newestIn } from "@tenon/host/sources/install/record";
import { renderFailure } from "../../output/human.ts";
import { changeLines, renderStanding } from "../../output/review.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import type { Terminal } from "../../output/terminal.ts";
import { type Run, usageError } from "../../verb.ts";
import { type One, seekConsent } from "./approve.ts";

interface InstallFlags extends ScopeFlags {
  yes?: boolean;
  version?: string;
  asset?: string;
  subdir?: string;
  sha256?: string;
}

export const installVerb: Run<InstallFlags> = async ([text = ""], flags, terminal) => {
  const { version: ref, asset, subdir } = flags;
  const source = parseSource(text, {
    cwd: process.cwd(),
    api: () => endpointOf(process.env).api,
    ref,
    asset,
    subdir,
  });
  const { daemon, extension } = await deliver(source, { flags, terminal });
  const installed = await seekConsent(daemon, extension, Boolean(flags.yes), terminal);
  return { data: installed, human: renderStanding("Installed", installed) };
};

export interface UpdateFlags extends ScopeFlags {
  all?: boolean;
  check?: boolean;
  yes?: boolean;
  version?: string;
}

export const updateVerb: Run<UpdateFlags> = async ([name], flags, terminal) => {
  if (name ? flags.all : !flags.all && !flags.check) {
    throw usageError("update takes either a name or --all.", "Run `tenon update <name>` or `tenon update --all`.");
  }
  if (flags.version && !name) throw usageError("--version is for one extension.", "Give its name.");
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

export async function recordsToUpdate(name: string | undefined, flags: UpdateFlags): Promise<InstallRecord[]> {
  const daemon = await openDaemon(flags);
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

export interface Delivery {
  flags: ScopeFlags & { sha256?: string; check?: boolean };
  terminal: Terminal;
  /** Sees the package before the daemon does. With false, it is only compared with what is installed. */
  accepts?(fetched: Fetched): boolean;
}

/** Fetches here, where the token is, and hands the staged files to the daemon. */
export function deliver(
  source: PackageSource,
  { flags, terminal, accepts }: Delivery,
): Promise<{ daemon: Daemon; extension: Inspection }> {
  const options = {
    parent: makePrivateDir(installsDir(homeDir())),
    env: process.env,
    sha256: flags.sha256,
    builtFrom: (folder: string) => builtFrom(folder, terminal),
    onProgress: (text: string) => terminal.progress(text),
  };
  return withFetched(source, options, async (fetched) => {
    const { dir, provenance } = fetched;
    if (source.kind === "github" && !provenance.digest_verified) {
      terminal.progress(
        `${yellow("warning:")} The release states no digest for ${provenance.asset}, so none was checked.`,
      );
    }
    const check = accepts?.(fetched) === false || flags.check;
    // Opened only now, since an idle daemon may exit during a long download.
    const daemon = await openDaemon(flags);
    return {
      daemon,
      ...(await daemon.request<One>("POST", "/api/installs", { body: { staged: dir, provenance, check } })),
    };
  });
}

function builtFrom(folder: string, terminal: Terminal): string | undefined {
  if (!readLastBuild(folder)) return undefined;
  const { directory, issues } = validate(folder, false);
  const newer = issues.find(({ code }) => code === "source-newer");
  if (newer)
    terminal.progress(`${yellow("warning:")} ${newer.path} is newer than the build that is installed. ${newer.fix}`);
  return directory;
}
