import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Launch } from "./../contract/package.js";
/** Starts a process at the head of a new group, with `pipes` pipes. What it leaves running ends when it does, unless `leavesChildren`. */
export declare function spawnGroup({ command, args, cwd, env }: Launch, pipes?: number, leavesChildren?: boolean): ChildProcessWithoutNullStreams;
