import type { HookOutcome } from "./../../../contract/hooks.js";
import type { AskHook } from "../../hooks/dialect.js";
export interface OpencodeCall {
    tool: string;
    sessionID: string;
    input: unknown;
}
/** How a session came to be. A subagent has one of its own, which is none of the user's. */
export type Origin = "startup" | "resume" | "subagent";
/** The portable hooks for the sessions of one folder, in the terms that both versions of opencode share. */
export declare class OpencodeSessions {
    #private;
    constructor(ask: AskHook, cwd: string, originOf: (id: string) => Promise<Origin>);
    /** Throws to refuse. Gives what to add to the prompt, which is also the first place for a start's context. */
    prompt(id: string, prompt: string): Promise<string[]>;
    /** Throws to refuse. */
    beforeTool({ sessionID, tool, input }: OpencodeCall): Promise<HookOutcome>;
    /** Gives the context for the model. */
    afterTool({ sessionID, tool, input }: OpencodeCall, result: unknown, failed: boolean): Promise<string | undefined>;
    idle(id: string): Promise<void>;
    compacting(id: string): Promise<void>;
    end(id: string): Promise<void>;
    /** opencode does not wait for every handler, so this waits for those that still run. */
    close(): Promise<void>;
}
/** opencode reports a command that exits with an error as a result like any other. */
export declare function exitedBadly(metadata: {
    exit?: unknown;
} | undefined): boolean;
