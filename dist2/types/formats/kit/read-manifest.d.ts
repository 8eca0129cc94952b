import type { Identity, Setting } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import type { Package } from "./../../contract/package.js";
import { type HostLayout } from "../components/read.js";
import type { Field } from "../documents/field.js";
import type { Folder } from "../package/folder.js";
export interface NameRule {
    pattern: RegExp;
    /** Completes "The name must be …". */
    rule: string;
}
export interface PluginLayout extends HostLayout {
    format: string;
    name?: NameRule;
}
export declare function readName(field: Field, { pattern, rule }: NameRule): string | undefined;
/** A package with the manifest's identity, the components that `layout` finds, and `parts`; undefined with no usable name. */
export declare function pluginOf(folder: Folder, manifest: Field, layout: PluginLayout, parts: Partial<Package>): Package | undefined;
/** Sets aside the rest of a manifest, and its servers, for the manifest that a generation has at `path`. */
export declare function keepManifest(folder: Folder, path: string, manifest: Field, servers?: Field[]): void;
/** The members of several sections as one object. Undefined when they have none. */
export declare function joined(sections: Field[]): Fields | undefined;
/** Hosts differ on the form of these, so one in another form is passed over. */
export declare function readDetails(manifest: Field): Partial<Identity>;
/** The objects that a manifest's `key` stands for: those of `defaults` that exist, the JSON files it names, and itself. */
export declare function sectionsOf(folder: Folder, manifest: Field, key: string, defaults: string[]): Field[];
/** The content of a manifest's `key`, or of the file `fallback` when the manifest does not have it. */
export declare function declared(folder: Folder, manifest: Field, key: string, fallback: string): Field[];
/** Claude Code's `userConfig` and MCPB's `user_config`. */
export declare function readUserConfig(field: Field): Record<string, Setting>;
/** The values of `${user_config.<key>}`. One that is not set is empty. */
export declare function userConfigValues({ settings }: Package, values: Record<string, string>): Record<string, string>;
/** For a host that reads an Agent Plugins manifest in the same folder in preference to its own. */
export declare function warnIfShadowed(folder: Folder, manifest: string, consequence: string): void;
/** Whether a file with a common name is there and has a sign of a format. Nothing is reported about one that has none. */
export declare function mentions(folder: Folder, path: string, sign: RegExp): boolean;
