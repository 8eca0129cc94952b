import type { Package } from "./../../../contract/package.js";
import { type NameRule } from "../../kit/read-manifest.js";
import type { Folder } from "../../package/folder.js";
export declare const MUSE_MANIFEST = ".muse-plugin/plugin.json";
export declare const ID: NameRule;
export declare function readMuse(folder: Folder): Package | undefined;
/** The index of the one word that Muse Code rewrites to the installed copy, or -1. */
export declare function packageWordOf(words: string[]): number;
