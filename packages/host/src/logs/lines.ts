const LINE_BYTES = 1024 * 1024;

/** Gathers a stream's chunks into whole lines, so that a secret split across writes is still seen whole. */
export class LineGatherer {
  readonly #onLine: (line: string) => void;
  #line = "";
  #bytes = 0;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  push(chunk: string): void {
    for (let start = 0; start < chunk.length; ) {
      const lineFeed = chunk.indexOf("\n", start);
      const part = chunk.slice(start, lineFeed === -1 ? undefined : lineFeed + 1);
      this.#bytes += Buffer.byteLength(part);
      this.#line = this.#bytes > LINE_BYTES ? "" : this.#line + part;
      if (lineFeed !== -1) this.flush();
      start += part.length;
    }
  }

  /** Gives up an unfinished line. Call it when the stream ends. */
  flush(): void {
    const line =
      this.#bytes > LINE_BYTES ? `[a line of ${this.#bytes} bytes was left out: the limit is 1 MiB]\n` : this.#line;
    this.#line = "";
    this.#bytes = 0;
    if (line !== "") this.#onLine(line);
  }
}
