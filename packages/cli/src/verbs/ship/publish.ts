import { isRepositoryName } from "@tenon/artifact/github/repository";
import type { Packed } from "@tenon/artifact/pack";
import { type Publication, publish } from "@tenon/artifact/publish/publish";
import { lines, shortHash, table } from "../../output/human.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import { type Run, usageError } from "../../verb.ts";
import { factsOf, packFrom, renderFiles } from "./pack.ts";

interface PublishFlags {
  repository?: string;
  tag?: string;
  branch?: string;
  remote?: string;
  draft?: boolean;
  dryRun?: boolean;
}

export const publishVerb: Run<PublishFlags> = async ([dir = "."], flags, terminal) => {
  const repository = flags.repository ?? process.env.GITHUB_REPOSITORY ?? "";
  if (!isRepositoryName(repository)) {
    const problem = repository ? `"${repository}" is not of the form owner/repo.` : "publish needs a repository.";
    throw usageError(problem, "Give it as in --repository acme/hello.");
  }
  if (flags.remote && !flags.branch)
    throw usageError("--remote only has a meaning with --branch.", "Add --branch release.");
  const { packed } = await packFrom(dir, flags.tag, terminal);
  const onProgress = (text: string): void => terminal.progress(dim(text));
  const publication = await publish(packed, { ...flags, repository, env: process.env, onProgress });
  const data = { ...publication, ...factsOf(packed), assets: packed.files.map(({ name }) => name) };
  return { data, human: renderPublication(publication, packed, repository) };
};

function renderPublication(publication: Publication, packed: Packed, repository: string): string {
  const { status, release_url, branch, install, needs_branch } = publication;
  const what = `${bold(packed.stamp.name)} ${packed.stamp.version}`;
  const headlines = {
    published: `${green("Published")} ${what}: ${release_url}`,
    unchanged: `${what} is already published with these bytes: ${release_url}`,
    draft: `${yellow("Drafted")} ${what}: ${release_url}\nRun the same command without --draft to publish it.`,
    dry_run: `${yellow("Would publish")} ${what} as ${packed.tag} of ${repository}:\n${renderFiles(packed)}`,
  };
  const isOut = status === "published" || status === "unchanged";
  const commands = install.map(({ host, command }) => [host, cyan(command)]);
  return lines(
    headlines[status],
    branch &&
      `The branch ${branch.name} ${branch.commit ? `has it as ${shortHash(branch.commit)}` : "is not pushed yet"}.`,
    `\n${isOut ? "To install it:" : "To install it once it is published:"}`,
    table(commands, "  "),
    needs_branch.length > 0 &&
      dim(`\nThese install from git, so add --branch release for them: ${needs_branch.join("; ")}.`),
  );
}
