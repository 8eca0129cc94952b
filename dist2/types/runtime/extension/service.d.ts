import type { ResourceContents, ToolResult } from "./../../contract/content.js";
import { type Fields } from "./../../contract/json.js";
import type { ChangeFeed, Channel } from "../context/channel.js";
import { type MaybePromise } from "../maybe-promise.js";
import type { ListedTool } from "../mcp/listing.js";
import type { Prepared } from "../mcp/prepared.js";
import { type Era } from "../mcp/revisions.js";
import type { Catalogue, PromptResult, ServerGreeting, Service, TaskService } from "../mcp/service.js";
import { type CreatedTask } from "../mcp/tasks.js";
import type { ProgramTasks } from "../program/tasks.js";
import type { LoadedExtension } from "./extension.js";
/** An extension whose code may not have loaded yet. */
interface LazyExtension extends Pick<LoadedExtension, "environment" | "changes"> {
    readonly prepared: Prepared;
    load(): MaybePromise<LoadedExtension>;
    /** Called once, and only if a tool may be a task. */
    openTasks(): ProgramTasks;
}
/** An extension as an MCP service. Its code is loaded by the first request that needs it. */
export declare class ExtensionService implements Service {
    #private;
    readonly greeting: ServerGreeting;
    readonly changes: ChangeFeed;
    readonly source: LazyExtension;
    readonly tasks: TaskService | undefined;
    constructor(source: LazyExtension);
    list(catalogue: Catalogue, era: Era, channel: Channel): MaybePromise<string>;
    tool(name: string): ListedTool | undefined;
    callTool(name: string, given: unknown, channel: Channel): MaybePromise<ToolResult | CreatedTask>;
    readResource(uri: string, channel: Channel): Promise<ResourceContents[] | undefined>;
    getPrompt(name: string, given: Fields, channel: Channel): Promise<PromptResult>;
    complete(params: Fields, channel: Channel): Promise<string[]>;
    hostRequest(method: string, params: Fields, channel: Channel): Promise<Fields>;
    stateKey(): string;
    warn(message: string): void;
}
export {};
