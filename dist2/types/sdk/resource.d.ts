import type { Presentation } from "./../contract/description.js";
import type { Awaitable, Context, HostMethod, Registered, Scoped } from "./context.js";
import type { Flat } from "./infer.js";
/** The values to offer while a user types: a fixed list, or a function of the text so far and the other arguments. */
export type Completer<Ctx> = readonly string[] | ((typed: string, ctx: Ctx, others: Record<string, string | undefined>) => Awaitable<string[]>);
type Names<List> = List extends `${infer First},${infer Rest}` ? First | Names<Rest> : List & string;
type Variables<Uri> = Uri extends `${string}{${infer Expression}}${infer Rest}` ? (Expression extends `?${infer List}` ? {
    [Name in Names<List>]?: string;
} : {
    [Name in Expression extends `+${infer Bare}` ? Bare : Expression]: string;
}) & Variables<Rest> : unknown;
export interface ResourceOptions<Uri extends string, Ctx> extends Presentation {
    /** An address, or a template of them: `{id}` is one path segment, `{+path}` several, and a last `{?a,b}` the query. */
    uri: Uri;
    mimeType?: string;
    /** Return a string, bytes or JSON; or undefined if there is no such resource. */
    read(variables: Flat<Variables<Uri>>, ctx: Ctx): unknown;
    /** For a template: the resources that exist now. Call `ctx.changed("resources")` when that changes. */
    list?(ctx: Ctx): Awaitable<({
        uri: string;
        name?: string;
        mimeType?: string;
    } & Presentation)[]>;
    /** For a template: suggestions for its variables. */
    complete?: {
        [Name in keyof Variables<Uri>]?: Completer<Ctx>;
    };
}
/** What `resource()` returns. */
export interface Resource<Permitted = never, Declared = Registered> extends Scoped<Permitted, Declared> {
    readonly "~resource": true;
}
/**
 * Declares something that a client can read, at one address or at a template of them.
 *
 * @example
 * note: resource({
 *   uri: "notes://note/{id}",
 *   description: "One note.",
 *   read: ({ id }, ctx) => ctx.store.get(`note:${id}`),
 * })
 */
export declare function resource<Uri extends string, Permitted extends HostMethod = never, Declared = Registered>(options: ResourceOptions<Uri, Context<Permitted, Declared>>): Resource<Permitted, Declared>;
export {};
