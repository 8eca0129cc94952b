import { type PackageReading } from "./../../../formats/package/read.js";
import type { EntrySettings, PluginSettings } from "../../core/plugin-settings.js";
/** A plugin that was found, or an entry that names one. Nothing of it has run. */
export interface Found {
    id: string;
    /** Its real path. Absent when an entry matches nothing. */
    root?: string;
    /** Set when it lies in a workspace, and so needs approval. */
    workspace?: string;
    entry: EntrySettings;
    /** Changes when its manifest does. */
    stamp?: string;
    /** Why it cannot be activated. */
    problem?: {
        code: string;
        message: string;
        fix: string;
    };
}
/** Finds plugins. It runs before every request, so a manifest is read again only when it has changed. */
export declare class Discovery {
    #private;
    /** The entries, and the plugins in the host's own directories. */
    global(settings: PluginSettings): Found[];
    /** A workspace's own plugins. One that shares an id with a global plugin gets none of that one's settings. */
    inWorkspace(workspace: string, settings: PluginSettings, global: Found[]): Found[];
}
/** A folder with `plugin.json` is read as Agent Plugins, whatever else it holds, unless it is a generation. */
export declare function readFound(root: string): PackageReading;
export declare function refuseProblem({ problem }: Found): void;
