import { resolve } from "node:path";
import { TenonError } from "@tenon/contract/error";
import type { GenerationManifest } from "@tenon/contract/generation";
import { shellWord } from "@tenon/contract/shell";
import type { PublishedAt } from "@tenon/formats/package/format";
import { publishedHints } from "@tenon/formats/package/write";
import { checkGitUrl, isLocalPath, isRefName, ScratchRepository } from "../git.ts";
import { Api, type ApiOptions } from "../github/api.ts";
import { endpointOf, type RemoteOptions } from "../github/endpoint.ts";
import { Repository } from "../github/repository.ts";
import type { Packed } from "../pack.ts";
import { ReleaseBranch } from "./branch.ts";
import { type Released, Releaser } from "./release.ts";

interface PublishOptions extends ApiOptions, RemoteOptions {
  repository: string;
  branch?: string;
  /** Where the branch goes, if not to the repository itself. */
  remote?: string;
  draft?: boolean;
  dryRun?: boolean;
}

export interface Publication extends InstallHints {
  status: Released["status"] | "dry_run";
  release_url?: string;
  asset_url?: string;
  /** `commit` is absent for a draft or a dry run, which push nothing. */
  branch?: { name: string; url: string; commit?: string };
}

/** Everything that can be refused is checked before anything is written, and the branch follows the release. */
export async function publish(packed: Packed, options: PublishOptions): Promise<Publication> {
  const endpoint = endpointOf(options.env);
  if (!endpoint.token && !options.dryRun) {
    throw new TenonError("token_missing", "Publishing needs a GitHub token.", {
      fix: "Set GITHUB_TOKEN to one that may write the repository's contents, such as what `gh auth token` prints.",
    });
  }
  const repository = new Repository(new Api(endpoint, options), options.repository);
  const { branch: name } = options;
  if (name === undefined) return release(packed, repository, options);
  if (!isRefName(name) || name === packed.tag) {
    const fix = "Use a name that differs from the tag, such as release.";
    throw new TenonError("invalid_branch", `"${name}" cannot be the name of the branch.`, { fix });
  }
  const address = options.remote ?? (await repository.fact("clone_url"));
  checkGitUrl(address);
  const url = isLocalPath(address) ? resolve(address) : address;
  return ScratchRepository.with(url, options.env, async (git) => {
    const branch = new ReleaseBranch(git, name, packed.stamp);
    await branch.check();
    const publication = await release(packed, repository, options, { url, branch: name });
    if (options.dryRun || publication.status === "draft") return { ...publication, branch: { name, url } };
    repository.api.report(`Committing to the branch ${name}`);
    return { ...publication, branch: { name, url, commit: await branch.push(packed.members) } };
  });
}

async function release(
  packed: Packed,
  repository: Repository,
  { draft = false, dryRun }: PublishOptions,
  git?: PublishedAt["git"],
): Promise<Publication> {
  const { web, token } = repository.api.endpoint;
  const place = { repository: repository.name, tag: packed.tag, repositoryUrl: `${web}/${repository.name}` };
  const hints = hintsFor(packed.manifest, place, git);
  const notes = ["## Install", ...hints.install.map(({ host, command }) => `${host}:\n\n    ${command}`)].join("\n\n");
  const releaser = new Releaser(repository, { ...packed, notes, draft });
  if (dryRun) {
    if (token) await releaser.check();
    else repository.api.report("GITHUB_TOKEN is not set, so the repository's releases were not checked.");
    return { status: "dry_run", ...hints };
  }
  return { ...(await releaser.run()), ...hints };
}

interface InstallHints {
  /** What a user of each host types. */
  install: { host: string; command: string }[];
  /** The hosts that get no command without a branch. */
  needs_branch: string[];
}

function hintsFor(
  manifest: GenerationManifest | undefined,
  release: NonNullable<PublishedAt["release"]>,
  git: PublishedAt["git"],
): InstallHints {
  const hintsWith = (place: PublishedAt["git"]): InstallHints["install"] =>
    (manifest ? publishedHints(manifest, { release, git: place }) : []).map(({ title, hint }) => ({
      host: title,
      command: hint,
    }));
  const hints = hintsWith(git);
  const possible = hintsWith({ url: release.repositoryUrl, branch: "release" }).map(({ host }) => host);
  return {
    install: [
      { host: "tenon", command: `tenon install ${shellWord(`github:${release.repository}@${release.tag}`)}` },
      ...hints,
    ],
    needs_branch: possible.filter((host) => !hints.some((hint) => hint.host === host)),
  };
}
