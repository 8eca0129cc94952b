import { type Form } from "./forms.js";
export interface Effect {
    /** A value that was allowed no longer is. */
    narrows: boolean;
    /** A value is allowed that was not. */
    widens: boolean;
}
export declare const NARROWS: Effect;
export declare const WIDENS: Effect;
export declare const BOTH: Effect;
export declare const NEITHER: Effect;
/** `text` follows the name of the field at `path`. */
export interface SchemaChange extends Effect {
    path: string;
    text: string;
}
export declare function finding(text: string, effect: Effect): SchemaChange;
export declare function shown(value: unknown): string;
export declare function limitFindings(old: Form, now: Form): SchemaChange[];
