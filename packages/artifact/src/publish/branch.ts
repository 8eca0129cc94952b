import { codeOf, TenonError } from "@tenon/contract/error";
import type { ArchiveMember } from "../archive/write.ts";
import type { ScratchRepository } from "../git.ts";
import { checkVersionIsFree, type Stamp, stampIn, stampText } from "./stamp.ts";

const PUSHES = 3;

interface Commit {
  id: string;
  stamp: Stamp | undefined;
}

/** A branch on which each commit is one generation, for the hosts that install from git. */
export class ReleaseBranch {
  readonly #git: ScratchRepository;
  readonly #name: string;
  readonly #ref: string;
  readonly #stamp: Stamp;

  constructor(git: ScratchRepository, name: string, stamp: Stamp) {
    this.#git = git;
    this.#name = name;
    this.#ref = `refs/heads/${name}`;
    this.#stamp = stamp;
  }

  /** Only reads. Throws what a push would refuse, and gives the history, newest first. */
  async check(): Promise<Commit[]> {
    const history = await this.#history();
    const where = `the branch ${this.#name}`;
    if (
      history.length > 0 &&
      ![history[0], history.at(-1)].every((commit) => commit?.stamp?.name === this.#stamp.name)
    ) {
      const message = `The branch ${this.#name} of ${this.#git.url} has commits that tenon did not make for ${this.#stamp.name}.`;
      throw new TenonError("branch_not_ours", message, {
        fix: "Publishing replaces all of a branch's files. Give --branch a name that is not in use.",
      });
    }
    for (const { stamp } of history) checkVersionIsFree(this.#stamp, stamp, where);
    return history;
  }

  /** Gives the commit that holds the generation. It never forces, so a racing push is kept and built upon. */
  async push(members: ArchiveMember[]): Promise<string> {
    for (let attempt = 1; ; attempt++) {
      const history = await this.check();
      const existing = history.find(({ stamp }) => stamp?.hash === this.#stamp.hash);
      if (existing) return existing.id;
      await this.#git.run(
        ["fast-import", "--quiet", "--force", "--date-format=now"],
        this.#commit(members, history[0]),
      );
      try {
        await this.#git.run(["push", "--quiet", "--", this.#git.url, `${this.#ref}:${this.#ref}`]);
        return await this.#git.run(["rev-parse", this.#ref]);
      } catch (error) {
        if (codeOf(error) !== "git_failed" || attempt === PUSHES) throw error;
      }
    }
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
  #commit(members: ArchiveMember[], parent: Commit | undefined): Buffer {
    const { name, version } = this.#stamp;
    const parts = [
      `reset ${this.#ref}\ncommit ${this.#ref}\ncommitter tenon <tenon@invalid> now\n`,
      ...data(Buffer.from(`Release ${name} ${version}\n\n${stampText(this.#stamp)}\n`)),
      `${parent ? `from ${parent.id}\n` : ""}deleteall\n`,
      ...members.flatMap(({ path, mode, content }) =>
        content ? [`M ${mode & 0o111 ? 755 : 644} inline ${quoted(path)}\n`, ...data(content)] : [],
      ),
    ];
    return Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
  }
}

function data(bytes: Buffer): (string | Buffer)[] {
  return [`data ${bytes.length}\n`, bytes, "\n"];
}

function quoted(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
