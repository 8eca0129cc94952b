// Which of a repository's releases a source means.
import { TenonError } from "@tenon/contract/error";
import { shellWord } from "@tenon/contract/shell";
import type { GitHubRelease, Repository } from "../github/repository.ts";
import { type Stamp, stampIn } from "../publish/stamp.ts";
import { isOlder } from "./source.ts";

type Stamped = GitHubRelease & { stamp: Stamp };

/** `ref` is a tag or a version. `name` says whose releases count, where several extensions share the repository. */
export async function findRelease(repository: Repository, ref?: string, name?: string): Promise<GitHubRelease> {
  const named = await releaseNamed(repository, ref);
  const isShared = stampIn(named?.body)?.marketplace !== undefined;
  // The latest release, and the tag v1.0.0, may be a sibling's.
  if (named && (named.tag_name === ref || (name === undefined && !isShared))) return named;
  // This fails, and says why, if it is the repository that cannot be found.
  const published = (await repository.releases()).filter(({ draft }) => !draft);
  const stamped = stampedIn(published);
  const shared = stamped.some(({ stamp }) => stamp.marketplace) ? stamped : [];
  const wanted = name ?? evidentName(shared);
  const own = shared.filter(({ stamp }) => stamp.name === wanted);
  if (own.length === 0 && named && !isShared) return named;
  if (own.length === 0 && shared.length > 0 && (name ?? !ref)) throw notChosen(repository, shared, name);
  const found = own.find(({ prerelease, stamp }) => (ref ? ref.replace(/^v/, "") === stamp.version : !prerelease));
  if (found) return found;
  const tags = (own.length > 0 ? own : published).map(({ tag_name }) => tag_name);
  const which = `${ref ? ` ${ref}` : ""}${own.length > 0 ? ` of ${wanted}` : ""}`;
  throw new TenonError("release_not_found", `${repository.name} has no published release${which}.`, {
    fix:
      tags.length > 0
        ? `Name one of its tags after an @: ${tags.slice(0, 10).join(", ")}.`
        : `If the repository itself is the package, install git:${repository.api.endpoint.web}/${repository.name}.git.`,
  });
}

/** Those that tenon published, the highest version first. */
export function stampedIn(releases: GitHubRelease[]): Stamped[] {
  return releases
    .flatMap((release) => {
      const stamp = stampIn(release.body);
      return stamp && !release.draft ? [{ ...release, stamp }] : [];
    })
    .sort(
      ({ stamp: a }, { stamp: b }) => Number(isOlder(a.version, b.version)) - Number(isOlder(b.version, a.version)),
    );
}

async function releaseNamed(repository: Repository, tag: string | undefined): Promise<GitHubRelease | undefined> {
  const places = tag === undefined ? ["latest"] : [tag, `v${tag}`].map((name) => `tags/${encodeURIComponent(name)}`);
  for (const place of places) {
    const release = await repository.release(place);
    // Gitea also finds a draft by its tag.
    if (release && !release.draft) return release;
  }
  return undefined;
}

/** The only extension, or the one that had the repository to itself, whose users were told no more than its address. */
function evidentName(releases: Stamped[]): string | undefined {
  const alone = releases.filter(({ stamp }) => !stamp.marketplace);
  const names = namesIn(alone.length > 0 ? alone : releases);
  return names.length === 1 ? names[0] : undefined;
}

function namesIn(releases: Stamped[]): string[] {
  return [...new Set(releases.map(({ stamp }) => stamp.name))].sort();
}

function notChosen({ name: repository }: Repository, releases: Stamped[], wanted: string | undefined): TenonError {
  const names = namesIn(releases);
  const problem = wanted === undefined ? "is a marketplace" : `has no release of "${wanted}"`;
  return new TenonError("plugin_not_chosen", `github:${repository} ${problem}. It has ${names.join(", ")}.`, {
    fix: `Choose one, as in \`tenon install github:${repository} --plugin ${shellWord(names[0] ?? "")}\`.`,
  });
}
