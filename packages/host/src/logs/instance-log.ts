import type { Fields } from "@tenon/contract/json";
import type { LogEntry } from "@tenon/contract/status";
import { isEncodedFile, logRedactor, valueRedactor } from "./redaction.ts";
import { cutToBytes, LogRing } from "./ring.ts";

const ERROR_BYTES = 1024;

/** An instance's ring, behind its redaction: nothing is stored that has not been through it. */
export class InstanceLog {
  readonly ring: LogRing = new LogRing();
  readonly #onEntry: (entry: LogEntry) => void;
  // Earlier values stay, since a process that is still draining may print them.
  readonly #secrets = new Set<string>();
  #redact = logRedactor([]);

  constructor(onEntry: (entry: LogEntry) => void) {
    this.#onEntry = onEntry;
  }

  addSecrets(values: readonly string[]): void {
    if (values.every((value) => this.#secrets.has(value))) return;
    for (const value of values) this.#secrets.add(value);
    this.#redact = logRedactor([...this.#secrets]);
  }

  get secrets(): string[] {
    return [...this.#secrets];
  }

  /** Takes one process's stderr. */
  stream(generationHash: string | undefined): LineGatherer {
    return new LineGatherer((line) => this.write(line, generationHash));
  }

  write(line: string, generationHash?: string): void {
    this.#onEntry(this.ring.append(this.#redact(line), generationHash));
  }

  redact(text: string): string {
    return this.#redact(text);
  }

  /** Redacted and cut to size. The middle goes, since a cause is usually named first or last. */
  redactError(text: string): string {
    const redacted = this.#redact(text);
    if (Buffer.byteLength(redacted) <= ERROR_BYTES) return redacted;
    const half = (ERROR_BYTES - 8) / 2;
    const tail = [...cutToBytes([...redacted.slice(-half)].reverse().join(""), half)].reverse().join("");
    return `${cutToBytes(redacted, half)}\n…\n${tail}`;
  }

  /** A copy of plain data with every string in it redacted. */
  redactSecretsIn<Data>(data: Data): Data {
    const [redact, { secrets }] = [this.#redact, this];
    return JSON.parse(JSON.stringify(data), function (this: Fields, name, value) {
      if (typeof value !== "string") return value;
      return isEncodedFile(this, name) ? valueRedactor(secrets)(value) : redact(value);
    });
  }
}

const LINE_BYTES = 1024 * 1024;

/** Gathers a stream's chunks into whole lines, so that a secret split across writes is still seen whole. */
class LineGatherer {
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
