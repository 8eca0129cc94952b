/** Copies a package that someone works in. A link inside it becomes a copy of its target; any other is refused. */
export declare function copyFolder(root: string, to: string): void;
