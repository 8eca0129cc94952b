/** A small shell that outlives a killed host for a moment, and ends the process groups that it left. */
export declare class Reaper {
    #private;
    /** Returns the way to say that the group has ended. */
    watch(pid: number): () => void;
    close(): void;
}
