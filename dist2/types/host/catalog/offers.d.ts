import type { ResourceContents, ToolResult } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import type { HostedSkill, HostedTool } from "./../../contract/status.js";
import type { Catalogue, PromptResult } from "./../../runtime/mcp/service.js";
import type { Core } from "../core/core.js";
import type { Scope } from "../core/source.js";
import { type CommandPrompt } from "./commands.js";
import type { CallingClient } from "./dispatch.js";
import { type Provider } from "./providers.js";
import type { Tools } from "./tools.js";
/** An address as its own server knows it. */
export interface Located {
    provider: Provider;
    uri: string;
}
/** The prompts and resources of every active extension, skills and commands among them, as one client sees them. */
export declare class ClientView {
    #private;
    constructor(core: Core, tools: Tools, scope: () => Scope);
    list(catalogue: Exclude<Catalogue, "tools">): Promise<Fields[]>;
    prompt(name: string, args: Fields, caller: CallingClient): Promise<PromptResult>;
    /** Undefined when there is no such resource. */
    read(address: string, caller: CallingClient): Promise<ResourceContents[] | undefined>;
    complete(params: Fields, caller: CallingClient): Promise<string[]>;
    /** The tools, with the address of each one's view as this client can read it. */
    tools(): Promise<HostedTool[]>;
    /** Calls a tool. Every address in its result can then be read. */
    call(id: string, input: Fields, caller: CallingClient): Promise<ToolResult>;
    skills(): HostedSkill[];
    commands(): CommandPrompt[];
    /** What the model should always have. */
    instructions(): string | undefined;
    providers(): Provider[];
    locate(address: string, isTemplate?: boolean): Promise<Located | undefined>;
}
