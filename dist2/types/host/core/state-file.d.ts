import { TenonError } from "./../../contract/error.js";
/** A JSON object that the host owns: private to the user, versioned, and replaced whole or not at all. */
export declare class StateFile<State extends object> {
    #private;
    readonly path: string;
    constructor(path: string, format: number, empty: State);
    /** A file that cannot be understood is an error, so that the next write does not erase it. */
    read(): State;
    write(state: State): void;
    update(change: (state: State) => void): State;
    damaged(reason: string): TenonError;
}
/** For a reader that must go on, such as a guard's. The commands that write the file report the damage. */
export declare function unlessDamaged<State extends object>(file: StateFile<State>): State | undefined;
