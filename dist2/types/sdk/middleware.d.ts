import type { Fields } from "./../contract/json.js";
import type { Context, HostMethod, Registered } from "./context.js";
interface ToolCall {
    /** The tool's key in `tools`. */
    readonly tool: string;
    /** As the tool's `run` gets it: checked, with its defaults filled in. */
    readonly input: Readonly<Fields>;
}
/**
 * Code around every tool. `next` runs the rest of the list and then the tool, and gives what they return. What a
 * middleware returns is the result, so it may also answer in the tool's place, call `next` again, or throw.
 *
 * @example
 * const timed: Middleware = async ({ tool }, ctx, next) => {
 *   const start = Date.now();
 *   try {
 *     return await next();
 *   } finally {
 *     ctx.log(`${tool} took ${Date.now() - start} ms`);
 *   }
 * };
 */
export type Middleware<Permitted extends HostMethod = never, Declared = Registered> = (call: ToolCall, ctx: Context<Permitted, Declared>, next: () => Promise<unknown>) => unknown;
export {};
