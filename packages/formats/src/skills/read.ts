import { basename, posix, resolve } from "node:path";
import type { Fields } from "@tenon/contract/json";
import type { Component } from "@tenon/contract/package";
import { frontMatterOf } from "../documents/front-matter.ts";
import type { Folder } from "../package/folder.ts";
import { checkSkill } from "./skill-file.ts";

export const SKILL_FILE = "SKILL.md";

/** The skills that are direct children of `dir`. One that does not conform is reported and left out. */
export function readSkills(folder: Folder, dir: string = "skills"): Component[] {
  return folder.once(`skills\0${folder.root}\0${posix.join(dir, ".")}`, () =>
    folder.list(dir).flatMap((name) => readChild(folder, posix.join(dir, name)) ?? []),
  );
}

function readChild(folder: Folder, dir: string): Component | undefined {
  const kind = folder.kindOf(dir);
  if (kind !== "folder" && kind !== "outside") return undefined;
  // Listing finds the exact name even where the file system ignores case.
  const names = folder.list(dir);
  if (names.includes(SKILL_FILE)) return readSkill(folder, `${dir}/${SKILL_FILE}`);
  const misnamed = names.find((name) => /^skills?\.md(\.txt)?$/i.test(name));
  if (misnamed === undefined) return undefined;
  const message = `Hosts look for a file named exactly ${SKILL_FILE}, so this skill is not found.`;
  return folder.warn(`${dir}/${misnamed}`, "skill-file-misnamed", message, `Rename it to ${SKILL_FILE}.`);
}

/** One SKILL.md. Its name must be that of its folder unless `anyFolder` is set. */
export function readSkill(
  folder: Folder,
  path: string,
  { anyFolder = false }: { anyFolder?: boolean } = {},
): Component | undefined {
  const source = folder.once(`source\0${folder.root}\0${path}`, () => folder.source(path));
  const folderName = basename(resolve(folder.root, path, ".."));
  // Keyed by content, since a generation holds the same skills under both of its roots.
  const matter =
    source &&
    folder.once(`matter\0${folderName}\0${source.text}`, () =>
      frontMatterOf(source, `name: ${folderName} and a description`),
    );
  const identity = matter?.fields.ifSound((fields) => checkSkill(fields, anyFolder ? undefined : folderName));
  if (!matter || !identity) return undefined;
  return {
    kind: "skill",
    ...identity,
    path,
    frontMatter: matter.fields.value as Fields,
    body: matter.body,
    text: matter.text,
  };
}
