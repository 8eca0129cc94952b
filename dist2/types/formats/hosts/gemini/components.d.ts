import { type Component } from "./../../../contract/package.js";
import type { Folder } from "../../package/folder.js";
import type { Rendering, WriteInput } from "../../package/format.js";
export declare function renderForGemini(component: Component, { manifest }: WriteInput): Rendering;
export declare function geminiContext({ manifest, components }: WriteInput): string | undefined;
export declare function adoptFromGemini(component: Component, folder: Folder): Component;
