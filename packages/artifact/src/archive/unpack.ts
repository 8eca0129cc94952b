import { constants } from "node:fs";
import { posix } from "node:path";
import { text } from "node:stream/consumers";
import { crc32, createGunzip } from "node:zlib";
import { ARCHIVE_ENTRIES, ARCHIVE_UNPACKED_BYTES } from "@tenon/contract/limits";
import { Parser, type ReadEntry } from "tar";
import { type Entry, fromBufferPromise, getFileNameLowLevel } from "yauzl";
import { checkPackedSize, unpacksTooLarge } from "./entries.ts";
import { type ArchiveEntry, Extraction } from "./extraction.ts";

/** Unpacks a tar, a gzipped tar or a zip, told apart by content, into the empty folder `dir`. */
export async function unpack(name: string, bytes: Buffer, dir: string): Promise<void> {
  checkPackedSize(name, bytes.length);
  await Extraction.into(name, dir, (extraction) => {
    if (isZip(bytes)) return readZip(bytes, extraction);
    return readTar(isGzip(bytes) ? createGunzip({ chunkSize: 256 * 1024 }).end(bytes) : [bytes], extraction);
  });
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
export async function readTar(chunks: AsyncIterable<Buffer> | Buffer[], extraction: Extraction): Promise<void> {
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  let ended = false;
  parser.on("entry", (entry: ReadEntry) => {
    const { path: name, type, mode = 0, size, linkpath = "" } = entry;
    // A hard link names its target from the top of the archive.
    const target = type === "Link" ? posix.relative(posix.dirname(name), linkpath) : linkpath;
    extraction.begin({ name, kind: tarKinds[type] ?? "other", mode, size, target });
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

const LINK_BYTES = 4096;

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
    const isLink = described.kind === "link" && described.size <= LINK_BYTES;
    extraction.begin({ ...described, target: isLink ? await text(await zip.openReadStreamPromise(entry)) : "" });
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
