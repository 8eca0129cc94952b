import { TenonError } from "./../../contract/error.js";
import { type Asset, type AssetFile, type GitHubRelease, type Repository } from "../github/repository.js";
/** Another run changed the release under us, or an upload went wrong: read it again and carry on from there. */
export declare function unsettled(message: string): TenonError;
/** Brings a release's assets in line with `files`, whatever an earlier or a racing run has left there. */
export declare class AssetSync {
    #private;
    /** Whether this run has uploaded anything. */
    uploaded: boolean;
    constructor(repository: Repository, files: AssetFile[], archive: string);
    /** Changes nothing. Throws if the release cannot take these files; else gives those that it lacks. */
    check(release: GitHubRelease, assets: Asset[]): Promise<AssetFile[]>;
    /** Ends once a fresh listing shows each file exactly once, with the right bytes. */
    run(release: GitHubRelease): Promise<void>;
}
