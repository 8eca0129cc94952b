import type { Readable, Writable } from "node:stream";
import { fs } from "../node.js";
/** The one that still reaches the descriptors. */
export declare const realWriteSync: typeof fs.writeSync;
/**
 * Keeps stdout for the protocol. From now on, whatever other code writes to stdout or stderr, through the console, the
 * streams or the descriptors, goes to `log`, which must write with {@link writeStderr}. Returns a way to get the real
 * stream, which takes milliseconds to make.
 */
export declare function claimStdout(log: (text: string) => void): () => Writable;
export declare function isStdoutGuarded(): boolean;
/** Never throws or blocks: a host may close stderr, or never read it. */
export declare function writeStderr(text: string): void;
/** Keeps stdin for the protocol: other code finds it empty. Returns a way to get the real stream. */
export declare function claimStdin(): () => Readable;
