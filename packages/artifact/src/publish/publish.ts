import { resolve } from "node:path";
import { TenonError } from "@tenon/contract/error";
import type { GenerationManifest } from "@tenon/contract/generation";
import { shellWord } from "@tenon/contract/shell";
import type { PublishedAt } from "@tenon/formats/package/format";
import { membershipOf } from "@tenon/formats/package/shared-marketplace";
import { marketplaceHints, publishedHints } from "@tenon/formats/package/write";
import { checkGitUrl, isLocalPath, isRefName, ScratchRepository } from "../git.ts";
import { Api, type ApiOptions } from "../github/api.ts";
import { endpointOf, type RemoteOptions } from "../github/endpoint.ts";
import { Repository } from "../github/repository.ts";
import type { Packed } from "../pack.ts";
import { ReleaseBranch } from "./branch.ts";
import { type Breaks, breaksUnderPatch } from "./breaks.ts";
import { type Released, Releaser } from "./release.ts";

const SHARED_BRANCH = "marketplace";

interface PublishOptions extends ApiOptions, RemoteOptions {
  /** The folder that was packed. */
  dir: string;
  repository: string;
  /** Adds it to the marketplace of this name, beside what the branch already holds. */
  marketplace?: string;
  branch?: string;
  /** Where the branch goes, if not to the repository itself. */
  remote?: string;
  draft?: boolean;
  dryRun?: boolean;
  onWarning(text: string): void;
}

export interface Publication extends InstallHints {
  status: Released["status"] | "dry_run";
  release_url?: string;
  asset_url?: string;
  /** `commit` is absent for a draft or a dry run, which push nothing. `keeps` is another version that a marketplace goes on offering. */
  branch?: { name: string; url: string; commit?: string; keeps?: string };
  breaks?: Breaks;
}

/** Everything that can be refused is checked before anything is written, and the branch follows the release. */
export async function publish(given: Packed, options: PublishOptions): Promise<Publication> {
  const { marketplace } = options;
  const member = marketplace === undefined ? undefined : membershipOf(options.dir, marketplace);
  const packed = { ...given, stamp: { ...given.stamp, marketplace } };
  const endpoint = endpointOf(options.env);
  if (!endpoint.token && !options.dryRun) {
    throw new TenonError("token_missing", "Publishing needs a GitHub token.", {
      fix: "Set GITHUB_TOKEN to one that may write the repository's contents, such as what `gh auth token` prints.",
    });
  }
  const repository = new Repository(new Api(endpoint, options), options.repository);
  const { branch: name = member && SHARED_BRANCH } = options;
  if (name === undefined) return release(packed, repository, options);
  if (!isRefName(name) || name === packed.tag) {
    const fix = "Use a name that differs from the tag, such as release.";
    throw new TenonError("invalid_branch", `"${name}" cannot be the name of the branch.`, { fix });
  }
  const address = options.remote ?? (await repository.fact("clone_url"));
  checkGitUrl(address);
  const url = isLocalPath(address) ? resolve(address) : address;
  return ScratchRepository.with(url, options.env, async (git) => {
    const branch = new ReleaseBranch(git, name, packed.stamp, member);
    const { standing } = await branch.plan();
    const publication = await release(packed, repository, options, { url, branch: name });
    const pushes = !options.dryRun && publication.status !== "draft";
    if (pushes) repository.api.report(`Committing to the branch ${name}`);
    const { id, stamp } = (pushes ? await branch.push(packed.members) : standing) ?? {};
    const keeps = stamp?.hash === packed.stamp.hash ? undefined : stamp?.version;
    return { ...publication, branch: { name, url, commit: pushes ? id : undefined, keeps } };
  });
}

async function release(
  packed: Packed,
  repository: Repository,
  options: PublishOptions,
  git?: PublishedAt["git"],
): Promise<Publication> {
  const { draft = false, dryRun, marketplace } = options;
  const { web, token } = repository.api.endpoint;
  const place = { repository: repository.name, tag: packed.tag, repositoryUrl: `${web}/${repository.name}` };
  const hints = hintsFor(packed.manifest, { release: place, git, marketplace });
  const releaser = new Releaser(repository, { ...packed, notes: notesFrom(hints), draft });
  if (!token) {
    repository.api.report("GITHUB_TOKEN is not set, so the repository's releases were not checked.");
    return { status: "dry_run", ...hints };
  }
  const breaks = await breaksUnderPatch(packed.stamp, repository, options);
  if (!dryRun) return { ...(await releaser.run()), ...hints, breaks };
  await releaser.check();
  return { status: "dry_run", ...hints, breaks };
}

interface Command {
  host: string;
  command: string;
}

interface InstallHints {
  /** What a user of each host types. */
  install: Command[];
  /** The hosts that get no command without a branch. */
  needs_branch: string[];
  marketplace?: {
    name: string;
    /** What is typed once, before the first extension of it is installed. */
    add: Command[];
    /** What a user of an earlier version types. */
    update: Command[];
    /** The hosts whose commands take the release or a clone instead. */
    unsupported: string[];
  };
}

function hintsFor(
  manifest: GenerationManifest | undefined,
  published: PublishedAt & Required<Pick<PublishedAt, "release">>,
): InstallHints {
  const { release, git, marketplace } = published;
  const withBranch = { ...published, git: { url: release.repositoryUrl, branch: "release" } };
  const hints = commandsOf(manifest && publishedHints(manifest, published));
  const possible = commandsOf(manifest && publishedHints(manifest, withBranch));
  const tenon = { host: "tenon", command: `tenon install ${shellWord(`github:${release.repository}@${release.tag}`)}` };
  const common = { install: [tenon, ...hints], needs_branch: hostsBeyond(possible, hints) };
  if (!marketplace || !git) return common;
  const shared = manifest && marketplaceHints(manifest, { git, marketplace });
  const [add, update] = [commandsOf(shared?.add), commandsOf(shared?.update)];
  return { ...common, marketplace: { name: marketplace, add, update, unsupported: hostsBeyond(hints, add) } };
}

function commandsOf(hints: { title: string; hint: string }[] = []): Command[] {
  return hints.map(({ title, hint }) => ({ host: title, command: hint }));
}

function hostsBeyond(all: Command[], some: Command[]): string[] {
  return all.map(({ host }) => host).filter((host) => !some.some((each) => each.host === host));
}

function notesFrom({ install, marketplace }: InstallHints): string {
  const section = (title: string, commands: Command[]): string[] =>
    commands.length > 0 ? [`## ${title}`, ...commands.map(({ host, command }) => `${host}:\n\n    ${command}`)] : [];
  return [
    ...section("Add the marketplace, once", marketplace?.add ?? []),
    ...section("Install", install),
    ...section("Update", marketplace?.update ?? []),
  ].join("\n\n");
}
