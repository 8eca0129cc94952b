import type { Readable, Writable } from "node:stream";
import type { FrameReader } from "./frame-reader.ts";
import { type FramedPeer, type FramedPeerOptions, framedPeer } from "./framed-peer.ts";

export interface StreamPeer extends FramedPeer {
  /** Resolves when the input has ended or either stream has broken. The peer is left open. */
  ended: Promise<"ended" | "broken">;
}

/** A peer on a pair of byte streams. */
export function streamPeer(input: Readable, output: Writable, options: FramedPeerOptions): StreamPeer {
  const link = framedPeer((text) => output.writable && output.write(text), options);
  return { ...link, ended: readFrames(input, output, link.frames) };
}

/** Feeds `frames` until the input has ended or either stream has broken. */
export function readFrames(input: Readable, output: Writable, frames: FrameReader): StreamPeer["ended"] {
  return new Promise((resolve) => {
    const end = (): void => {
      frames.end();
      resolve("ended");
    };
    output.on("error", () => resolve("broken"));
    input.on("error", () => resolve("broken"));
    input.on("end", end).on("close", end);
    input.on("data", (chunk: Buffer) => frames.push(chunk));
  });
}
