import type { Package } from "./../../contract/package.js";
import type { RemoteOptions } from "../github/endpoint.js";
import { type PackageSource, type Provenance } from "./source.js";
export interface Fetched {
    /** A sealed `gen-<hash>`, which lasts until the callback that was given it has ended. */
    dir: string;
    pkg: Package;
    provenance: Provenance;
}
interface FetchOptions extends RemoteOptions {
    /** Staging happens inside it, so that installing is a rename. */
    parent: string;
    /** The extension that is looked for, which says whose releases count in a repository that several share. */
    name?: string;
    /** The digest that the archive must have. */
    sha256?: string;
    /** For a folder that is a project, the generation to take instead. */
    builtFrom?(folder: string): string | undefined;
}
/** Brings a package into staging, checks and reads it, and hands it to `use`. Nothing of it is built or run. */
export declare function withFetched<Result>(source: PackageSource, options: FetchOptions, use: (fetched: Fetched) => Promise<Result>): Promise<Result>;
export {};
