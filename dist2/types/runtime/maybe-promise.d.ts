export type MaybePromise<T> = T | Promise<T>;
/** `await` without its cost: work that finishes at once is answered in the same turn. */
export declare function after<T, U>(value: MaybePromise<T>, next: (value: T) => MaybePromise<U>): MaybePromise<U>;
/** `try` and `catch`, for work that may throw at once or reject later. */
export declare function caught<T>(work: () => MaybePromise<T>, recover: (error: unknown) => T): MaybePromise<T>;
/** Query builders and promise libraries return objects that only look like promises. */
export declare function isThenable(value: unknown): value is PromiseLike<unknown>;
/**
 * `work`, or after `ms` a rejection with what `late` makes. The timer goes when the work ends. Under `--inspect` the
 * time may have been spent at a breakpoint, so nothing is late.
 */
export declare function withDeadline<T>(work: MaybePromise<T>, ms: number, late: () => unknown): MaybePromise<T>;
