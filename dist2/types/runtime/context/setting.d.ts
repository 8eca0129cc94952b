import type { Setting } from "./../../contract/description.js";
import { type SettingValue } from "./../../contract/setting-types.js";
/**
 * What a setting's text means on this machine, or undefined if it does not fit. A path starts at `base`, or at `~`,
 * and must exist, unless it is the author's own default.
 */
export declare function settingFrom(setting: Setting, text: string, base?: string): SettingValue | undefined;
