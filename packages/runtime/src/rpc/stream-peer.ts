import type { Readable, Writable } from "node:stream";
import { FrameReader } from "./frame-reader.ts";
import { Peer, type PeerOptions } from "./peer.ts";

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
}

const FLUSH_CHARACTERS = 64 * 1024;

/** A peer on bytes. Messages made in one turn of the event loop share one write. */
export function framedPeer(write: (text: string) => void, options: FramedPeerOptions): FramedPeer {
  let waiting = "";
  const flush = (): void => {
    const text = waiting;
    waiting = "";
    if (text !== "") write(text);
  };
  const send = (message: string): void => {
    const text = escapeLineSeparators(message);
    if (waiting === "") process.nextTick(flush);
    waiting += frames.sawHeaders ? `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}` : `${text}\n`;
    if (waiting.length >= FLUSH_CHARACTERS) flush();
  };
  const peer = new Peer({ ...options, send });
  const frames: FrameReader = new FrameReader(options.limit, {
    onFrame: (text) => peer.receive(text),
    onOversize: (id, isResponse) => peer.refuseOversize(frames.limit, id, isResponse),
  });
  return { peer, frames, flush };
}

/** JSON allows U+2028 and U+2029 in a string, but some hosts' line readers break on them. */
export function escapeLineSeparators(json: string): string {
  if (!json.includes("\u2028") && !json.includes("\u2029")) return json;
  return json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
