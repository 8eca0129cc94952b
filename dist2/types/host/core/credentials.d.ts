import type { Server } from "./../../contract/package.js";
import type { Variables } from "./../../contract/variables.js";
import type { EntrySettings } from "./plugin-settings.js";
/** The variables that an entry's overrides refer to. */
export declare function credentialVariables({ overrides }: EntrySettings): string[];
/**
 * A server with the host's credentials in its headers, read afresh for each connection. Only an override's own
 * headers are expanded: a package's `${VAR}` is sent as it is. No error repeats a value.
 */
export declare function withCredentials(server: Server, entry: EntrySettings, dataDir: string, variables: Variables): {
    server: Server;
    secrets: string[];
};
