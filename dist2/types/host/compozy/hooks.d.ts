import type { EventHookDescription } from "./../../contract/description.js";
import { type Fields } from "./../../contract/json.js";
import type { PatchHook } from "./../../contract/package.js";
import type { Codec } from "../hooks/chain.js";
/** A hook on one of Compozy's events: a payload in and a patch out. */
export declare function eventCodec(hook: PatchHook): Codec;
export declare function matches({ matcher }: EventHookDescription, payload: Fields): boolean;
/** Go's path patterns: `*` and `?` stop at `/`, except that a lone `*` fits anything. A malformed one fits nothing. */
export declare function fitsGlob(pattern: string, value: string): boolean;
