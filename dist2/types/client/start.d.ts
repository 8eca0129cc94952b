import { WorkingCopy } from "./../artifact/working-copy.js";
import type { Command, Launch, Package, RemoteServer, Server } from "./../contract/package.js";
import { type Variables } from "./../contract/variables.js";
import type { LaunchKind } from "./../formats/package/format.js";
import type { Connection, ConnectOptions, LoginOptions } from "./connection.js";
import { type Debugging } from "./debugger.js";
/** All that a package's process or connection is given. */
export interface Surroundings {
    /** The values of its settings: see `settingValues`. */
    settings: Record<string, string>;
    /** Those of whoever asks. Only the inherited ones, and those that the package declares, are handed over. */
    variables: Variables;
    /** Further names among them that its format may hand over. */
    alsoInherits?: string[];
    /** May not exist yet. */
    dataDir: string;
    /** The user's project folder. */
    workspace?: string;
    /** What its files are held to, if they are not in a generation's folder. */
    hash?: string;
    /** Opens the package's first server to a debugger, and gives it all the time that it takes to start. */
    debugging?: Debugging;
    /** Adds the user's own headers or variables to a server, just before each connection to it. */
    credentials?(server: Server): Credentialed | Promise<Credentialed>;
    /** Hears of each secret that is handed over, before anything could print it. */
    onSecrets?(secrets: string[]): void;
    /** Asked for a remote server only. No process of the package is handed a token. */
    loginFor?(server: RemoteServer): LoginOptions | Promise<LoginOptions>;
}
export interface Credentialed {
    server: Server;
    secrets?: string[];
}
/** Starts one of a package's servers, or reaches a remote one. No error of the connection's holds a secret. */
export declare function startServer(pkg: Package, declared: Server, surroundings: Surroundings, options?: ConnectOptions): Promise<Connection>;
/**
 * One of a package's commands, ready for `spawnChild` or `runOnce`, by the rules of the format that it was read in.
 * Every process of a package is made here, so this is where a sandbox would wrap it. A spare process only stands in
 * for a bare `node`, and would never take a wrapped command.
 */
export declare function launchFor(pkg: Package, command: Command, { settings, variables, alsoInherits, dataDir, workspace, hash, onSecrets }: Surroundings, kind?: LaunchKind): Launch;
/** Files that are held to a hash cannot bear a program that writes beside itself. Any others run where they are. */
export declare function workingCopyOf({ root }: Package, dataDir: string, hash?: string | undefined): WorkingCopy | undefined;
/** As `launchFor`, for a program that a build has staged, and that has no package until it has described itself. */
export declare function launchStaged({ command, args, env }: Command, cwd: string, inherits?: readonly string[]): Launch;
/** Whether its format starts one of its servers in the user's project folder, or names that folder to it. */
export declare function startsInWorkspace(pkg: Package, dataDir: string): boolean;
