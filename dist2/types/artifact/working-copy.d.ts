/**
 * Where one version of a program runs, so that it may write beside itself. What it writes is handed from one
 * version's copy to the next by hard links, so two versions that run at once have their own code and the same data.
 */
export declare class WorkingCopy {
    #private;
    constructor(dataDir: string, hash: string);
    static allIn(dataDir: string): WorkingCopy[];
    /** Gives the folder to run from: the files of `source`, and all that any version wrote. It is held until `handOver`. */
    enter(source: string): string;
    /** Gives what was written here to the versions that are running, and lets go unless this process still runs it. */
    handOver(stillRuns: boolean): void;
    /** Deletes the shipped files, and keeps what was written. */
    strip(): void;
    /** Takes out of its generation all that changed after `sinceMs`. Additions alone are what the program goes on with. */
    rescue(generation: string, sinceMs: number): void;
}
