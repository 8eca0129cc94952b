import { type RemoteOptions } from "../github/endpoint.js";
import type { PackageSource } from "./source.js";
type GitHubSource = PackageSource & {
    kind: "github";
};
export interface Archive {
    name: string;
    bytes: Buffer;
    /** What its digest is said to be, by who says so. */
    claims: Record<string, string | undefined>;
    tag?: string;
    /** The extension that tenon published in it. */
    holds?: string;
}
export declare function downloadRelease(source: GitHubSource, options: RemoteOptions & {
    name?: string;
}): Promise<Archive>;
export {};
