import type { GitHubRelease, Repository } from "../github/repository.js";
import { type Stamp } from "../publish/stamp.js";
type Stamped = GitHubRelease & {
    stamp: Stamp;
};
/** `ref` is a tag or a version. `name` says whose releases count, where several extensions share the repository. */
export declare function findRelease(repository: Repository, ref?: string, name?: string): Promise<GitHubRelease>;
/** Those that tenon published, the highest version first. */
export declare function stampedIn(releases: GitHubRelease[]): Stamped[];
export {};
