import type { Bundle, ShippedResource } from "./../../../contract/package.js";
import type { Folder } from "../../package/folder.js";
/** Where a generation keeps Compozy's kinds of resource, out of the other hosts' way. */
export declare const COMPOZY_DIR = "compozy";
export declare const ALWAYS_ON: readonly ["agents", "loops", "layouts"];
/**
 * Checks a project's agents, loops, layouts and bundles, and gives the place of a project's path in a generation.
 * In another host's plugin, folders of those names are not Compozy's, but for an agent's.
 */
export declare function placeResources(folder: Folder, isPlugin: boolean): (path: string) => string;
export declare function readPlacedResources(folder: Folder): ShippedResource[];
export declare function readPlacedBundles(folder: Folder): Bundle[];
