import type { Readable, Writable } from "node:stream";
import { wellFormedJson } from "@tenon/contract/json";
import { UNREAD_BYTES } from "@tenon/contract/limits";
import { FrameReader } from "./frame-reader.ts";
import { Peer, type PeerOptions } from "./peer.ts";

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
export function streamPeer(input: Readable, output: Writable, options: FramedPeerOptions): StreamPeer {
  const link = framedPeer((text) => output.writable && output.write(text), options);
  return { ...link, ended: link.attach(input, output) };
}

const FLUSH_CHARACTERS = 64 * 1024;
/** A reader with this much still to read is behind. */
const BEHIND_BYTES = 4 * 2 ** 20;
/** Progress and log lines, which are worth nothing late. */
const PASSING_NEWS = /(^|\/)(progress|message)$/;
const CHANGE_NOTICE = /(changed|updated)$/;

/**
 * A peer on bytes. Messages made in one turn of the event loop share one write. While the reader is behind, it misses
 * passing news and is told of each change once, afterwards. If answers pile up too, its next requests wait.
 */
export function framedPeer(write: (text: string) => void, options: FramedPeerOptions): FramedPeer {
  let streams: { input: Readable; output: Writable } | undefined;
  let waiting = "";
  let unreadAnswers = 0;
  const heldNotices = new Set<string>();

  function flush(): void {
    const text = waiting;
    waiting = "";
    if (text !== "") write(text);
  }

  function put(message: string): void {
    const text = wellFormedJson(message);
    if (waiting === "") process.nextTick(flush);
    waiting += frames.sawHeaders ? `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}` : `${text}\n`;
    if (waiting.length >= FLUSH_CHARACTERS) flush();
  }

  const send: PeerOptions["send"] = (message, method, id) => {
    if (!streams || streams.output.writableLength < BEHIND_BYTES || id !== undefined) return put(message);
    if (method === undefined) {
      unreadAnswers += Buffer.byteLength(message);
      if (unreadAnswers > UNREAD_BYTES) streams.input.pause();
      put(message);
    } else if (CHANGE_NOTICE.test(method)) heldNotices.add(message);
    else if (!PASSING_NEWS.test(method)) put(message);
  };

  function attach(input: Readable, output: Writable): StreamPeer["ended"] {
    streams = { input, output };
    output.on("drain", () => {
      for (const notice of heldNotices) put(notice);
      heldNotices.clear();
      unreadAnswers = 0;
      input.resume();
    });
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

  const peer = new Peer({ ...options, send });
  const frames: FrameReader = new FrameReader(options.limit, {
    onFrame: (text) => peer.receive(text),
    onOversize: (id, isResponse) => peer.refuseOversize(frames.limit, id, isResponse),
  });
  return { peer, frames, flush, attach };
}
