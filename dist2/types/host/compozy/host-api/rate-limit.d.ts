/** A token bucket. */
export declare class RateLimit {
    #private;
    /** Takes one token, or throws with the time until the next. */
    take(method: string, nowMs: number): void;
}
