// A generation's copies of a skill. The native root has it as it was written, and the top as Agent Skills demands.
import { posix } from "node:path";
import { type Component, componentsOf, type Package } from "@tenon/contract/package";
import { descriptionOf, markdownFile, ROOT_VARIABLES, slugOf, withNotes } from "./prose.ts";
import { DESCRIPTION_LENGTH, isSkillName, NAME_LENGTH, SKILL_FILE } from "./skill.ts";

/** Where every host finds it. */
export function usualPathOf({ name }: Component): string {
  return `skills/${isSkillName(name) && name.length <= NAME_LENGTH ? name : slugOf(name)}/${SKILL_FILE}`;
}

/** Where the native root has it. A skill that is the whole plugin would have no name there. */
export function ownPathOf(skill: Component): string {
  return skill.path === SKILL_FILE ? usualPathOf(skill) : skill.path;
}

/** The folders of the skills that a host finds only when its manifest names them. */
export function unusualSkillFolders({ components }: Pick<Package, "components">): string[] {
  const paths = componentsOf({ components }, "skill").map(({ path }) => `./${posix.dirname(path)}`);
  return paths.filter((path) => !/^\.\/skills\/[^/]+$/.test(path));
}

/** As it was written, to lie at `path`, with a word on what the model could not find from there. */
export function skillText({ text, body, path: source }: Component, path: string): string {
  const way = (to: string): string => `${posix.relative(`/${posix.dirname(path)}`, `/${to}`) || "."}/`;
  const [variable] = body.match(ROOT_VARIABLES) ?? [];
  return withNotes(text, [
    path !== source && `This skill's other files are in ${way(posix.dirname(source))}, from the folder of this file.`,
    variable && `Where ${variable.slice(2, -1)} is not filled in above, it is ${way("")} from the folder of this file.`,
  ]);
}

export function isConforming({ frontMatter, description = "" }: Component, path: string): boolean {
  const name = posix.basename(posix.dirname(path));
  return (
    frontMatter.name === name &&
    isSkillName(name) &&
    description !== "" &&
    [...description].length <= DESCRIPTION_LENGTH
  );
}

/** The same, named after its folder, and with a description of a length that strict hosts take. */
export function conformingText(skill: Component, path: string): string {
  const { frontMatter, body } = skill;
  const [name, summary] = [posix.basename(posix.dirname(path)), [...descriptionOf(skill)]];
  if (isConforming(skill, path)) return skillText(skill, path);
  const isLong = summary.length > DESCRIPTION_LENGTH;
  const description = isLong ? `${summary.slice(0, DESCRIPTION_LENGTH - 1).join("")}…` : summary.join("");
  const text = markdownFile({ ...frontMatter, name, description }, isLong ? `${summary.join("")}\n${body}` : body);
  return skillText({ ...skill, text }, path);
}
