import { type CompozyEvent, type MatcherKey } from "./../../contract/compozy/events.js";
import type { ResourceFamily } from "./../../contract/compozy/wire.js";
import type { Description } from "./../../contract/description.js";
import type { CompozyEvents, MemoryForgetParams, MemoryRecallEntry, MemoryRecallParams, MemoryStoreParams, ModelSourceRow } from "./../../contract/generated/compozy.js";
import type { Fields } from "./../../contract/json.js";
import type { MaybePromise } from "../maybe-promise.js";
/** The keys of a definition that Compozy and tenon's host act on. Other hosts pass over them. */
export interface CompozyKeys<Context, HookContext = Context> {
    /** Stores and recalls the host's memory. Adds `memory.backend`. */
    memoryBackend?: MemoryBackend<Context>;
    /** Adds rows to the host's model catalog, as the source `extension:<name>`. Adds `model.source`. */
    modelSource?: ModelSource<Context>;
    /** Things that a loop can wait for, by the `kind` of its spec. Adds `loop.watch_source`. */
    watchSources?: Record<string, WatchSource<Context>>;
    /**
     * Hooks on Compozy's own events. Each runs in a new process, so it has no Host API.
     *
     * @example
     * eventHooks: {
     *   "tool.pre_call": { matcher: { tool_read_only: false }, run: () => ({ deny: true, deny_reason: "Frozen." }) },
     * }
     */
    eventHooks?: EventHooks<HookContext>;
    /** What `resources/snapshot` may publish. `maxScope` is `global` unless given. */
    publishes?: {
        families: readonly ResourceFamily[];
        maxScope?: "global" | "workspace";
    };
    /** The summary of each group of commands, such as `list` for the verb `list/recent`. */
    commandGroups?: Record<string, string>;
}
export interface MemoryBackend<Context> {
    /** Replaces any entry with the same key and scope. */
    store(entry: MemoryStoreParams, ctx: Context): unknown;
    /** The matching entries, best first. */
    recall(request: MemoryRecallParams, ctx: Context): MaybePromise<MemoryRecallEntry[]>;
    forget(request: MemoryForgetParams, ctx: Context): unknown;
}
/** One model. The source id is filled in for you. */
export type ModelRow = Omit<ModelSourceRow, "source_id" | "refreshed_at" | "expires_at"> & Partial<Pick<ModelSourceRow, "refreshed_at" | "expires_at">>;
export interface ModelSource<Context> {
    /** Rows of other providers than the one asked for are left out for you. */
    list(request: {
        provider_id?: string;
        refresh?: boolean;
        include_stale?: boolean;
    }, ctx: Context): MaybePromise<ModelRow[]>;
}
export interface WatchPoll {
    /** As the loop wrote it. Only `kind` has been checked. */
    spec: {
        kind: string;
    } & Fields;
    /** The `state_digest` of the previous answer. */
    expected_state_digest?: string;
}
export interface WatchState {
    ready: boolean;
    /** Names this occurrence, in 1 to 256 bytes. The host acts once for each key. */
    event_key: string;
    state_digest?: string;
    payload?: unknown;
    /** An ISO 8601 time. */
    settled_at?: string;
}
export interface WatchSource<Context> {
    poll(request: WatchPoll, ctx: Context): MaybePromise<WatchState>;
}
export type EventPayload<Event extends CompozyEvent> = CompozyEvents[Event]["payload"];
export type EventPatch<Event extends CompozyEvent> = CompozyEvents[Event]["patch"];
type EventHandler<Event extends CompozyEvent, Context> = (payload: EventPayload<Event>, ctx: Context) => MaybePromise<EventPatch<Event> | undefined | void>;
export interface EventHook<Event extends CompozyEvent, Context> {
    /** The event with `-` for `.`, unless given. Orders hooks of equal priority. */
    name?: string;
    /** Every key must match. Strings may hold `*`, `?` and `[a-z]`. */
    matcher?: {
        [Key in MatcherKey<Event>]?: Key extends "tool_read_only" ? boolean : string;
    };
    /** The host waits for a `sync` hook and applies its patch. That is the default where the event allows it. */
    mode?: CompozyEvents[Event]["sync"] extends true ? "sync" | "async" : "async";
    /** Higher runs first; 300 unless given. */
    priority?: number;
    /** Whether the action fails when this hook does. Needs `sync`. */
    required?: CompozyEvents[Event]["sync"] extends true ? boolean : false;
    /** 5,000 unless given. */
    timeoutMs?: number;
    run: EventHandler<Event, Context>;
}
type EventHooks<Context> = {
    [Event in CompozyEvent]?: EventHandler<Event, Context> | EventHook<Event, Context> | EventHook<Event, Context>[];
};
type CompozyPart = Pick<Description, "provides" | "eventHooks" | "commandGroups" | "watchSourceKinds" | "publishes">;
/** The part of a Description that comes from Compozy's keys. `provides` lacks `tool.provider`. */
export declare function describeCompozy(definition: CompozyKeys<never> & {
    name: string;
}): CompozyPart;
type Run = (payload: Fields, ctx: unknown) => unknown;
export declare function findEventHook(definition: {
    name: string;
    eventHooks?: unknown;
}, name: string): Run | undefined;
export {};
