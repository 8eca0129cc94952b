import type { RequestId } from "./message.ts";

interface FrameHandlers {
  onFrame(text: string): void;
  /** A frame was dropped for its size. Its id is given when either end of the frame shows it. */
  onOversize(id: RequestId | undefined, isResponse: boolean): void;
}

const LINE_FEED = 10;
const EDGE_BYTES = 256;
const LENGTH_HEADER = /^content-length:\s*(\d+)\s*$/i;
const OTHER_HEADER = /^content-type:/i;
const ID = String.raw`"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[ !#-[\]-~]*")\s*`;

/**
 * Cuts bytes into messages: one to a line, or each after a `Content-Length` header. It splits before it decodes, looks
 * at each byte once, and never holds more than `limit` bytes.
 */
export class FrameReader {
  limit: number;
  /** Whether the latest message came after a `Content-Length` header. */
  sawHeaders = false;
  readonly #handlers: FrameHandlers;
  #parts: Buffer[] = [];
  #size = 0;
  /** The length that the headers being read have announced. */
  #announced: number | undefined;
  /** How much of an announced body is still to come. */
  #owed = 0;
  #dropping: { head: string; tail: string; reported: boolean } | undefined;

  constructor(limit: number, handlers: FrameHandlers) {
    this.limit = limit;
    this.#handlers = handlers;
  }

  push(chunk: Buffer): void {
    let start = 0;
    while (start < chunk.length) {
      const isBody = this.#owed > 0;
      const end = isBody ? start + this.#owed : chunk.indexOf(LINE_FEED, start);
      if (end < 0 || end > chunk.length) {
        if (isBody) this.#owed -= chunk.length - start;
        this.#hold(chunk.subarray(start));
        return;
      }
      this.#owed = 0;
      const text = this.#take(chunk, start, end);
      start = isBody ? end : end + 1;
      if (text === undefined) continue;
      if (isBody) this.#handlers.onFrame(text);
      else this.#line(text);
    }
  }

  /** The input is over: a last message needs no line break. */
  end(): void {
    this.#owed = 0;
    if (this.#size > 0 || this.#dropping) this.push(Buffer.of(LINE_FEED));
  }

  #line(line: string): void {
    // Trimming also takes a carriage return and a byte order mark.
    const text = line.trim();
    if (text === "") {
      this.#owed = this.#announced ?? 0;
      this.#announced = undefined;
      return;
    }
    if (text[0] !== "{" && this.#header(text)) return;
    this.#announced = undefined;
    this.sawHeaders = false;
    this.#handlers.onFrame(text);
  }

  #header(text: string): boolean {
    const length = LENGTH_HEADER.exec(text)?.[1];
    if (length === undefined)
      return OTHER_HEADER.test(text) || (this.#announced !== undefined && /^[\w-]+:/.test(text));
    this.#announced = Number(length);
    this.sawHeaders = true;
    return true;
  }

  /** The text of the frame that ends here, or undefined if it was dropped. */
  #take(chunk: Buffer, start: number, end: number): string | undefined {
    if (this.#size === 0 && !this.#dropping && end - start <= this.limit) return chunk.toString("utf8", start, end);
    this.#hold(chunk.subarray(start, end));
    const dropped = this.#dropping;
    const text = dropped ? undefined : Buffer.concat(this.#parts, this.#size).toString();
    this.#parts = [];
    this.#size = 0;
    this.#dropping = undefined;
    if (dropped && !dropped.reported) this.#report(dropped.head, idIn(dropped.tail, `,\\s*${ID}}\\s*$`));
    return text;
  }

  #hold(bytes: Buffer): void {
    if (!this.#dropping) {
      this.#parts.push(bytes);
      this.#size += bytes.length;
      if (this.#size > this.limit) this.#startDropping();
      return;
    }
    this.#dropping.tail = lastBytes(this.#dropping.tail, bytes);
  }

  #startDropping(): void {
    const head = Buffer.concat(this.#parts, Math.min(this.#size, EDGE_BYTES)).toString("latin1");
    const id = idIn(head, `^\\s*{[^{[]*?${ID},`);
    // Some clients write the id last, so a frame that may still show one is reported at its end.
    const reported = id !== undefined || !/^\s*{/.test(head);
    this.#dropping = { head, tail: this.#parts.slice(-EDGE_BYTES).reduce(lastBytes, ""), reported };
    this.#parts = [];
    this.#size = 0;
    if (reported) this.#report(head, id);
  }

  #report(head: string, id: RequestId | undefined): void {
    this.#handlers.onOversize(id, /^\s*{[^{[]*?"(result|error)"\s*:/.test(head));
  }
}

function lastBytes(before: string, bytes: Buffer): string {
  return (before + bytes.subarray(-EDGE_BYTES).toString("latin1")).slice(-EDGE_BYTES);
}

function idIn(text: string, pattern: string): RequestId | undefined {
  const literal = new RegExp(pattern).exec(text)?.[1];
  return literal === undefined ? undefined : JSON.parse(literal);
}
