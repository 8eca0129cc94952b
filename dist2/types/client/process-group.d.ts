/** Signals a process and its descendants. A group that has already gone is no error. */
export declare function signalGroup(pid: number, signal: "SIGTERM" | "SIGKILL"): void;
/** Makes sure that a group does not outlast this process. Returns the way to end it sooner, or with `leavesChildren` to let it go. */
export declare function ownGroup(pid: number, leavesChildren?: boolean): () => void;
