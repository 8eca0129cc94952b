import { isRepositoryName } from "@tenon/artifact/github/repository";
import type { Packed } from "@tenon/artifact/pack";
import { type Publication, publish } from "@tenon/artifact/publish/publish";
import { sharedTag } from "@tenon/artifact/publish/stamp";
import { requirePackage } from "@tenon/formats/package/read";
import { changeLines } from "../../output/changes.ts";
import { lines, shortHash, table, warning } from "../../output/human.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import { type RunVerb, usageError } from "../../verb.ts";
import { factsOf, packFrom, renderFiles } from "./pack.ts";

interface PublishFlags {
  repository?: string;
  tag?: string;
  branch?: string;
  marketplace?: string;
  remote?: string;
  draft?: boolean;
  dryRun?: boolean;
}

export const publishVerb: RunVerb<PublishFlags> = async ([dir = "."], flags, terminal) => {
  const repository = flags.repository ?? process.env.GITHUB_REPOSITORY ?? "";
  if (!isRepositoryName(repository)) {
    const problem = repository ? `"${repository}" is not of the form owner/repo.` : "publish needs a repository.";
    throw usageError(problem, "Give it as in --repository acme/hello.");
  }
  if (flags.remote && !flags.branch && flags.marketplace === undefined)
    throw usageError("--remote only has a meaning with --branch or --marketplace.", "Add --branch release.");
  const { packed, generationDir } = await packFrom(dir, flags.tag, terminal, flags.marketplace ? memberTag : undefined);
  const publication = await publish(packed, {
    ...flags,
    dir: generationDir,
    repository,
    env: process.env,
    onProgress: (text) => terminal.progress(dim(text)),
    onWarning: (text) => terminal.progress(warning(text)),
  });
  if (publication.breaks) terminal.progress(renderBreaks(publication.breaks, packed));
  const data = { ...publication, ...factsOf(packed), assets: packed.files.map(({ name }) => name) };
  return { data, human: renderPublication(publication, packed, repository) };
};

function memberTag(generationDir: string): string {
  const { name, version } = requirePackage(generationDir);
  return sharedTag(name, version);
}

function renderBreaks({ since, changes }: NonNullable<Publication["breaks"]>, { stamp }: Packed): string {
  const headline = warning(`${stamp.version} is only a patch version, but since ${since}:`);
  return [headline, ...changeLines(changes, {}), "A new minor or major version would tell them so."].join("\n  ");
}

function renderPublication(publication: Publication, packed: Packed, repository: string): string {
  const { status, release_url, branch, install, needs_branch, marketplace } = publication;
  const what = `${bold(packed.stamp.name)} ${packed.stamp.version}`;
  const headlines = {
    published: `${green("Published")} ${what}: ${release_url}`,
    unchanged: `${what} is already published with these bytes: ${release_url}`,
    draft: `${yellow("Drafted")} ${what}: ${release_url}\nRun the same command without --draft to publish it.`,
    dry_run: `${yellow("Would publish")} ${what} as ${packed.tag} of ${repository}:\n${renderFiles(packed)}`,
  };
  const isOut = status === "published" || status === "unchanged";
  const tableOf = (commands: Publication["install"]): string =>
    table(
      commands.map(({ host, command }) => [host, cyan(command)]),
      "  ",
    );
  const { add = [], update = [], unsupported = [] } = marketplace ?? {};
  return lines(
    headlines[status],
    branch && `The branch ${branch.name} ${stateOf(branch)}.`,
    add.length > 0 && `\nTo add the marketplace ${marketplace?.name}, once for all its extensions:\n${tableOf(add)}`,
    `\n${isOut ? "To install it:" : "To install it once it is published:"}`,
    tableOf(install),
    update.length > 0 && `\nTo update it:\n${tableOf(update)}`,
    unsupported.length > 0 &&
      dim(`\nThese hosts take the release or a clone, so install again there to update: ${unsupported.join("; ")}.`),
    needs_branch.length > 0 &&
      dim(`\nThese install from git, so add --branch release for them: ${needs_branch.join("; ")}.`),
  );
}

function stateOf({ commit, keeps }: NonNullable<Publication["branch"]>): string {
  if (keeps) return `keeps ${keeps}, which is what the commands that use it will install`;
  return commit ? `has it as ${shortHash(commit)}` : "is not pushed yet";
}
