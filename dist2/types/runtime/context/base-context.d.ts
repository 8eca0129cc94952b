import { type Channel } from "./channel.js";
import type { Environment } from "./environment.js";
import type { Store } from "./store.js";
import type { BaseContext, Logger } from "./types.js";
/** A hook's whole `ctx`. Members are getters: a call pays only for those it uses, and they can be destructured. */
export declare class SharedContext implements BaseContext {
    #private;
    constructor(environment: Environment, channel: Channel, deadline?: AbortSignal);
    get signal(): AbortSignal;
    get log(): Logger;
    get settings(): BaseContext["settings"];
    get workspace(): BaseContext["workspace"];
    get dataDir(): string;
    get store(): Store;
    get asset(): BaseContext["asset"];
}
