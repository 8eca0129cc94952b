import { type Setting } from "./../../contract/description.js";
import type { Field } from "../documents/field.js";
/** For a form that cannot enforce the setting's type: the description, and then what to type. */
export declare function describedWithType(name: string, setting: Setting): string;
/** A setting in MCPB's `user_config`, which has every type but no choices. */
export declare function mcpbOption(name: string, setting: Setting): object;
/** A setting in Claude Code's `userConfig`: as in MCPB, but with a picker for the choices that it accepts in one. */
export declare function userConfigOption(name: string, setting: Setting): object;
/** A setting as JSON Schema, which has no type for a path. */
export declare function settingSchema(title: string, setting: Setting): object;
/** The type and the default that a manifest gives a setting. Any type that is not one of ours is text. */
export declare function readTyped(option: Field, choicesKey: string): Pick<Setting, "type" | "choices" | "default">;
