// What the hosts' JSON manifests have in common, for reading them.
import { join, posix } from "node:path";
import type { Setting } from "@tenon/contract/description";
import type { Component, Package } from "@tenon/contract/package";
import { readSource } from "../documents/decode.ts";
import type { Field } from "../documents/field.ts";
import { PLUGIN_MANIFEST } from "../hosts/agent-plugins/manifest.ts";
import type { Folder } from "../package/folder.ts";
import { emptyPackage } from "../package/format.ts";
import { readSkill, readSkills, SKILL_FILE } from "../skills/read.ts";

export interface NameRule {
  pattern: RegExp;
  /** Completes "The name must be …". */
  rule: string;
}

export const KEBAB_NAME: NameRule = {
  pattern: /^[a-z0-9](?:[a-z0-9._-]*[a-z0-9])?$/i,
  rule: 'letters and digits, joined by "-" in place of spaces',
};

export function readName(field: Field, { pattern, rule }: NameRule): string | undefined {
  const name = field.filled(`"${field.path.at(-1)}": "my-plugin"`);
  if (name === undefined || pattern.test(name)) return name;
  const suggestion =
    name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-|-$/g, "") || "my-plugin";
  return field.error("name-invalid", `"${name}" must be ${rule}.`, `Write it like "${suggestion.slice(0, 64)}".`);
}

/** A package with the manifest's identity and `parts`; undefined when it has no usable name. */
export function packageOf(
  folder: Folder,
  format: string,
  manifest: Field,
  nameRule: NameRule,
  parts: Partial<Package>,
): Package | undefined {
  const name = readName(manifest.get("name"), nameRule);
  const identity = { version: manifest.get("version").string(), description: manifest.get("description").string() };
  return name === undefined ? undefined : { ...emptyPackage(folder, format, name), ...identity, ...parts };
}

/** Checks that `path`, which `field` gives, is in the package, and returns its plain form. */
export function packagePath(
  folder: Folder,
  field: Field,
  path: string | undefined = field.string(),
): string | undefined {
  if (path === undefined) return undefined;
  const kind = folder.kindOf(path);
  if (kind === "outside" || posix.isAbsolute(path)) {
    return field.error(
      "path-escapes",
      `"${path}" leads outside the package.`,
      "Move it inside, and give a relative path.",
    );
  }
  if (kind !== "missing") return posix.join(path, ".");
  return field.error("path-missing", `"${path}" is not in the package.`, "Add the file, or correct the path.");
}

/** The objects that a member stands for: itself, the JSON file it names, or a list of either; else those of `defaults` that exist. */
export function sections(folder: Folder, field: Field, defaults: string[] = []): Field[] {
  const given = oneOrMany(field);
  const files = new Set(defaults.filter((path) => folder.has(path)));
  const inline = given.flatMap((item) => {
    if (typeof item.value !== "string") return item.object() ?? [];
    const path = packagePath(folder, item);
    if (path) files.add(path);
    return [];
  });
  const read = (path: string) => folder.once(`json\0${folder.root}\0${path}`, () => folder.json(path));
  return [...[...files].flatMap((path) => read(path) ?? []), ...inline];
}

/** `section[key]` when it is there: the wrapper is optional in most files. */
export function unwrapped(section: Field, key: string): Field {
  return section.get(key).present ? section.get(key) : section;
}

/** The content of a manifest's `key`, or of the file `fallback` when the manifest does not have it. */
export function declared(folder: Folder, manifest: Field, key: string, fallback: string): Field[] {
  const field = manifest.get(key);
  return sections(folder, field, field.present ? [] : [fallback]).map((section) => unwrapped(section, key));
}

/** The skills in `skills/` and at the further paths that `field` gives. */
export function readSkillPaths(folder: Folder, field: Field): Component[] {
  const given = oneOrMany(field);
  const dirs = new Set(["skills", ...given.flatMap((item) => packagePath(folder, item)?.replace(/\/$/, "") ?? [])]);
  const skills = [...dirs].flatMap((dir) =>
    folder.has(`${dir}/${SKILL_FILE}`) ? (readSkill(folder, `${dir}/${SKILL_FILE}`) ?? []) : readSkills(folder, dir),
  );
  return [...new Map(skills.map((skill) => [skill.name, skill])).values()];
}

/** Claude Code's `userConfig` and MCPB's `user_config`. */
export function readUserConfig(field: Field): Record<string, Setting> {
  const settings = field.entries().flatMap(([key, option]): [string, Setting][] => {
    if (!option.object()) return [];
    option.get("type").required('"type": "string"').oneOf(["string", "number", "boolean", "directory", "file"]);
    option.get("title").required().string();
    const fallback = option.get("default");
    const setting = {
      description: option.get("description").required().string(),
      secret: option.get("sensitive").boolean(),
      required: option.get("required").boolean(),
      default: fallback.present ? String(fallback.value) : undefined,
    };
    return [[key, setting]];
  });
  return Object.fromEntries(settings);
}

/** The values of `${user_config.<key>}`. One that is not set is empty. */
export function userConfigValues({ settings }: Package, values: Record<string, string>): Record<string, string> {
  const entries = Object.entries(settings).map(([key, setting]) => [
    `\${user_config.${key}}`,
    values[key] ?? setting.default ?? "",
  ]);
  return Object.fromEntries(entries);
}

function oneOrMany(field: Field): Field[] {
  if (Array.isArray(field.value)) return field.items();
  return field.present ? [field] : [];
}

/** For a host that reads an Agent Plugins manifest in the same folder in preference to its own. */
export function warnIfShadowed(folder: Folder, manifest: string, consequence: string): void {
  if (!folder.has(PLUGIN_MANIFEST)) return;
  const message = `The ${PLUGIN_MANIFEST} at the top of the package is read first, so ${consequence}.`;
  folder.warn(
    manifest,
    "manifest-shadowed",
    message,
    "Give this manifest a folder of its own, with its own copy of the files.",
  );
}

/** Whether a file with a common name is there and has a sign of a format. Nothing is reported about one that has none. */
export function mentions(folder: Folder, path: string, sign: RegExp): boolean {
  if (folder.kindOf(path) !== "file") return false;
  return sign.test(readSource(join(folder.root, path), { path, issues: [] })?.text ?? "");
}
