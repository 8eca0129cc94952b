import { createRemoteJWKSet, type JWTVerifyGetKey } from "jose";
type KeySet = ReturnType<typeof createRemoteJWKSet>;
/** The issuer's keys could not be had, so nothing is known of a token. */
export declare class IssuerDown extends Error {
}
/** An authorization server, as far as its signing keys go. */
export declare class Issuer {
    #private;
    readonly url: string;
    constructor(url: string);
    /** Throws IssuerDown, or jose's error for a token that no key fits. */
    readonly keyFor: JWTVerifyGetKey;
    /** Finds where the keys are, once. */
    keys(): Promise<KeySet>;
}
/** Whoever could change what comes from an address could sign tokens, so it takes TLS unless it is on this machine. */
export declare function isProtected({ protocol, hostname }: URL): boolean;
export {};
