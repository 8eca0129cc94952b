import { type Description, type ListName, type Setting } from "./../../contract/description.js";
import type { Catalogue, ServerGreeting } from "./service.js";
export declare const PREPARED_FILE = "lib/prepared.json";
/** All that a program needs to answer the handshake and the lists before the author's code has loaded. */
export interface Prepared {
    greeting: ServerGreeting;
    settings: Record<string, Setting>;
    /** The file of each view, by its address. Absent when there is none. */
    views?: Record<string, string>;
    changingLists: ListName[];
    /** Each is the JSON text of an array, ready to send. */
    lists: Record<Catalogue, string>;
    /** Present when the revisions before 2026-07-28 need another list of tools. */
    legacyTools?: string;
    /** By tool. Absent when no tool has any. */
    scopes?: Record<string, readonly string[]>;
    tasks?: Record<string, true | "required">;
}
/** The files that a build writes beside the program. */
export declare function preparedFiles(description: Description): Record<string, string>;
export declare function prepare(description: Description): Prepared;
