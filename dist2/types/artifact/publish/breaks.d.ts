import type { Change } from "./../../contract/review.js";
import type { RemoteOptions } from "../github/endpoint.js";
import type { Repository } from "../github/repository.js";
import type { Stamp } from "./stamp.js";
export interface Breaks {
    /** The tag of the release whose users it breaks. */
    since: string;
    changes: Change[];
}
/** What the package at `dir` breaks, if its version only raises the patch number of one that is released. */
export declare function breaksUnderPatch({ name, version }: Stamp, repository: Repository, { dir, env, onWarning }: RemoteOptions & {
    dir: string;
    onWarning(text: string): void;
}): Promise<Breaks | undefined>;
