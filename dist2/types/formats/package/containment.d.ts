/** The real path of `path`, taken from `root`, or undefined if it leaves `root`. Neither has to exist yet. */
export declare function resolveInside(root: string, path: string): string | undefined;
/** By the paths as they are written: links are not followed. A folder is inside itself. */
export declare function isInside(parent: string, path: string): boolean;
/** What a path leads to once links are followed. */
export type EntryKind = "file" | "folder" | "missing" | "outside" | "other";
export type PathEntry = {
    kind: "outside";
    real?: undefined;
} | {
    kind: Exclude<EntryKind, "outside">;
    real: string;
};
/** Looks up paths under a real `root`. Ten formats ask about the same ones, so each costs one system call in all. */
export declare function entriesUnder(root: string): (path: string) => PathEntry;
