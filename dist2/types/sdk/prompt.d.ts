import type { ContentBlock } from "./../contract/content.js";
import type { Presentation } from "./../contract/description.js";
import type { Message } from "./../runtime/context/types.js";
import type { Content } from "./../runtime/values/content.js";
import type { Awaitable, Context, HostMethod, Registered, Scoped } from "./context.js";
import type { Flat } from "./infer.js";
import type { Completer } from "./resource.js";
export interface PromptArgument<Required, Ctx> {
    title?: string;
    description?: string;
    required?: Required & boolean;
    complete?: Completer<Ctx>;
}
type Part = string | ContentBlock | Message;
export interface PromptOptions<Required, Ctx> extends Presentation {
    /** What the user fills in. Each value is a string. */
    arguments?: {
        [Name in keyof Required]: PromptArgument<Required[Name], Ctx>;
    };
    /** While this is false the prompt is not listed. Call `ctx.changed("prompts")` when it changes. */
    enabled?(ctx: Ctx): Awaitable<boolean>;
    /** Return the messages. A string or a block stands for a message from the user. */
    get(args: Flat<{
        -readonly [Name in keyof Required]: Required[Name] extends true ? string : string | undefined;
    }>, ctx: Ctx): Awaitable<Part | Part[] | Content>;
}
/** What `prompt()` returns. */
export interface Prompt<Permitted = never, Declared = Registered> extends Scoped<Permitted, Declared> {
    readonly "~prompt": true;
}
/**
 * Declares a message template that the user picks, often as a slash command.
 *
 * @example
 * review: prompt({
 *   description: "Review a file.",
 *   arguments: { file: { description: "Its path.", required: true } },
 *   get: ({ file }) => `Review ${file} for bugs.`,
 * })
 */
export declare function prompt<const Required = unknown, Permitted extends HostMethod = never, Declared = Registered>(options: PromptOptions<Required, Context<Permitted, Declared>>): Prompt<Permitted, Declared>;
export {};
