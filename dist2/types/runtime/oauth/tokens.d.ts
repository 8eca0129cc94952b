import type { Caller } from "../context/types.js";
import type { MaybePromise } from "../maybe-promise.js";
import { type Issuer } from "./issuer.js";
/** Tells who holds a JWT access token. */
export declare class Tokens {
    #private;
    constructor(issuer: Issuer, audience: string);
    /** The caller, or a sentence that says why the token is refused and quotes none of it. Rejects with IssuerDown. */
    check(token: string): MaybePromise<Caller | string>;
}
