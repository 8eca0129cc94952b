import type { Progress, ToolResult } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import type { ClientMethod } from "../context/channel.js";
import { type TaskFolder } from "./folder.js";
/** A task in the process that runs it. All that it tells and hears goes through its record. */
export declare class TaskRun {
    #private;
    readonly id: string;
    /** Resolves once the record says how it ended. */
    readonly done: Promise<void>;
    constructor(folder: TaskFolder, id: string);
    /** Fires when the task is cancelled, or is ended by anything but its own work. */
    get signal(): AbortSignal;
    /** Ends the task as `work` ends. A rejection is a protocol error: a tool that fails gives a result. */
    follow(work: Promise<ToolResult>): void;
    progress({ progress, total, message }: Progress): void;
    /** The work waits in place, so nothing before a question runs again. */
    ask(method: ClientMethod, params: Fields, chosenKey?: string): Promise<Fields>;
    fail(cause: string): Promise<void>;
    /** For a task that no client was told of. */
    discard(): Promise<void>;
    /** Writes what is new here, and takes up what is new there. It never rejects: the next look tries again. */
    sync(): Promise<void>;
}
