import type { Component, ShippedResource } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
import type { Folder } from "../../package/folder.js";
export type ResourcePaths = Partial<Record<"agents" | "loops" | "layouts" | "automation", string[]>>;
/** Agents, loops, layouts and automation. A resource's path is its folder for an agent, else its file. */
export declare function readResources(folder: Folder, paths: ResourcePaths, inProject?: boolean): ShippedResource[];
/** Compozy searches whole folders for skills, and the last of a name wins. */
export declare function findSkills(folder: Folder, roots: string[]): Component[];
/** A path that a manifest names, if it exists inside the package. `base` is where such paths start. */
export declare function readPath(folder: Folder, field: Field, base?: string): string | undefined;
export declare function readAgent(folder: Folder, path: string): ShippedResource | undefined;
/** Only the envelope is checked; the window tree in `document` is the host's to judge. */
export declare function readLayout(folder: Folder, path: string): ShippedResource | undefined;
