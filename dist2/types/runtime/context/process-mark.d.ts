/** Names this process, for others that have to tell whether it still runs. It starts with the pid. */
export declare function processMark(): string;
/** Of the process whose mark `name` starts with. Undefined when it is in another container, and cannot be seen. */
export declare function isMarkAlive(name: string): boolean | undefined;
