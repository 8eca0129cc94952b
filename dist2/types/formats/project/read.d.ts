import type { Issue } from "./../../contract/issue.js";
import { type Plugin } from "./plugin.js";
export interface Project extends Plugin {
    /** Whether it has a host's manifest, or stands for a plugin without one. */
    isPlugin: boolean;
    except: string[];
    issues: Issue[];
    /** Where a `/`-separated path goes in a generation. */
    destinationOf(path: string): string;
}
/** Whether a build can take the folder with no program in it. */
export declare function isPluginFolder(dir: string): boolean;
export declare function hasManifest(dir: string): boolean;
/** Whether a marketplace's entry stands for its manifest. */
export declare function isListedPlugin(dir: string): boolean;
/** Whether it has folders of tenon's that no manifest's host would read, so that it is only whole once built. */
export declare function needsBuilding(dir: string): boolean;
interface ProjectOptions {
    /** With one, the folder is a plugin only if a manifest says so. */
    hasProgram?: boolean;
    /** Folders that hold a server's own code, whatever they are called. */
    except?: string[];
}
export declare function readProject(dir: string, { hasProgram, except }?: ProjectOptions): Project;
export {};
