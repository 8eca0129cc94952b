import { type Issue } from "./../../contract/issue.js";
import type { Fields } from "./../../contract/json.js";
import type { Unread } from "./../../contract/package.js";
import type { Field } from "../documents/field.js";
import type { SourceText } from "../documents/source.js";
import { type EntryKind } from "./containment.js";
/** What a reader sets aside, as it was written, for a build to give back to the same host. */
export interface Kept {
    /** Files and folders. */
    paths: string[];
    /** The JSON files that were read. */
    sources: string[];
    /** Members of the JSON file that a generation has at `path`. */
    documents: {
        part: "servers" | "hooks" | "rest";
        path: string;
        members: Fields;
    }[];
}
/** A package root being read. It never reads outside itself, and gathers what is wrong in `issues`. */
export declare class Folder {
    #private;
    /** Absolute, with links resolved. */
    readonly root: string;
    readonly issues: Issue[];
    /** A build reads it, and can mend what a strict host would skip, but not what no host can read. */
    isProject: boolean;
    private constructor();
    static open(dir: string): Folder;
    /** A second package root inside this one, which shares its issues. */
    at(path: string): Folder | undefined;
    /** Takes `manifest` for the file at `path`, as a host does for a plugin that only a marketplace describes. */
    assume(path: string, manifest: Field): void;
    /** Whether anything has this name, even a link to nothing. */
    has(path: string): boolean;
    kindOf(path: string): EntryKind;
    /** The names in a folder, sorted. One that is absent has none; anything else there is reported. */
    list(path: string): string[];
    /** A file's text. Anything that stops it being read is reported, absence included. */
    source(path: string): SourceText | undefined;
    /** The files at or under `root` whose names match. What lies beside a file named `leaf` is its own, and is passed over. */
    find(root: string, name: RegExp, leaf?: string, hiddenToo?: boolean): string[];
    /** A file that holds one object: TOML if it is named so, else JSON. */
    document(path: string): Field | undefined;
    /** The same, for a file that a host acts on: each key that the reader never asks for counts as unread. */
    manifest(path: string): Field | undefined;
    /** Notes a file or a manifest's value that the host may use, and that a Package has no place for. */
    leave(part: string | Field, what: string): undefined;
    /** The same for a file or folder that a build gives to that host alone. */
    keep(path: string, what: string): void;
    keepIn(path: string, part: Kept["documents"][number]["part"], members: Fields): void;
    /** All that has been set aside since the last call. It comes before `takeUnread`. */
    takeKept(): Kept;
    /** All that has been left since the last call. */
    takeUnread(): Unread[];
    /** Runs `read` once for each key, so that what several formats share is read and reported once. */
    once<Result>(key: string, read: () => Result): Result;
    /** The issues so far, each once even if several formats found it, in the order of their files and lines. */
    findings(): Issue[];
    error(path: string, code: string, message: string, fix: string): undefined;
    warn(path: string, code: string, message: string, fix: string): undefined;
    /** The plain form of `path`, which `field` gives, if that is in the package. */
    pathIn(field: Field, path?: string | undefined, ifMissing?: "error" | "warn"): string | undefined;
    /** The reverse of a path in an issue: from this root. */
    relative(label: string): string;
    /** A path from this root, as an issue gives it. */
    label(path: string): string;
}
