import { StateFile } from "../../core/state-file.js";
export interface Link {
    name: string;
    workspace: string;
    origin_path: string;
    /** The last good generation; absent until one has started. */
    generation_hash?: string;
    enabled: boolean;
}
export type LinksFile = StateFile<{
    links: Link[];
}>;
export declare function linksFile(home: string): LinksFile;
/** What its data, secrets and logins are kept under. */
export declare function linkIdentity({ workspace, origin_path }: Link): string;
export declare function readLinks(file: LinksFile): Link[];
/** The generations that some workspace would start, whether or not a daemon runs. */
export declare function linkedHashes(home: string): string[];
