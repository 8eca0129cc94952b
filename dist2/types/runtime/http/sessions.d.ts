import { type LegacySession } from "../mcp/revisions.js";
import type { Peer } from "../rpc/peer.js";
export interface HttpSession extends LegacySession {
    /** Taken up from its id, so its subscriptions are not known. */
    isAdopted: boolean;
    /** The POSTs in progress, which a later one may cancel. */
    exchanges: Set<Peer>;
    /** Ends its GET stream. */
    endStream?: () => void;
}
export declare function newHttpSession(): HttpSession;
export declare class Sessions {
    #private;
    /** Names a session that has just been initialized. */
    add(session: HttpSession, owner: string | undefined): string;
    find(id: string, owner: string | undefined): HttpSession | undefined;
    end(id: string): void;
}
