import type { Setting } from "./../../contract/description.js";
import type { Command, Launch } from "./../../contract/package.js";
/** The user's project folder. */
export declare const WORKSPACE = "${TENON_WORKSPACE}";
interface Place {
    root: string;
    dataDir: string;
    workspace?: string;
    declared: Record<string, Setting>;
    /** The values of those that have one. */
    settings: Record<string, string>;
    /** What the server inherits. */
    env: Record<string, string>;
}
export declare function pluginServerLaunch(server: Command, place: Place): Launch;
export {};
