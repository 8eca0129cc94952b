export declare const SHARED_CATALOGUES: string[];
/** One package's place in a marketplace. */
export interface Membership {
    marketplace: string;
    name: string;
    description?: string;
    /** By catalogue, the package root that its hosts are sent to. */
    sources: Record<string, string>;
}
/** For the package at `root`. It is listed for tenon, and for the hosts whose formats it holds. */
export declare function membershipOf(root: string, marketplace: string): Membership;
export declare function pluginFolder(name: string): string;
/** The catalogue at `path` with this member's entry made true, and all else kept. Undefined if none is needed. */
export declare function catalogueWith(member: Membership, path: string, before: string | undefined): string | undefined;
