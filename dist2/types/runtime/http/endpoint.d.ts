import { type Service } from "../mcp/service.js";
import type { ResourceServer } from "../oauth/resource-server.js";
import { type Access } from "./access.js";
import { type HttpRequest, type HttpResponse } from "./wire.js";
export type HttpRoute = "mcp" | "sse" | "health" | "metadata";
/** MCP's HTTP transports for every revision, on any HTTP server. */
export declare class McpEndpoint {
    #private;
    isDraining: boolean;
    constructor(service: Service, access: Access, oauth?: ResourceServer);
    handle(route: HttpRoute, request: HttpRequest, response: HttpResponse): Promise<void>;
    /** Ends the streams that only wait for notices, and resolves when every call and task has ended. */
    drain(): Promise<void>;
    /** Answers the calls in progress with `reason`. */
    abandon(reason: Error): void;
}
