import type { Answer, Progress, Question } from "./../../contract/content.js";
import { type Fields, type JsonSchema } from "./../../contract/json.js";
import type { LogLevel } from "./log.js";
import type { Caller, ChangeNotice, Root } from "./types.js";
/** The requests that an MCP server may make of its client. */
export type ClientMethod = "elicitation/create" | "sampling/createMessage" | "roots/list";
/** One call's line back to its host. A dialect leaves out what its host cannot do. */
export interface Channel {
    readonly signal: AbortSignal;
    /** The Host API methods that the host has granted. Absent when it has no Host API. */
    readonly granted?: readonly string[] | undefined;
    /** Present behind OAuth. */
    readonly caller?: Caller | undefined;
    /** Whether the client takes MCP's tasks. Absent where the protocol has none. */
    readonly takesTasks?: boolean | undefined;
    /** The project folder that the call itself names. */
    workspace?(): string | undefined | Promise<string | undefined>;
    progress?(progress: Progress): void;
    log?(level: LogLevel, message: string): void;
    /** Present where a question has a method of its own. Elsewhere it is sent as a form. */
    ask?(question: Question): Promise<Answer>;
    host?(method: string, params: unknown): Promise<unknown>;
    supports?(method: ClientMethod, params?: Fields): boolean;
    request?(method: ClientMethod, params: Fields, options?: ClientRequestOptions): Promise<Fields>;
}
export interface ClientRequestOptions {
    /** Names the request among the rounds of one call. */
    key?: string;
    /** In a tool that is to become a task, asks in a round of the call. */
    beforeTask?: boolean;
    /** Applies where the handler waits for the answer in place. */
    timeoutMs?: number;
}
/** The sentence for a request that the host cannot take. */
export declare function inability(method: ClientMethod): string;
export declare function listRoots(channel: Channel, options?: ClientRequestOptions): Promise<Root[]>;
export declare function askClient(channel: Channel, method: ClientMethod, params: Fields, options?: ClientRequestOptions): Promise<Fields>;
/** A question as an MCP form with one field, `answer`. */
export declare function questionForm({ question, choices }: Question): {
    message: string;
    requestedSchema: JsonSchema;
};
export declare function answerOf({ choices }: Question, { action, content }: {
    action: string;
    content?: Fields;
}): Answer;
/** Carries changes to the clients that are listening at the time. */
export declare class ChangeFeed {
    #private;
    emit(change: ChangeNotice): void;
    /** Returns the way to stop. */
    listen(listener: (change: ChangeNotice) => void): () => void;
}
