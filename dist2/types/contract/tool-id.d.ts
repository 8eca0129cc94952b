export declare const TOOL_ID_LENGTH = 64;
/** Lower-cases a name and turns each run of other characters than `[a-z0-9]` into one `_`. */
export declare function idSegment(name: string): string;
/** `ext__<extension>__<tool>`, whether or not it is a legal id: see {@link toolIdProblem}. */
export declare function toolId(extension: string, tool: string): string;
/** Why `id` cannot name a tool of `extension`, or undefined when it can. */
export declare function toolIdProblem(id: string, extension: string): string | undefined;
