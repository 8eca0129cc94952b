import type { Package } from "./../../contract/package.js";
import type { HostTable } from "./../../contract/status.js";
/** Empty for a package that tenon has not built. `project` is the folder of a link. */
export declare function hostTableOf(pkg: Package | undefined, project: string | undefined): HostTable;
