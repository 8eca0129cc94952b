import type { Repository } from "../github/repository.js";
import type { Packed } from "../pack.js";
interface ReleaseJob extends Pick<Packed, "stamp" | "tag" | "files" | "archive"> {
    /** For a release that this run creates. */
    notes: string;
    draft: boolean;
}
export interface Released {
    status: "published" | "draft" | "unchanged";
    release_url: string;
    asset_url: string;
}
/**
 * Drafts, uploads, verifies, and publishes last. Each round starts from what the server holds,
 * so a retry, a second run and a racing run are all the same case.
 */
export declare class Releaser {
    #private;
    constructor(repository: Repository, job: ReleaseJob);
    /** Only reads, and throws what a real run would refuse. */
    check(): Promise<void>;
    run(): Promise<Released>;
}
export {};
