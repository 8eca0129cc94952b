import type { Answer, ContentBlock, Progress, Question } from "./../../contract/content.js";
import type { ListName } from "./../../contract/description.js";
import type { Fields } from "./../../contract/json.js";
import type { SettingValue } from "./../../contract/setting-types.js";
import type { Store } from "./store.js";
/** Formats its arguments as the console does. Calling it is the same as `info`. */
export interface Logger {
    (...values: unknown[]): void;
    debug(...values: unknown[]): void;
    info(...values: unknown[]): void;
    warn(...values: unknown[]): void;
    error(...values: unknown[]): void;
}
export type SettingValues = Readonly<Record<string, SettingValue | undefined>>;
/** What all of an extension's code can reach, on every host. Hooks get only this much. */
export interface BaseContext<Settings = SettingValues> {
    /**
     * Fires when the call is cancelled or times out, or the host goes away.
     *
     * @example
     * const response = await fetch(url, { signal: ctx.signal });
     */
    readonly signal: AbortSignal;
    /**
     * Writes to the extension's log and to an MCP client that wants it, with secrets hidden.
     *
     * @example
     * ctx.log.warn("Retrying", { attempt });
     */
    readonly log: Logger;
    /**
     * The values of the declared `settings`, each of its type. A required one is always there: without it the tool does not run.
     *
     * @example
     * const headers = { authorization: `Bearer ${ctx.settings.API_TOKEN}` };
     */
    readonly settings: Settings;
    /**
     * The user's project folder, or undefined if the host does not tell. The working directory is often another one.
     *
     * @example
     * const root = await ctx.workspace();
     */
    readonly workspace: () => Promise<string | undefined>;
    /**
     * A folder for this extension's own files, made on first use. It outlives updates.
     *
     * @example
     * await writeFile(join(ctx.dataDir, "cache.bin"), bytes);
     */
    readonly dataDir: string;
    /**
     * JSON values by key, atomic across calls and processes.
     *
     * @example
     * const count = await ctx.store.update<number>("count", (n = 0) => n + 1);
     */
    readonly store: Store;
    /**
     * The absolute path of a shipped file: one in `assets/`, or else one such as `references/api.md`.
     *
     * @example
     * const template = await readFile(ctx.asset("report.html"), "utf8");
     */
    readonly asset: (path: string) => string;
}
/** A list that is no longer what clients last saw, or one resource whose contents are not. */
export type ChangeNotice = ListName | {
    uri: string;
};
type Ability = "ask" | "elicit" | "sample" | "roots" | "host";
export interface AskOptions {
    /**
     * Ties the answer to this request when the handler runs again. By default the request's own content does that, so
     * give a key if the content differs from run to run.
     */
    key?: string;
    /**
     * In a tool with `task`, asks before the task is made, as an ordinary call would. It must be the first thing that the
     * tool and the middleware wait for; a later question is asked inside the task.
     */
    beforeTask?: boolean;
}
/** Who an OAuth token says is calling. */
export interface Caller {
    readonly subject: string;
    readonly scopes: readonly string[];
    /** All that the verified token says. */
    readonly claims: Readonly<Fields>;
}
/** What a handler can say to its host, and ask of it. */
export interface Conversation {
    /**
     * Who is calling, when the extension is served behind OAuth. Anywhere else it is undefined.
     *
     * @example
     * const key = `notes/${ctx.caller?.subject ?? "local"}`;
     */
    readonly caller: Caller | undefined;
    /**
     * Reports progress to a client that asked for it. A value that does not rise is dropped.
     *
     * @example
     * ctx.progress(3, 10, "Indexing");
     */
    readonly progress: ((progress: number, total?: number, message?: string) => void) & ((report: Progress) => void);
    /**
     * Asks the user, and waits. The answer has the index of a `choice`, or else free `text`; `fallback` is true if nobody
     * answered. On MCP 2026-07-28 the handler runs again from its start when the answer arrives, so ask before you act.
     *
     * @example
     * const { choice } = await ctx.ask({ question: "Delete them?", choices: ["Yes", "No"] });
     * if (choice !== 0) return "Nothing was deleted.";
     */
    readonly ask: (question: Question, options?: AskOptions) => Promise<Answer>;
    /**
     * Has the client's model write a message. The handler may run again, as with `ask`.
     *
     * @example
     * const { text } = await ctx.sample({ prompt: `Summarise: ${note}`, maxTokens: 200 });
     */
    readonly sample: (request: SampleRequest, options?: AskOptions) => Promise<Sample>;
    /**
     * The folders that the client works in. The handler may run again, as with `ask`.
     *
     * @example
     * const uris = (await ctx.roots()).map((root) => root.uri);
     */
    readonly roots: (options?: AskOptions) => Promise<Root[]>;
    /**
     * Whether this host can do something. Using what it cannot do throws an error that says so.
     *
     * @example
     * const summary = ctx.supports("sample") ? (await ctx.sample({ prompt })).text : note.slice(0, 200);
     */
    readonly supports: (ability: Ability) => boolean;
    /**
     * Tells clients that a list is different now, or that one resource is.
     *
     * @example
     * ctx.changed("tools"); // after something that a tool's `enabled` reads has changed
     * ctx.changed({ uri: "notes://today" });
     */
    readonly changed: (change: ChangeNotice) => void;
}
export interface Message {
    role: "user" | "assistant";
    /** A string is a text block. */
    content: string | ContentBlock;
}
/** MCP's `sampling/createMessage`, where `prompt` is short for one message from the user. */
export type SampleRequest = ({
    prompt: string;
} | {
    messages: Message[];
}) & {
    systemPrompt?: string;
    /** 1024 unless given. */
    maxTokens?: number;
    temperature?: number;
    stopSequences?: string[];
    modelPreferences?: Fields;
    metadata?: Fields;
    tools?: Fields[];
    toolChoice?: Fields;
};
export interface Sample {
    /** The text blocks of `content`, joined. */
    text: string;
    role: "user" | "assistant";
    content: ContentBlock | ContentBlock[];
    model: string;
    stopReason?: string;
}
export interface Root {
    /** A `file://` address. */
    uri: string;
    name?: string;
}
export type Elicited<Values> = {
    action: "accept";
    content: Values;
} | {
    action: "decline" | "cancel";
    content?: never;
};
export {};
