import type { Identity } from "./../contract/description.js";
import type { HookEvents, HookName, HookOutcomes, ToolKind } from "./../contract/hooks.js";
import type { ServerDefinition } from "./../runtime/definition.js";
import type { CompozyKeys, Context, HookContext, HostMethod, Scoped, Settings } from "./context.js";
import type { Middleware } from "./middleware.js";
import type { Prompt } from "./prompt.js";
import type { Resource } from "./resource.js";
import type { Tool } from "./tool.js";
export type DefinedTools = Record<string, Pick<Tool, "~tool">>;
/** Everything that an extension offers and needs. Every manifest is made from it. */
export interface ExtensionDefinition<Permitted extends HostMethod = HostMethod, Declared = Settings, Own = DefinedTools> extends Identity, CompozyKeys<Context<NoInfer<Permitted>, NoInfer<Declared>>, HookContext<NoInfer<Declared>>> {
    /** Tells the model how the tools work together, on the hosts that pass it on. */
    instructions?: string;
    /**
     * The Host API methods that `ctx.host.call` may use. The user sees them before approving.
     *
     * @example
     * permissions: ["sessions/list"]
     */
    permissions?: readonly Permitted[];
    /**
     * Values that the user supplies, by environment variable name. They arrive in `ctx.settings`.
     *
     * @example
     * settings: {
     *   NOTES_TOKEN: { description: "API token.", secret: true, required: true },
     *   PAGE_SIZE: { description: "Notes on a page.", type: "number", default: 20 },
     * }
     */
    settings?: Declared & Settings;
    /**
     * Runs around every tool, the first outermost.
     *
     * @example
     * middleware: [(call, ctx, next) => next().catch(() => next())]
     */
    middleware?: readonly Middleware<NoInfer<Permitted>, NoInfer<Declared>>[];
    /** What the model can call, by name. Make each with `tool()`. */
    tools?: Own & Record<string, Scoped<NoInfer<Permitted>, NoInfer<Declared>>>;
    /** What a client can read, by name. Make each with `resource()`. */
    resources?: Record<string, Resource<NoInfer<Permitted>, NoInfer<Declared>>>;
    /** Message templates that the user can pick, by name. Make each with `prompt()`. */
    prompts?: Record<string, Prompt<NoInfer<Permitted>, NoInfer<Declared>>>;
    /**
     * Code that every host runs around the agent's own steps.
     *
     * @example
     * hooks: { beforeTool: ({ shell }) => (shell?.command.includes("--force") ? { deny: "No force." } : undefined) }
     */
    hooks?: Hooks<HookContext<NoInfer<Declared>>>;
    /**
     * Other MCP servers for hosts to start or connect to, by name.
     *
     * @example
     * servers: { docs: { url: "https://example.com/mcp" } }
     */
    servers?: Record<string, ServerDefinition>;
    /**
     * Runs once in each serving process, and never in a build or a hook: the place to start watching something. Calls do
     * not wait for it, a throw is logged, and `ctx.signal` fires when the process is about to end.
     *
     * @example
     * onStart: (ctx) => watch(ctx.dataDir, { signal: ctx.signal }, () => ctx.changed("resources"))
     */
    onStart?(ctx: Context<NoInfer<Permitted>, NoInfer<Declared>>): unknown;
}
/** What `defineExtension` returns. `tenon/testing` reads the types of its tools and settings. */
export interface Extension<Own = DefinedTools, Declared = Settings> {
    readonly name: string;
    readonly version: string;
    readonly "~types"?: {
        tools: Own;
        settings: Declared;
    };
}
/**
 * Declares an extension. Make it the default export of `src/index.ts`. It starts nothing: `tenon build` writes the
 * program that serves it.
 *
 * @example
 * export default defineExtension({
 *   name: "hello",
 *   version: "0.1.0",
 *   description: "Greets people.",
 *   tools: {
 *     greet: tool({
 *       description: "Greet someone.",
 *       input: z.object({ name: z.string() }),
 *       run: ({ name }) => `Hello, ${name}!`,
 *     }),
 *   },
 * });
 */
export declare function defineExtension<const Permitted extends HostMethod = never, const Declared = Record<never, never>, Own extends DefinedTools = Record<never, never>>(definition: ExtensionDefinition<Permitted, Declared, Own>): Extension<Own, Declared>;
/** Outside a build a definition keeps the stack of its making, by which `tenon/testing` finds its project. */
export declare const DEFINED_AT: symbol;
type Steering<Name extends HookName> = HookOutcomes[Name] | undefined | void;
type HookReturn<Name extends HookName> = keyof HookOutcomes[Name] extends never ? unknown : Steering<Name>;
/** Returning nothing lets the action go ahead unchanged. */
export type HookHandler<Name extends HookName, Context> = (event: HookEvents[Name], ctx: Context) => HookReturn<Name> | Promise<HookReturn<Name>>;
export interface HookOptions<Name extends HookName, Context> {
    run: HookHandler<Name, Context>;
    /** The kinds of tool that it is for, so that it costs nothing on other calls. Without it, it sees every call. */
    on?: Name extends "beforeTool" | "afterTool" ? readonly ToolKind[] : never;
    /** 4000 unless given, and 2500 for `sessionEnd`. */
    timeoutMs?: number;
    /** Refuse the call or the prompt when the hook throws or times out. By default it goes ahead. */
    failClosed?: Name extends "beforeTool" | "promptSubmit" ? boolean : never;
}
/**
 * Hooks that every host runs.
 *
 * @example
 * hooks: {
 *   beforeTool: ({ shell }) => (shell?.command.includes("--force") ? { deny: "No force pushes." } : undefined),
 *   sessionStart: { timeoutMs: 2000, run: () => ({ context: "This project uses pnpm." }) },
 * }
 */
export type Hooks<Context> = {
    [Name in HookName]?: HookHandler<Name, Context> | HookOptions<Name, Context>;
};
export {};
