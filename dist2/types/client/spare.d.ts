import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Launch } from "./../contract/package.js";
/**
 * Hides Node's start-up from a caller that starts one Node program after another. Pass it to `connect`, `runOnce` or
 * `spawnChild`. After each start it readies a process with the same command and Node flags, for the next to take over.
 * A `--require`d module therefore loads early, before the program's arguments and environment are in place.
 */
export interface Spare {
    /** The waiting process, now running `launch`; or undefined when there is none that fits. */
    take(launch: Launch): ChildProcessWithoutNullStreams | undefined;
    close(): void;
}
export declare function createSpare(): Spare;
