import type { GenerationManifest } from "./../../contract/generation.js";
import { type Fields } from "./../../contract/json.js";
import type { Definition } from "../definition.js";
/** One hook, in the terms of the host that asked. */
export interface OneShot {
    name: string;
    /** Whose data folder and settings apply: the same value as the server's `--host`. */
    target: string;
    /** In place of the folder that the target's facts name. */
    dataDir?: string;
    timeoutMs: number;
    /** It must answer in time even at the cost of a slower start. */
    failClosed?: boolean;
    /** The most that the host reads of its log. */
    outputBytes?: number;
    /** False when the payload is not for this hook, whose code then does not even load. */
    hears?(payload: Fields): boolean;
    workspace(payload: Fields): string | undefined;
    run(definition: Definition, payload: Fields, ctx: unknown): unknown;
    /** What to print for the value that `run` gave. It may throw. */
    reply(returned: unknown, payload: Fields, warn: (message: string) => void): unknown;
    /** What to print after a failure. Without it the process prints nothing and exits with 1. */
    failed?(cause: string, payload: Fields, warn: (message: string) => void): unknown;
}
/** Reads the host's payload, runs the hook, prints one answer and ends the process, whatever the author's code does. */
export declare function runOneShot(root: string, { name, settings }: GenerationManifest, hook: OneShot): void;
