import type { ContentBlock, ResourceContents, ToolResult } from "./../../contract/content.js";
import type { Identity, ListName } from "./../../contract/description.js";
import { type Fields } from "./../../contract/json.js";
import type { ChangeFeed, Channel } from "../context/channel.js";
import type { Caller } from "../context/types.js";
import type { MaybePromise } from "../maybe-promise.js";
import type { Peer } from "../rpc/peer.js";
import type { ListedTool } from "./listing.js";
import type { Era } from "./revisions.js";
import type { CreatedTask, TaskMethod } from "./tasks.js";
export type Catalogue = "tools" | "prompts" | "resources" | "resourceTemplates";
export interface ServerGreeting {
    serverInfo: Pick<Identity, "name" | "version" | "title" | "description" | "icons"> & {
        websiteUrl?: string;
    };
    /** In MCP's shape. A method whose capability is absent is not found. */
    capabilities: Fields;
    instructions?: string;
}
export interface PromptResult {
    description?: string;
    messages: {
        role: string;
        content: ContentBlock;
    }[];
}
export interface TaskService {
    serve(method: TaskMethod, params: Fields, caller: Caller | undefined): Promise<Fields>;
    /** Resolves when no task runs in this process. */
    idle?(): Promise<void> | undefined;
    /** Fails those that do. */
    abandon?(cause: string): Promise<void> | undefined;
}
/** What an MCP server offers, whatever the revision and the transport. */
export interface Service {
    readonly greeting: ServerGreeting;
    /** Asked at each handshake, where the greeting's own would go out of date. */
    instructions?(): Promise<string | undefined>;
    readonly changes: ChangeFeed;
    /** The JSON text of an array. */
    list(catalogue: Catalogue, era: Era, channel: Channel): MaybePromise<string>;
    /** A tool as the newest revision lists it. */
    tool(name: string): ListedTool | undefined;
    /** A throw becomes a result with `isError`, unless it is an RpcError or has the code `tool_not_found`. */
    callTool(name: string, input: unknown, channel: Channel): MaybePromise<ToolResult | CreatedTask>;
    /** Present when a call may give a task. */
    readonly tasks?: TaskService | undefined;
    /** Undefined when there is no such resource. */
    readResource?(uri: string, channel: Channel): Promise<ResourceContents[] | undefined>;
    getPrompt?(name: string, args: Fields, channel: Channel): Promise<PromptResult>;
    complete?(params: Fields, channel: Channel): Promise<string[]>;
    /** Hears that a subscription has begun or ended. It never rejects. */
    onSubscription?(uri: string, step: 1 | -1): Promise<unknown>;
    /** Answers what tenon's host adds to MCP. */
    hostRequest?(method: string, params: Fields, channel: Channel): unknown;
    /** Signs the answers that a client carries between rounds. By default it lasts as long as the process. */
    stateKey?(): string;
    warn?(message: string): void;
}
interface Interest {
    list(name: ListName): boolean;
    resource(uri: string): boolean;
}
export declare function announcesChanges({ greeting }: Service, list: ListName): boolean;
/** Sends `peer` the changes that it has an interest in. Returns the way to stop. */
export declare function sendNotices(service: Service, peer: Pick<Peer, "notify">, interest: Interest, _meta?: Fields): () => void;
export {};
