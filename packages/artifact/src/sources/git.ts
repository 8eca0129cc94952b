import { codeOf, messageOf, TenonError } from "@tenon/contract/error";
import { unpackTarStream } from "../archive/unpack.ts";
import { ScratchRepository } from "../git.ts";
import type { GitHubVariables } from "../github/endpoint.ts";
import { type Source, sourceText } from "./source.ts";

/** Writes one commit's files into `dir`, under the same rules as an archive's, and gives the commit. */
export function fetchGit(source: Source & { kind: "git" }, dir: string, env: GitHubVariables): Promise<string> {
  return ScratchRepository.with(source.url, env, async (git) => {
    const commit = await fetchCommit(git, source.ref ?? "HEAD");
    const tree = `${commit}:${source.subdir ?? ""}`;
    if ((await git.run(["cat-file", "-t", tree]).catch(() => "")) !== "tree") throw noSubfolder(source);
    const { child, done } = git.start(["archive", "--format=tar", tree]);
    // Once the reader has refused, git can only fail on the closed pipe, so the reader's reason comes first.
    for (const step of await Promise.allSettled([unpackTarStream(sourceText(source), child.stdout, dir), done])) {
      if (step.status === "rejected") throw step.reason;
    }
    return commit;
  });
}

export function noSubfolder(source: Source): TenonError {
  const message = `${sourceText({ ...source, subdir: undefined })} has no folder ${source.subdir}.`;
  return new TenonError("source_not_found", message, { fix: "Give the folder that holds the package's manifest." });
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
