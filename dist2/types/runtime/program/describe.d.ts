/**
 * Prints Compozy's describe payload, or with `--full` the whole Description. A build lends an inspector, and the
 * author's code is then loaded and described. A finished generation repeats what it said then, and runs none of it.
 */
export declare function main(root: string, args: string[]): Promise<void>;
