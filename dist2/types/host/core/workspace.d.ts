/** A workspace's id is its real path. */
export declare function workspaceAt(dir: string): string;
/** The nearest folder upward that has a link or is a repository's root, else `dir` itself. */
export declare function workspaceAround(dir: string, hasLink: (workspace: string) => boolean): string;
