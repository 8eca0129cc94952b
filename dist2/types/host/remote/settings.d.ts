import type { Setting } from "./../../contract/description.js";
import type { ListedSetting } from "./../../contract/status.js";
/** The settings of an extension that the daemon does not have, as `tenon call` would give them to it. */
export declare function directSettings(name: string, settings: Record<string, Setting>): ListedSetting[];
/** Throws unless the text fits the setting. A path is stored whole, since the extension runs in another folder. */
export declare function valueToStore(name: string, setting: Setting | undefined, text: string): string;
