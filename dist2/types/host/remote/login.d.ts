import { type SignIn } from "./../../client/oauth/sign-in.js";
import type { ExtensionStatus } from "./../../contract/status.js";
import type { Daemon } from "./daemon.js";
/** An extension, and perhaps one of its servers. */
export interface LoginTarget {
    name: string;
    server: string | undefined;
}
export interface LoggedIn {
    server: string;
    issuer: string;
    scopes: string[];
    /** Once it has connected with the login. */
    extension: ExtensionStatus;
}
export declare function logIn(daemon: Daemon, target: LoginTarget, options: Omit<SignIn, "dir" | "server" | "variables">): Promise<LoggedIn>;
/** With no server named, from all of the extension's. */
export declare function logOut(daemon: Daemon, target: LoginTarget): Promise<{
    server: string;
    revoked: boolean;
}[]>;
