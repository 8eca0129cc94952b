import type { LogEntry } from "@tenon/contract/status";
import { LineGatherer } from "./lines.ts";
import { logRedactor } from "./redaction.ts";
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
    return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" ? this.#redact(value) : value));
  }
}
