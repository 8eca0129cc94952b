import type { ToolResult } from "./../../contract/content.js";
import type { ToolDescription } from "./../../contract/description.js";
import { type Fields } from "./../../contract/json.js";
import type { Channel } from "../context/channel.js";
import { RpcError, type WireError } from "../rpc/error.js";
import { type Terms } from "./revisions.js";
export declare const TASKS_EXTENSION = "io.modelcontextprotocol/tasks";
export declare const TASK_METHODS: readonly ["tasks/get", "tasks/update", "tasks/cancel"];
export type TaskMethod = (typeof TASK_METHODS)[number];
export interface Task {
    taskId: string;
    status: "working" | "input_required" | "completed" | "failed" | "cancelled";
    statusMessage?: string;
    createdAt: string;
    lastUpdatedAt: string;
    inputRequests?: Record<string, {
        method: string;
        params: Fields;
    }>;
    result?: ToolResult;
    error?: WireError;
}
/** The answer to a call that goes on as a task. */
export interface CreatedTask extends Task {
    resultType: "task";
}
export declare function declaresTasks({ capabilities: { extensions } }: Terms): boolean;
/** Whether a call becomes a task. Throws if it has to, and the client cannot take one. */
export declare function becomesTask(tool: string, task: ToolDescription["task"], channel: Channel): boolean;
export declare function tasksUndeclared(message: string): RpcError;
