import type { Program } from "./../../contract/generation.js";
import type { Command, Launch, LaunchContext, Package, RemoteServer } from "./../../contract/package.js";
import type { Variables } from "./../../contract/variables.js";
interface HostRules {
    /** Used unless the command has its own, which starts at the package root. */
    cwd: string | undefined;
    /** The command's own variables go on top. */
    env: Record<string, string>[];
    /** By placeholder, as in `${CLAUDE_PLUGIN_ROOT}`. */
    values?: Record<string, string>;
}
export declare function launchIn({ root }: Pick<Package, "root">, command: Command, { cwd, env, values }: HostRules): Launch;
/** Variables as the placeholders that name them. */
export declare function placeholders(variables: Record<string, string>): Record<string, string>;
/** How a host starts a generation's program. `root` is that host's way to write the package root. */
export declare function programCommand(program: Program, root: string, host: string): Command;
export declare function entryCommand(program: Program, root: string, args: string[]): Command;
/** Replaces each exact key of `values` in one pass, so inserted text is never expanded again. */
export declare function expand(text: string, values: Record<string, string>): string;
/** A remote server with these placeholders expanded. A header that is left with no value is not sent. */
export declare function filledIn(server: RemoteServer, values: Record<string, string>): RemoteServer;
/** The real path of a command or a working directory, which must lie inside `root`. */
export declare function contained(root: string, path: string): string;
export declare function mapValues(values: Record<string, string> | undefined, change: (value: string) => string): Record<string, string>;
/** The variables of `env` that are among `names`, by the platform's rule for equal names. */
export declare function inherit(env: Variables, names: readonly string[], platform?: string): Record<string, string>;
/** Later layers win. On Windows, names that differ only in case are one variable. */
export declare function layerEnv(layers: Record<string, string>[], platform?: string): Record<string, string>;
/** A server that tenon did not make may write to its working folder, and nothing may write into a generation. */
export declare function workingFolderOf({ protocol }: Program): string | undefined;
/** `base` is the environment beneath the package's own. */
export declare function launchPlugin(command: Command, root: string, context: LaunchContext, base?: Record<string, string>): Launch;
/** Where a bare command is on the PATH of `env`. Relative folders, which depend on who asks, are left out. */
export declare function findProgram(name: string, env: Variables): string | undefined;
export {};
