import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "@tenon/contract/error";
import { entryPath, refusedEntry } from "./entry-path.ts";
import { Budget } from "./limits.ts";

export interface ArchiveEntry {
  name: string;
  kind: "file" | "folder" | "link" | "other";
  mode: number;
  size: number;
}

/** Writes an archive's entries, one after another, into an empty folder. It makes no link, so none can be followed. */
export class Extraction {
  readonly archive: string;
  readonly #dir: string;
  readonly #budget: Budget;
  #fd: number | undefined;

  constructor(archive: string, dir: string) {
    this.archive = archive;
    this.#dir = dir;
    this.#budget = new Budget(archive);
  }

  begin({ name, kind, mode, size }: ArchiveEntry): void {
    this.close();
    if (kind === "link") throw refusedEntry(this.archive, name, "is a link");
    if (kind === "other") throw refusedEntry(this.archive, name, "is neither a regular file nor a folder");
    const path = entryPath(this.archive, name);
    if (path === "" && kind === "folder") return;
    this.#budget.add(path, size);
    // Finder adds this folder to each zip that it makes.
    if (path.split("/")[0] === "__MACOSX") return;
    const target = join(this.#dir, path);
    try {
      mkdirSync(kind === "folder" ? target : dirname(target), { recursive: true });
      if (kind === "file") this.#fd = openSync(target, "wx", mode & 0o111 ? 0o755 : 0o644);
    } catch (error) {
      const code = codeOf(error);
      if (code === "EEXIST" || code === "ENOTDIR") throw refusedEntry(this.archive, name, "collides with another");
      throw code === "ENAMETOOLONG" ? refusedEntry(this.archive, name, "has too long a name") : error;
    }
  }

  write(chunk: Uint8Array): void {
    if (this.#fd !== undefined) writeFileSync(this.#fd, chunk);
  }

  close(): void {
    const fd = this.#fd;
    this.#fd = undefined;
    if (fd !== undefined) closeSync(fd);
  }
}
