import { closeSync, constants, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32, createGunzip } from "node:zlib";
import { codeOf, isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import { ARCHIVE_ENTRIES, ARCHIVE_UNPACKED_BYTES } from "@tenon/contract/limits";
import { Parser, type ReadEntry } from "tar";
import { type Entry, fromBufferPromise, getFileNameLowLevel } from "yauzl";
import { Budget, checkPackedSize, entryPath, refusedEntry, unpacksTooLarge } from "./entries.ts";

/** Unpacks a tar, a gzipped tar or a zip, told apart by content, into the empty folder `dir`. */
export async function unpack(name: string, bytes: Buffer, dir: string): Promise<void> {
  checkPackedSize(name, bytes.length);
  await extract(name, dir, (extraction) => {
    if (isZip(bytes)) return readZip(bytes, extraction);
    return readTar(isGzip(bytes) ? createGunzip({ chunkSize: 256 * 1024 }).end(bytes) : [bytes], extraction);
  });
}

export function unpackTarStream(name: string, chunks: AsyncIterable<Buffer>, dir: string): Promise<void> {
  return extract(name, dir, (extraction) => readTar(chunks, extraction));
}

async function extract(name: string, dir: string, read: (extraction: Extraction) => Promise<void>): Promise<void> {
  const extraction = new Extraction(name, dir);
  try {
    await read(extraction);
  } catch (error) {
    // A failed system call, such as a write to a full disk, is not the archive's fault.
    if (isTenonError(error) || (error instanceof Error && "syscall" in error)) throw error;
    throw new TenonError("archive_damaged", `${name} is truncated, damaged or not an archive: ${messageOf(error)}`, {
      fix: "Fetch it again. tenon reads .tar.gz, .tar, .zip and .mcpb.",
      cause: error,
    });
  } finally {
    extraction.close();
  }
}

interface ArchiveEntry {
  name: string;
  kind: "file" | "folder" | "link" | "other";
  mode: number;
  size: number;
}

/** Writes an archive's entries, one after another, into an empty folder. It makes no link, so none can be followed. */
class Extraction {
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

// Headers, long names and padding count towards no entry's size, so the stream has a bound of its own.
const STREAM_BYTES = ARCHIVE_UNPACKED_BYTES + ARCHIVE_ENTRIES * 4096;

const tarKinds: Record<string, ArchiveEntry["kind"]> = {
  File: "file",
  OldFile: "file",
  ContiguousFile: "file",
  Directory: "folder",
  Link: "link",
  SymbolicLink: "link",
};

function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** Reads an uncompressed tar. The parser calls back inside `write`, so what a listener throws ends the loop. */
async function readTar(chunks: AsyncIterable<Buffer> | Buffer[], extraction: Extraction): Promise<void> {
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  let ended = false;
  parser.on("entry", (entry: ReadEntry) => {
    extraction.begin({
      name: entry.path,
      kind: tarKinds[entry.type] ?? "other",
      mode: entry.mode ?? 0,
      size: entry.size,
    });
    entry.on("data", (chunk) => extraction.write(chunk));
  });
  parser.on("ignoredEntry", ({ path }: ReadEntry) => extraction.begin({ name: path, kind: "other", mode: 0, size: 0 }));
  parser.on("eof", () => {
    ended = true;
  });
  let read = 0;
  for await (const chunk of chunks) {
    // The parser would inflate it, unseen by the count.
    if (read === 0 && isGzip(chunk)) throw new Error("it is compressed twice");
    read += chunk.length;
    if (read > STREAM_BYTES) throw unpacksTooLarge(extraction.archive);
    // What follows the end is still read, since gzip's own checksum comes last.
    if (!ended) parser.write(chunk);
  }
  if (!ended) throw new Error("it has no end marker");
}

const zipKinds = new Map<number, ArchiveEntry["kind"]>([
  [0, "file"],
  [constants.S_IFREG, "file"],
  [constants.S_IFDIR, "folder"],
  [constants.S_IFLNK, "link"],
]);

function isZip(start: Uint8Array): boolean {
  return start[0] === 0x50 && start[1] === 0x4b && (start[2] === 3 || start[2] === 5);
}

async function readZip(bytes: Buffer, extraction: Extraction): Promise<void> {
  // Names stay raw here, so that one set of rules judges them for every kind of archive.
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  for await (const entry of zip.eachEntry()) {
    const described = describe(entry);
    extraction.begin(described);
    if (described.kind !== "file") continue;
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      extraction.write(chunk);
    }
    if (checksum !== entry.crc32) throw new Error(`${described.name} fails its checksum`);
  }
}

function describe(entry: Entry): ArchiveEntry {
  // Zips made on Windows often have backslashes, which this turns into slashes.
  const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
  const mode = entry.externalFileAttributes >>> 16;
  const kind = zipKinds.get(mode & constants.S_IFMT) ?? "other";
  return { name, kind: kind === "file" && name.endsWith("/") ? "folder" : kind, mode, size: entry.uncompressedSize };
}
