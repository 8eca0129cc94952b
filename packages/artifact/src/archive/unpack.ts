import { createGunzip } from "node:zlib";
import { isTenonError, messageOf, TenonError } from "@tenon/contract/error";
import { Extraction } from "./extraction.ts";
import { checkPackedSize } from "./limits.ts";
import { isGzip, readTar } from "./read-tar.ts";
import { isZip, readZip } from "./read-zip.ts";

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
