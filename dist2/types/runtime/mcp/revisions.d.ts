import { type Fields } from "./../../contract/json.js";
import { type ClientMethod } from "../context/channel.js";
import { type LogLevel } from "../context/log.js";
import { RpcError } from "../rpc/error.js";
/** The four revisions that open with `initialize`, and the stateless one. */
export type Era = "legacy" | "modern";
export declare const MODERN = "2026-07-28";
export declare const NEWEST_LEGACY = "2025-11-25";
export declare const LEGACY_REVISIONS: readonly string[];
export declare const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
export declare const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
export declare const LOG_LEVEL_KEY = "io.modelcontextprotocol/logLevel";
export declare const SERVER_INFO_KEY = "io.modelcontextprotocol/serverInfo";
export declare const SUBSCRIPTION_KEY = "io.modelcontextprotocol/subscriptionId";
/** From tenon's host, which has many clients on one connection: nobody can answer this request's questions. */
export declare const UNATTENDED_KEY = "dev.tenon/unattended";
export declare const RESOURCE_NOT_FOUND = -32002;
export declare const HEADER_MISMATCH = -32020;
export declare const MISSING_CAPABILITY = -32021;
export declare const UNSUPPORTED_VERSION = -32022;
/** What is known of a client: from its `initialize`, or on the stateless revision from one request. */
export interface Terms {
    revision: string;
    capabilities: Fields;
    /** Absent when the client wants no log messages. */
    logLevel: LogLevel | undefined;
}
/** What the revisions with `initialize` remember between requests. */
export interface LegacySession extends Terms {
    subscriptions: Set<string>;
}
/** It also serves a client that skips the handshake. */
export declare function newSession(): LegacySession;
export declare function logLevelOf(level: unknown): LogLevel;
/** The capabilities that a request needs and the client has not declared, or undefined when it can be sent. */
export declare function undeclaredFor({ capabilities }: Pick<Terms, "capabilities">, method: ClientMethod, params?: Fields): Fields | undefined;
/** The stateless revision's error for a request that the client has not said it takes. */
export declare function undeclared(method: ClientMethod, params: Fields): RpcError;
/** The Host API methods that tenon's host has granted, or undefined when the client is another. */
export declare function grantsIn({ revision, capabilities: { experimental } }: Terms): string[] | undefined;
