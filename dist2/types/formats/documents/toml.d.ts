import type { Fields } from "./../../contract/json.js";
import { type AST } from "toml-eslint-parser";
import { Field } from "./field.js";
import { type SourceText } from "./source.js";
/** TOML 1.0. A date is read as its text. After a syntax error there is no value. */
export declare function parseToml(source: SourceText): Field | undefined;
export declare function keysOf(pair: AST.TOMLKeyValue): string[];
/** Leaves out what is undefined. smol-toml writes, and @iarna/toml, which knows only TOML 1.0, checks that it parses. */
export declare function encodeToml(document: Fields): string;
