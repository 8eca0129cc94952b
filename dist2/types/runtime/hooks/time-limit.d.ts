/** What the watchdog writes to each descriptor, and exits with, when `expire` cannot run. */
interface LastWords {
    output: [descriptor: 1 | 2, text: string][];
    code: number;
}
export declare class TimeLimit {
    #private;
    constructor(ms: number, expire: () => never, lastWords: () => LastWords);
    /**
     * Runs `work`, which ends the process when it is done, and calls `expire` if the process is still there at the
     * deadline. A timer alone would never fire under an endless loop or a runaway regular expression.
     */
    run(work: () => void): void;
    /** True the first time: there is one answer, from the hook, from `expire` or from the watchdog. */
    mayAnswer(): boolean;
    /** Nothing interrupts a thread that waits for a child process, so such waits get what is left of the time. */
    limitBlockingCalls(): void;
    /** Starts the watchdog, for work that may hold the thread where nothing can interrupt it. */
    watch(): void;
}
/**
 * Node's own exit waits for its thread pool, where a name lookup can sit for longer than a host waits, and most hosts
 * discard the answer of a process that was killed. This source also runs in the watchdog, so it refers to nothing outside.
 */
export declare function exitAtOnce(code: number): never;
export {};
