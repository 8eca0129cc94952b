import { type Fields } from "./../../contract/json.js";
import type { Unread } from "./../../contract/package.js";
import { Folder } from "./folder.js";
/** A listing is read as this manifest. */
export declare const LISTED_MANIFEST: string;
export declare const MAX_ENTRIES = 1000;
export interface Listing {
    /** The marketplace's file, from the folder that is being read. */
    path: string;
    /** What the entry says that a plugin's manifest could. */
    members: Fields;
}
export interface Entry extends Listing {
    name: string;
    description?: string;
    /** The plugin's folder in the marketplace, or else the repository that holds it. With neither, only its host can fetch it. */
    dir?: string;
    git?: {
        url: string;
        ref?: string;
        subdir?: string;
    };
}
/** The entries of every catalogue in the folder, each name once. Undefined when it has no catalogue. */
export declare function readMarketplace(folder: Folder): Entry[] | undefined;
/** What the nearest marketplace says of the plugin in `folder`. Several entries for one folder make one plugin. */
export declare function listingOf(folder: Folder): Listing | undefined;
/** What stands for the manifest of a plugin that has neither one nor an entry. */
export declare function listingByName({ root }: Folder): Listing;
/** The plugin's own manifest with the parts that only its entry spells out. Undefined when the entry adds none. */
export declare function withListedParts(folder: Folder, listing: Listing | undefined): Listing | undefined;
/** The parts of its entry that are passed over, since the plugin has its own of that kind. */
export declare function unusedListedParts(folder: Folder, listing: Listing | undefined): Unread[];
/** Has the folder read as the Claude Code plugin that a listing describes. */
export declare function assumeManifest(folder: Folder, { path, members }: Listing): void;
