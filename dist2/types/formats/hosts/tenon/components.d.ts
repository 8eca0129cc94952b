import { type Component } from "./../../../contract/package.js";
import type { Folder } from "../../package/folder.js";
export declare function ownCopies(components: Component[]): Record<string, string>;
export declare function readOwnCopies(folder: Folder): Component[];
