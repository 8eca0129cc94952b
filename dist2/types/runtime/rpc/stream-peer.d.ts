import type { Readable, Writable } from "node:stream";
import { FrameReader } from "./frame-reader.js";
import { Peer, type PeerOptions } from "./peer.js";
interface FramedPeerOptions extends Omit<PeerOptions, "send"> {
    /** The largest message that is read, in bytes. */
    limit: number;
}
export interface FramedPeer {
    peer: Peer;
    /** Takes the bytes that arrive. Its `limit` may be changed once the dialect is known. */
    frames: FrameReader;
    /** Writes what is waiting now, instead of at the end of this turn of the event loop. */
    flush(): void;
    /** Reads `input` from now on, and keeps what waits in `output` within bounds. */
    attach(input: Readable, output: Writable): StreamPeer["ended"];
}
export interface StreamPeer extends FramedPeer {
    /** Resolves when the input has ended or either stream has broken. The peer is left open. */
    ended: Promise<"ended" | "broken">;
}
/** A peer on a pair of byte streams. */
export declare function streamPeer(input: Readable, output: Writable, options: FramedPeerOptions): StreamPeer;
/**
 * A peer on bytes. Messages made in one turn of the event loop share one write. While the reader is behind, it misses
 * passing news and is told of each change once, afterwards. If answers pile up too, its next requests wait.
 */
export declare function framedPeer(write: (text: string) => void, options: FramedPeerOptions): FramedPeer;
export {};
