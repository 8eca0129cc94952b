/** A message of the conversation, in PicoClaw's shape. Further members pass through unchanged. */
export interface Message {
    role: string;
    content: string;
    tool_calls?: ModelToolCall[];
    tool_call_id?: string;
}
/** `arguments` is JSON text. */
export interface ModelToolCall {
    id: string;
    type?: string;
    function: {
        name: string;
        arguments: string;
    };
}
export interface ModelResponse {
    content: string;
    tool_calls?: ModelToolCall[];
    finish_reason?: string;
}
/** A tool's result as hooks see it. `for_llm` is what the model reads. */
export interface HookToolResult {
    for_llm: string;
    for_user?: string;
    is_error?: boolean;
    silent?: boolean;
    async?: boolean;
}
interface ToolUse {
    tool: string;
    arguments?: Record<string, unknown>;
}
/** What hooks are given at each stage, and may replace. */
export interface StageParams {
    before_llm: {
        model?: string;
        messages: Message[];
        tools?: unknown[];
        options?: Record<string, unknown>;
    };
    after_llm: {
        model?: string;
        response: ModelResponse;
    };
    before_tool: ToolUse;
    approve_tool: ToolUse;
    /** `duration` is in nanoseconds. */
    after_tool: ToolUse & {
        result: HookToolResult;
        duration?: number;
    };
}
export type Stage = keyof StageParams;
/** Whose turn it is. With an `agent`, only the hooks that are open to that agent run. */
export interface Turn {
    agent?: string;
    sessionId?: string;
    turnId?: string;
    signal?: AbortSignal;
}
/** One hook's part in a stage or an event. */
export interface HookRun {
    /** `<plugin>:<hook>`. */
    hook: string;
    /** Set when it failed or timed out. */
    error?: string;
    /** From a stop hook: an instruction that sends the model back to work. */
    continue?: string;
}
/** What the hooks of a stage decided. */
export interface Interception<Params> {
    /** Anything but `continue` ended the chain: the last entry of `hooks` is the one that did. */
    action: "continue" | "respond" | "deny_tool" | "abort_turn" | "hard_abort";
    /** With every change that the hooks made. */
    params: Params;
    reason?: string;
    /** Stands in for the tool, when the action is `respond`. */
    result?: HookToolResult;
    hooks: HookRun[];
}
export {};
