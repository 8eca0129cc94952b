import type { Run } from "./../../client/run.js";
import { type ToolResult } from "./../../contract/content.js";
import type { HookName, HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import type { Command, PackageHook } from "./../../contract/package.js";
import type { Occasion } from "./../../formats/hooks/asking.js";
import type { HookHost } from "./../../formats/hooks/event.js";
import type { Peer } from "./../../runtime/rpc/peer.js";
import type { Deployment } from "../core/deployment.js";
import type { Instance } from "../core/instance.js";
import type { Scope } from "../core/source.js";
import type { HookRun, Turn } from "./stages.js";
/** Where hooks run: at the portable events, and at those that only a host with the model in its hands has. */
export type Point = HookName | "approveTool" | "beforeModel" | "afterModel" | "runtimeEvent";
/** With `canAsk`, a hook's question is kept for the caller, and does not become a denial. */
export type Moment = Scope & Turn & {
    canAsk?: boolean;
};
/** What hooks are asked about. Each sees it as the one before left it. */
export interface Happening extends Occasion {
    point: Point;
    moment: Moment;
    /** The connected agent that it happened in, with its own payload and its own name for the tool. */
    asker?: {
        host: HookHost;
        raw: Fields;
        tool?: string;
    };
    tool?: string;
    hosted?: Occasion["hosted"] & {
        readOnly: boolean;
        callId: string;
    };
    input?: Fields;
    result?: ToolResult;
    /** A plugin's hook refused the call or answered it, so `result` is not the tool's. */
    wasSkipped?: boolean;
    /** What the portable events have no word for: a model's request or response, or a runtime event. */
    params?: Fields;
}
export interface HookAnswer extends HookOutcome {
    changes?: Partial<Happening>;
    /** Ends the turn, with `deny` as the reason. */
    abort?: "abort_turn" | "hard_abort";
    /** Answers in the tool's place. It is as the hook gave it. */
    standIn?: Fields;
    /** Text for the model that is marked as data, where `context` is taken for instruction. */
    recalled?: string;
    reason?: string;
}
/** The three ways to reach a hook, for one attempt. */
export interface Transports {
    /** Runs a new process to its end. Rejects unless it exits with 0 or with `objection`. */
    oneShot(command: Command, payload: Fields, objection?: number): Promise<Run>;
    process(): Peer;
    /** Calls one of the package's own servers. It goes straight there, so no hook runs around a hook. */
    tool(server: string, name: string, input: () => Fields): Promise<ToolResult>;
    /** Takes out every secret that the host knows. */
    redact(text: string): string;
    log(message: string): void;
    signal: AbortSignal;
}
/** One declared hook in the engine's terms. Each dialect makes these from its own kind. */
export interface Codec {
    /** None if tenon's host cannot run it. */
    points: Point[];
    hears?(happening: Happening): boolean;
    /** Higher runs first. One with none is innermost: it runs last before a tool, and first after it. */
    priority?: number;
    /** It only observes, so nothing waits for it. */
    isAsync?: boolean;
    /** Undefined means `call_timeout_ms`. */
    timeoutMs(happening: Happening): number | undefined;
    failsClosed(happening: Pick<Happening, "point">): boolean;
    ask(happening: Happening, via: Transports): Promise<HookAnswer>;
}
export interface LiveHook {
    /** `<extension>:<hook>`. */
    label: string;
    declared: PackageHook;
    codec: Codec;
    instance: Instance;
    deployment: Deployment;
}
export interface Decision {
    happening: Happening;
    runs: HookRun[];
    /** The hook that ended the chain, and what it said. */
    ending?: {
        hook: Pick<LiveHook, "label"> & Partial<LiveHook>;
        answer: HookAnswer;
    };
    /** The answers of those that let it go on. */
    answers: (HookAnswer & {
        hook: string;
    })[];
}
export type Attempt = (hook: LiveHook, happening: Happening) => Promise<{
    answer?: HookAnswer;
    error?: string;
}>;
/** Runs hooks in turn. One that fails is skipped, unless it fails closed. */
export declare function runChain(hooks: LiveHook[], first: Happening, attempt: Attempt): Promise<Decision>;
export declare function withText(result: ToolResult, text: string): ToolResult;
/** A failure or a timeout is logged and returned. Only the caller's own signal makes it reject. */
export declare function attemptWithin(timeoutMs: number, { instance, deployment, declared }: LiveHook, signal: AbortSignal | undefined, ask: (withdrawn: AbortSignal) => Promise<HookAnswer>): ReturnType<Attempt>;
/** What the model would read of a result. */
export declare function readableText(result: ToolResult): string;
