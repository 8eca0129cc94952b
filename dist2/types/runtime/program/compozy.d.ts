import type { runTool } from "../extension/tools.js";
import type { RunningProgram } from "../process/program.js";
import type { OnRequest } from "../rpc/peer.js";
import type { FramedPeer } from "../rpc/stream-peer.js";
/** Answers every request of a connection that speaks Compozy's protocol. `run` is lent, to be shipped once. */
export declare function serveCompozy({ peer, frames }: FramedPeer, program: RunningProgram, run: typeof runTool): OnRequest;
