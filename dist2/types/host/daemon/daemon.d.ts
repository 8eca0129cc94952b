/** Serves the host of `home` on its socket until it is stopped or idle. Returns at once if another daemon does. */
export declare function runDaemon(home: string, onListening: () => void): Promise<void>;
