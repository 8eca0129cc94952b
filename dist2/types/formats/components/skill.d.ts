import type { Component } from "./../../contract/package.js";
import type { Folder } from "../package/folder.js";
export declare const SKILL_FILE = "SKILL.md";
export declare const NAME_LENGTH = 64;
export declare const DESCRIPTION_LENGTH = 1024;
/** The SKILL.md of `dir` itself, or else of each folder in it. */
export declare function skillFiles(folder: Folder, dir: string): string[];
/** The skills in `skills/`. One that does not conform to Agent Skills is reported and left out. */
export declare function readSkills(folder: Folder): Component[];
/** A skill with a sound name and description loads, with a warning for whatever else departs from Agent Skills. */
export declare function readSkill(folder: Folder, path: string, anyFolder?: boolean): Component | undefined;
export declare function isSkillName(name: string): boolean;
