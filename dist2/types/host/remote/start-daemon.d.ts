/** Starts a daemon with a cleared environment. Resolves when it listens, or has found that another does. */
export declare function startDaemon(home: string): Promise<void>;
