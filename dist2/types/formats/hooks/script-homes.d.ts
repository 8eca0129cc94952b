import type { Command, Launch, LaunchContext, Package } from "./../../contract/package.js";
import type { HookHost } from "./event.js";
/** The hosts whose plugins have command hooks. The programs in lib/ need them without the registry. */
export declare const SCRIPT_HOMES: HookHost[];
/** Starts a generation's script hook with what its own host would have given it. */
export declare function launchScript(command: Command, home: HookHost | undefined, pkg: Pick<Package, "root" | "settings">, { env, dataDir, workspace, settings }: LaunchContext): Launch;
