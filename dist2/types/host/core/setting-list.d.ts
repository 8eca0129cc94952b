import type { Setting } from "./../../contract/description.js";
import type { ListedSetting } from "./../../contract/status.js";
import { type SettingSources } from "./../../contract/variables.js";
/** Each setting, with the value that it would get from `sources` and where that comes from. */
export declare function listSettings(settings: Record<string, Setting>, sources: SettingSources): ListedSetting[];
