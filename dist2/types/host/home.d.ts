export { homeDir, homePath, type InstancePaths, instancePaths, sharedPaths } from "./../runtime/home.js";
export declare function makePrivateDir(path: string): string;
/** Hex digits that stand for `parts` in a file name or an id. */
export declare function shortDigest(length: number, ...parts: string[]): string;
