import { TenonError } from "@tenon/contract/error";
import { ARCHIVE_ENTRIES, ARCHIVE_PACKED_BYTES, ARCHIVE_UNPACKED_BYTES, NESTING_LEVELS } from "@tenon/contract/limits";

/** An entry's path without `.` and empty parts; empty for the root. Throws if it could leave the package. */
export function entryPath(archive: string, name: string): string {
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  if (name.startsWith("/") || /^[a-z]:/i.test(parts[0] ?? "") || parts.includes("..")) {
    throw refusedEntry(archive, name, "would land outside the package");
  }
  if (/[\\\0]/.test(name)) throw refusedEntry(archive, name, "has a backslash or a null byte in its name");
  // There it would name a hidden stream of a file, which no hash covers.
  if (process.platform === "win32" && name.includes(":")) throw refusedEntry(archive, name, "has a colon in its name");
  return parts.join("/");
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** Outermost first. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

export function refusedEntry(archive: string, name: string, why: string): TenonError {
  return new TenonError("archive_entry_refused", `The entry "${name}" of ${archive} ${why}.`, {
    fix: "A package holds only files, folders and links to those, each named once, with / between the parts of a relative path.",
    details: { entry: name },
  });
}

const MIB = 1024 * 1024;

/** Counts an archive's entries against the limits, alike for one that is written and one that is read. */
export class Budget {
  readonly #archive: string;
  /** An archive need not list its folders, so its entries alone do not bound them. */
  readonly #folders = new Set<string>();
  #entries = 0;
  #bytes = 0;

  constructor(archive: string) {
    this.#archive = archive;
  }

  add(path: string, size: number): void {
    this.#bytes += size;
    if (this.#bytes > ARCHIVE_UNPACKED_BYTES) throw unpacksTooLarge(this.#archive);
    if (path.split("/").length > NESTING_LEVELS) {
      throw pastLimit(this.#archive, `nests deeper than ${NESTING_LEVELS} levels, at ${path.slice(0, 80)}`);
    }
    for (const folder of foldersAbove(path)) this.#folders.add(folder);
    if (Math.max(++this.#entries, this.#folders.size) > ARCHIVE_ENTRIES) {
      throw pastLimit(this.#archive, `has more than ${ARCHIVE_ENTRIES.toLocaleString("en-US")} entries`);
    }
  }
}

export function checkPackedSize(archive: string, size: number): void {
  if (size > ARCHIVE_PACKED_BYTES) throw pastLimit(archive, `is larger than ${ARCHIVE_PACKED_BYTES / MIB} MiB`);
}

/** All of a stream, unless it is larger than an archive may be. */
export async function gathered(
  name: string,
  stream: AsyncIterable<Uint8Array> | [],
  onChunk?: () => void,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkPackedSize(name, size);
    chunks.push(chunk);
    onChunk?.();
  }
  return Buffer.concat(chunks);
}

export function unpacksTooLarge(archive: string): TenonError {
  return pastLimit(archive, `unpacks to more than ${ARCHIVE_UNPACKED_BYTES / MIB} MiB`);
}

function pastLimit(archive: string, how: string): TenonError {
  return new TenonError("archive_too_large", `${archive} ${how}, which is the limit.`, {
    fix: "The package must leave out what it does not need to run.",
  });
}
