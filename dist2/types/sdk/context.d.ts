import type { HostMethod } from "./../contract/compozy/host-api.js";
import type { SettingValue } from "./../contract/setting-types.js";
import type { HostClient } from "./../runtime/compozy/host-client.js";
import type { AskOptions, BaseContext, Conversation, Elicited } from "./../runtime/context/types.js";
import type { SettingDefinition } from "./../runtime/definition.js";
import type { Schema } from "./../runtime/values/schema.js";
import type { Flat, OutputOf } from "./infer.js";
export type { CompozyKeys } from "./../runtime/compozy/definition.js";
export type { HostMethod };
export type Settings = Record<string, SettingDefinition>;
/**
 * Tells the compiler the extension's settings in every file, for what is declared outside `defineExtension`.
 *
 * @example
 * export const settings = { PAGE_SIZE: { type: "number", default: 20 } } as const;
 *
 * declare module "tenon" {
 *   interface Register {
 *     settings: typeof settings;
 *   }
 * }
 */
export interface Register {
}
export type Registered = Register extends {
    settings: infer Declared;
} ? Declared : Settings;
export type ValueOf<Setting> = Setting extends {
    choices: readonly (infer Choice)[];
} ? Choice : Setting extends {
    type: "number";
} ? number : Setting extends {
    type: "boolean";
} ? boolean : string;
/** A setting that is required or has a default always has a value. */
export type SettingValuesOf<Declared> = Flat<{
    readonly [Name in keyof Declared]: Declared[Name] extends {
        required: true;
    } | {
        default: SettingValue;
    } ? ValueOf<Declared[Name]> : ValueOf<Declared[Name]> | undefined;
}>;
/** The second argument of a hook. */
export type HookContext<Declared = Registered> = BaseContext<SettingValuesOf<Declared>>;
/**
 * The second argument of every handler, the same on every host. Inside `defineExtension` it knows the extension's own
 * permissions and settings. For a tool or a function that is written elsewhere, name the permissions it needs.
 *
 * @example
 * async function countSessions(ctx: Context<"sessions/list">) {
 *   return (await ctx.host.call("sessions/list")).length;
 * }
 */
export interface Context<Permitted extends HostMethod = never, Declared = Registered> extends BaseContext<SettingValuesOf<Declared>>, Conversation {
    /**
     * The Host API of Compozy and of tenon's host, limited to the extension's `permissions`.
     *
     * @example
     * const sessions = await ctx.host.call("sessions/list");
     */
    readonly host: HostClient<Permitted>;
    /**
     * Has the user fill in a flat form, or visit an address. Never ask for a secret in a form: declare a setting. The
     * handler may run again, as with `ask`.
     *
     * @example
     * const reply = await ctx.elicit({ message: "Who is it for?", requestedSchema: z.object({ name: z.string() }) });
     * if (reply.action === "accept") return `Hello, ${reply.content.name}`;
     */
    readonly elicit: {
        <const Form extends Schema>(request: {
            message: string;
            requestedSchema: Form;
        }, options?: AskOptions): Promise<Elicited<OutputOf<Form>>>;
        (request: {
            message: string;
            url: string;
        }, options?: AskOptions): Promise<Elicited<unknown>>;
    };
}
/**
 * Lets `tool()` and its kin learn the permissions and settings of the `defineExtension` around them. TypeScript checks a
 * nested call after the rest of the definition only if that call's result looks callable. Nothing calls it.
 */
export interface Scoped<Permitted, Declared> {
    (this: never): never;
    readonly "~permissions"?: Permitted[];
    /** A method's parameter, so that a tool written elsewhere fits any settings. */
    readonly "~settings"?: {
        accept(settings: Declared): void;
    };
}
export type Awaitable<Value> = Value | PromiseLike<Value>;
