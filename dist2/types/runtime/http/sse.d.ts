import type { Caller } from "../context/types.js";
import type { Service } from "../mcp/service.js";
import { type HttpRequest, type HttpResponse, type Posted } from "./wire.js";
/** The HTTP transport of 2024-11-05: a GET carries all our messages, and names the address for the client's POSTs. */
export declare class SseTransport {
    #private;
    constructor(service: Service);
    /** `read` gives the message of a POST, or refuses the request. */
    handle(request: HttpRequest, response: HttpResponse, caller: Caller | undefined, read: () => Promise<Posted | undefined>): Promise<void>;
    /** Ends each stream once its calls have been answered. */
    drain(): Promise<void>;
    abandon(reason: Error): void;
}
