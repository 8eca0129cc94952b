import { type FetchLike } from "@modelcontextprotocol/client";
import type { Variables } from "./../../contract/variables.js";
import type { Grant } from "./logins.js";
/** Lends `work` a fetch that goes by the user's proxy. It is not a connection's own, which may close in mid-refresh. */
export declare function withFetch<Result>(variables: Variables | undefined, work: (fetch: FetchLike) => Promise<Result>): Promise<Result>;
/** Undefined when the grant is over. Rejects when the issuer could not say. */
export declare function refreshed(grant: Grant, fetchFn: FetchLike): Promise<Grant | undefined>;
/** RFC 7009. Tells whether the issuer has ended the grant. */
export declare function revoke({ issuer, client, tokens }: Grant, fetch: FetchLike): Promise<boolean>;
