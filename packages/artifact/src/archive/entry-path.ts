import { TenonError } from "@tenon/contract/error";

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

/** Outermost first. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

export function refusedEntry(archive: string, name: string, why: string): TenonError {
  return new TenonError("archive_entry_refused", `The entry "${name}" of ${archive} ${why}.`, {
    fix: "A package holds only regular files and folders, each named once, with / between the parts of a relative path.",
    details: { entry: name },
  });
}
