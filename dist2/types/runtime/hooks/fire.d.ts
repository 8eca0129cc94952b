import { type HookEvents, type HookName, type HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
import type { Definition } from "../definition.js";
/** What a host would be told. `error` is there when the hook threw or timed out. */
export type FiredHook = HookOutcome & {
    error?: string;
};
type Context = (deadline: AbortSignal) => unknown;
/** A host's payload as portable events, and the part of an outcome that that host can act on. */
export type ReadPayload = (host: string, name: HookName, payload: Fields, extension: {
    name: string;
    tools: {
        name: string;
    }[];
}, warn: (message: string) => void) => {
    events: object[];
    taken(outcome: HookOutcome): HookOutcome;
};
/** What a test leaves out of an event is filled in as a host would. */
export declare function filledEvent<Name extends HookName>(definition: Definition, name: Name, given: Partial<HookEvents[Name]>): object;
/** Runs a hook in this process, for a test. */
export declare function fireHook(definition: Definition, name: HookName, events: object[], context: Context): Promise<FiredHook>;
export {};
