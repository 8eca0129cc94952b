import type { Readable, Writable } from "node:stream";
import type { Launch } from "./../contract/package.js";
import type { Spare } from "./spare.js";
export declare const DEFAULT_GRACE_MS = 2000;
export interface Exit {
    code: number | null;
    signal: string | null;
    /** Set when the process could not be started. */
    error?: Error;
}
export interface SpawnOptions {
    /** Text as it arrives, not split into lines and not redacted. */
    onStderr?(chunk: string): void;
    onSpawn?(pid: number): void;
    /** Applied to everything of the process's that goes into an error. */
    redact?(text: string): string;
    spare?: Spare;
    /** What it starts may go on after it has ended by itself, as under the agent hosts. */
    leavesChildren?: boolean;
}
export interface StopOptions {
    /** The wait after each step. */
    graceMs?: number;
}
export interface Child {
    /** Absent when the process could not be started. */
    readonly pid: number | undefined;
    readonly stdin: Writable;
    readonly stdout: Readable;
    /** Settles once the process has ended and its output has been read. Never rejects. */
    readonly closed: Promise<Exit>;
    /** The end of what it has written to stderr. */
    stderr(): string;
    /** Closes stdin, then sends SIGTERM, then SIGKILL, to the whole group. */
    stop(options?: StopOptions): Promise<Exit>;
    kill(): Promise<Exit>;
}
/** Starts a process in a group of its own. A command that cannot be run is reported through `closed`. */
export declare function spawnChild(launch: Launch, options?: SpawnOptions): Child;
