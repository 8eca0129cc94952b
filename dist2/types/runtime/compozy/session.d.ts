import { type ToolDescriptor } from "./../../contract/compozy/describe.js";
import { type Answer, type Question, type ToolResult } from "./../../contract/content.js";
import type { Description } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import type { Channel } from "../context/channel.js";
import type { Peer } from "../rpc/peer.js";
type AcceptedGrants = Pick<Description, "provides" | "permissions">;
/** What was both declared and granted. Compozy's own SDKs refuse to start on less than they declared; this does not. */
export declare function accept(params: Fields, description: Description): AcceptedGrants;
export declare function initializeResult(description: Description, accepted: AcceptedGrants): Fields;
export declare function serveToolCall(tools: readonly ToolDescriptor[], { tool_id, handler }: Fields, run: (name: string) => Promise<ToolResult>): Promise<Fields>;
/** One request's line back to a host that speaks Compozy's protocol. */
export declare class CompozyChannel implements Channel {
    #private;
    readonly granted: readonly string[];
    constructor(peer: Peer, granted: readonly string[], params: Fields, request: {
        readonly signal: AbortSignal;
    });
    get signal(): AbortSignal;
    workspace(): string | undefined;
    host(method: string, params: unknown): Promise<unknown>;
    /** The call's own invocation id goes with the question, so the author's code never holds one. */
    ask({ question, choices }: Question): Promise<Answer>;
}
export {};
