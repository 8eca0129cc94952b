import type { Definition } from "../definition.js";
import type { MaybePromise } from "../maybe-promise.js";
/**
 * Runs the author's bundle in the generation at `root`. A CommonJS one loads at once.
 * `onChildProcesses` is called first if the bundle may start any.
 */
export declare function loadDefinition(root: string, onChildProcesses?: () => void): MaybePromise<Definition>;
