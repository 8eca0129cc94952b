/** Runs a host's own command, and puts back the comments that it drops from `file`, as Copilot CLI's do. */
export declare function keepingComments<Result>(file: string, command: () => Promise<Result>): Promise<Result>;
