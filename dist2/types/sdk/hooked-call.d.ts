import { type ToolResult } from "./../contract/content.js";
import type { AfterToolEvent, HookOutcome } from "./../contract/hooks.js";
import type { Fields } from "./../contract/json.js";
import type { Channel } from "./../runtime/context/channel.js";
/** Gives an empty outcome where the extension has no such hook. */
export type FireAround = (name: "beforeTool" | "afterTool", event: Partial<AfterToolEvent>) => Promise<HookOutcome>;
/** One call as a host with hooks makes it. What `afterTool` has for the model is the result's last block. */
export declare function callThroughHooks(ownTool: string, given: Fields, { fire, run, ask }: {
    fire: FireAround;
    run(input: Fields): Promise<ToolResult>;
    ask: Channel["ask"];
}): Promise<ToolResult>;
