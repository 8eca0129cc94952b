/** The stored values of one extension's settings. */
export declare class Secrets {
    #private;
    constructor(path: string);
    get path(): string;
    values(): Record<string, string>;
    /** `isUnclaimed` says that no extension of that name was there to take them. */
    set(values: Record<string, string>, isUnclaimed?: boolean): void;
    /** What was stored ahead of its extension goes to the first that is linked, and to no namesake after that. */
    handUnclaimedTo(owner: Secrets): void;
    /** Whether there was a value. */
    unset(name: string): boolean;
    erase(): void;
}
/** What an extension falls back on when another host starts it. */
export declare function sharedSecrets(home: string, name: string): Secrets;
