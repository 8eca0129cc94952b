import type { Secret } from "./../../artifact/archive/secret-scan.js";
import type { Surroundings } from "./../../client/start.js";
import type { Package } from "./../../contract/package.js";
/** The settings and the data folder that an extension falls back on under any host that has none of its own. */
export declare function directSurroundings(pkg: Package): Surroundings;
/** The approved files of the extension that is installed under this name, if one is. */
export declare function installedDir(name: string): string | undefined;
/** As `--workspace` gives it, else the repository around the current folder. */
export declare function directWorkspace(dir: string | undefined): string;
/** The values of its secret settings wherever this machine has them, and the token that publishes it. */
export declare function knownSecrets(pkg: Package, projectDir: string): Secret[];
