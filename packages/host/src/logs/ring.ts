import { randomUUID } from "node:crypto";
import { LOG_BYTES } from "@tenon/contract/limits";
import type { LogEntry } from "@tenon/contract/status";

/** An entry costs far more than a one-byte line counts for. */
const MOST_LINES = 32_768;

/** The newest log lines of one instance, in memory only. */
export class LogRing {
  readonly epoch: string = randomUUID();
  // By sequence. A Map gives up its oldest entry without moving the rest.
  readonly #entries = new Map<number, LogEntry>();
  #bytes = 0;
  #oldest = 1;
  #next = 1;

  /** The `sequence` that the next line will have. */
  get next(): number {
    return this.#next;
  }

  append(message: string, generationHash: string | undefined): LogEntry {
    const entry: LogEntry = {
      sequence: this.#next++,
      timestamp: new Date().toISOString(),
      message: cutToBytes(message, LOG_BYTES),
      generation_hash: generationHash,
      stream_epoch: this.epoch,
    };
    this.#entries.set(entry.sequence, entry);
    this.#bytes += Buffer.byteLength(entry.message);
    while (this.#bytes > LOG_BYTES || this.#entries.size > MOST_LINES) {
      this.#bytes -= Buffer.byteLength(this.#entries.get(this.#oldest)?.message ?? "");
      this.#entries.delete(this.#oldest++);
    }
    return entry;
  }

  /** A cursor from another epoch reads from the start. */
  after(sequence: number, epoch: string = this.epoch): LogEntry[] {
    const from = epoch === this.epoch ? sequence : 0;
    return [...this.#entries.values()].filter((entry) => entry.sequence > from);
  }
}

/** The longest start of `text` that fits, never ending inside a character. */
export function cutToBytes(text: string, limit: number): string {
  if (Buffer.byteLength(text) <= limit) return text;
  const bytes = new Uint8Array(limit);
  return Buffer.from(bytes.buffer, 0, new TextEncoder().encodeInto(text, bytes).written).toString();
}
