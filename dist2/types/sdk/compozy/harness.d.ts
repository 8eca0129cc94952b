import type { HostMethod, HostParams } from "./../../contract/compozy/host-api.js";
import type { MemoryBackend, ModelRow, ModelSource, WatchPoll, WatchState } from "./../../runtime/compozy/definition.js";
export interface CompozyOptions {
    /**
     * Answers `ctx.host.call`. Only these methods are granted.
     *
     * @example
     * host: { "sessions/list": () => [] }
     */
    host?: {
        [Method in HostMethod]?: (params: HostParams<Method>) => unknown;
    };
}
type First<Method extends (...args: never) => unknown> = Parameters<Method>[0];
type Memory = MemoryBackend<never>;
export interface CompozyHarness {
    /** Calls the `memoryBackend`. */
    memory: {
        store(entry: First<Memory["store"]>): Promise<void>;
        recall(request: First<Memory["recall"]>): Promise<Awaited<ReturnType<Memory["recall"]>>>;
        forget(request: First<Memory["forget"]>): Promise<void>;
    };
    /** Lists the rows of the `modelSource`. */
    models(request?: First<ModelSource<never>["list"]>): Promise<(ModelRow & {
        source_id: string;
    })[]>;
    /** Polls one of the `watchSources`. */
    poll(request: WatchPoll): Promise<WatchState>;
}
export declare function compozyHarness(provide: <Result>(method: string, params?: object) => Promise<Result>): CompozyHarness;
export {};
