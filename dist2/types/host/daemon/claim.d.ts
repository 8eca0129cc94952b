import type { Server } from "node:http";
export interface Claim {
    /** False once the socket has been deleted or replaced. */
    isHeld(): boolean;
    release(): void;
}
/**
 * Makes `server` the one daemon at `path`, or gives undefined if a live one is there. The socket is linked into place
 * only when it already listens, so one that refuses a connection is certainly stale.
 */
export declare function claimSocket(server: Server, path: string): Promise<Claim | undefined>;
