import { type ApiOptions } from "../github/api.js";
import { type RemoteOptions } from "../github/endpoint.js";
import type { Packed } from "../pack.js";
import { type Breaks } from "./breaks.js";
import { type Released } from "./release.js";
interface PublishOptions extends ApiOptions, RemoteOptions {
    /** The folder that was packed. */
    dir: string;
    repository: string;
    /** Adds it to the marketplace of this name, beside what the branch already holds. */
    marketplace?: string;
    branch?: string;
    /** Where the branch goes, if not to the repository itself. */
    remote?: string;
    draft?: boolean;
    dryRun?: boolean;
    onWarning(text: string): void;
}
export interface Publication extends InstallHints {
    status: Released["status"] | "dry_run";
    release_url?: string;
    asset_url?: string;
    /** `commit` is absent for a draft or a dry run, which push nothing. `keeps` is another version that a marketplace goes on offering. */
    branch?: {
        name: string;
        url: string;
        commit?: string;
        keeps?: string;
    };
    breaks?: Breaks;
}
/** Everything that can be refused is checked before anything is written, and the branch follows the release. */
export declare function publish(given: Packed, options: PublishOptions): Promise<Publication>;
interface Command {
    host: string;
    command: string;
}
interface InstallHints {
    /** What a user of each host types. */
    install: Command[];
    /** The hosts that get no command without a branch. */
    needs_branch: string[];
    marketplace?: {
        name: string;
        /** What is typed once, before the first extension of it is installed. */
        add: Command[];
        /** What a user of an earlier version types. */
        update: Command[];
        /** The hosts whose commands take the release or a clone instead. */
        unsupported: string[];
    };
}
export {};
