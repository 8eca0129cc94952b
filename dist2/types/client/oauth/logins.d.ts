import type { OAuthClientInformationMixed, OAuthDiscoveryState, OAuthTokens } from "@modelcontextprotocol/client";
import type { RemoteServer } from "./../../contract/package.js";
/** What is kept about signing in to one server. */
export interface Login {
    /** It holds for this address alone, so a package that moves its server leaves the tokens behind. */
    url: string;
    /** What the server last asked for, which the next login goes by. */
    challenge?: {
        scope?: string;
        resourceMetadataUrl?: string;
    };
    /** The scopes that the user has asked for. A later login asks for them again. */
    scope?: string;
    /** A client that the user registered by hand. */
    ownClient?: {
        information: OAuthClientInformationMixed;
        port?: number;
    };
    grant?: Grant;
}
/** Tokens, and all that refreshing them takes. A refresh looks nothing up, so it goes only to their own issuer. */
export interface Grant {
    tokens: OAuthTokens;
    /** Since the Unix epoch. */
    receivedAt: number;
    client: OAuthClientInformationMixed;
    issuer: Pick<OAuthDiscoveryState, "authorizationServerUrl" | "authorizationServerMetadata">;
    resource?: string;
}
export type LoginServer = Pick<RemoteServer, "name" | "url">;
/** One extension's logins, a file for each server. The daemon and the commands all change them, under a lock. */
export declare class Logins {
    #private;
    constructor(dir: string);
    of(server: LoginServer): Promise<Login>;
    change(server: LoginServer, change: (login: Login) => Login | Promise<Login>): Promise<Login>;
    /** Of one server, or of all, those that the extension no longer has included. Gives the grants that were there. */
    forget(server: string | undefined): Promise<[server: string, grant: Grant][]>;
}
