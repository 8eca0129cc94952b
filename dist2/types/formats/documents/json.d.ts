import { type Fields } from "./../../contract/json.js";
import { Field } from "./field.js";
import { type SourceText } from "./source.js";
/** Comments and trailing commas are read, with a warning. After a syntax error there is no value. */
export declare function parseJson(source: SourceText): Field | undefined;
export declare function encodeJson(value: unknown): string;
/** Objects are merged at every depth and lists are joined, but for a command's words. Otherwise `over` wins. */
export declare function mergeJson(base: Fields, over: Fields): Fields;
