import type { Setting } from "./description.js";
export type SettingValue = string | number | boolean;
/** Undefined when the text does not fit the setting. A path stays text: only its machine can judge it. */
export declare function typedValue({ type, choices }: Setting, text: string): SettingValue | undefined;
/** Completes "It must be …". Undefined when any text will do. */
export declare function expectedValue({ type, choices }: Setting): string | undefined;
export declare function badValueText(name: string, setting: Setting, text: string): string;
