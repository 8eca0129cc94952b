import type { CompozyEvents, HostMethods } from "./compozy.js";
/** The methods, by what an operator is asked to allow for them. */
export declare const METHODS_BY_CONSENT: Record<string, (keyof HostMethods)[]>;
/** Those that a published extension may be granted. */
export declare const PUBLISHED_METHODS: (keyof HostMethods)[];
/** The events whose hooks may be waited for, and the others. */
export declare const SYNC_EVENTS: (keyof CompozyEvents)[];
export declare const ASYNC_EVENTS: (keyof CompozyEvents)[];
