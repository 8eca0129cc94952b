import type { Progress, Question, ResourceContents, ToolResult } from "./../contract/content.js";
import type { HookEvents, HookName, HookOutcomes } from "./../contract/hooks.js";
import type { Fields } from "./../contract/json.js";
import type { Store } from "./../runtime/context/store.js";
import type { Elicited } from "./../runtime/context/types.js";
import type { PromptResult } from "./../runtime/mcp/service.js";
import type { Content } from "./../runtime/values/content.js";
import type { Awaitable, ValueOf } from "./context.js";
export interface CommonOptions<Declared> extends Pick<CallOptions, "caller" | "hooks"> {
    /** The values of settings. The real environment and stored secrets are never read. */
    settings?: {
        [Name in keyof Declared]?: ValueOf<Declared[Name]> | string;
    };
    /** What `ctx.workspace()` gives. */
    workspace?: string;
    /** The folder that holds `assets/`. The project around the definition unless given. */
    root?: string;
    /** Answers `ctx.ask` with a choice's text or index, free text, or undefined for no answer. */
    ask?(question: Question): Awaitable<string | number | undefined>;
    /** Answers `ctx.elicit`. */
    elicit?(request: Fields): Awaitable<Elicited<Fields>>;
    /** Answers `ctx.sample` with the model's text. */
    sample?(request: Fields): Awaitable<string>;
    /** What `ctx.roots()` gives. */
    roots?: {
        uri: string;
        name?: string;
    }[];
}
export interface CallOptions {
    /** Cancels the call. */
    signal?: AbortSignal;
    /** Who has signed in. Each tool's `scopes` are then checked, as behind OAuth. */
    caller?: {
        subject: string;
        scopes?: readonly string[];
        claims?: Fields;
    };
    /** Runs the extension's own `beforeTool` and `afterTool` around the tool, as a host does. A denial is a tool error. */
    hooks?: boolean;
}
type Types<Tool> = Tool extends {
    "~tool": infer Known;
} ? Known : never;
type ArgumentsOf<Tool> = Types<Tool> extends {
    arguments: infer Arguments;
} ? Arguments : never;
/** The input may be left out when the tool needs none. */
export type CallArguments<Tool, Options> = Record<never, never> extends ArgumentsOf<Tool> ? [input?: ArgumentsOf<Tool>, options?: Options] : [input: ArgumentsOf<Tool>, options?: Options];
/** A tool's data as a client receives it, or its text when it has no data. */
export type Received<Tool> = Types<Tool> extends {
    result: infer Result;
} ? Sent<Result> : never;
type Sent<Result> = Result extends Content<infer Data> ? [Data] extends [never] ? string : AsJson<Data> : undefined extends Result ? unknown extends Result ? unknown : string : AsJson<Result>;
type AsJson<Value> = Value extends bigint | Date ? string : Value extends ReadonlySet<infer Item> ? AsJson<Item>[] : Value extends ReadonlyMap<unknown, infer Item> ? Record<string, AsJson<Item>> : Value extends object ? {
    -readonly [Key in keyof Value]: AsJson<Value[Key]>;
} : Value;
export interface CommonHarness<Own> {
    /**
     * Calls a tool, and gives its data, or its text if it has no data. A tool error rejects.
     *
     * @example
     * expect(await notes.call("search", { query: "tea" })).toEqual({ hits: [] });
     */
    call<Name extends keyof Own & string>(name: Name, ...rest: CallArguments<Own[Name], CallOptions>): Promise<Received<Own[Name]>>;
    /** Calls a tool with any input, and gives the whole result: every block, and `isError` in place of a rejection. */
    result(name: keyof Own & string, input?: unknown, options?: CallOptions): Promise<ToolResult>;
    /** Reads a resource. */
    read(uri: string): Promise<ResourceContents[]>;
    /** Gets a prompt's messages. */
    prompt(name: string, args?: Record<string, string>): Promise<PromptResult["messages"]>;
    /**
     * Fires a hook. What you leave out of the event is filled in. `error` is there if the hook threw or timed out.
     *
     * @example
     * expect(await guard.hook("beforeTool", { shell: { command: "git push --force" } })).toHaveProperty("deny");
     */
    hook<Name extends HookName>(name: Name, event?: Partial<HookEvents[Name]>): Promise<HookOutcomes[Name] & {
        error?: string;
    }>;
    /**
     * Fires a hook with a payload that a host sent, such as an event's `raw`, and gives what that host can act on.
     *
     * @example
     * await guard.replay("beforeTool", "codex", { tool_name: "apply_patch", tool_input: { command: patch } });
     */
    replay<Name extends HookName>(name: Name, host: string, payload: Fields): Promise<HookOutcomes[Name] & {
        error?: string;
    }>;
    /** Runs `onStart`, and waits for it. */
    start(): Promise<void>;
    /** The store that the handlers see, for setting a test up and checking it. */
    readonly store: Store;
    readonly dataDir: string;
    /** Each entry of the log so far, such as `info: saved`. */
    readonly logs: string[];
    /** Each progress report so far. */
    readonly progress: Progress[];
    /** Fires the signals and deletes the data folder. That also happens when the process exits. */
    close(): void;
}
export {};
