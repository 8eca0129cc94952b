import type { LoginOptions } from "./../../client/connection.js";
import type { Package, Server } from "./../../contract/package.js";
import type { ExtensionStatus } from "./../../contract/status.js";
import type { Instance } from "./instance.js";
/** The server is named only where there is a choice. */
export declare function loginCommand(extension: string, { servers }: Package, server: Server): string;
export declare function loginsNeeded({ deployment, name }: Instance): ExtensionStatus["logins_needed"];
/** A project that is run with no daemon uses the logins of its dev link, so that the user signs in once. */
export declare function projectLogin(home: string, pkg: Package, server: Server): LoginOptions;
