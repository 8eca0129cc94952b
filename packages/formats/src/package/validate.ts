import { GENERATION_FILE } from "@tenon/contract/generation";
import { hasErrors, type Issue } from "@tenon/contract/issue";
import { type Component, componentsOf } from "@tenon/contract/package";
import type { ConsentArea } from "@tenon/contract/status";
import { readComponents } from "../components/read.ts";
import { readSkill, readSkills, SKILL_FILE } from "../components/skill.ts";
import { isMendable } from "../hosts/claude/read.ts";
import { wing } from "../hosts/index.ts";
import { Folder } from "./folder.ts";
import { assumeManifest, type Entry, listingByName, listingOf, readMarketplace } from "./marketplace.ts";
import { formatsIn, idsOf, readHeld, reportNoManifest } from "./read.ts";

export interface Validation {
  /** `invalid` when any issue is an error. */
  status: "valid" | "invalid";
  formats: string[];
  issues: Issue[];
  consent_areas: ConsentArea[];
  skills: string[];
  /** The commands, subagents and rules of the format that is read first. Absent when it has none. */
  components?: Pick<Component, "kind" | "name">[];
  servers: string[];
  /** What the user's machine must have, in words. */
  needs?: string[];
  /** Of a marketplace. One that lies elsewhere has no `dir`, and is not checked. */
  plugins?: { name: string; dir?: string; status?: Validation["status"] }[];
}

/** Checks every format that a folder holds, a marketplace and its local plugins, or else skills alone. Runs nothing. */
export function validatePackage(dir: string): Validation {
  const folder = Folder.open(dir);
  // A generation's catalogues only lead each host to its root.
  const entries = folder.has(GENERATION_FILE) ? undefined : readMarketplace(folder);
  if (!entries) return validateOne(folder);
  const isPluginToo = formatsIn(folder).length > 0;
  const own = isPluginToo ? validateOne(folder) : undefined;
  const plugins = entries.map((entry) =>
    isPluginToo && entry.dir === "."
      ? { name: entry.name, dir: ".", status: own?.status }
      : validateEntry(folder, entry),
  );
  return {
    ...(own ?? { consent_areas: [], skills: [], servers: [] }),
    ...verdict(folder, [...(own?.formats ?? []), "marketplace"]),
    plugins,
  };
}

function validateEntry(marketplace: Folder, entry: Entry): NonNullable<Validation["plugins"]>[number] {
  const { name, dir } = entry;
  const folder = dir === undefined ? undefined : marketplace.at(dir);
  if (!folder) return { name, dir };
  const first = folder.issues.length;
  if (formatsIn(folder).length === 0) assumeManifest(folder, entry);
  for (const held of formatsIn(folder)) readHeld(held);
  // Claude Code takes a name that it keeps for its makers from a marketplace, and their own has several.
  for (const issue of folder.issues.slice(first))
    if (isMendable(issue) && issue.field === "name") issue.severity = "warning";
  return { name, dir, status: hasErrors(folder.issues.slice(first)) ? "invalid" : "valid" };
}

function validateOne(folder: Folder): Validation {
  if (formatsIn(folder).length === 0) {
    const hasProse = ["commands", "agents"].some((name) => folder.find(name, /(?<!^AGENT)\.md$/).length > 0);
    const listing = listingOf(folder) ?? (hasProse && listingByName(folder));
    if (!listing) return validateSkills(folder);
    assumeManifest(folder, listing);
  }
  const held = formatsIn(folder);
  const packages = held.flatMap((one) => readHeld(one) ?? []);
  if (!folder.has(GENERATION_FILE)) checkRules(folder);
  const [first] = packages;
  const others = first?.components.flatMap(({ kind, name }) => (kind === "skill" ? [] : { kind, name }));
  return {
    ...verdict(folder, idsOf(held)),
    consent_areas: wing.review(packages.find(({ compozy }) => compozy) ?? {}, false).consent_areas,
    skills: [...new Set(packages.flatMap((pkg) => names(componentsOf(pkg, "skill"))))],
    components: others?.length ? others : undefined,
    servers: names(first?.servers ?? []),
    needs: first?.needs,
  };
}

/** A build takes rules/ from any plugin. Most hosts never look there, so none refuses the plugin for it. */
function checkRules(folder: Folder): void {
  const first = folder.issues.length;
  readComponents(folder, undefined, { components: { rule: { at: ["rules"], files: /\.mdc?$/i } } });
  for (const issue of folder.issues.slice(first)) issue.severity = "warning";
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
