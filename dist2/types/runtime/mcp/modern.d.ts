import { type Fields } from "./../../contract/json.js";
import type { Caller } from "../context/types.js";
import type { Incoming, Peer } from "../rpc/peer.js";
import { type Terms } from "./revisions.js";
import { type Service } from "./service.js";
/** Whether a request belongs to the stateless revision, though it may be a malformed one. */
export declare function isModern(method: unknown, params: Fields): boolean;
/** What a stateless request says of its client. The revision is the one it asks for, supported or not. */
export declare function termsOf({ _meta }: Fields): Terms;
export declare function requireSupported({ revision }: Terms): void;
/** Serves the stateless revision on one peer. */
export declare class ModernServer {
    #private;
    constructor(service: Service, peer: Peer);
    serve(method: string, params: Fields, request: Incoming, caller: Caller | undefined): unknown;
    /** Completes the open `subscriptions/listen` requests. */
    endStreams(): void;
}
