import type { ToolResult } from "./../../contract/content.js";
import type { Channel } from "../context/channel.js";
import type { CreatedTask } from "../mcp/tasks.js";
import { Tasks } from "../tasks/tasks.js";
/** The tasks of an extension's own program. */
export declare class ProgramTasks extends Tasks {
    /** Runs `call` as a task of the client on `channel`. It is given the task's own channel, which outlives the request. */
    start(task: {
        dataDir: string;
        tool: string;
        scopes: readonly string[] | undefined;
    }, channel: Channel, call: (channel: Channel) => Promise<ToolResult>): Promise<CreatedTask>;
}
