import type { ResourceContents, ToolResult } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import type { HostedSkill, HostedTool } from "./../../contract/status.js";
import type { Variables } from "./../../contract/variables.js";
import type { Catalogue, PromptResult } from "./../../runtime/mcp/service.js";
import type { CreatedTask, TaskMethod } from "./../../runtime/mcp/tasks.js";
/** Upgrades to JSON-RPC, which costs far less than HTTP for each call. */
export declare const GATEWAY_ROUTE = "/api/gateway";
/**
 * What `tenon mcp` asks. The daemon asks `elicit` of a request that has `asks`, and notifies `progress`, `changed` and
 * `notice`. A running gateway outlives an upgrade, so only add to this.
 */
export interface GatewayMethods {
    /** With `wait`, extensions that are still starting are waited for. `variables` replaces the gateway's earlier ones. */
    list(params: {
        wait: boolean;
        variables?: Variables;
    }): Offering;
    call(params: {
        id: string;
        input: Fields;
    }): ToolResult;
    /** The daemon makes the call, whether or not the gateway stays. `answers` tells if its client takes questions. */
    startTask(params: {
        id: string;
        input: Fields;
        answers: boolean;
    }): CreatedTask | ToolResult;
    task(params: {
        method: TaskMethod;
        params: Fields;
    }): Fields;
    instructions(params: object): {
        text?: string;
    };
    skill(params: {
        name: string;
    }): {
        text?: string;
    };
    offers(params: {
        catalogue: Exclude<Catalogue, "tools">;
    }): {
        items: Fields[];
    };
    prompt(params: {
        name: string;
        args: Fields;
    }): PromptResult;
    read(params: {
        uri: string;
    }): {
        contents?: ResourceContents[];
    };
    complete(params: Fields): {
        values: string[];
    };
    /** All that the client has subscribed to. */
    subscribe(params: {
        uris: string[];
    }): object;
}
/** Model APIs take 64 characters, and the longest prefix that a known host adds is this one. */
export declare const NAME_ROOM: number;
/** The error code for a request that a stopping daemon has not acted on. */
export declare const STOPPING = -32004;
export interface Offering {
    tools: HostedTool[];
    /** `skill` gives the text of one. */
    skills: Omit<HostedSkill, "text">[];
    /** The hashes that serve, so that a swap counts as a change even when the tools are the same. */
    generations: string[];
    /** The variables that the extensions would take. */
    wanted: string[];
}
/** A model can act on a tool error; many clients hide a protocol error from it. */
export declare function asToolError(error: unknown): ToolResult;
