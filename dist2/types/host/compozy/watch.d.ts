import type { WatchPoll, WatchState } from "./../../runtime/compozy/definition.js";
import type { Core } from "../core/core.js";
import { type Asker } from "./providers.js";
export interface WatchKind {
    kind: string;
    extension: string;
}
export type WatchResult = WatchKind & WatchState;
export interface WatchSourceOptions extends Asker {
    intervalMs: number;
    /** Told of a poll that failed. Polling goes on. */
    onError(error: unknown): void;
}
/** Routes each poll to the extension that serves its `spec.kind`. */
export declare class WatchSources {
    #private;
    constructor(core: Core);
    list(asker: Asker): Promise<WatchKind[]>;
    poll(request: WatchPoll, asker: Asker): Promise<WatchResult>;
    /** Polls until the signal fires, and yields each ready answer whose `event_key` is new. */
    follow(request: WatchPoll, { intervalMs, onError, ...asker }: WatchSourceOptions): AsyncGenerator<WatchResult>;
}
