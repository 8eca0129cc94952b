import { type Fields } from "./../../contract/json.js";
import type { Caller } from "../context/types.js";
import type { CreatedTask, TaskMethod } from "../mcp/tasks.js";
import { TaskRun } from "./run.js";
interface NewTask {
    dataDir: string;
    tool: string;
    scopes?: readonly string[] | undefined;
    caller?: Caller | undefined;
}
/** Starts tasks in this process, and answers for the tasks of any process that has the same data folder. */
export declare class Tasks {
    #private;
    /** Resolves once the task is on disk. Give the run its work with `follow`. */
    create({ dataDir, tool, scopes, caller }: NewTask): Promise<{
        run: TaskRun;
        created: CreatedTask;
    }>;
    /** Answers a request about a task in one of `dataDirs`. Another caller's task is as unknown as one that never was. */
    serve(method: TaskMethod, params: Fields, dataDirs: string[], caller?: Caller): Promise<Fields>;
    /** Resolves when no task runs here. */
    idle(): Promise<void>;
    /** Fails the tasks that run here. */
    abandon(cause: string): Promise<void>;
}
export {};
