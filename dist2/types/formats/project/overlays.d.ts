import type { Component } from "./../../contract/package.js";
import type { Folder } from "../package/folder.js";
import type { Overlay } from "../package/format.js";
export declare const HOSTS_FOLDER = "hosts";
export declare function overlayOf(overlays: Record<string, Overlay>, target: string): Overlay;
/** Adds the files to `overlays`, and gives the components among them, which only their host's writer can place. */
export declare function readOverlays(folder: Folder, overlays: Record<string, Overlay>): Component[];
