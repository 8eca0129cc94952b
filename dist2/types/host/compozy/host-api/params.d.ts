import { type Fields } from "./../../../contract/json.js";
/** Reads the members of a request. Null counts as absent, as it does for Go, and a wrong type is -32602. */
export declare class Params {
    #private;
    readonly fields: Fields;
    /** `path` names a nested object in errors. */
    constructor(value: unknown, path?: string);
    /** Refuses any other member. */
    only(...keys: string[]): this;
    text(key: string): string | undefined;
    requiredText(key: string): string;
    texts(key: string): string[] | undefined;
    oneOf<const Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined;
    flag(key: string): boolean | undefined;
    count(key: string): number | undefined;
    amount(key: string): number | undefined;
    time(key: string): string | undefined;
    object(key: string): Params | undefined;
    objects(key: string): Params[];
    refuse(key: string, complaint: string): Error;
}
