import type { Component } from "./../../../contract/package.js";
import { type Rendering } from "../../package/format.js";
export declare function renderForCursor(component: Component): Rendering;
export declare function adoptFromCursor(component: Component): Component;
