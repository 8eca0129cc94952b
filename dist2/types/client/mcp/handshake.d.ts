import { type Fields } from "./../../contract/json.js";
import type { Peer } from "./../../runtime/rpc/peer.js";
import type { Session } from "../connection.js";
export declare const CLIENT_INFO: {
    name: string;
    version: string;
};
export interface Handshake {
    server: Session["server"];
    /** For a server of 2026-07-28: the `_meta` that every request must carry. */
    envelope?: Fields;
}
/**
 * `initialize` goes first. Some older servers exit or stay silent when probed with `server/discover`, whereas a server
 * that speaks only 2026-07-28 always refuses `initialize` in so many words. So none is started twice or waited out.
 */
export declare function shakeHands(peer: Peer, capabilities: Fields): Promise<Handshake>;
