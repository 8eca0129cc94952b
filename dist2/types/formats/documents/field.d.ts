import type { Key, SourceFinding, SourceText, ValueSpan } from "./source.js";
type Severity = SourceFinding["severity"];
/**
 * One value of a parsed file. Reading it as the wrong type reports an issue at its position and gives
 * nothing, so a reader goes on and finds every fault in one pass. An absent value gives nothing, silently.
 */
export declare class Field {
    #private;
    readonly source: SourceText;
    readonly value: unknown;
    readonly path: readonly Key[];
    constructor(source: SourceText, value: unknown, place?: ValueSpan, path?: readonly Key[]);
    get present(): boolean;
    /** Such as `resources.hooks[0].event`. */
    get name(): string;
    /** The value as it was spelled. */
    get text(): string;
    /** What was typed from its key to the end of that line. */
    get line(): string;
    /** What was typed after the value, on its last line. */
    get trailer(): string;
    get(key: Key): Field;
    /** Counts all of its members as asked for. */
    takeWhole(): this;
    /** The members, at any depth, that no reader has asked for. */
    unasked(): Field[];
    /** Reports the value if it is absent. `example` is how one would be written. */
    required(example?: string): this;
    string(): string | undefined;
    /** A string that is there and is not blank. */
    filled(example?: string): string | undefined;
    /** A version by SemVer, which may start with `v`. */
    version(example: string): string | undefined;
    boolean(): boolean | undefined;
    integer(): number | undefined;
    oneOf<const Choice extends string>(choices: readonly Choice[]): Choice | undefined;
    /** This field, if it is an object. */
    object(): this | undefined;
    items(): Field[];
    /** The items of a list, or else the one value. */
    oneOrMany(): Field[];
    entries(): [string, Field][];
    /** What `read` makes of each item of a list. An item that gives nothing is left out. */
    readItems<Item>(read: (item: Field) => Item | undefined): Item[];
    strings(): string[];
    /** `check` is shown each member that is a string. */
    stringMap(check?: (member: Field, key: string, value: string) => void): Record<string, string> | undefined;
    /** Reports each key of an object that is not among `known`. `effect` ends the sentence. */
    allowOnly(known: readonly string[], severity?: Severity, effect?: string): this;
    /** What `read` returns, unless it reported an error in this file. */
    ifSound<Result>(read: (field: this) => Result): Result | undefined;
    error(code: string, message: string, fix: string): undefined;
    warn(code: string, message: string, fix: string): undefined;
    /** Points at the key instead of the value. */
    reportKey(finding: SourceFinding): undefined;
}
export {};
