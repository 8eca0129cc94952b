import type { MemoryForgetParams, MemoryRecallEntry, MemoryRecallParams, MemoryStoreParams } from "./../../../contract/generated/compozy.js";
/** The memory of a host that has no backend: one file, searched by whole words. */
export declare class MemoryFile {
    #private;
    constructor(home: string);
    store(entry: MemoryStoreParams): void;
    forget(request: MemoryForgetParams): void;
    /** The score is the share of the query's words that an entry holds. Among equals the newest is first. */
    recall({ query, scope, workspace }: MemoryRecallParams): MemoryRecallEntry[];
}
