/** How long a living process may hold a lock. */
export declare const LEASE_MS = 60000;
interface FileLock {
    /** Replaces the file on disk, or with no content deletes it. False when the lock had been broken: nothing changed. */
    commit(content: string | undefined): Promise<boolean>;
    release(): void;
}
export declare function lockFile(file: string): Promise<FileLock>;
export {};
