import { codeOf, TenonError } from "@tenon/contract/error";
import {
  catalogueWith,
  type Membership,
  pluginFolder,
  SHARED_CATALOGUES,
} from "@tenon/formats/package/shared-marketplace";
import type { ArchiveMember } from "../archive/write.ts";
import type { ScratchRepository } from "../git.ts";
import { isOlder } from "../sources/source.ts";
import { checkVersionIsFree, isPrerelease, type Stamp, stampIn, stampText } from "./stamp.ts";

/** Of those that fail though nobody else has pushed. */
const PUSHES = 3;

interface Commit {
  id: string;
  stamp: Stamp | undefined;
}

interface Plan {
  parent?: Commit;
  /** The commit that leaves nothing to push: it has this generation, or a version that the marketplace keeps. */
  standing?: Commit;
  /** A marketplace's own files. They are made from the parent's, so after a lost race they list the winner too. */
  common?: ArchiveMember[];
}

/**
 * A branch on which each commit publishes one generation, for the hosts that install from git. That is all its files,
 * or in a marketplace one folder and its entries.
 */
export class ReleaseBranch {
  readonly #git: ScratchRepository;
  readonly #name: string;
  readonly #ref: string;
  readonly #stamp: Stamp;
  readonly #member: Membership | undefined;

  constructor(git: ScratchRepository, name: string, stamp: Stamp, member?: Membership) {
    this.#git = git;
    this.#name = name;
    this.#ref = `refs/heads/${name}`;
    this.#stamp = stamp;
    this.#member = member;
  }

  /** Only reads, and throws what a push would refuse. */
  async plan(): Promise<Plan> {
    const history = await this.#history();
    const [parent] = history;
    const member = this.#member;
    // In a marketplace only one folder is replaced, so what people commit beside it is safe.
    for (const commit of [history.at(-1), !member && parent]) if (commit) this.#checkIsOurs(commit.stamp);
    for (const { stamp } of history) checkVersionIsFree(this.#stamp, stamp, `the branch ${this.#name}`);
    if (!member) return { parent, standing: history.find(({ stamp }) => stamp?.hash === this.#stamp.hash) };

    const folder = pluginFolder(member.name);
    const listing =
      parent && (await this.#git.run(["ls-tree", "--name-only", parent.id, folder, ...SHARED_CATALOGUES]));
    const paths = listing?.split("\n") ?? [];
    const last = history.find(({ stamp }) => stamp?.name === member.name);
    if (paths.includes(folder) && !last?.stamp) {
      throw new TenonError("branch_not_ours", `tenon did not make ${folder} on the branch ${this.#name}.`, {
        fix: "Publishing would replace it. Remove it from the branch, or rename the extension.",
      });
    }
    if (paths.includes(folder) && last?.stamp && stays(last.stamp, this.#stamp)) return { parent, standing: last };
    const common = parent ? [] : [textFile(".gitattributes", "* -text\n")];
    for (const path of SHARED_CATALOGUES) {
      const before = paths.includes(path)
        ? await this.#git.run(["cat-file", "blob", `${parent?.id}:${path}`])
        : undefined;
      const text = catalogueWith(member, path, before);
      if (text) common.push(textFile(path, text));
    }
    return { parent, common };
  }

  /** Gives the commit that it made, or the one that stands. It never forces, so a racing push is kept and built upon. */
  async push(members: ArchiveMember[]): Promise<Commit> {
    let plan = await this.plan();
    for (let failures = 0; !plan.standing; ) {
      await this.#git.run(["fast-import", "--quiet", "--force", "--date-format=now"], this.#commit(members, plan));
      try {
        await this.#git.run(["push", "--quiet", "--", this.#git.url, `${this.#ref}:${this.#ref}`]);
        return { id: await this.#git.run(["rev-parse", this.#ref]), stamp: this.#stamp };
      } catch (error) {
        if (codeOf(error) !== "git_failed") throw error;
        const { parent } = plan;
        plan = await this.plan();
        // Each lost race is another run's success, so however many race, all of them end.
        if (plan.parent?.id === parent?.id && ++failures === PUSHES) throw error;
      }
    }
    return plan.standing;
  }

  #checkIsOurs(found: Stamp | undefined): void {
    const { name, marketplace } = this.#stamp;
    if (found?.marketplace === marketplace && (marketplace || found?.name === name)) return;
    const branch = `The branch ${this.#name} of ${this.#git.url}`;
    if (found?.marketplace) {
      throw new TenonError("branch_not_ours", `${branch} holds the marketplace ${found.marketplace}.`, {
        fix: `To join it, give --marketplace ${found.marketplace}. Otherwise give --branch a name that is not in use.`,
      });
    }
    const owner = marketplace ? `the marketplace ${marketplace}` : name;
    throw new TenonError("branch_not_ours", `${branch} has commits that tenon did not make for ${owner}.`, {
      fix: "Publishing replaces a branch's files. Give --branch a name that is not in use.",
    });
  }

  async #history(): Promise<Commit[]> {
    const { url } = this.#git;
    if ((await this.#git.run(["ls-remote", "--", url, this.#ref])) === "") return [];
    await this.#git.run(["fetch", "--quiet", "--no-tags", "--", url, this.#ref]);
    const log = await this.#git.run(["rev-list", "--no-commit-header", "--format=%H %B%x00", "FETCH_HEAD"]);
    return log
      .split("\0")
      .filter((entry) => entry !== "")
      .map((entry) => ({ id: entry.trim().split(" ", 1).join(), stamp: stampIn(entry) }));
  }

  /** In fast-import's language, which takes bytes and modes as they are, whatever git is set to ignore or convert. */
  #commit(members: ArchiveMember[], { parent, common = [] }: Plan): Buffer {
    const { name, version } = this.#stamp;
    const folder = this.#member && pluginFolder(name);
    const own = folder ? members.map((file) => ({ ...file, path: `${folder}/${file.path}` })) : members;
    const parts = [
      `reset ${this.#ref}\ncommit ${this.#ref}\ncommitter tenon <tenon@invalid> now\n`,
      ...data(Buffer.from(`Release ${name} ${version}\n\n${stampText(this.#stamp)}\n`)),
      parent ? `from ${parent.id}\n` : "",
      folder ? `D ${quoted(folder)}\n` : "deleteall\n",
      ...[...own, ...common].flatMap(({ path, mode, content }) =>
        content ? [`M ${mode & 0o111 ? 755 : 644} inline ${quoted(path)}\n`, ...data(content)] : [],
      ),
    ];
    return Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
  }
}

/** Every user of a marketplace gets what it holds, so neither a backport nor a prerelease replaces a release there. */
function stays(held: Stamp, { hash, version }: Stamp): boolean {
  return held.hash === hash || isOlder(version, held.version) || (isPrerelease(version) && !isPrerelease(held.version));
}

function textFile(path: string, text: string): ArchiveMember {
  return { path, mode: 0o644, content: Buffer.from(text) };
}

function data(bytes: Buffer): (string | Buffer)[] {
  return [`data ${bytes.length}\n`, bytes, "\n"];
}

function quoted(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
