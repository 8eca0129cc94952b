import type { Writable } from "node:stream";
import { claimStdin, claimStdout, realWriteSync } from "./guards/stdout.ts";
import { fs } from "./node.ts";
import type { FramedPeer } from "./rpc/framed-peer.ts";
import { readFrames, type StreamPeer } from "./rpc/stream-peer.ts";

const READ_BYTES = 16 * 1024;
/** No more than a pipe holds, so that a host which writes before it reads cannot leave both sides waiting. */
const BLOCKING_WRITE_BYTES = 64 * 1024;
/** How long a host gets to read the last answers. */
const DRAIN_MS = 10_000;

/**
 * The process's stdin and stdout, kept for the protocol. Node's streams take longer to load than the whole handshake
 * takes, so that is done with blocking calls, while there is nothing else to do.
 */
export class StdioPipes {
  readonly #stdin = claimStdin();
  readonly #stdout: () => Writable;
  #output: Writable | undefined;
  #written = 0;

  constructor(log: (text: string) => void) {
    this.#stdout = claimStdout(log);
  }

  /** Blocks and serves for as long as `isOpening()`, and then goes on with streams. */
  read({ frames, flush }: FramedPeer, isOpening: () => boolean): StreamPeer["ended"] {
    while (isOpening() && !this.#output) {
      const chunk = readChunk();
      if (chunk.length === 0) break;
      frames.push(chunk);
      flush();
    }
    return readFrames(this.#stdin(), this.#stream, frames);
  }

  readonly write = (text: string): void => {
    const rest = this.#output ? text : this.#writeBlocking(Buffer.from(text));
    if (rest.length > 0 && this.#stream.writable) this.#stream.write(rest);
  };

  /** The author's timers and sockets must not keep the process. */
  exitWhenWritten(): void {
    const exit = (): void => void setImmediate(() => process.exit(0));
    setTimeout(exit, DRAIN_MS);
    this.#stream.write("", exit);
  }

  get #stream(): Writable {
    this.#output ??= this.#stdout();
    return this.#output;
  }

  /** Returns what is left for the stream, which also deals with a pipe that is broken or would not block. */
  #writeBlocking(bytes: Buffer): Buffer {
    this.#written += bytes.length;
    try {
      return this.#written > BLOCKING_WRITE_BYTES ? bytes : bytes.subarray(realWriteSync(1, bytes));
    } catch {
      return bytes;
    }
  }
}

/** Empty at the end of input and on any error. The stream then meets the same, and knows what to do. */
function readChunk(): Buffer {
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  try {
    return buffer.subarray(0, fs.readSync(0, buffer, 0, READ_BYTES, null));
  } catch {
    return buffer.subarray(0, 0);
  }
}
