import { constants } from "node:fs";
import { crc32 } from "node:zlib";
import { type Entry, fromBufferPromise, getFileNameLowLevel } from "yauzl";
import type { ArchiveEntry, Extraction } from "./extraction.ts";

const kinds = new Map<number, ArchiveEntry["kind"]>([
  [0, "file"],
  [constants.S_IFREG, "file"],
  [constants.S_IFDIR, "folder"],
  [constants.S_IFLNK, "link"],
]);

export function isZip(start: Uint8Array): boolean {
  return start[0] === 0x50 && start[1] === 0x4b && (start[2] === 3 || start[2] === 5);
}

export async function readZip(bytes: Buffer, extraction: Extraction): Promise<void> {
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
  const kind = kinds.get(mode & constants.S_IFMT) ?? "other";
  return { name, kind: kind === "file" && name.endsWith("/") ? "folder" : kind, mode, size: entry.uncompressedSize };
}
