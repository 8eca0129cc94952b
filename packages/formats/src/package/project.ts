import type { Issue } from "@tenon/contract/issue";
import type { Component } from "@tenon/contract/package";
import { readSkills, SKILL_FILE } from "../components/skill.ts";
import { Folder } from "./folder.ts";

/** Codex shows the model no more of a SKILL.md than this. */
const SHOWN_BYTES = 8000;
const MENDED_BY_SHIPPING = new Set(["encoding-not-portable", "front-matter-not-first"]);

/**
 * Checks a project's `skills/`. Shipping each skill's `text` at its `path`, in place of the author's bytes,
 * gives strict hosts UTF-8 with no byte order mark and `\n` endings.
 */
export function skillsToShip(dir: string): { skills: Component[]; issues: Issue[] } {
  const folder = Folder.open(dir);
  const skills = readSkills(folder);
  for (const { path, text } of skills) {
    const size = Buffer.byteLength(text);
    if (size <= SHOWN_BYTES) continue;
    const message = `The file has ${size} bytes, and some hosts show the model only the first ${SHOWN_BYTES}.`;
    folder.warn(path, "skill-long", message, "Move the details to files under the skill's references/ folder.");
  }
  for (const name of folder.list("skills")) checkPlacement(folder, `skills/${name}`);
  return { skills, issues: folder.issues.filter(({ code }) => !MENDED_BY_SHIPPING.has(code)) };
}

function checkPlacement(folder: Folder, path: string): void {
  const isFolder = folder.kindOf(path) === "folder";
  const isLoose = path === `skills/${SKILL_FILE}`;
  if (!isLoose && (!isFolder || path.startsWith("skills/.") || folder.has(`${path}/${SKILL_FILE}`))) return;
  if (folder.issues.some((issue) => issue.path.startsWith(`${path}/`))) return;
  const message = `No host finds a skill here: they look only for skills/<name>/${SKILL_FILE}.`;
  folder.warn(
    path,
    "skill-misplaced",
    message,
    "Put each skill at that path, and files that skills share in references/.",
  );
}
