import { type Component } from "./../../../contract/package.js";
import type { Rendering, WriteInput } from "../../package/format.js";
export declare function renderForAntigravity(component: Component, input: WriteInput): Rendering;
/** The rules, and the lists that lead it to the folders that are its own. */
export declare function antigravityFiles(input: WriteInput): Record<string, string>;
