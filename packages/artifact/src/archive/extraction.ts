import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import { codeOf, isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import { Budget, entryPath, isWithin, refusedEntry } from "./entries.ts";

export interface ArchiveEntry {
  name: string;
  kind: "file" | "folder" | "link" | "other";
  mode: number;
  size: number;
  /** Where a link leads, from the folder that holds it. */
  target?: string;
}

/**
 * Writes an archive's entries, one after another, into an empty folder. It makes no link, so none can be followed: at
 * the end each becomes a copy of what it leads to, which every system can hold.
 */
export class Extraction {
  readonly archive: string;
  readonly #dir: string;
  readonly #budget: Budget;
  /** The path that each link leads to, until it has been copied. */
  readonly #links = new Map<string, string>();
  #fd: number | undefined;

  static async into<T>(archive: string, dir: string, read: (extraction: Extraction) => Promise<T>): Promise<T> {
    const extraction = new Extraction(archive, dir);
    try {
      const result = await read(extraction);
      for (const link of extraction.#links.keys()) extraction.#settle(link, []);
      return result;
    } catch (error) {
      // A failed system call, such as a write to a full disk, is not the archive's fault.
      if (isTenonError(error) || (error instanceof Error && "syscall" in error)) throw error;
      throw new TenonError(
        "archive_damaged",
        `${archive} is truncated, damaged or not an archive: ${messageOf(error)}`,
        {
          fix: "Fetch it again. tenon reads .tar.gz, .tar, .zip and .mcpb.",
          cause: error,
        },
      );
    } finally {
      extraction.#close();
    }
  }

  private constructor(archive: string, dir: string) {
    this.archive = archive;
    this.#dir = dir;
    this.#budget = new Budget(archive);
  }

  get linkTargets(): string[] {
    return [...this.#links.values()];
  }

  begin({ name, kind, mode, size, target = "" }: ArchiveEntry): void {
    this.#close();
    if (kind === "other") throw refusedEntry(this.archive, name, "is neither a regular file nor a folder");
    const path = entryPath(this.archive, name);
    if (path === "" && kind === "folder") return;
    this.#budget.add(path, size);
    // Finder adds this folder to each zip that it makes.
    if (path.split("/")[0] === "__MACOSX") return;
    const file = join(this.#dir, path);
    try {
      mkdirSync(kind === "folder" ? file : dirname(file), { recursive: true });
      if (kind === "file") this.#fd = openSync(file, "wx", mode & 0o111 ? 0o755 : 0o644);
    } catch (error) {
      const code = codeOf(error);
      if (code === "EEXIST" || code === "ENOTDIR") throw this.#collision(name);
      throw code === "ENAMETOOLONG" ? refusedEntry(this.archive, name, "has too long a name") : error;
    }
    if (kind === "link") this.#addLink(path, target);
  }

  write(chunk: Uint8Array): void {
    if (this.#fd !== undefined) writeFileSync(this.#fd, chunk);
  }

  #addLink(path: string, target: string): void {
    if (this.#links.has(path)) throw this.#collision(path);
    const real = posix.join(posix.dirname(path), target, ".");
    if (/^([a-z]:|\/|$)|[\\\0]/i.test(target) || isWithin(real, "..")) {
      throw refusedEntry(this.archive, path, `is a link that leads outside the package, to ${target}`);
    }
    this.#links.set(path, real);
  }

  /** The links on the way to its target, and those inside that, come first. */
  #settle(link: string, waiting: string[]): void {
    const target = this.#links.get(link);
    if (target === undefined) return;
    if (waiting.includes(link)) throw refusedEntry(this.archive, link, "is a link that leads back to itself");
    for (const other of this.#links.keys()) {
      if (isWithin(other, target) || isWithin(target, other)) this.#settle(other, [...waiting, link]);
    }
    this.#links.delete(link);
    if (existsSync(join(this.#dir, link))) throw this.#collision(link);
    if (!existsSync(join(this.#dir, target))) throw refusedEntry(this.archive, link, "is a link that leads nowhere");
    this.#copy(join(this.#dir, target), link);
  }

  #copy(from: string, name: string): void {
    const stats = statSync(from);
    const { mode, size } = stats;
    this.begin(stats.isFile() ? { name, kind: "file", mode, size } : { name, kind: "folder", mode, size: 0 });
    if (stats.isFile()) this.write(readFileSync(from));
    else for (const child of readdirSync(from)) this.#copy(join(from, child), `${name}/${child}`);
  }

  #collision(name: string): TenonError {
    return refusedEntry(this.archive, name, "collides with another, as names that differ only in case can");
  }

  #close(): void {
    const fd = this.#fd;
    this.#fd = undefined;
    if (fd !== undefined) closeSync(fd);
  }
}
