import type { ExtensionService } from "../extension/service.js";
import type { ResourceServer } from "../oauth/resource-server.js";
import { type AccessOptions, type AuthOptions } from "./access.js";
export interface HandlerOptions extends AccessOptions {
    /** Takes an issuer's OAuth tokens, in place of one `token`. Mount the handler at `/.well-known/oauth-protected-resource/*` too. */
    auth?: AuthOptions | undefined;
    /** Lets `allowedHosts` go without a `token`, where something in front of the handler checks the caller. */
    noAuth?: boolean;
    /** Where settings, `TENON_DATA_DIR` and `TENON_STATE_KEY` are read. `process.env` unless given. */
    env?: Record<string, string | undefined>;
}
/** A web-standard request handler, for any server that takes one. */
export interface Handler {
    (request: Request): Promise<Response>;
    /** The same function, for servers that take `{ fetch }`. */
    fetch(request: Request): Promise<Response>;
    /** Ends the open streams, and resolves when every call in progress has been answered. */
    close(): Promise<void>;
}
/** Serves MCP at whichever path it is mounted. `oauthPart` is called only if the options have `auth`. */
export declare function fetchHandler(service: ExtensionService, options: HandlerOptions, oauthPart: () => typeof ResourceServer): Handler;
