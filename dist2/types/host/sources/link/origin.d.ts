import type { Package } from "./../../../contract/package.js";
/** The project folder's real path, which must lie inside the workspace. */
export declare function resolveOrigin(workspace: string, origin: string): string;
/** Reads a project's generation, provided that it is in its place and still has its hash. */
export declare function loadGeneration(workspace: string, origin: string, hash: string): Package;
