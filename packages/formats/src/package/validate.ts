import { hasErrors, type Issue } from "@tenon/contract/issue";
import { componentsOf } from "@tenon/contract/package";
import type { ConsentArea } from "@tenon/contract/status";
import { readSkill, readSkills, SKILL_FILE } from "../components/skill.ts";
import { wing } from "../hosts/index.ts";
import { Folder } from "./folder.ts";
import { formatsIn, readHeld, reportNoManifest } from "./read.ts";

export interface Validation {
  /** `invalid` when any issue is an error. */
  status: "valid" | "invalid";
  formats: string[];
  issues: Issue[];
  consent_areas: ConsentArea[];
  skills: string[];
  servers: string[];
  /** What the user's machine must have, in words. */
  needs?: string[];
}

/** Checks every format that a folder holds, or else its skills alone. Runs nothing. */
export function validatePackage(dir: string): Validation {
  const folder = Folder.open(dir);
  const held = formatsIn(folder);
  if (held.length === 0) return validateSkills(folder);
  const packages = held.flatMap((one) => readHeld(one) ?? []);
  const [first] = packages;
  return {
    ...verdict(
      folder,
      held.map(({ format }) => format.id),
    ),
    consent_areas: wing.review(packages.find(({ compozy }) => compozy) ?? {}, false).consent_areas,
    skills: [...new Set(packages.flatMap((pkg) => names(componentsOf(pkg, "skill"))))],
    servers: names(first?.servers ?? []),
    needs: first?.needs,
  };
}

function validateSkills(folder: Folder): Validation {
  const isSkill = folder.has(SKILL_FILE);
  const skills = isSkill ? [readSkill(folder, SKILL_FILE) ?? []].flat() : readSkills(folder);
  const hasSkills = skills.length + folder.issues.length > 0;
  if (!hasSkills) reportNoManifest(folder);
  return {
    ...verdict(folder, hasSkills ? ["agent-skills"] : []),
    consent_areas: [],
    skills: names(skills),
    servers: [],
  };
}

function verdict(folder: Folder, formats: string[]): Pick<Validation, "status" | "formats" | "issues"> {
  const issues = folder.findings();
  return { status: hasErrors(issues) ? "invalid" : "valid", formats, issues };
}

function names(items: { name: string }[]): string[] {
  return items.map(({ name }) => name);
}
