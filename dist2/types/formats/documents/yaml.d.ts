import { Field } from "./field.js";
import { type SourceText } from "./source.js";
/** Parses the text between two offsets. After a syntax error there is no value. */
export declare function parseYaml(source: SourceText, start?: number, end?: number): Field | undefined;
