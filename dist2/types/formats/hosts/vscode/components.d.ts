import type { Component } from "./../../../contract/package.js";
import { type Rendering, type WriteInput } from "../../package/format.js";
/** VS Code expands nothing in these files. */
export declare function renderForVscode(component: Component, { manifest }: WriteInput): Rendering;
