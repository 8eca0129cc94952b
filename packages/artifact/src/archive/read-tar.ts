import { ARCHIVE_ENTRIES, ARCHIVE_UNPACKED_BYTES } from "@tenon/contract/limits";
import { Parser, type ReadEntry } from "tar";
import type { ArchiveEntry, Extraction } from "./extraction.ts";
import { unpacksTooLarge } from "./limits.ts";

// Headers, long names and padding count towards no entry's size, so the stream has a bound of its own.
const STREAM_BYTES = ARCHIVE_UNPACKED_BYTES + ARCHIVE_ENTRIES * 4096;

const kinds: Record<string, ArchiveEntry["kind"]> = {
  File: "file",
  OldFile: "file",
  ContiguousFile: "file",
  Directory: "folder",
  Link: "link",
  SymbolicLink: "link",
};

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** Reads an uncompressed tar. The parser calls back inside `write`, so what a listener throws ends the loop. */
export async function readTar(chunks: AsyncIterable<Buffer> | Buffer[], extraction: Extraction): Promise<void> {
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  let ended = false;
  parser.on("entry", (entry: ReadEntry) => {
    extraction.begin({ name: entry.path, kind: kinds[entry.type] ?? "other", mode: entry.mode ?? 0, size: entry.size });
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
