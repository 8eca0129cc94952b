import { type OAuthClientInformationMixed } from "@modelcontextprotocol/client";
import type { Variables } from "./../../contract/variables.js";
import { type Callback } from "./callback.js";
import { type LoginServer } from "./logins.js";
export interface SignIn {
    /** The folder of the extension's logins. */
    dir: string;
    server: LoginServer;
    /** In place of those that the server asks for, separated by spaces. */
    scope?: string | undefined;
    /** In place of one that tenon registers. It may be the URL of a client ID metadata document. */
    client?: OAuthClientInformationMixed | undefined;
    port?: number | undefined;
    variables: Variables;
    signal: AbortSignal;
    /** Shows the user where to sign in. `offer` takes an address that they paste, and tells whether it was the answer. */
    onAuthorize(url: URL, offer: Callback["offer"]): unknown;
}
/** Has the user sign in, and stores the tokens. An earlier login stays until this one has succeeded. */
export declare function signIn(options: SignIn): Promise<{
    issuer: string;
    scopes: string[];
}>;
/** Forgets the tokens of one server or of all, and asks each issuer to end them. */
export declare function signOut(dir: string, server: string | undefined, variables: Variables): Promise<{
    server: string;
    revoked: boolean;
}[]>;
