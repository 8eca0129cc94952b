import { type ChildProcessWithoutNullStreams } from "node:child_process";
import type { Variables } from "./../contract/variables.js";
/** A throwaway bare repository that speaks to one remote. It checks nothing out, so no hook or filter runs. */
export declare class ScratchRepository {
    #private;
    readonly url: string;
    static with<T>(url: string, env: Variables, use: (git: ScratchRepository) => Promise<T>): Promise<T>;
    private constructor();
    /** Whether files come out as a commit's .gitattributes ask. The user's own git settings never count. */
    convertLineEndings(asAsked: boolean): void;
    run(args: string[], input?: Uint8Array): Promise<string>;
    /** `done` rejects with git's own words when it fails. */
    start(args: string[]): {
        child: ChildProcessWithoutNullStreams;
        done: Promise<void>;
    };
}
/** git's rules for the name of a branch or a tag, and no leading dash, which would read as a flag. */
export declare function isRefName(name: string): boolean;
/** An address is recorded and shown, so it may hold no password. */
export declare function checkGitUrl(url: string): void;
/** Whether git would take `url` for a path on this machine. */
export declare function isLocalPath(url: string): boolean;
