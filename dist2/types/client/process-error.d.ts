import { TenonError } from "./../contract/error.js";
import type { Launch } from "./../contract/package.js";
import type { Exit } from "./process.js";
export interface ProcessFault extends Exit {
    /** What it last wrote. */
    stderr: string;
    /** Said in place of how it exited, such as `did not answer within 15 s`. */
    overran?: string;
}
export interface Explanation {
    /** The subject of the sentence, such as `The build command`. */
    subject: string;
    fix: string;
    /** Replaces `fix` when the command was not found. */
    install?: string;
    redact?(text: string): string;
}
/** An error that says how a process ended, and shows its command and its last output. */
export declare function processError(code: string, launch: Launch, fault: ProcessFault, explanation: Explanation): TenonError;
