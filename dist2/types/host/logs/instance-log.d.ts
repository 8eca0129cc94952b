import type { LogEntry } from "./../../contract/status.js";
import { LogRing } from "./ring.js";
/** An instance's ring, behind its redaction: nothing is stored that has not been through it. */
export declare class InstanceLog {
    #private;
    readonly ring: LogRing;
    constructor(onEntry: (entry: LogEntry) => void);
    addSecrets(values: readonly string[]): void;
    get secrets(): string[];
    /** Takes one process's stderr. */
    stream(generationHash: string | undefined): LineGatherer;
    write(line: string, generationHash?: string): void;
    redact(text: string): string;
    /** Redacted and cut to size. The middle goes, since a cause is usually named first or last. */
    redactError(text: string): string;
    /** A copy of plain data with every string in it redacted. */
    redactSecretsIn<Data>(data: Data): Data;
}
/** Gathers a stream's chunks into whole lines, so that a secret split across writes is still seen whole. */
declare class LineGatherer {
    #private;
    constructor(onLine: (line: string) => void);
    push(chunk: string): void;
    /** Gives up an unfinished line. Call it when the stream ends. */
    flush(): void;
}
export {};
