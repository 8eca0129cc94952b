import type { LogEntry } from "./../../contract/status.js";
/** The newest log lines of one instance, in memory only. */
export declare class LogRing {
    #private;
    readonly epoch: string;
    /** The `sequence` that the next line will have. */
    get next(): number;
    append(message: string, generationHash: string | undefined): LogEntry;
    /** A cursor from another epoch reads from the start. */
    after(sequence: number, epoch?: string): LogEntry[];
}
/** The longest start of `text` that fits, never ending inside a character. */
export declare function cutToBytes(text: string, limit: number): string;
