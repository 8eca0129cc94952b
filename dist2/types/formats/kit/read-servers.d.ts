import type { RemoteServer, Server, StdioServer } from "./../../contract/package.js";
import type { Field } from "../documents/field.js";
import type { Folder } from "../package/folder.js";
/** How a host finds a package's files from a command. */
export interface RootRule {
    title: string;
    /** The placeholders that it expands to the package root. The first is its own. */
    roots: string[];
    /** It starts a server in the package root, and not in the user's folder. */
    startsInRoot?: boolean;
}
/** The entries of `mcpServers` objects. One with a fault is reported and left out. */
export declare function readServers(folder: Folder, sections: Field[], rule: RootRule): Server[];
export declare function readStdio(folder: Folder, name: string, entry: Field, rule: RootRule): StdioServer | undefined;
/** Codex names the variables that fill a server's headers. */
export declare function variableHeaders(entry: Field): [header: string, prefix: string, variable: string][];
export declare function readUrl(field: Field): string | undefined;
/** Reports another host's root placeholder, and a path under this host's that is not in the package. */
export declare function checkRoot(folder: Folder, field: Field, { title, roots }: RootRule): void;
/** The `url` and `headers` of a remote server. No message repeats a header's value or the URL, which may be secret. */
export declare function readEndpoint(entry: Field): Pick<RemoteServer, "url" | "headers"> | undefined;
export declare function isHeaderValue(value: string): boolean;
