import type { CallOptions, Elicitation, ElicitResult } from "./../../client/connection.js";
import { type Progress, type ToolResult } from "./../../contract/content.js";
import type { Fields } from "./../../contract/json.js";
import { type CallContents, type CallHead, type CallRecord, type HookStep } from "./../../contract/status.js";
import type { InstanceLog } from "./instance-log.js";
/** For the contents of all calls together. One part may take half of it. */
export declare const CALLS_BYTES: number;
/** Who called what. */
type Origin = Omit<CallHead, "id" | "key" | "started_ms" | "first_log">;
interface Listener {
    /** A call began, reported progress, asked, or was answered. */
    onRunning(): void;
    onEnded(call: RecordedCall): void;
}
/**
 * The running calls and the newest finished ones, in memory only. Every call pays for this, so it only notes and
 * encodes: contents are masked when someone reads them, which also lets a call be repeated as it was.
 */
export declare class CallLog {
    #private;
    constructor(listener: Listener);
    begin(origin: Origin, log: InstanceLog, input: Fields): RecordedCall;
    /** In the order in which they ended. */
    recent(workspace: string | undefined): CallRecord[];
    running(workspace: string | undefined): RecordedCall[];
    find(key: string, workspace: string | undefined): RecordedCall | undefined;
}
interface Keeper extends Listener {
    /** The oldest calls give up their contents until this much more fits. */
    makeRoom(bytes: number): void;
}
interface Asked {
    id: number;
    params: Elicitation;
    /** Answers in the caller's place. */
    answer(result: ElicitResult): void;
}
/** One call. Nothing in it is masked, but for the error in its record. */
export declare class RecordedCall {
    #private;
    readonly id: number;
    readonly origin: Origin;
    readonly log: InstanceLog;
    readonly hooks: HookStep[];
    hasEnded: boolean;
    progress: Progress | undefined;
    questions: Asked[];
    /** Only a call that no request waits for has one. */
    cancel: (() => void) | undefined;
    bytes: number;
    constructor(id: number, origin: Origin, log: InstanceLog, keeper: Keeper);
    get key(): string;
    head(): CallHead;
    /** For a call that has ended. */
    record(): CallRecord;
    /** Changes `options`, so that their progress and questions are also noted here. */
    watch(options: CallOptions): void;
    /** Each part is kept once. */
    keep<Name extends keyof CallContents>(name: Name, value: CallContents[Name]): void;
    /** Gives the bytes that this frees. */
    dropContents(): number;
    read(): {
        contents: CallContents;
        leftOut: (keyof CallContents)[];
    };
    returned(result: ToolResult): void;
    threw(error: unknown): void;
}
export {};
