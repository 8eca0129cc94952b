import type { Fields } from "./../../contract/json.js";
import type { HookStep } from "./../../contract/status.js";
import type { Decision } from "../hooks/chain.js";
/** What each hook of one chain did to a call. `given` is the input as the first of them saw it. */
export declare function hookStepsOf({ happening: { point }, runs, answers, ending }: Decision, given?: Fields): HookStep[];
