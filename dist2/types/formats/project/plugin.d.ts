import type { Identity, Setting } from "./../../contract/description.js";
import type { Component, HostHook, Server, Unread } from "./../../contract/package.js";
import type { Folder } from "../package/folder.js";
import type { Format, Overlay } from "../package/format.js";
export interface Plugin {
    /** One for each manifest, the most telling first. */
    identities: Partial<Identity>[];
    components: Component[];
    servers: Server[];
    settings: Record<string, Setting>;
    hooks: HostHook[];
    overlays: Record<string, Overlay>;
    /** The files that gave the identity, the servers and the hooks. */
    sources: {
        manifest?: string;
        servers?: string;
        hooks?: string;
    };
    /** What no host gets. */
    unread: Unread[];
}
export declare function pluginFormatsIn(folder: Folder): Format[];
/**
 * A host that has a manifest here keeps that manifest's servers and hooks as they are written. Every other host gets
 * those of the first manifest that has any.
 */
export declare function readPlugin(folder: Folder, held: Format[]): Plugin;
