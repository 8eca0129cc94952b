import type { Fields } from "./json.js";
/** Short enough for every host: PicoClaw gives up after 5 s, and Codex at the end of a session after 3 s. */
export declare function defaultTimeoutMs(name: HookName): number;
/** Where a hook that names no priority stands among those that do. It is Compozy's. */
export declare const DEFAULT_HOOK_PRIORITY = 300;
/** What every hook is told. */
export interface HookEvent {
    /** Who is asking: a host's id, such as `claude` or `codex`, or `tenon` for tenon's own host. */
    host: string;
    sessionId?: string;
    /** The user's project folder, if the host tells. */
    cwd?: string;
    /** The host's own payload. What you read from it is not portable. */
    raw: Fields;
}
export type FileAction = "read" | "write" | "edit" | "delete";
/** What a hook's `on` chooses among: the host's shell, file and web tools, and the extension's own. */
export declare const TOOL_KINDS: readonly ["shell", "files", "web", "own"];
export type ToolKind = (typeof TOOL_KINDS)[number];
export interface BeforeToolEvent extends HookEvent {
    /** The tool's name as the host spells it, prefix included. */
    tool: string;
    /** The name that you gave the tool, when it is one of this extension's. */
    ownTool?: string;
    input: Fields;
    /** Present when the call is to the host's shell tool, whatever the host calls it. */
    shell?: {
        command: string;
    };
    /**
     * The files that a call to one of the host's file tools names, patches included. Each `path` is absolute, and a move
     * is a `delete` and a `write`. What a shell command or an MCP tool does to files is not here.
     */
    files: {
        path: string;
        action: FileAction;
    }[];
    /** Present when the call is to the host's tool that fetches a page. The hook runs once for each that a call names. */
    url?: string;
}
export interface AfterToolEvent extends BeforeToolEvent {
    /** What the tool answered, as text. */
    result: string;
    /** True when the host says that the call failed. `result` is then the error. */
    failed: boolean;
}
export interface PromptSubmitEvent extends HookEvent {
    prompt: string;
}
export interface SessionStartEvent extends HookEvent {
    /** `startup` for a new session, else the host's word, such as `resume`. */
    source: string;
}
export interface StopEvent extends HookEvent {
    /** The model's last reply, if the host tells. */
    lastMessage?: string;
    /** True when a stop hook has already sent the model back to work in this turn. */
    continued: boolean;
}
export interface SessionEndEvent extends HookEvent {
    /** The host's word for why, such as `exit` or `clear`, or `other`. */
    reason: string;
}
export interface BeforeCompactEvent extends HookEvent {
    /** `manual` when the user asked for it, else `auto`. */
    trigger: string;
}
export interface HookEvents {
    beforeTool: BeforeToolEvent;
    afterTool: AfterToolEvent;
    promptSubmit: PromptSubmitEvent;
    sessionStart: SessionStartEvent;
    stop: StopEvent;
    sessionEnd: SessionEndEvent;
    beforeCompact: BeforeCompactEvent;
}
/** Everything that a hook can ask for. An empty outcome lets the action go ahead unchanged. */
export interface HookOutcome {
    /** Refuses the call or the prompt, for this reason. */
    deny?: string;
    /** Has the user decide on the call, with this reason. Where the host cannot ask, it refuses the call. */
    ask?: string;
    /** Replaces the tool's whole input. */
    input?: Fields;
    /** Text for the model to read. */
    context?: string;
    /** Sends the model back to work, with this instruction. */
    continue?: string;
}
export type HookName = keyof HookEvents;
/** What each event's hook may ask for. */
export declare const HOOK_INTENTS: {
    readonly beforeTool: readonly ["deny", "ask", "input"];
    readonly afterTool: readonly ["context"];
    readonly promptSubmit: readonly ["deny", "context"];
    readonly sessionStart: readonly ["context"];
    readonly stop: readonly ["continue"];
    readonly sessionEnd: readonly [];
    readonly beforeCompact: readonly [];
};
/** What each event tells beyond a HookEvent, as it stands when the host is silent. `tool` brings the rest of the call. */
export declare const HOOK_FACTS: {
    [Name in HookName]: Partial<HookEvents[Name]>;
};
export declare const HOOK_NAMES: readonly HookName[];
export declare function mayAsk(name: HookName, intent: keyof HookOutcome): boolean;
/** Whether a hook with this `on` is for a call. */
export declare function isAbout(on: readonly ToolKind[] | undefined, call: Partial<BeforeToolEvent>): boolean;
/** The outcomes of several hooks, or of one hook for each part of a call, as one. Any denial stands. */
export declare function together(outcomes: HookOutcome[]): HookOutcome;
export type HookOutcomes = {
    [Name in HookName]: Pick<HookOutcome, (typeof HOOK_INTENTS)[Name][number]>;
};
/** A payload with this key only checks that a hook's process starts and loads: the hook itself does not run. */
export declare const HOOK_CHECK = "dev.tenon/check";
