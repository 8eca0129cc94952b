/** Where an issuer's answer comes back: to a port of this machine, or through the user, who copies the address. */
export interface Callback {
    readonly url: string;
    /** Ties an answer to this login. */
    readonly state: string;
    /** The query of the first address that has the state. */
    readonly answer: Promise<URLSearchParams>;
    /** Whether it was the answer. */
    offer(address: string): boolean;
    close(): void;
}
export declare function openCallback(port?: number): Promise<Callback>;
