import { type GenerationManifest } from "./../../contract/generation.js";
import { ChangeFeed } from "../context/channel.js";
import { Environment } from "../context/environment.js";
import { LoadedExtension, type Parts } from "../extension/extension.js";
import { type MaybePromise } from "../maybe-promise.js";
import { type Prepared } from "../mcp/prepared.js";
import type * as TasksPart from "../program/tasks.js";
/** The program in a generation's folder. The author's code runs only when `load` is first called. */
export declare class RunningProgram {
    #private;
    readonly root: string;
    readonly prepared: Prepared;
    readonly environment: Environment;
    readonly changes: ChangeFeed;
    readonly parts: Parts;
    /** `host` is the value of `--host`. */
    constructor(root: string, host?: string, env?: Record<string, string | undefined>);
    manifest(): GenerationManifest;
    /** If the author's code threw while it loaded, every call fails with that. */
    load(): MaybePromise<LoadedExtension>;
    openTasks(): TasksPart.ProgramTasks;
    /** One of the parts in lib/ that only some programs need. */
    part<Exports>(name: string): Exports;
}
