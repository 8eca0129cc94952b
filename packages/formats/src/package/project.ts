import type { Issue } from "@tenon/contract/issue";
import { COMPONENT_KINDS, type Component, type ComponentKind } from "@tenon/contract/package";
import { readComponent } from "../components/read.ts";
import { readSkills, SKILL_FILE } from "../components/skill.ts";
import { wing } from "../hosts/index.ts";
import { Folder } from "./folder.ts";

/** Codex shows the model no more of a SKILL.md than this. */
const SHOWN_BYTES = 8000;
const MENDED_BY_SHIPPING = new Set(["encoding-not-portable", "front-matter-not-first"]);

interface Project {
  /**
   * Shipping each skill's `text` at its `path`, in place of the author's bytes, gives strict hosts UTF-8 with no byte
   * order mark and `\n` endings.
   */
  components: Component[];
  issues: Issue[];
  /** Where a `/`-separated path goes in a generation. Nowhere for a component that no writer carries yet. */
  destinationOf(path: string): string | undefined;
}

/** Reads and checks the folders of a project that hold what it offers besides its code. */
export function readProject(dir: string): Project {
  const folder = Folder.open(dir);
  const skills = readSkills(folder);
  for (const { path, text } of skills) {
    const size = Buffer.byteLength(text);
    if (size <= SHOWN_BYTES) continue;
    const message = `The file has ${size} bytes, and some hosts show the model only the first ${SHOWN_BYTES}.`;
    folder.warn(path, "skill-long", message, "Move the details to files under the skill's references/ folder.");
  }
  for (const name of folder.list("skills")) checkPlacement(folder, `skills/${name}`);
  const others = COMPONENT_KINDS.flatMap((kind) => (kind === "skill" ? [] : readLoose(folder, kind)));
  const placeOf = wing.place(folder);
  return {
    components: [...skills, ...others],
    issues: folder.findings().filter(({ code }) => !MENDED_BY_SHIPPING.has(code)),
    destinationOf: (path) => (/^agents\/[^/]+\.md$/i.test(path) ? undefined : placeOf(path)),
  };
}

/** `<kind>s/<name>.md`. Whatever else is in such a folder is the author's own. */
function readLoose(folder: Folder, kind: ComponentKind): Component[] {
  const names = folder.kindOf(`${kind}s`) === "folder" ? folder.list(`${kind}s`) : [];
  const paths = names.filter((name) => /^(?!\.|readme\.).*\.md$/i.test(name)).map((name) => `${kind}s/${name}`);
  return paths.flatMap((path) => (folder.kindOf(path) === "file" && readComponent(folder, { kind, path }, {})) || []);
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
