import type { ToolResult } from "./../../contract/content.js";
import { type Fields } from "./../../contract/json.js";
import type { McpActionHook, ProcessHook } from "./../../contract/package.js";
import { type Codec, type Happening, type HookAnswer, type Point } from "./chain.js";
import type { Stage, Turn } from "./stages.js";
/** For each stage: the member of an answer that replaces its params, what those cannot do without, and an example. */
export declare const STAGES: Record<Stage, {
    point: Point;
    key?: string;
    isWhole(params: Fields): boolean;
    example: Fields;
}>;
export declare function stageAt(point: Point): Stage | undefined;
/** What a stage's params say. `before` is the result that they may have changed. */
export declare function factsIn(params: Fields, before?: ToolResult): Partial<Happening>;
/** The reverse. What the portable event has no word for passes through. */
export declare function paramsOf({ params, tool, input, result }: Happening): Fields;
/** `kind` is one that `observedName` gave. `turn_completed` is the end of a turn that succeeded. */
export declare function runtimeEvent(name: string, payload: Fields, { agent, sessionId, turnId }: Turn): Fields;
/** What a hook process and an MCP action have in common. */
export declare function stagedCodec({ intercept, observe }: ProcessHook | McpActionHook): Omit<Codec, "ask">;
/** A stage's params as a hook is given them. */
export declare function requestFor(happening: Happening): Fields;
export declare function processCodec(hook: ProcessHook): Codec;
export declare function approvalIn({ approved, reason }: Fields): HookAnswer;
