import type { Review } from "./../../../contract/review.js";
import type { AgentHost } from "./../../../formats/kit/agent-host.js";
/** The agents that a command asks for. */
export interface Wish {
    hosts: AgentHost[];
    /** `user`, or a project's folder. */
    scope: string;
    /** They were found and not named, so one that the package was not built for is left out. */
    isAll: boolean;
}
/** Reads `--into` and `--scope`, before anything is fetched. */
export declare function chooseAgents(into: string, flags: {
    scope?: string;
    workspace?: string;
}): Promise<Wish>;
export declare function projectOf({ workspace }: {
    workspace?: string;
}): string;
/** From a list with commas. */
export declare function hostsNamed(list: string): AgentHost[];
/** The part of a wish that is new for this package, if any is. */
export declare function wishFor({ name, path }: Review, wish: Wish): Wish | undefined;
export declare function isOnMachine({ id, dropIn }: AgentHost): Promise<boolean>;
