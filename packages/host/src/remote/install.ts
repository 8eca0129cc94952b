// Installing and updating. The fetching is done here, in the command's process, so the daemon never holds a token.

import { join } from "node:path";
import { hashInName } from "@tenon/artifact/generation";
import { type Fetched, withFetched } from "@tenon/artifact/sources/fetch";
import { isOlder, newestOf, type PackageSource, sourceIdentity, sourceText } from "@tenon/artifact/sources/source";
import { TenonError } from "@tenon/contract/error";
import type { Change, Inspection, Review, Update } from "@tenon/contract/review";
import { shellWord } from "@tenon/contract/shell";
import { homeDir, makePrivateDir } from "../home.ts";
import { folderName, type InstallRecord, installsDir, newestIn } from "../sources/install/record.ts";
import { type Wish, wishFor } from "./agents/choose.ts";
import { type FollowOptions, follow, hostsWith, rollBackWith } from "./agents/follow.ts";
import { reviewFor } from "./agents/review.ts";
import { isInstall } from "./agents/standing.ts";
import { type Daemon, openDaemon, type ScopeFlags } from "./daemon.ts";

/** Shows the files that wait for approval and the `agents` that would get them, and says whether the user agrees. */
export type Consent = (review: Review, changes: Change[] | undefined, agents: string[]) => Promise<boolean>;

export interface ApproveOptions extends FollowOptions {
  consent: Consent;
}

export interface InstallOptions extends ScopeFlags, ApproveOptions {
  into?: Wish;
  /** What a lock says that the source must hold. `revision` is fetched, and the source's own ref is kept for updates. */
  pin?: { name: string; hash: string; revision?: string };
  sha256?: string;
  /** Only compares with what is installed. */
  check?: boolean;
  /** The generation that a project's folder last built, if it is a project. */
  builtFrom(folder: string): string | undefined;
  onWarning(text: string): void;
}

export async function install(source: PackageSource, options: InstallOptions): Promise<Inspection> {
  const { daemon, extension } = await deliver(source, options);
  return seekConsent(daemon, extension, options, options.into);
}

/** To its source's newest, to a `version` there, or to the files at another `source` on this machine. */
export async function update(
  record: InstallRecord,
  { version, source: given }: { version?: string; source?: PackageSource },
  options: InstallOptions,
): Promise<Update> {
  const known = newestIn(record);
  const source = given ?? newestOf(known, version);
  let isBehind = false;
  const named = { ...options, name: record.name, updates: given && record.name };
  const { daemon, extension } = await deliver(source, named, ({ pkg }) => {
    if (pkg.name !== record.name) {
      const holds = `${given ? "holds" : "now holds"} ${pkg.name}`;
      throw new TenonError("name_mismatch", `${sourceText(source)} ${holds}, not ${record.name}.`, {
        fix: "Install it under its new name with `tenon install`, and remove the old one.",
      });
    }
    if (given && isOlder(pkg.version ?? "", known.version)) {
      options.onWarning(`${sourceText(given)} holds ${pkg.version}, which is older than ${known.version}.`);
    }
    if (given && sourceIdentity(given) !== record.identity && !options.check) {
      options.onProgress?.(
        `${record.name} came from ${sourceText(known.source)}. Once approved, the files from ${sourceText(given)} get its data and secrets.`,
      );
    }
    // The latest release is older than a prerelease, or than a version that a later backport followed.
    isBehind = source.kind === "github" && !version && isOlder(pkg.version ?? "", known.version);
    return !isBehind;
  });
  const row = { ...rowOf(record), approval: extension.approval };
  if (isBehind) return row;
  const after = options.check ? extension : await seekConsent(daemon, extension, options);
  const hash = extension.review?.generation_hash;
  const isNew = hash !== known.hash || after.generation_hash !== (record.approved ?? known).hash;
  return {
    ...row,
    slug: given ? sourceText(given) : row.slug,
    registry: source.kind,
    latest_version: extension.review?.version,
    status: !isNew ? "current" : options.check ? "available" : "updated",
    approval: after.approval,
    generation_hash: hash,
    changes: extension.changes,
    model_text: extension.review?.model_text,
    undeclared_servers: extension.review?.undeclared_servers,
    installed_in: after.installed_in,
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

/** Approves exactly the files that were shown, if the user agrees, and gives the approved files to its agents. */
export async function seekConsent(
  daemon: Daemon,
  extension: Inspection,
  options: ApproveOptions,
  into?: Wish,
): Promise<Inspection> {
  const { name, review, changes, approval } = extension;
  if (!review) {
    throw new TenonError(
      "install_altered",
      `The files of ${name} were altered or cannot be read, so they cannot be approved.`,
      {
        fix: `Run \`tenon update ${shellWord(name)}\` to fetch them again.`,
      },
    );
  }
  // An agent runs parts that tenon's host does not, so a new one needs consent even for approved files.
  const added = into && wishFor(review, into);
  const isApproved = approval === "trusted_enabled";
  if (added || !isApproved) {
    const hosts = isInstall(extension) ? hostsWith(name, added) : [];
    const shown = await reviewFor(hosts, review, options.buildPlugin);
    if (
      !(await options.consent(
        shown,
        changes,
        hosts.map(({ title }) => title),
      ))
    )
      return extension;
  }
  let after = extension;
  if (!isApproved) {
    daemon.offer(review.variables);
    const body = { generation_hash: review.generation_hash };
    after = (await daemon.request("POST /api/extensions/:name/approve", { name, body })).extension;
  }
  return { ...after, installed_in: await follow(name, options, added) };
}

/** Returns to the version before, in tenon's host and then in its agents. */
export async function rollBack(name: string, options: ScopeFlags & FollowOptions): Promise<Inspection> {
  const daemon = await openDaemon(options);
  const ask = async (route: "POST /api/extensions/:name/rollback" | "GET /api/extensions/:name/inspect") =>
    (await daemon.request(route, { name })).extension;
  return rollBackWith(name, options, (isDone) =>
    ask(isDone ? "GET /api/extensions/:name/inspect" : "POST /api/extensions/:name/rollback"),
  );
}

/** `accepts` sees the package before the daemon does. With false, it is only compared with what is installed. */
function deliver(
  source: PackageSource,
  options: InstallOptions & { name?: string; updates?: string },
  accepts?: (fetched: Fetched) => boolean,
): Promise<{ daemon: Daemon; extension: Inspection }> {
  const { sha256, builtFrom, onProgress, pin, name, updates } = options;
  const pinned = pin?.revision && !("path" in source) ? { ...source, ref: pin.revision } : source;
  const parent = makePrivateDir(installsDir(homeDir()));
  return withFetched(pinned, { parent, env: process.env, sha256, builtFrom, onProgress, name }, async (fetched) => {
    const { dir, pkg } = fetched;
    const { plugin } = fetched.provenance.source;
    const provenance = { ...fetched.provenance, source: { ...source, plugin }, updates };
    if (pin && (hashInName(dir) !== pin.hash || pkg.name !== pin.name)) {
      const found = `${sourceText(pinned)} holds ${pkg.name} ${pkg.version ?? ""} with the hash ${hashInName(dir)}`;
      throw new TenonError("lock_mismatch", `${found}, and tenon.lock has ${pin.name} with ${pin.hash}.`, {
        fix: "Nothing of it was installed. If the change is meant, install it from its source with --save.",
      });
    }
    if (source.kind === "github" && !provenance.digest_verified) {
      options.onWarning(`The release states no digest for ${provenance.asset}, so none was checked.`);
    }
    const check = accepts?.(fetched) === false || options.check;
    // Opened only now, since an idle daemon may exit during a long download.
    const daemon = await openDaemon(options);
    return { daemon, ...(await daemon.request("POST /api/installs", { body: { staged: dir, provenance, check } })) };
  });
}
