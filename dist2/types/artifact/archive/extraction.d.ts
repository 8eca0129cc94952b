export interface ArchiveEntry {
    name: string;
    kind: "file" | "folder" | "link" | "other";
    mode: number;
    size: number;
    /** Where a link leads, from the folder that holds it. */
    target?: string;
}
/**
 * Writes an archive's entries, one after another, into an empty folder. It makes no link, so none can be followed: at
 * the end each becomes a copy of what it leads to, which every system can hold.
 */
export declare class Extraction {
    #private;
    readonly archive: string;
    static into<T>(archive: string, dir: string, read: (extraction: Extraction) => Promise<T>): Promise<T>;
    private constructor();
    get linkTargets(): string[];
    begin({ name, kind, mode, size, target }: ArchiveEntry): void;
    write(chunk: Uint8Array): void;
}
