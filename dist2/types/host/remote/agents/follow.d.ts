import type { Inspection } from "./../../../contract/review.js";
import type { AgentInstall } from "./../../../contract/status.js";
import type { AgentHost } from "./../../../formats/kit/agent-host.js";
import type { Wish } from "./choose.js";
import { type BuildPlugin } from "./generation.js";
export interface FollowOptions {
    buildPlugin: BuildPlugin;
    onProgress(text: string): void;
}
/** Undefined for an install that no agent has. */
export declare function follow(name: string, options: FollowOptions, added?: Wish): Promise<AgentInstall[] | undefined>;
/** `step` rolls tenon's host back, unless an earlier run did that and left agents behind. */
export declare function rollBackWith(name: string, options: FollowOptions, step: (isDone: boolean) => Promise<Inspection>): Promise<Inspection>;
/** The agents that have the install, and those that would be `added`. */
export declare function hostsWith(name: string, added?: Wish): AgentHost[];
