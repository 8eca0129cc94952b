import type { Fields } from "./../../../contract/json.js";
import type { Command, Server } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
import type { Folder } from "../../package/folder.js";
export declare const SERVERS_FILE = "mcp.json";
export declare const COMMAND_KEYS: string[];
/** A fault at the top of the file costs every server, and a fault in an entry only that one. */
export declare function readServersFile(folder: Folder): Server[];
/** One entry. Links are followed only when the package exists, at `root`. */
export declare function readServer(name: string, entry: Field, root?: string): Server | undefined;
/** The reverse of {@link readServer}. */
export declare function serverEntry(server: Server): Fields;
/** The launch fields of a server or a hook process. Arguments and values are opaque, never paths. */
export declare function readCommand(entry: Field, root: string | undefined): Command;
