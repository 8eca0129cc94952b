import type { Holding } from "./record.js";
/** Undefined where there is no folder. Python writes its cache beside the code that an agent runs in place. */
export declare function hashOfCopy(dir: string): string | undefined;
/** Changes to the folder that an agent loads. Each is a pair of renames, and all can be undone until `close`. */
export declare class CopyChange {
    #private;
    constructor(dir: string);
    /** With no `fill`, the folder goes. */
    replace(fill?: (folder: string) => void): void;
    undo(): void;
    close(): void;
}
/** Saves a copy that someone or its own server wrote into, before it is replaced. Returns what to tell the user. */
export declare function rescue(dir: string, host: string, { plugin, files, unfinished }: Holding): string[];
