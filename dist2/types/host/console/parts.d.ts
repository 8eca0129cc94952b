import type { ToolResult } from "./../../contract/content.js";
import { type Fields } from "./../../contract/json.js";
import type { HostAnswer, ListedPart } from "./../../contract/status.js";
import type { CallingClient } from "../catalog/dispatch.js";
import type { Instance } from "../core/instance.js";
import type { Host } from "../host.js";
type Outcome = ToolResult & {
    answers?: HostAnswer[];
};
interface Part extends ListedPart {
    attempt(input: Fields, caller: CallingClient): Outcome | Promise<Outcome>;
}
export declare function triablePartsOf(instance: Instance, host: Host): Promise<Part[]>;
/** What a part throws is its outcome, as a tool's error is. */
export declare function outcomeOf(part: Part, input: Fields, caller: CallingClient): Promise<Outcome>;
export {};
