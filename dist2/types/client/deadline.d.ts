/** The outcome of work that ran out of time. */
export declare const TIMED_OUT: unique symbol;
/** Waits for `work` until the time is up or `signal` fires. The work itself is not stopped. */
export declare function within<T>(work: Promise<T>, ms: number, signal?: AbortSignal): Promise<T | typeof TIMED_OUT>;
