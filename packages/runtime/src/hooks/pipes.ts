// A hook reads once and writes once, and plain descriptors spare it the start-up cost of Node's streams.
import { codeOf } from "@tenon/contract/error";
import { MCP_MESSAGE_BYTES } from "@tenon/contract/limits";
import { fs } from "../node.ts";

// Taken before the stdout guard diverts it.
const { writeSync } = fs;
const CHUNK_BYTES = 64 * 1024;

export function readInput(): string {
  const chunks: Buffer[] = [];
  let total = 0;
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const bytes = whenReady(() => fs.readSync(0, chunk));
    if (bytes === 0) return Buffer.concat(chunks).toString();
    total += bytes;
    if (total > MCP_MESSAGE_BYTES)
      throw new RangeError(`Its input is over the limit of ${MCP_MESSAGE_BYTES / 2 ** 20} MiB.`);
    chunks.push(chunk.subarray(0, bytes));
  }
}

/** A host that has stopped listening is not an error. */
export function writeAll(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch {}
}

/** A host may hand over a pipe that does not block. Windows reports the end of one as an error. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
