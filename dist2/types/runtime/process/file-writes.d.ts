/** Sends to `log` what is written to stdout or stderr through `node:fs`, as fast loggers do. */
export declare function divertFileWrites(log: (text: string) => void): void;
/** `node:fs/promises` can open stdout by its name too. Its writes are passed to `node:fs`, which sends them to the log. */
export declare function divertPromisedWrites(): void;
