import { type Component } from "./../../../contract/package.js";
import { type Rendering, type WriteInput } from "../../package/format.js";
import type { OpencodePlugin } from "./module.js";
/** The entries themselves go into package.json. */
export declare function renderForOpencode(component: Component, input: WriteInput): Rendering;
export declare function opencodeComponents(input: WriteInput): {
    members: OpencodePlugin;
    files: Record<string, string>;
};
