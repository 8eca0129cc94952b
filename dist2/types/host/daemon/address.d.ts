/** Where the daemon of `home` listens. */
export declare function socketPath(home: string): string;
