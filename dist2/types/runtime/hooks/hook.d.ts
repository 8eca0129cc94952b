import type { HookDescription } from "./../../contract/description.js";
import { type HookName, type HookOutcome } from "./../../contract/hooks.js";
export interface DeclaredHook extends HookDescription {
    run(event: unknown, ctx: unknown): unknown;
}
/** One hook of a definition's `hooks`, whether it was written as a function or with options. */
export declare function declaredHook(hooks: unknown, name: HookName): DeclaredHook | undefined;
export declare function describeHooks(hooks: unknown): HookDescription[];
/** Runs a hook on each of the events of one payload that it is for, until it denies. */
export declare function runHook(hook: DeclaredHook, events: object[], ctx: unknown): Promise<HookOutcome>;
export declare function failureText(extension: string, name: string, cause: string): string;
/** After a throw or a timeout the action goes ahead, unless the hook fails closed. */
export declare function failedOutcome(extension: string, { name, failClosed }: Omit<HookDescription, "timeoutMs">, cause: string): HookOutcome;
export declare function lateness(timeoutMs: number): string;
