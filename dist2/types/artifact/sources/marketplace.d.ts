import { type Listing } from "./../../formats/package/marketplace.js";
import type { RemoteOptions } from "../github/endpoint.js";
import { type PackageSource } from "./source.js";
export interface Chosen {
    dir: string;
    /** Set when the marketplace's entry is all the manifest that the plugin has, or adds to it. */
    listing?: Listing;
}
/** The package that `source` means in the folder that it led to. A plugin in another repository is fetched into `spare`. */
export declare function choose(dir: string, source: PackageSource, spare: string, options: RemoteOptions): Promise<Chosen>;
/** Gives a copy of the plugin the manifest that its entry stands for. */
export declare function writeListing(copy: string, { members }: Listing): void;
