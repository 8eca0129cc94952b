import type { CallOptions } from "./../../../client/connection.js";
import type { ChangeNotice } from "./../../../runtime/context/types.js";
import type { Peer } from "./../../../runtime/rpc/peer.js";
import { type GatewayMethods, type Offering } from "../../daemon/gateway-protocol.js";
import { type ScopeFlags } from "../daemon.js";
type Method = keyof GatewayMethods;
type Params<Name extends Method> = Parameters<GatewayMethods[Name]>[0];
type Result<Name extends Method> = ReturnType<GatewayMethods[Name]>;
export interface UpstreamOptions extends ScopeFlags {
    agent?: string;
    host?: string;
    /** What the daemon offers may differ now. */
    onChange(): void;
    /** Its prompts or its resources have changed. */
    onNotice(change: ChangeNotice): void;
    /** Whatever an earlier daemon was told is forgotten. */
    onReconnect(): void;
}
/** The gateway's connection to the daemon, made again whenever it is lost. */
export declare class Upstream {
    #private;
    constructor(options: UpstreamOptions);
    /** With `wait`, extensions that are still starting are waited for. */
    list(wait: boolean): Promise<Offering>;
    /** For a request that changes nothing, and so may be put to the next daemon if this one goes. */
    lookUp<Name extends Method>(method: Name, params: Params<Name>, options?: CallOptions): Promise<Result<Name>>;
    connect(): Promise<Peer>;
    close(): void;
    /** What a stopping daemon turns away goes to the next one. What it has taken up does not: a tool may have acted. */
    request<Name extends Method>(method: Name, params: Params<Name>, options?: CallOptions): Promise<Result<Name>>;
}
export {};
