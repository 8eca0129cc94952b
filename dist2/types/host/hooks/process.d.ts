import { type SpawnOptions } from "./../../client/process.js";
import type { Fields } from "./../../contract/json.js";
import type { Launch, ProcessHook } from "./../../contract/package.js";
import type { Peer } from "./../../runtime/rpc/peer.js";
import type { Supervised } from "../core/supervisor.js";
/** A long-lived process that speaks PicoClaw's hook protocol. */
export interface HookProcess extends Supervised {
    /** Throws if the process has stopped reading. */
    peer(): Peer;
}
interface StartOptions extends SpawnOptions {
    /** Its entry's, from config.toml. */
    config: Fields | undefined;
    timeoutMs: number;
    signal: AbortSignal;
}
export declare function startHookProcess(launch: Launch, hook: ProcessHook, options: StartOptions): Promise<HookProcess>;
export {};
