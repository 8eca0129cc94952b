import { type Fields } from "./../../../contract/json.js";
import type { AskHook } from "../../hooks/dialect.js";
/** PicoClaw's hook methods in terms of the portable hooks. A replacement is always the whole params object. */
export declare function picoclawMethods(name: string, ask: AskHook): Record<string, (params: Fields) => unknown>;
