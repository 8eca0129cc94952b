import type { Setting } from "./../../contract/description.js";
import type { HostHook, Package, Server } from "./../../contract/package.js";
import type { Format } from "../package/format.js";
/** The servers, and the package's settings together with a setting for each variable that they name. */
export declare function portableServers(pkg: Package, format: Format): {
    servers: Server[];
    settings: Record<string, Setting>;
};
/** A hook's other variables are left for the shell, which is given its own host's. */
export declare function portableHooks(pkg: Package, format: Format): HostHook[];
