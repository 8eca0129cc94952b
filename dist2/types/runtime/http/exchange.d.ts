import type { Caller } from "../context/types.js";
import { McpServer } from "../mcp/server.js";
import type { Service } from "../mcp/service.js";
import { Peer } from "../rpc/peer.js";
import type { HttpSession } from "./sessions.js";
import { type HttpRequest, type HttpResponse, type Posted } from "./wire.js";
interface ExchangeOptions {
    service: Service;
    request: HttpRequest;
    response: HttpResponse;
    /** Absent on the stateless revision. */
    session: HttpSession | undefined;
    /** Our requests that await the client's answer, which comes in a POST of its own. */
    questions: Map<unknown, PostExchange>;
    caller: Caller | undefined;
    /** Called when an `initialize` has succeeded, before its answer is sent. */
    onInitialized(): void;
}
/** One POST, with a peer of its own. It is answered with JSON, unless something must be sent ahead of the answer. */
export declare class PostExchange {
    #private;
    readonly peer: Peer;
    readonly server: McpServer;
    readonly caller: Caller | undefined;
    constructor(options: ExchangeOptions);
    /** Resolves when the response is complete, and no handler owes it anything. */
    run({ message, text }: Posted): Promise<void>;
}
export {};
