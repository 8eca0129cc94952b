import type { Launch } from "./../contract/package.js";
import { type Exit, type SpawnOptions } from "./process.js";
export interface RunOptions extends SpawnOptions {
    /** Written to stdin, which is then closed. */
    input?: string;
    timeoutMs?: number;
    /** Kills the process; the run then rejects with the signal's reason. */
    signal?: AbortSignal;
    /** The most that it may write to stdout. */
    maxBytes?: number;
}
export interface Run extends Exit {
    stdout: string;
    /** The end of it. */
    stderr: string;
    /** Why it was killed, in words that follow its name: `did not finish within 5 s`. */
    overran?: string;
    timedOut: boolean;
    /** It exited with code 0, inside its limits. */
    ok: boolean;
}
/** Runs a process to its end. A failure is a result, not an error: see `processError`. */
export declare function runOnce(launch: Launch, options?: RunOptions): Promise<Run>;
