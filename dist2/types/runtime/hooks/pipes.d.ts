import { type Fields } from "./../../contract/json.js";
/** The host's payload, and its text. A whole object is enough, since a host may leave the pipe open. */
export declare function readInput(): {
    text: string;
    payload: Fields;
};
/** Writes to stderr until `limit` bytes are near. Past a host's limit, the host would kill the hook and run the tool. */
export declare class BoundedLog {
    #private;
    constructor(limit?: number);
    readonly write: (text: string) => void;
    /** Once, makes room for why the hook failed, or for what became of its answer. */
    conclude(): void;
}
/** A host that has stopped listening is not an error. */
export declare function writeAll(descriptor: 1 | 2, text: string): void;
