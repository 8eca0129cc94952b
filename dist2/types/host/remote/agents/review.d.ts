import type { Review } from "./../../../contract/review.js";
import type { AgentHost } from "./../../../formats/kit/agent-host.js";
import { type BuildPlugin } from "./generation.js";
/** Adds to a consent screen what only those agents would run or read. */
export declare function reviewFor(hosts: AgentHost[], review: Review, build: BuildPlugin): Promise<Review>;
