import { TenonError } from "@tenon/contract/error";
import { hasErrors, type Issue, placeOf } from "@tenon/contract/issue";
import { componentsOf, type Package } from "@tenon/contract/package";
import type { ConsentArea } from "@tenon/contract/status";
import { readSkill, readSkills, SKILL_FILE } from "../components/skill.ts";
import { formatNamed, formats, wing } from "../hosts/index.ts";
import { Folder } from "./folder.ts";
import type { Format } from "./format.ts";

export interface PackageReading {
  /** Absent when the package is refused as a whole. Beside one that is present, an error cost only a part of it. */
  package?: Package;
  /** Every format that the folder holds, whether or not it was the one read. */
  formats: string[];
  issues: Issue[];
}

/** Reads a folder in the named format, or else in the first that it holds. Runs nothing. */
export function readPackage(dir: string, options: { format?: string } = {}): PackageReading {
  const folder = Folder.open(dir);
  const held = formatsIn(folder);
  const wanted = options.format === undefined ? undefined : formatNamed(options.format);
  const chosen = held.find(({ format }) => format === (wanted ?? format));
  const pkg = chosen ? readHeld(chosen) : reportNoManifest(folder, wanted);
  return { package: pkg, formats: idsOf(held), issues: folder.findings() };
}

/** The same, for a caller that cannot go on without the package. */
export function requirePackage(dir: string, options: { format?: string } = {}): Package {
  return packageOf(readPackage(dir, options), dir);
}

export function packageOf({ package: pkg, issues }: Omit<PackageReading, "formats">, dir: string): Package {
  if (pkg) return pkg;
  const errors = issues.filter(({ severity }) => severity === "error");
  const [first] = errors;
  const cause = first ? ` ${placeOf(first)}: ${first.message}` : "";
  throw new TenonError("package_invalid", `Cannot load ${dir}.${cause}`, { fix: first?.fix, issues: errors });
}

interface Held {
  format: Format;
  /** The package root that the format is in. */
  root: Folder;
}

function readHeld({ format, root }: Held): Package | undefined {
  const pkg = format.read(root);
  const unread = root.takeUnread();
  return pkg && { ...pkg, unread };
}

export function formatsIn(folder: Folder): Held[] {
  const native = folder.at("native");
  return formats.flatMap((format) => {
    const roots = format.root === "native" && native ? [folder, native] : [folder];
    const root = roots.find((candidate) => format.detect(candidate));
    return root ? [{ format, root }] : [];
  });
}

function reportNoManifest(folder: Folder, wanted?: Format): undefined {
  const message = wanted
    ? `This folder holds no package in the ${wanted.id} format.`
    : "This folder holds no manifest, such as tenon.json, extension.toml or plugin.json.";
  folder.error(
    ".",
    "manifest-missing",
    message,
    "Give the folder that holds the manifest, or a project's dist/gen-<hash>.",
  );
}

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
    ...verdict(folder, idsOf(held)),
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

function idsOf(held: Held[]): string[] {
  return held.map(({ format }) => format.id);
}
