import type { RemoteOptions } from "../github/endpoint.js";
import { type PackageSource } from "./source.js";
/**
 * Writes into `dir` what a clone has in the source's folder, under the same rules as an archive's: with its submodules,
 * and with whatever its links lead to elsewhere in the repository. Gives the commit.
 */
export declare function fetchGit(source: PackageSource & {
    kind: "git";
}, dir: string, options: RemoteOptions): Promise<string>;
