import { posix } from "node:path";
import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import { isWithin } from "../archive/entries.ts";
import { Extraction } from "../archive/extraction.ts";
import { readTar } from "../archive/unpack.ts";
import { checkGitUrl, isLocalPath, ScratchRepository } from "../git.ts";
import type { RemoteOptions } from "../github/endpoint.ts";
import { stampIn } from "../publish/stamp.ts";
import { type PackageSource, sourceText } from "./source.ts";

/**
 * Writes into `dir` what a clone has in the source's folder, under the same rules as an archive's: with its submodules,
 * and with whatever its links lead to elsewhere in the repository. Gives the commit.
 */
export function fetchGit(
  source: PackageSource & { kind: "git" },
  dir: string,
  options: RemoteOptions,
): Promise<string> {
  return ScratchRepository.with(source.url, options.env, (git) =>
    Extraction.into(sourceText(source), dir, async (extraction) => {
      const commit = await fetchCommit(git, source.ref ?? "HEAD");
      const paths: string[] = [];
      let path: string | undefined = posix.join(source.subdir ?? ".", ".");
      while (path !== undefined) {
        await addFiles({ git, commit, prefix: "", extraction, options }, path, paths);
        paths.push(path);
        path = extraction.linkTargets.find((target) => !paths.some((added) => isWithin(target, added)));
      }
      return commit;
    }),
  );
}

interface Checkout {
  git: ScratchRepository;
  commit: string;
  /** Where its files go: empty, or a submodule's folder and a slash. */
  prefix: string;
  extraction: Extraction;
  options: RemoteOptions;
}

async function addFiles(checkout: Checkout, path: string, added: string[] = []): Promise<void> {
  const { git, commit, prefix, extraction } = checkout;
  const listing = await git.run(["ls-tree", "-r", "-z", commit, "--", `:(literal)${path}`]);
  if (listing === "") return;
  git.convertLineEndings(!stampIn(await git.run(["cat-file", "commit", commit])));
  const pathspecs = [`:(literal)${path}`, ...added.map((done) => `:(exclude,literal)${done}`)];
  const { child, done } = git.start(["archive", "--format=tar", `--prefix=${prefix}`, commit, "--", ...pathspecs]);
  // Once the reader has refused, git can only fail on the closed pipe, so the reader's reason comes first.
  for (const step of await Promise.allSettled([readTar(child.stdout, extraction), done])) {
    if (step.status === "rejected") throw step.reason;
  }
  for (const [, pinned = "", folder = ""] of listing.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g)) {
    if (!added.some((done) => isWithin(folder, done))) await addSubmodule(checkout, folder, pinned);
  }
}

/** One that cannot be had is named and left empty, since many hold only what their authors test with. */
async function addSubmodule(parent: Checkout, folder: string, pinned: string): Promise<void> {
  const prefix = `${parent.prefix}${folder}/`;
  try {
    await ScratchRepository.with(await submoduleUrl(parent, folder), parent.options.env, async (git) =>
      addFiles({ ...parent, git, commit: await fetchCommit(git, pinned), prefix }, "."),
    );
  } catch (error) {
    if (codeOf(error) !== "git_failed" && codeOf(error) !== "invalid_source") throw error;
    parent.options.onProgress?.(`warning: The submodule ${prefix} is left out. ${messageOf(error)}`);
  }
}

async function submoduleUrl({ git, commit }: Checkout, folder: string): Promise<string> {
  const listing = await git.run(["config", "-z", "--list", "--blob", `${commit}:.gitmodules`]).catch(() => "");
  const settings = listing.split("\0").map((setting) => setting.split("\n"));
  const name = settings
    .find(([key, value]) => key?.endsWith(".path") && value === folder)?.[0]
    ?.replace(/path$/, "url");
  const written = settings.find(([key]) => key === name)?.[1];
  if (!written) throw new TenonError("invalid_source", ".gitmodules gives no address for it.");
  // Each "../" at the start of a relative address takes one part off the repository's own.
  const [, steps = "", rest] = /^((?:\.\.?\/)*)(.*)/s.exec(written) ?? [];
  const base = (steps.match(/\.\./g) ?? []).reduce(
    (url) => url.replace(/[^/:]*\/?$/, ""),
    git.url.replace(/\/*$/, "/"),
  );
  const url = steps ? base + rest : written;
  checkGitUrl(url);
  const isHere = (address: string): boolean => isLocalPath(address) || /^file:/i.test(address);
  if (isHere(url) && !isHere(git.url)) throw new TenonError("invalid_source", `${url} is a path on this machine.`);
  return url;
}

async function fetchCommit(git: ScratchRepository, ref: string): Promise<string> {
  const fetch = (...args: string[]): Promise<string> => git.run(["fetch", "--quiet", "--no-tags", ...args]);
  let name = "FETCH_HEAD";
  try {
    await fetch("--depth=1", "--", git.url, ref);
  } catch (error) {
    // A static file server cannot cut the history short, and no server looks up a shortened commit id.
    if (/shallow/.test(messageOf(error))) await fetch("--", git.url, ref);
    else if (codeOf(error) === "git_failed" && /^[0-9a-f]{7,64}$/.test(ref)) {
      await fetch("--", git.url, "refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*");
      name = ref;
    } else throw error;
  }
  return git.run(["rev-parse", "--verify", `${name}^{commit}`]);
}
