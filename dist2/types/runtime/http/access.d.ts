import { type HttpRequest, type HttpResponse } from "./wire.js";
/** Whose OAuth tokens a server takes. */
export interface AuthOptions {
    /** The authorization server, exactly as the `iss` of its tokens has it. */
    issuer: string;
    /** The address at which clients reach this server, such as `https://mcp.example.com/mcp`. A token's `aud` must hold it. */
    audience: string;
}
export interface AccessOptions {
    /** When given, each request must carry `Authorization: Bearer <token>`. */
    token?: string | undefined;
    /** The names, besides `localhost`, by which clients reach the server, such as `mcp.example.com`. */
    allowedHosts?: readonly string[] | undefined;
    /** The web pages, besides local ones, that may call the server, such as `https://app.example.com`. */
    allowedOrigins?: readonly string[] | undefined;
}
export interface Access extends AccessOptions {
    /** Whether a bare IP address may be the Host. DNS rebinding needs a name, so that is safe. */
    allowsAddresses?: boolean;
}
export declare function isLoopback(host: string): boolean;
/** Whether the request may go on. If not, it has been answered. */
export declare function admit(access: Access, request: HttpRequest, response: HttpResponse): boolean;
export declare function bearerOf(request: HttpRequest): string | undefined;
export declare function hostnameOf(host: string): string;
