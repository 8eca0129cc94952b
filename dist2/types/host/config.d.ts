import { type ResourcePolicy } from "./compozy/resources/policy.js";
import { type PluginSettings } from "./core/plugin-settings.js";
export interface Timings {
    startTimeoutMs: number;
    healthCheckIntervalMs: number;
    healthCheckTimeoutMs: number;
    restartBackoffMs: number;
    restartBackoffMaxMs: number;
    maxFailures: number;
    /** The wait after each step of a shutdown. */
    shutdownTimeoutMs: number;
    /** How long calls in flight may keep a replaced generation alive. */
    drainTimeoutMs: number;
    /** The deadline of a call to a memory backend, a model source or a watch source. */
    providerTimeoutMs: number;
    watchIntervalMs: number;
    idleTimeoutMs: number;
}
export interface Config {
    timings: Timings;
    plugins: PluginSettings;
    resources: ResourcePolicy;
}
/** Throws with every fault in config.toml. No file means the defaults. */
export declare function readConfig(home: string): Config;
/** A process that is open to a debugger is not probed, and gets all the time that it takes. */
export declare function timingsOf(release: {
    inspectPort?: number;
}, { timings }: Pick<Config, "timings">): Timings;
