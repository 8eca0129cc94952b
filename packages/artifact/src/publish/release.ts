import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import { backoffMs, isUnansweredPost } from "../github/api.ts";
import type { GitHubRelease, Repository } from "../github/repository.ts";
import type { Packed } from "../pack.ts";
import { isOlder } from "../sources/source.ts";
import { AssetSync, unsettled } from "./assets.ts";
import { checkVersionIsFree, isPrerelease, type Stamp, sharedTag, stampIn, stampText, versionExists } from "./stamp.ts";

const ROUNDS = 10;
const OUTAGES = 5;

interface ReleaseJob extends Pick<Packed, "stamp" | "tag" | "files" | "archive"> {
  /** For a release that this run creates. */
  notes: string;
  draft: boolean;
}

export interface Released {
  status: "published" | "draft" | "unchanged";
  release_url: string;
  asset_url: string;
}

/**
 * Drafts, uploads, verifies, and publishes last. Each round starts from what the server holds,
 * so a retry, a second run and a racing run are all the same case.
 */
export class Releaser {
  readonly #repository: Repository;
  readonly #job: ReleaseJob;
  readonly #assets: AssetSync;
  /** Kept because a listing can lag behind. */
  #created: GitHubRelease | undefined;
  #isBackport = false;
  #tagIsTaken = false;
  #sawUnpublished = false;

  constructor(repository: Repository, job: ReleaseJob) {
    this.#repository = repository;
    this.#job = job;
    this.#assets = new AssetSync(repository, job.files, job.archive);
  }

  /** Only reads, and throws what a real run would refuse. */
  async check(): Promise<void> {
    const chosen = this.#choose(await this.#survey());
    if (chosen) await this.#assets.check(chosen, await this.#repository.assets(chosen));
  }

  async run(): Promise<Released> {
    const { api } = this.#repository;
    for (let round = 0, outages = 0; ; round++) {
      try {
        return await this.#round();
      } catch (error) {
        const givesUp = isUnansweredPost(error) ? ++outages === OUTAGES : !isRace(error);
        if (givesUp || round + 1 === ROUNDS) throw error;
        api.report(`${messageOf(error)} Reading the release again.`);
        await api.wait(backoffMs(round));
      }
    }
  }

  async #round(): Promise<Released> {
    let tagged = await this.#survey();
    if (!this.#choose(tagged)) {
      await this.#create(tagged);
      // A racing run may have made a draft too. Both go on with the older one.
      tagged = await this.#survey();
    }
    const chosen = this.#choose(tagged);
    if (!chosen) throw unsettled("The draft was deleted.");
    this.#sawUnpublished ||= chosen.draft;
    const release = await this.#finish(chosen).catch(async (error: unknown) => {
      if (!isTenonError(error) || error.code !== "github_not_found") throw error;
      // A write is also answered 404 when the token lacks the right to it.
      const isGone = error.details?.method === "GET" || !(await this.#repository.release(chosen.id));
      throw isGone ? unsettled("Another run deleted the draft or one of its files.") : error;
    });
    // Whatever else tenon drafted under this tag can never be published now, or is superseded by this draft.
    for (const other of tagged) {
      const isLeftover = other.id !== release.id && stampIn(other.body)?.name === this.#job.stamp.name;
      if (isLeftover && other.draft) await this.#repository.deleteDraft(other);
    }
    const changed = this.#sawUnpublished || this.#assets.uploaded;
    return {
      status: release.draft ? "draft" : changed ? "published" : "unchanged",
      release_url: release.html_url,
      // An asset's address changes when its draft is published.
      asset_url: release.assets.find(({ name }) => name === this.#job.archive)?.browser_download_url ?? "",
    };
  }

  async #finish(chosen: GitHubRelease): Promise<GitHubRelease> {
    const { tag, stamp, draft } = this.#job;
    // Notes that a person wrote are kept. The stamp tells other runs whose files these are.
    const claim = (): Promise<GitHubRelease> =>
      this.#repository.edit(chosen, { tag_name: tag, body: this.#notes(chosen.body) });
    if (chosen.draft && !stampIn(chosen.body)) await claim();
    await this.#assets.run(chosen);
    if (!chosen.draft && !stampIn(chosen.body)) await claim();
    const verified = await this.#repository.release(chosen.id);
    if (!verified || stampIn(verified.body)?.hash !== stamp.hash) throw unsettled("Another run took over the draft.");
    if (draft || !verified.draft) return verified;
    this.#repository.api.report(`Verified ${this.#job.files.length} files. Publishing ${tag}`);
    // Gitea leaves a draft without a target when an earlier draft of its tag was deleted, and then cannot publish it.
    const target = verified.target_commitish === "" ? await this.#repository.fact("default_branch") : undefined;
    // GitHub would otherwise call it the latest, which is what an install without a tag takes, even a sibling's.
    const make_latest = this.#isBackport || stamp.marketplace ? "false" : undefined;
    return this.#repository.edit(chosen, { tag_name: tag, target_commitish: target, draft: false, make_latest });
  }

  async #create(rivals: GitHubRelease[]): Promise<void> {
    const { tag, stamp, notes } = this.#job;
    // Gitea allows one draft for a tag, so there a draft of other bytes has to go first.
    if (this.#tagIsTaken) for (const rival of rivals) await this.#repository.deleteDraft(rival);
    this.#repository.api.report(`Drafting ${tag} in ${this.#repository.name}`);
    const prerelease = isPrerelease(stamp.version);
    try {
      const fields = { tag_name: tag, name: tag, body: this.#notes(notes), draft: true, prerelease };
      this.#created = await this.#repository.create(fields);
    } catch (error) {
      this.#tagIsTaken = isRace(error) && rivals.length > 0;
      throw error;
    }
  }

  /** The releases under our tag, oldest first. Throws if the tag or the version is out with other bytes. */
  async #survey(): Promise<GitHubRelease[]> {
    const { tag, stamp } = this.#job;
    const releases = await this.#repository.releases();
    this.#isBackport = releases.some(({ draft, prerelease, body, tag_name }) => {
      const { name, version } = stampIn(body) ?? { name: stamp.name, version: tag_name };
      return !draft && !prerelease && name === stamp.name && isOlder(stamp.version, version);
    });
    const mine = this.#created;
    const unlisted = mine && !releases.some(({ id }) => id === mine.id) && (await this.#repository.release(mine.id));
    try {
      for (const { tag_name, body, draft } of releases) {
        const published = stampIn(body);
        if (tag_name === tag) checkIsNoSiblings(stamp, published, tag);
        if (draft) continue;
        const where = `${this.#repository.name} as ${tag_name}`;
        checkVersionIsFree(stamp, published, where);
        if (tag_name === tag && published && published.hash !== stamp.hash) {
          throw versionExists(`${published.name} ${published.version} is already published in ${where}.`);
        }
      }
    } catch (error) {
      if (mine) await this.#repository.deleteDraft(mine);
      throw error;
    }
    return [...releases, ...(unlisted ? [unlisted] : [])]
      .filter(({ tag_name }) => tag_name === tag)
      .sort((a, b) => a.id - b.id);
  }

  /** A draft that is stamped with other bytes belongs to another run, whose files must not mix with ours. */
  #choose(tagged: GitHubRelease[]): GitHubRelease | undefined {
    const { stamp } = this.#job;
    return (
      tagged.find(({ draft }) => !draft) ?? tagged.find(({ body }) => (stampIn(body) ?? stamp).hash === stamp.hash)
    );
  }

  #notes(text: string | null): string {
    return `${text ?? ""}\n\n<!-- ${stampText(this.#job.stamp)} -->`.trimStart();
  }
}

/** Even a draft, which a run under the same tag would replace. */
function checkIsNoSiblings(stamp: Stamp, found: Stamp | undefined, tag: string): void {
  if (!found || found.name === stamp.name || !(found.marketplace ?? stamp.marketplace)) return;
  throw new TenonError("release_taken", `The tag ${tag} belongs to ${found.name} ${found.version}.`, {
    fix: `Publish under a tag of its own, such as ${sharedTag(stamp.name, stamp.version)}.`,
  });
}

/** Whether a request failed because the server's state is not what was last read. */
function isRace(error: unknown): boolean {
  if (!isTenonError(error)) return false;
  if (error.code === "release_unsettled") return true;
  return (
    error.code === "github_refused" &&
    (error.details?.status === 409 || /already.exists|immutable/i.test(error.message))
  );
}
