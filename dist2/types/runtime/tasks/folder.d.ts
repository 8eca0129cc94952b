import type { Fields } from "./../../contract/json.js";
import type { Task } from "../mcp/tasks.js";
import { type WireError } from "../rpc/error.js";
/** How long a task is kept once it has ended. */
export declare const KEPT_MS: number;
/** A runner signs its record this often, for the sake of replicas that cannot see its process. */
export declare const HEARTBEAT_MS = 5000;
export interface TaskRecord {
    task: Task;
    tool: string;
    /** Absent where nobody signs in. */
    owner?: string | undefined;
    scopes?: readonly string[] | undefined;
    runner: Runner;
    /** Given through any process, and not yet taken by the runner. */
    answers?: Record<string, Fields> | undefined;
}
interface Runner {
    machine: string;
    process: string;
    seenAt: number;
}
export type TaskOutcome = Pick<Task, "status" | "statusMessage" | "result" | "error">;
export declare function thisRunner(): Runner;
export declare function hasEnded({ task: { status } }: TaskRecord): boolean;
export declare function failure(error: WireError | string): TaskOutcome;
export declare function ended(record: TaskRecord, outcome: TaskOutcome): TaskRecord;
export declare function expiryOf({ task, runner }: TaskRecord): number;
/** The tasks in one data folder, shared by all the processes that have it. */
export declare class TaskFolder {
    #private;
    constructor(dataDir: string);
    add(record: TaskRecord): Promise<void>;
    /** As its runner reads it. */
    read(id: string): Promise<TaskRecord | undefined>;
    /** As anyone else reads it: it may have expired, or have lost its runner. Nothing ever takes a task over. */
    find(id: string): Promise<TaskRecord | undefined>;
    /** A task that has ended never changes. */
    change(id: string, change: (record: TaskRecord) => TaskRecord): Promise<TaskRecord | undefined>;
    remove(id: string): Promise<undefined>;
    /** Drops what has expired, and then the tasks that ended first, until `more` fit. Tells whether they do. */
    makeRoom(more: number): Promise<boolean>;
}
export {};
